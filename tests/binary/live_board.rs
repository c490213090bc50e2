//! The board under the prompt, and long answers, on a real pseudo-terminal.

use std::ops::Range;

use parlour::Shell;
use rustix::process::Signal;

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

const USUAL: (u16, u16) = (80, 24);
const MORE: &str = "-- more --";
const INQUEST: &str = "play inquest --seed 3 --level 5";
const EVIDENCE: [&str; 4] = ["doors", "counts", "traces", "mixed"];
const MIRROR: &str = "play mirror --seed 7 --mirrors 3";
const TIMETABLES_END: &str = "F fact";
const BOXES_TOP: &str = "A   B   C   D   E   F";

/// Starts a game, reads on through its opening, and waits for `sign` on its board.
fn seated(setup: &str, sandbox: &Sandbox, game: &str, size: (u16, u16), sign: &str) -> Pty {
    let mut pty = Pty::spawn(setup, sandbox, game, size);
    for pages in 1.. {
        let is_waiting =
            |pty: &Pty| String::from_utf8_lossy(&pty.raw).matches(MORE).count() == pages;
        pty.wait_until(|pty| is_waiting(pty) || pty.below().contains(sign));
        if !is_waiting(&pty) {
            break;
        }
        pty.press(" ");
    }
    pty.await_board("", sign);
    pty
}

/// Checks that the box is on the screen once, and under the prompt.
#[track_caller]
fn has_one_box(pty: &mut Pty, line: &str) {
    pty.await_board(line, "6   #");
    pty.wait_until(|pty| pty.below().matches(BOXES_TOP).count() == 2);
    assert!(!pty.screen().contains('#'), "{}", pty.screen());
}

/// The kinds of evidence take turns, and level 1 has none.
fn confessions_are_seen_with_the_timetable(seeds: Range<usize>, kinds: &[&str]) {
    let sandbox = Sandbox::new();
    let levels = if kinds == ["plain"] { 1..=5 } else { 2..=5 };
    for (level, seed) in levels.flat_map(|level| seeds.clone().map(move |seed| (level, seed))) {
        let kind = kinds[(level + seed) % kinds.len()];
        let mut shell = Shell::new(parlour::games());
        shell.send(&format!("play inquest --seed {seed} --level {level} --evidence {kind}"));
        sandbox.write("case.json", shell.export().unwrap());
        let game = format!("resume ./case.json --data-dir {level}-{seed}");
        let mut pty = seated("", &sandbox, &game, USUAL, "(scene *)");
        let moves = shell.solution().unwrap();
        for command in moves.iter().filter(|it| it.starts_with("confront")) {
            let answer = shell.send(command).text;
            let (confession, from_timetable) = answer.split_once(" (scene *)").unwrap();
            let confession = confession.rsplit_once("\n\n").unwrap().0;
            let news = from_timetable.split("\n\n").nth(1).unwrap();
            pty.press(format!("{command}\r"));
            pty.wait_until(|pty| {
                let is_next = pty.screen().ends_with('>') && pty.below().contains('✓');
                let told = pty.screen().split_whitespace().collect::<Vec<_>>().join(" ");
                (is_next && told.contains(news.lines().next().unwrap())) || told.ends_with(MORE)
            });
            let (story, board) = (pty.screen(), pty.below());
            assert!(!story.ends_with(MORE), "{kind}, level {level}, seed {seed}:\n{story}");
            says(&story, &confession.lines().chain(news.lines()).collect::<Vec<_>>());
            let timetable = serde_json::to_value(&shell.boards()[0]).unwrap();
            let tiles =
                timetable["rows"].as_array().unwrap().iter().flat_map(|it| it.as_array().unwrap());
            let labels = tiles.skip(1).flat_map(|tile| {
                let is_drawn =
                    |it: &&serde_json::Value| tile["header"] == true || it["lane"].is_u64();
                tile["labels"].as_array().unwrap().iter().filter(is_drawn)
            });
            for label in labels {
                let text = label["text"].as_str().unwrap();
                let tag = label["tag"].as_str().unwrap_or_default();
                let shortened = tag.to_owned() + text.trim_start_matches(char::is_numeric);
                let is_drawn = board.contains(text) || (tag == "✓" && board.contains(&shortened));
                assert!(is_drawn, "{text} is not in\n{board}");
            }
        }
    }
}

