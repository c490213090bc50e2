//! `grade`.

use serde_json::json;

use crate::sandbox::{Sandbox, objects, says};

/// The key of seed 7 is in the attic, and that of seed 2 is in the first room.
const WIN: &str = "library\nattic\nsearch\n";

#[test]
fn each_file_gets_a_row_even_after_one_that_cannot_be_read() {
    let sandbox = Sandbox::new();
    sandbox
        .write("ann.txt", format!("# Ann\nplay key --seed 007\n{WIN}and the rest is not read\n"));
    sandbox.write("zoë b.txt", "library\r\nzzz\r\nquit\r\nattic\r\nsearch\r\n");
    sandbox.write("none.txt", "");
    let mut command = sandbox.command(crate::sandbox::PARLOUR);
    command.args(["grade", "key", "--seed", "7", "ann.txt", "lost.txt", "zoë b.txt", "none.txt"]);
    let output = command.output().unwrap();
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "File       Status      Score  Par  Refused\n\
         ann.txt    won             5    5  0\n\
         lost.txt   unreadable      -    -  -\n\
         zoë b.txt  playing         -    -  1 (line 2)\n\
         none.txt   playing         -    -  0\n"
    );
    says(&String::from_utf8(output.stderr).unwrap(), &["lost.txt", "no such file"]);
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_list_gets_no_help_no_disk_and_no_other_deal() {
    let sandbox = Sandbox::new();
    sandbox.run("play key --seed 2 --record easy.txt", "save ./easy.json\n").ok();
    let state = format!("# state: {}", sandbox.read("easy.json").replace('\n', ""));
    for cheat in [
        "play key --seed 2",
        "play key",
        "play again",
        "play mirror --seed 7",
        "look. play key --seed 2",
        "library; play key --seed 7",
        "library; restart",
        "library; undo",
        "load ./easy.json",
        "resume ./easy.json",
        "save ./mine.json",
        "record mine.txt",
        "walkthrough",
        &state,
    ] {
        sandbox.write("list.txt", format!("look\n{cheat}\nsearch\n"));
        let rows = objects(&sandbox.run("grade key --seed 7 --json list.txt", "").ok());
        let expected = json!({
            "file": "list.txt", "seed": "7", "status": "playing", "score": null, "refused": [2],
            "error": null,
        });
        assert_eq!(rows, [expected], "{cheat}");
        assert_eq!(sandbox.list(""), ["easy.json", "easy.txt", "list.txt"]);
    }
}

#[test]
fn solutions_and_recordings_win_on_their_own_deal_and_options() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "lantern\nharbour\n");
    let deals = ["key", "train", "mirror", "mirror --mirrors 2", "gungnir --words words.txt"];
    for deal in deals.map(|deal| format!("{deal} --seed teapot")) {
        sandbox.write("list.txt", sandbox.run(&format!("solve {deal}"), "").ok());
        let row = &objects(&sandbox.run(&format!("grade {deal} --json list.txt"), "").ok())[0];
        assert_eq!((&row["status"], &row["refused"]), (&json!("won"), &json!([])), "{deal}");
        assert!(row["score"]["par"].is_u64() && row["score"]["label"].is_string());
    }
    sandbox.write("list.txt", "play mirror --seed 7 --mirrors 1\n");
    says(&sandbox.run("grade mirror --seed 7 --mirrors 3 list.txt", "").ok(), &["1 (line 1)"]);
    sandbox.run("play key --seed 7 --record game.txt", WIN).ok();
    says(&sandbox.run("grade key --seed 7 game.txt", "").ok(), &["game.txt won"]);
}

#[test]
fn a_deal_that_cannot_be_made_is_refused_once() {
    let ran = Sandbox::new().run("grade mirror --seed 7 --mirrors 9 a.txt b.txt", "");
    assert_eq!((ran.out.as_str(), ran.err.lines().count(), ran.code), ("", 1, Some(2)));
    says(&Sandbox::new().run("grade key a.txt", "").refused(), &["--seed"]);
}
