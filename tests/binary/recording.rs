//! `record`, `replay` and `replay --check`, and the test that every rule has a transcript.

use parlour::testing::{check_rule_coverage, check_transcripts};

use crate::sandbox::{Sandbox, says};

/// Checks a recording where none of the recorder's files are.
#[track_caller]
fn passes_elsewhere(recording: &str) {
    let elsewhere = Sandbox::new();
    elsewhere.write("game.txt", recording);
    says(&elsewhere.run("replay --check game.txt", "").ok(), &["1 passed, 0 failed"]);
    assert_eq!(elsewhere.run("replay game.txt", "").ok(), recording);
    assert_eq!(elsewhere.list(""), ["game.txt"]);
}

#[test]
fn dots_in_a_note_are_recorded_as_text_and_match_nothing_else() {
    let sandbox = Sandbox::new();
    // Between two words that fill a row each, the dots get a row to themselves.
    let word = "z".repeat(79);
    sandbox
        .run("play inquest --seed 7 --record game.txt", format!("note {word} ... {word}\n"))
        .ok();
    let recording = sandbox.read("game.txt");
    assert!(recording.contains("\n\\...\n"), "{recording}");
    passes_elsewhere(&recording);
    sandbox.write("game.txt", recording.replacen(" ... ", " dot ", 1));
    assert_eq!(sandbox.run("replay --check game.txt", "").code, Some(1));
}

#[test]
fn an_unseeded_game_with_a_load_replays_anywhere() {
    let sandbox = Sandbox::new();
    sandbox.play("s\nattic\nsave earlier\n");
    let input = "play key\nh\nagain\nsave\nsave\nsaves\nscores\nload nothing\nload earlier; yes\nundo\nundo\n\
                 undo\nredo\nresume\nh\nrestart\nplay key --seed today\nq\n";
    sandbox.run("--record game.txt", input).ok();
    let recording = sandbox.read("game.txt");
    says(
        &recording,
        &["> play key --seed ", "# state: {", "> yes", "Undone: `search`", "# state: {", "> q"],
    );
    passes_elsewhere(&recording);
}

#[test]
fn a_recording_can_begin_and_end_in_mid_game() {
    let sandbox = Sandbox::new();
    sandbox.play("s\nrecord mid game.txt\nagain\nundo\nundo\nrecord off\nlibrary\n");
    let recording = sandbox.read("mid game.txt");
    says(&recording, &["# state: {", "> s", "> undo", "Elapsed time: 0"]);
    assert!(!recording.contains("> library"));
    passes_elsewhere(&recording);
}

#[test]
fn a_plain_session_is_recorded_like_any_other() {
    let sandbox = Sandbox::new();
    sandbox.run("play key --plain --record game.txt", "map\n").ok();
    passes_elsewhere(&sandbox.read("game.txt"));
}

#[test]
fn nothing_typed_becomes_a_directive_or_a_second_command() {
    let sandbox = Sandbox::new();
    let long = format!("{}\n{} x\n", "x".repeat(5000), "y ".repeat(2048));
    let input = format!(
        "# rule: key.quit\nh; # state: {{}}\n> q\n\\q\n---\na\u{2028}> q\na\u{85}q\na\x0bq\x1b[2J\n\
         help # rule: x\nsave # state: x\nplay {0} #x\nplay {0} >x\n\"h; h\n{long}",
        "z".repeat(52)
    );
    sandbox.run("play key --seed 7 --record game.txt", input).ok();
    let recording = sandbox.read("game.txt");
    assert!(
        !recording
            .lines()
            .any(|line| line.starts_with("# rule") || line.starts_with("# state") || line == "> q")
    );
    assert!(recording.contains("\n\\#x") && recording.contains("\n\\>x"), "{recording}");
    says(&recording, &["the limit is 4096 characters"]);
    passes_elsewhere(&recording);
}