#[test]
fn each_confession_is_on_the_screen_with_the_whole_timetable() {
    confessions_are_seen_with_the_timetable(0..1, &["plain"]);
    confessions_are_seen_with_the_timetable(1..2, &EVIDENCE);
}

#[test]
#[ignore = "takes minutes"]
fn that_holds_on_200_seeds_of_each_level() {
    confessions_are_seen_with_the_timetable(0..200, &["plain"]);
}

#[test]
#[ignore = "takes minutes"]
fn that_holds_with_evidence() {
    confessions_are_seen_with_the_timetable(0..200, &EVIDENCE);
}

#[test]
fn the_board_answers_the_line_as_it_is_typed_and_plays_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = seated("NO_COLOR=1", &sandbox, INQUEST, USUAL, TIMETABLES_END);
    pty.press("c 13");
    pty.await_board("c 13", "S13: Dr Voss claims to have been in the sleeping car at 10.30");
    says(&pty.below(), &["[ · ·~13· ]", "[ · ·13A· ]"]);
    pty.press("\x03f5");
    pty.await_board("f5", "[F5 pantry empty at 12.00]");
    pty.press("\x03mark voss 10.45 not pantry");
    pty.await_board("mark voss 10.45 not pantry", "Voss 10.45: Nothing is said.");
    pty.press("\r");
    pty.await_board("", "· · · ⊘");
    assert!(pty.screen().ends_with("[step 1 of 5, mistakes 0/3] >") && !pty.below().contains('['));

    pty.press(format!("{MIRROR}\ra3"));
    pty.await_board("a3", "left 3: window");
    assert_eq!(pty.below().matches('[').count(), 1);
    says(&pty.below(), &["3 [#]"]);
}

#[test]
fn no_key_leaves_a_stale_board_or_loses_the_line() {
    let sandbox = Sandbox::new();
    let mut pty = seated("", &sandbox, MIRROR, USUAL, BOXES_TOP);
    pty.press("top b\rleft 2\rshine r");
    has_one_box(&mut pty, "shine r");
    pty.press("\t");
    pty.await_board("shine right", "1  2  3  4  5  6");
    has_one_box(&mut pty, "shine right");
    pty.press("\x0c");
    pty.wait(|screen| !screen.contains("In at"));
    has_one_box(&mut pty, "shine right");
    pty.press("\x03\x12top");
    pty.wait(|screen| screen.contains("i-search") && screen.ends_with("top b"));
    pty.press("\x05");
    has_one_box(&mut pty, "top b");
    pty.press("\x03t\x1b[A");
    has_one_box(&mut pty, "top b");
    pty.press("\x03\x1b[A\x1b[A\x1b[A");
    has_one_box(&mut pty, "top b");
    pty.press("\x03\x1b[200~top c\ntop d\x1b[201~\r");
    pty.await_prompt("In at D1");
    has_one_box(&mut pty, "");
    says(&pty.screen(), &["In at C1"]);
}

#[test]
fn a_resize_redraws_the_board_or_says_why_it_cannot() {
    let sandbox = Sandbox::new();
    let mut pty = seated("", &sandbox, INQUEST, (80, 40), TIMETABLES_END);
    pty.press("\x0cc 1");
    pty.await_board("c 1", "S1: ");
    pty.resize(120, 40);
    pty.await_board("c 1", "│   d  s  z  p  │");
    pty.resize(60, 14);
    pty.await_board("c 1", "the board needs");
    assert!(!pty.below().contains('│'), "{}", pty.below());
    pty.resize(80, 24);
    pty.await_board("c 1", "S1: ");
    assert_eq!(pty.below().matches("Ebbing").count(), 1);
    assert!(!pty.screen().contains('│'), "{}", pty.screen());
}

