//! What a terminal says when something cannot be kept.

use std::fs::{self, File};

use crate::faults::FULL_DISK;
use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

const GAME: &str = "play key --seed 7";

/// Makes every save fail, for root too.
fn block_saves(sandbox: &Sandbox) {
    fs::rename(sandbox.path("data/saves"), sandbox.path("away")).unwrap();
    sandbox.write("data/saves", "");
}

fn unblock_saves(sandbox: &Sandbox) {
    fs::remove_file(sandbox.path("data/saves")).unwrap();
    fs::rename(sandbox.path("away"), sandbox.path("data/saves")).unwrap();
}

#[test]
fn a_failing_autosave_is_told_once_and_so_is_a_relapse() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    pty.enter("h", "Elapsed time: 1");
    block_saves(&sandbox);
    pty.enter("h; h", "Elapsed time: 3");
    unblock_saves(&sandbox);
    pty.enter("look", "Autosaving works again.");
    block_saves(&sandbox);
    pty.enter("h", "Elapsed time: 4");
    let screen = pty.leave();
    assert_eq!(screen.matches("Warning").count(), 2, "{screen}");
    says(&screen, &["Cannot autosave", "works again", "Cannot autosave", "could not be autosaved"]);
}

#[test]
fn a_game_set_aside_unsaved_is_told_of_and_saved_when_it_can_be() {
    for mended in [false, true] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, GAME);
        block_saves(&sandbox);
        pty.enter("library; play gungnir --seed 7", "Cannot autosave");
        pty.enter("east; play mirror --seed 1", "(seed 1)");
        if mended {
            unblock_saves(&sandbox);
            assert!(!pty.leave().contains("could not be"));
            says(&sandbox.run("resume key", "").ok(), &["in the library"]);
            says(&sandbox.run("resume gungnir", "").ok(), &["Alfheim"]);
        } else {
            pty.enter("resume key", "Resumed: Where is my key?");
            let lost = "The Quest for Gungnir (seed 7) could not be autosaved";
            says(&pty.leave(), &[lost, "key? (seed 7) could not be autosaved"]);
        }
    }
}

#[test]
fn a_held_lock_does_not_freeze_play() {
    let sandbox = Sandbox::new();
    sandbox.write("data/history", "map\n");
    let lock = File::create(sandbox.path("data/lock")).unwrap();
    lock.lock().unwrap();
    let mut pty = Pty::start(&sandbox, GAME);
    pty.enter("library", "another program has locked it");
    lock.unlock().unwrap();
    pty.leave();
    assert_eq!(sandbox.read("data/history"), "map\nlibrary\nexit\n");
    says(&sandbox.run("scores", "").ok(), &["Played 1"]);
}

#[test]
fn no_two_lines_of_history_are_glued_together() {
    let sandbox = Sandbox::new();
    let nearly_full = "map\n".repeat(255);
    sandbox.write("data/history", &nearly_full);
    Pty::start_after(FULL_DISK, &sandbox, "", 80).enter("walkthrough", "the disk is full");
    assert_eq!(sandbox.read("data/history"), nearly_full);

    sandbox.write("data/history", "map");
    Pty::start(&sandbox, "").enter("seed", "No game is open");
    assert_eq!(sandbox.read("data/history"), "map\nseed\n");
}
