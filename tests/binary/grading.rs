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
            "options": "", "error": null,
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
    let ran = sandbox.run("grade mirror --seed 7 --mirrors 3 list.txt", "");
    says(&ran.out, &["1 (line 1)"]);
    says(&ran.err, &["list.txt makes no move"]);
    assert_eq!((ran.code, ran.err.lines().count()), (Some(0), 1));
    sandbox.run("play key --seed 7 --record game.txt", WIN).ok();
    says(&sandbox.run("grade key --seed 7 game.txt", "").ok(), &["game.txt won"]);
}

#[test]
fn a_default_choice_is_the_same_deal_whether_or_not_it_is_spelt_out() {
    let sandbox = Sandbox::new();
    for (graded, played, refused) in [
        (" --case classic", "", json!([])),
        ("", " --case classic", json!([])),
        ("", " --case short", json!([1])),
        ("", " --case none", json!([1])),
        (" --case short", "", json!([1])),
    ] {
        sandbox.write("list.txt", format!("play train --seed 7{played}\nyes\n"));
        let rows = sandbox.run(&format!("grade train --seed 7{graded} --json list.txt"), "").ok();
        assert_eq!(objects(&rows)[0]["refused"], refused, "{graded}, {played}");
    }
}

#[test]
fn the_teacher_is_told_when_the_files_choose_different_games() {
    let sandbox = Sandbox::new();
    sandbox.write("one.txt", "1\n");
    sandbox.write("three.txt", "3\n");
    let ran = sandbox.run("grade mirror --seed 7 --json one.txt three.txt", "");
    says(&ran.err, &["different games: `--mirrors 1` and `--mirrors 3`"]);
    assert_eq!((&objects(&ran.out)[1]["options"], ran.code), (&json!("--mirrors 3"), Some(0)));
    assert_eq!(sandbox.run("grade mirror --seed 7 one.txt one.txt", "").err, "");
}

#[test]
fn no_line_of_a_list_is_passed_over_in_silence() {
    let sandbox = Sandbox::new();
    for text in ["", "* library\n* attic\n", "---\nlibrary\n---\n", "1. library\n"] {
        sandbox.write("list.txt", text);
        says(&sandbox.run("grade key --seed 7 list.txt", "").err, &["list.txt makes no move"]);
    }
    sandbox.write("list.txt", "library\nattic\n> search\n");
    says(&sandbox.run("grade key --seed 7 list.txt", "").ok(), &["2 (from line 1)"]);
}

#[test]
fn a_prompt_and_invisible_marks_are_no_part_of_a_move() {
    let sandbox = Sandbox::new();
    let refused = |seed: &str, list: &str| {
        sandbox.write("list.txt", list);
        let rows = sandbox.run(&format!("grade key --seed {seed} --json list.txt"), "").ok();
        assert_eq!(objects(&rows)[0]["status"], "won", "{list}");
        objects(&rows)[0]["refused"].clone()
    };
    for list in [
        ">library\n>attic\n>search\n",
        "library\n  >attic\nsearch\n",
        "play key --seed 7\u{200b}\nlibrary\u{200b}\n\u{200b}\nat\u{ad}tic\n\u{200d}search\n",
        "\u{200e}> library\n> \u{202a}attic\u{202c}\n> search \u{2060}\n",
    ] {
        assert_eq!(refused("7", list), json!([]), "{list}");
    }
    for seed in ["a\u{200d}b", "می\u{200c}روم"] {
        let list = sandbox.run(&format!("solve key --seed {seed}"), "").ok();
        assert_eq!(refused(seed, &list), json!([]), "{list}");
    }
}

#[test]
fn a_word_processor_s_file_is_unreadable() {
    let sandbox = Sandbox::new();
    let starts: [&[u8]; 4] = [b"PK\x03\x04\x14", b"\xd0\xcf\x11\xe0\xa1", b"{\\rtf1", b"%PDF-1.7"];
    for start in starts {
        sandbox.write("list", [start, b"\n", WIN.as_bytes()].concat());
        let ran = sandbox.run("grade key --seed 7 list", "");
        says(&ran.out, &["list unreadable"]);
        says(&ran.err, &["list", "Save it as a .txt file"]);
    }
}

#[test]
fn a_deal_that_cannot_be_made_is_refused_once() {
    let ran = Sandbox::new().run("grade mirror --seed 7 --mirrors 9 a.txt b.txt", "");
    assert_eq!((ran.out.as_str(), ran.err.lines().count(), ran.code), ("", 1, Some(2)));
    says(&Sandbox::new().run("grade key a.txt", "").refused(), &["--seed"]);
}