#[test]
fn leaving_or_stopping_takes_the_board_away() {
    for way_out in ["exit\r", "\x04", ""] {
        let sandbox = Sandbox::new();
        let mut pty = seated("", &sandbox, MIRROR, USUAL, BOXES_TOP);
        if way_out.is_empty() {
            pty.signal(Signal::TERM)
        } else {
            pty.press(way_out)
        }
        pty.finish();
        assert!(!pty.screen().contains('#') && pty.below().is_empty(), "{}", pty.below());
    }

    let sandbox = Sandbox::new();
    let shell = "P=$0 PS1='> ' HISTFILE= exec bash --norc --noediting -i;";
    let mut pty = Pty::start_after(shell, &sandbox, "", 80);
    pty.press(format!("$P {MIRROR}\r"));
    has_one_box(&mut pty, "");
    pty.press("tp b\x1b[D\x1b[D\x1b[D\x1a");
    pty.await_prompt("Stopped");
    assert!(!pty.screen().contains('#') && pty.below().is_empty(), "{}", pty.below());
    pty.press("fg\r");
    has_one_box(&mut pty, "tp b");
    pty.enter("o", "In at B1");
}

#[test]
fn a_long_answer_waits_and_keeps_what_is_typed_ahead() {
    for ahead in ["top b\rtop c", "\x1b[200~top b\ntop c\x1b[201~", " \r  top b\rtop c"] {
        let sandbox = Sandbox::new();
        let mut pty = seated("", &sandbox, MIRROR, USUAL, BOXES_TOP);
        pty.press("rules\r");
        pty.wait(|screen| screen.ends_with(MORE));
        says(&pty.screen(), &["mirror.count"]);
        assert!(!pty.screen().contains("mirror.invalid"));
        pty.press(ahead);
        pty.await_board("top c", "top C: window");
        says(&pty.screen(), &["mirror.invalid", "In at B1"]);
        assert!(!pty.screen().contains(MORE));
    }
}

#[test]
fn a_board_that_is_off_or_has_no_room_is_printed_when_it_changes() {
    let sandbox = Sandbox::new();
    let mut pty = seated("", &sandbox, MIRROR, USUAL, BOXES_TOP);
    pty.enter("board off\ra3", "(1)");
    assert_eq!(pty.below(), "");
    pty.press("board on\r");
    pty.await_board("", "(1)");

    let mut pty = seated("", &sandbox, MIRROR, (80, 15), "the board needs 16 rows");
    pty.press("a3\r");
    pty.wait(|screen| screen.contains("(1)"));
}

#[test]
fn every_game_has_a_live_board_in_any_width_and_locale() {
    let sandbox = Sandbox::new();
    let boards = [
        ("play inquest --seed 7", TIMETABLES_END),
        (MIRROR, "is a window"),
        ("play key --seed 7", "@ you"),
        ("play gungnir --seed 7", "Midgard@"),
        ("play train --seed 7", "@ you"),
    ];
    for (game, sign) in boards {
        for columns in [40, 120] {
            let pty = seated("LC_ALL=C NO_COLOR=1", &sandbox, game, (columns, 30), sign);
            assert!(pty.below().is_ascii() && !pty.in_colour().contains('\x1b'), "{}", pty.below());
        }
    }
}

#[test]
fn the_story_leaves_out_what_the_board_shows() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play gungnir --seed 7");
    pty.enter("east", "Alfheim");
    assert!(!pty.screen().contains("Paths:") && !pty.screen().contains("Health:"));
    pty.enter("board off; west", "Paths:");
}

#[test]
fn plain_mode_and_a_dumb_terminal_never_wait_or_move_the_cursor() {
    for (setup, flags) in [("", "--plain"), ("TERM=dumb", "")] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::spawn(setup, &sandbox, &format!("{INQUEST} {flags}"), USUAL);
        pty.await_prompt("Level 5");
        pty.enter("rules", "inquest.lesson");
        assert!(!pty.raw.contains(&0x1b));
    }
}

#[test]
fn only_a_newcomer_who_asks_for_a_seed_is_told_of_the_tutorial() {
    let sandbox = Sandbox::new();
    for (seed, is_new) in [(7, true), (8, false)] {
        let mut pty = Pty::start(&sandbox, &format!("play inquest --seed {seed}"));
        assert_eq!(pty.screen().contains("`tutorial` teaches it"), is_new, "{}", pty.screen());
        pty.enter("hint", "Look at");
        pty.leave();
    }
}
