//! Which autosaves are kept, and which of them `resume` finds.

use std::fs;

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

const GAME: &str = "play key --seed 7";

fn autosaves(sandbox: &Sandbox) -> Vec<String> {
    sandbox.list("data/saves").into_iter().filter(|name| name.starts_with("autosave-")).collect()
}

#[test]
fn a_game_with_no_move_is_kept_and_hides_no_other() {
    let sandbox = Sandbox::new();
    says(&Pty::start(&sandbox, "play key --seed 3").leave(), &["`parlour resume` picks it up"]);
    says(&sandbox.run("resume", "").ok(), &["(seed 3)"]);

    Pty::start(&sandbox, GAME).enter("library", "in the library");
    says(
        &Pty::start(&sandbox, "play mirror --seed 4").leave(),
        &["`parlour resume mirror --seed 4`"],
    );
    says(&Pty::start(&sandbox, "").screen(), &["unfinished: Where is my key? (seed 7)"]);
    says(&sandbox.run("resume", "").ok(), &["in the library"]);
}

#[test]
fn different_games_are_all_kept_and_the_last_lost_one() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play gungnir --seed 7");
    pty.press(format!("e; s\r{}", "challenge; give up; yes\r".repeat(12)));
    assert!(pty.finish());
    says(&pty.screen(), &["run `parlour resume gungnir --seed 7` and type `undo`"]);
    drop(Pty::start(&sandbox, "play gungnir"));
    says(&sandbox.run("resume gungnir --seed 7", "undo\n").ok(), &["You lost", "Undone"]);

    let mut pty = Pty::start(&sandbox, "");
    for seed in 1..=12 {
        pty.enter(&format!("play key --seed {seed}; h; seed"), &format!("--seed {seed}`"));
    }
    assert_eq!(autosaves(&sandbox).iter().filter(|name| name.contains("key")).count(), 12);
}

#[test]
fn resume_takes_the_name_of_a_game_unless_a_save_has_it() {
    let sandbox = Sandbox::new();
    Pty::start(&sandbox, GAME).enter("library", "in the library");
    Pty::start(&sandbox, "play gungnir --seed 7").enter("east", "Alfheim");
    says(&sandbox.run("resume key", "").ok(), &["in the library"]);
    says(&sandbox.run("", "resume Where is my key?\n").ok(), &["in the library"]);
    says(&sandbox.run("resume mirror", "").refused(), &["no unfinished game of `mirror`"]);

    sandbox.play("save\n");
    let mut pty = Pty::start(&sandbox, "resume key");
    says(&pty.screen(), &["Loaded key:", "at turn 1. `resume key --seed 7` picks it up"]);
    pty.enter("resume key --seed 7", "in the library");
    says(&pty.leave(), &["`parlour resume key --seed 7` picks it up"]);
}

#[test]
fn a_file_that_may_not_be_written_is_left_and_one_that_is_removed_is_made_again() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    sandbox.set_mode("data/saves/autosave-key.json", 0o444);
    let before = sandbox.read("data/saves/autosave-key.json");
    pty.enter("library", "in the library");
    assert_eq!(sandbox.read("data/saves/autosave-key.json"), before);
    fs::remove_file(sandbox.path("data/saves/autosave-key-2.json")).unwrap();
    says(&pty.leave(), &["Your game is kept"]);
    says(&sandbox.run("resume", "").ok(), &["in the library"]);
}

#[test]
fn a_player_sees_unfinished_games_and_never_their_files() {
    let sandbox = Sandbox::new();
    Pty::start(&sandbox, GAME).enter("save; h; h; load; library", "in the library");
    let [newest, all] = ["saves", "saves --all"].map(|command| sandbox.run(command, "").ok());
    says(&newest, &["Unfinished", "at turn 1, helped", "`saves all`", "Saves in"]);
    assert!(!all.contains("autosave") && !newest.contains("at turn 2"), "{all}");
    let row = all.lines().find(|row| row.contains("at turn 2")).unwrap().trim();
    let name = row.split("  ").next().unwrap();
    says(&sandbox.run(&format!("resume {name}"), "").ok(), &["Elapsed time: 2"]);
    says(&sandbox.run("", format!("delete {name}; yes\n")).ok(), &["at turn 2", "is deleted"]);
    assert_eq!(autosaves(&sandbox).len(), 1);
}
