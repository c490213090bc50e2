//! Which autosaves are kept, and which of them `resume` finds.

use std::fs;

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

const GAME: &str = "play key --seed 7";

fn autosaves(sandbox: &Sandbox) -> Vec<String> {
    sandbox.list("data/saves").into_iter().filter(|name| name.starts_with("autosave-")).collect()
}

#[test]
fn a_game_with_no_move_hides_no_other_and_is_not_said_to_be_kept() {
    let sandbox = Sandbox::new();
    says(&Pty::start(&sandbox, "play key --seed 3").leave(), &["`parlour resume` picks it up"]);
    says(&sandbox.run("resume", "").ok(), &["(seed 3)"]);

    Pty::start(&sandbox, GAME).enter("library", "in the library");
    assert!(!Pty::start(&sandbox, "play mirror").leave().contains("kept"));
    says(&Pty::start(&sandbox, "").screen(), &["unfinished: Where is my key? (seed 7)"]);
    says(&sandbox.run("resume", "").ok(), &["in the library"]);
}

#[test]
fn rounds_of_load_and_a_move_leave_few_autosaves_and_every_long_line() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    pty.enter("save a; load a; h; h; h; library", "Elapsed time: 4");
    for round in 0..20 {
        let moves = ["h", "s", "conservatory", "library", "h; h", "h; s"][round % 6];
        pty.enter(&format!("load a; {moves}; save r{round}"), &format!("`load r{round}`"));
    }
    drop(pty);
    let kept = autosaves(&sandbox);
    assert!(kept.len() <= 4, "{kept:?}");
    let resumed = |name: &String| sandbox.run(&format!("resume data/saves/{name}"), "").ok();
    let long_line = "Elapsed time: 4\nYou are in the library.";
    assert!(kept.iter().any(|name| resumed(name).contains(long_line)));
}

#[test]
fn the_same_line_played_again_takes_no_second_autosave() {
    let sandbox = Sandbox::new();
    sandbox.play("save a\n");
    for _ in 0..3 {
        Pty::start(&sandbox, "resume a").enter("library", "in the library");
    }
    assert_eq!(autosaves(&sandbox), ["autosave-key.json"]);
}

#[test]
fn different_games_are_all_kept_and_a_lost_one_while_there_are_few() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play gungnir --seed 7");
    pty.press(format!("e; s\r{}", "challenge; give up; yes\r".repeat(12)));
    assert!(pty.finish());
    says(&pty.screen(), &["run `parlour resume autosave-gungnir` and type `undo`"]);
    drop(Pty::start(&sandbox, "play gungnir"));
    says(&sandbox.run("resume autosave-gungnir", "undo\n").ok(), &["You lost", "Undone"]);

    let mut pty = Pty::start(&sandbox, "");
    for seed in 1..=12 {
        pty.enter(&format!("play key --seed {seed}; h; seed"), &format!("--seed {seed}`"));
    }
    assert_eq!(autosaves(&sandbox).iter().filter(|name| name.contains("key")).count(), 12);
}

#[test]
fn a_new_game_looks_into_only_the_last_of_a_thousand_autosaves() {
    let sandbox = Sandbox::new();
    sandbox.play("h\nsave a\n");
    let save = sandbox.read("data/saves/a.json");
    sandbox.write("data/saves/autosave-key.json", &save);
    (2..=1000).for_each(|n| sandbox.write(&format!("data/saves/autosave-key-{n}.json"), &save));
    // This one has no move, so any search that read it would take it.
    sandbox.play("save data/saves/autosave-key-500.json\n");

    Pty::start(&sandbox, "play key --seed 3").enter("h", "Elapsed time: 1");
    says(&sandbox.run("resume autosave-key-1001", "").ok(), &["(seed 3)"]);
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
    says(&pty.screen(), &["Loaded key:", "at turn 1. `resume autosave-key` picks it up"]);
    pty.enter("resume autosave-key", "in the library");
    says(&pty.leave(), &["`parlour resume autosave-key` picks it up"]);
}

#[test]
fn a_slot_that_cannot_be_used_is_named_and_the_next_is_taken() {
    let read_only_autosave = |sandbox: &Sandbox| {
        drop(Pty::start(sandbox, GAME));
        sandbox.set_mode("data/saves/autosave-key.json", 0o444);
    };
    // Unlike a mode, a folder stops root too.
    let unusable_lock = |sandbox: &Sandbox| sandbox.write("data/locks/autosave-key/x", "");
    let faults = [
        (read_only_autosave as fn(&Sandbox), "data/saves/autosave-key.json: permission is denied"),
        (unusable_lock, "its lock data/locks/autosave-key is in the way"),
    ];
    for (spoil, named) in faults {
        let sandbox = Sandbox::new();
        spoil(&sandbox);
        let mut pty = Pty::start(&sandbox, GAME);
        pty.enter("library", "in the library");
        let screen = pty.leave();
        assert_eq!(screen.matches("Warning").count(), 1, "{screen}");
        says(&screen, &[named, "Another autosave is used", "Your game is kept"]);
        says(&sandbox.run("resume autosave-key-2", "").ok(), &["in the library"]);
    }
}

#[test]
fn an_autosave_that_is_spoilt_in_mid_game_is_made_again() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    sandbox.set_mode("data/saves/autosave-key.json", 0o444);
    pty.enter("library", "Another autosave");
    fs::remove_file(sandbox.path("data/saves/autosave-key-2.json")).unwrap();
    says(&pty.leave(), &["Your game is kept"]);
    says(&sandbox.run("resume", "").ok(), &["in the library"]);
}

#[test]
fn old_drafts_are_swept_up_and_the_players_own_files_are_not() {
    let sandbox = Sandbox::new();
    let old = ["data/saves/.draft-a1b2c3", ".draft-parlour-a1b2c3", ".draft-essay1"];
    for name in old {
        sandbox.write(name, "{");
        sandbox.set_written(name, 0);
    }
    sandbox.write("data/saves/.draft-parlour-fresh1", "{");
    sandbox.play("save a\nsave a.json\n");
    assert_eq!(sandbox.list("data/saves"), [".draft-parlour-fresh1", "a.json"]);
    assert_eq!(sandbox.list(""), [".draft-essay1", "a.json", "data"]);
}
