//! `delete` on the disk, in JSON and in recordings.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, says};

#[test]
fn only_a_yes_that_follows_at_once_deletes() {
    let sandbox = Sandbox::new();
    sandbox.play("save a\nsave a\n");
    for after in ["", "no\n", "look\nyes\n", "exit\n", "\x07\nyes\n", "again\nyes\n", "* hm\nyes\n"]
    {
        sandbox.play(&format!("attic\nyes\ndelete a\n{after}"));
        assert_eq!(sandbox.list("data/saves"), ["a.bak.json", "a.json"], "{after}");
    }
    says(&sandbox.run("", "delete A\n\nY\n").ok(), &["\"a\" is deleted.", "`delete a.bak`"]);
    assert_eq!(sandbox.list("data/saves"), ["a.bak.json"]);
}

#[test]
fn json_offers_the_answers() {
    let out = Sandbox::new().run("play key --seed 7 --json", "save a\ndelete a\nyes\n").ok();
    let answers: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(answers[2]["actions"], json!(["yes", "no"]));
    assert_eq!(answers[3]["rules"], json!(["shell.delete"]));
    assert_eq!(answers[3]["actions"], answers[1]["actions"]);
}

#[test]
fn a_recording_leaves_out_the_question_and_its_answer() {
    let sandbox = Sandbox::new();
    sandbox.play("save a\nsave b\n");
    let input = "attic\ndelete a\nyes\ndelete b\nno\ndelete b\n\x07\ndelete b\nlook\nyes\n";
    sandbox.run("play key --seed 7 --record game.txt", input).ok();
    let recording = sandbox.read("game.txt");
    assert!(recording.matches("> yes").count() == 1 && !recording.contains("deleted"));
    says(&recording, &["The door swings open"]);
    sandbox.run("replay --check game.txt", "").ok();
    assert_eq!(sandbox.list("data/saves"), ["b.json"]);
}

#[cfg(unix)]
#[test]
fn a_save_that_changed_stays_and_an_unfinished_game_can_be_deleted() {
    use crate::pty::Pty;
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play key --seed 7");
    pty.enter("library; save a; delete a", "(yes/no)");
    sandbox.play("save a\n");
    pty.enter("yes", "it has just changed");

    pty.enter("play mirror --seed 1; delete key --seed 7; yes; resume key", "no unfinished game");
    pty.enter("delete mirror --seed 1; yes", "The game goes on");
    assert!(!pty.leave().contains("is kept"));
    assert_eq!(sandbox.list("data/saves"), ["a.bak.json", "a.json"]);
}
