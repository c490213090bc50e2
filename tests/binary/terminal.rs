//! Typing at a real terminal.

use std::time::Duration;

use rustix::process::Signal;

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

const GAME: &str = "play key --seed 7";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const UP: &str = "\x1b[A";

fn has(pty: &Pty, bytes: &str) -> bool {
    String::from_utf8_lossy(&pty.raw).contains(bytes)
}

#[test]
fn tab_completes_rooms_games_and_saves() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    pty.enter("save Моя игра", "Saved");
    for (typed, completed) in [
        ("entrance h", "entrance hall"),
        ("h; Go To LIB", "h; go to library"),
        ("play k", "play key"),
        ("load мо", "load Моя игра"),
    ] {
        pty.press(format!("{typed}\t"));
        pty.await_line(completed);
        pty.press(CTRL_C);
        pty.await_prompt("");
    }
}

#[test]
fn history_returns_in_a_second_run() {
    let sandbox = Sandbox::new();
    let mut first = Pty::start(&sandbox, GAME);
    first.enter("library", "in the library");
    first.press(CTRL_D);
    assert!(first.finish());
    let mut second = Pty::start(&sandbox, "");
    second.press(UP);
    second.await_line("library");
}

#[test]
fn lines_typed_ahead_or_pasted_all_play() {
    for lines in ["h\rlibrary\rbox room\r", "\x1b[200~h\nlibrary\r\nbox room\x1b[201~\r"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, GAME);
        pty.press(lines);
        pty.await_prompt("Elapsed time: 3\nYou are in the box room.");
    }
}

#[test]
fn ctrl_c_twice_keeps_the_game_on_any_terminal() {
    for (setup, flags) in [("", ""), ("TERM=dumb", ""), ("", "--plain")] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start_after(setup, &sandbox, &format!("{GAME} {flags}"), 80);
        pty.enter("library", "in the library");
        pty.press("nonsense");
        pty.await_line("nonsense");
        pty.press(CTRL_C.repeat(2));
        pty.enter("box room", "Elapsed time: 2");
    }
}

#[test]
fn ctrl_c_on_an_empty_line_shows_the_way_out() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    pty.press(CTRL_C);
    pty.await_line("  (`exit` or Ctrl-D leaves)");
    pty.press("h");
    pty.await_line("h");
}

#[test]
fn ctrl_d_at_a_question_leaves_cleanly_and_the_question_returns() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    pty.enter("attic", "(yes/no)");
    pty.press(CTRL_D);
    assert!(pty.finish());
    says(&pty.screen(), &["`parlour resume` picks it up"]);
    says(&Pty::start(&sandbox, "resume").screen(), &["Unlock the door to the attic?"]);
}

#[test]
fn a_byte_that_is_not_text_costs_only_its_line() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    pty.press(b"\xff");
    pty.await_prompt("not UTF-8");
    pty.enter("h", "The key is in the attic.");
}

#[test]
fn colour_is_on_unless_it_is_unwanted() {
    for (setup, flags, coloured) in [
        ("", "", true),
        ("NO_COLOR=1", "", false),
        ("NO_COLOR=1", "--color always", true),
        ("", "--color never", false),
    ] {
        let sandbox = Sandbox::new();
        let pty = Pty::start_after(setup, &sandbox, &format!("{GAME} {flags}"), 80);
        assert_eq!(has(&pty, "\x1b[33m"), coloured, "{setup} {flags}");
    }
}

#[test]
fn plain_mode_sends_no_escape_code() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, &format!("{GAME} --plain"));
    pty.enter("map", "attic: Not visited.");
    pty.press(CTRL_D);
    assert!(pty.finish() && !has(&pty, "\x1b"));

    let mut pty = Pty::start(&sandbox, "--plain");
    pty.press(CTRL_D);
    assert!(pty.finish());
}

#[test]
fn every_game_fits_40_columns_and_survives_any_width() {
    for id in parlour::games().ids() {
        let sandbox = Sandbox::new();
        let solution = sandbox.run(&format!("solve {id} --seed 7"), "").ok();
        let (play, moves) = solution.split_once('\n').unwrap();
        for columns in [0, 1, 40] {
            let mut pty = Pty::start_after("NO_COLOR=1", &sandbox, play, columns);
            pty.press(format!("\x1b[200~help\n{}\x1b[201~\r", moves.replace('\n', "\nlook\n")));
            assert!(pty.finish(), "{id} at {columns} columns");
            let raw = String::from_utf8_lossy(&pty.raw);
            let text = anstream::adapter::strip_str(&raw).to_string();
            let fits = |row: &str| row.chars().count() <= 40;
            assert!(columns != 40 || text.split(['\r', '\n']).all(fits), "{text}");
        }
    }
}

#[test]
fn a_resize_after_any_half_finished_key_keeps_the_line() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    for (turn, key) in [(1, "\x16"), (2, "\x11"), (3, "\x18")] {
        pty.press(format!("hin{key}"));
        pty.await_line("hin");
        // Time for the editor to be waiting on the rest of the key.
        std::thread::sleep(Duration::from_millis(100));
        pty.signal(Signal::WINCH);
        std::thread::sleep(Duration::from_millis(100));
        pty.enter("t", &format!("Elapsed time: {turn}"));
    }
}

#[test]
fn a_suspended_game_comes_back_and_ends_when_it_is_killed() {
    for flags in ["", "--plain"] {
        let sandbox = Sandbox::new();
        let shell = "P=$0 PS1='> ' HISTFILE= exec bash --norc --noediting -i;";
        let mut pty = Pty::start_after(&format!("echo .; {shell}"), &sandbox, "", 80);
        pty.enter(&format!("$P {GAME} {flags}"), "entrance hall");
        pty.press("\x1a");
        pty.await_prompt("Stopped");
        pty.enter("bg; until jobs -s | grep -q .; do sleep 0.1; done; echo rest$?", "rest0");
        pty.enter("fg\rlibrary", "in the library");
        pty.press("\x1a");
        pty.wait(|screen| screen.rsplit("in the library").next().unwrap().contains("Stopped"));
        let ended = "p=$(jobs -p); kill %1; while kill -0 $p 2>&-; do sleep 0.1; done; echo gone$?";
        pty.enter(ended, "gone0");
    }
}

#[test]
fn a_line_that_the_terminal_cut_short_is_not_played() {
    for (setup, flags) in [("", "--plain"), ("TERM=dumb", "")] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start_after(setup, &sandbox, &format!("{GAME} {flags}"), 80);
        pty.enter(&format!("library{}please do not", " ".repeat(4200)), "too long");
        pty.enter("h", "Elapsed time: 1\nYou are in the entrance hall.");
    }
}
