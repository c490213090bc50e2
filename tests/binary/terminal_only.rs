//! What only a terminal shows, and what only it leaves out.

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

#[test]
fn the_status_is_in_the_prompt_and_not_repeated_above_it() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play train --seed 7");
    pty.enter("yes", " min left] >");
    assert!(!pty.screen().contains("Minutes left"), "{}", pty.screen());
    pty.enter("play gungnir", "\n[health 100, treasures 0/2] >");
    pty.enter("play mirror --seed 140; 1; a5; guess a1", "\n[1 beam, 1 wrong guess] >");
    pty.enter("play key --seed 7", "Elapsed time: 0\nYou are in the entrance hall.\nDoors:");
    assert!(pty.screen().ends_with("\n>"));
}

#[test]
fn a_narrow_window_puts_the_status_on_a_row_of_its_own() {
    let pty = Pty::start_after("", &Sandbox::new(), "play gungnir", 40);
    assert!(pty.screen().ends_with("\n[health 100, treasures 0/2]\n>"), "{}", pty.screen());
}

#[test]
fn a_chain_names_each_command_and_a_lone_command_is_not_named_twice() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play key --seed 7");
    pty.enter("library then box room", "in the box room");
    says(&pty.screen(), &["then box room > library Elapsed time: 1", "> box room Elapsed time: 2"]);
    pty.enter("map", "");
    assert_eq!(pty.leave().matches("> map").count(), 1);
}

#[test]
fn plain_mode_and_pipes_keep_the_closing_lines() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play train --seed 7 --plain");
    pty.enter("yes; wait", "Minutes left");
    let piped = sandbox.run("play train --seed 7", "yes; wait\nplay mirror; 1; hint\n").ok();
    for text in [pty.leave(), piped] {
        assert_eq!(text.matches("Minutes left").count(), 2, "{text}");
        assert!(["> wait", "] >", "three beams", "helped"].iter().all(|it| !text.contains(it)));
    }
}