#[test]
fn a_recording_never_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "precious");
    says(&sandbox.run("--record notes.txt", "").refused(), &["notes.txt", "exists already"]);
    says(
        &sandbox.play("record notes.txt\nrecord .\nh\n"),
        &["exists already", "a folder", "The key is in"],
    );
    assert_eq!(sandbox.read("notes.txt"), "precious");
}

#[test]
fn a_changed_line_fails_with_its_place_and_a_diff() {
    let sandbox = Sandbox::new();
    sandbox.run("play key --seed 7 --record good.txt", "library\n").ok();
    let changed = sandbox.read("good.txt").replace("in the library", "in the lake");
    sandbox.write("games/deep/bad.txt", &changed);
    sandbox.write("games/good.txt", sandbox.read("good.txt"));
    sandbox.write("games/README.md", "> a quotation");
    let line = 1 + changed.lines().position(|line| line.contains("lake")).unwrap();

    let ran = sandbox.run("replay --check games", "");
    assert_eq!(ran.code, Some(1));
    let place = format!("bad.txt:{line}:");
    says(
        &ran.out,
        &[
            &place,
            "> library",
            "- You are in the lake.",
            "+ You are in the library.",
            "1 passed, 1 failed",
        ],
    );
    assert!(sandbox.run("replay --check games --color always", "").out.contains("\x1b[31m- You"));
    assert!(check_transcripts(&parlour::games(), sandbox.path("games")).is_err());
}

#[test]
fn false_assertions_and_unplayed_commands_fail() {
    let sandbox = Sandbox::new();
    for (transcript, cause) in [
        ("# rule: key.move\n> exit\nGoodbye.\n", "t.txt:1: the rule key.move did not fire"),
        ("> exit\nGoodbye.\n# rule: shell.quit\n", "t.txt:3: the rule shell.quit did not fire"),
        ("> exit\nGoodbye.\n> games\n", "t.txt:3: this command is never played"),
        ("stray\n> exit\nGoodbye.\n", "- stray"),
    ] {
        sandbox.write("t.txt", transcript);
        let ran = sandbox.run("replay --check t.txt", "");
        assert_eq!(ran.code, Some(1), "{transcript}");
        says(&ran.out, &[cause]);
    }
}

#[test]
fn nothing_to_check_or_a_bad_state_exits_with_2() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("empty")).unwrap();
    sandbox.write("list.txt", "play key --seed 7\nq\nh\n");
    sandbox.write("state.txt", "> games\n# state: {\n");
    says(&sandbox.run("replay --check empty", "").refused(), &["Nothing to check in empty"]);
    says(&sandbox.run("replay --check list.txt", "").refused(), &["Nothing to check in list.txt"]);
    says(&sandbox.run("replay --check state.txt", "").refused(), &["state.txt:2", "cut short"]);
    assert!(sandbox.run("replay list.txt", "").ok().ends_with("Goodbye!\n"));
}

#[test]
fn coverage_fails_for_a_rule_unproved_and_for_one_wrongly_asserted() {
    let sandbox = Sandbox::new();
    let complaint = |transcript| {
        sandbox.write("t.txt", transcript);
        check_rule_coverage(&parlour::games(), "key", sandbox.path("")).unwrap_err().to_string()
    };
    let fired_only = complaint("# rule: key.start\n> play key --seed 7\n> library\n");
    assert!(fired_only.contains("proves key.move") && !fired_only.contains("key.start"));
    says(
        &complaint("> play key --seed 7\n# rule: key.move\n> attic\n"),
        &["t.txt:2: the rule key.move did not fire"],
    );
}

#[cfg(unix)]
#[test]
fn two_copies_cannot_record_into_one_file() {
    let sandbox = Sandbox::new();
    let mut first = crate::pty::Pty::start(&sandbox, "--record game.txt");
    says(&sandbox.run("--record game.txt", "games\n").refused(), &["another recording"]);

    sandbox.write("game.txt", "precious");
    first.enter("seed", "something else has written to it");
    assert_eq!(sandbox.read("game.txt"), "precious");
}
