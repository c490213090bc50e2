//! `replay --update`, tests that survive rewording, and what a check tells of.

use crate::sandbox::{Ran, Sandbox, says};

const HEADER: &str = "---\nsource: tests/golden.rs\n---\n";
const LIBRARY: &str =
    "Elapsed time: 1\nYou are in the library.\nDoors: entrance hall, attic, box room.\n";

/// A transcript of the walk to the library, with `rest` after that command.
fn walk(rest: &str) -> String {
    format!("{HEADER}# A walk.\n> play key --seed 7\n...\n\n# rule: key.move\n>   library\n{rest}")
}

fn run_on(text: &str, flags: &str) -> (Ran, String) {
    let sandbox = Sandbox::new();
    sandbox.write("t.txt", text);
    let ran = sandbox.run(&format!("replay t.txt {flags}"), "");
    let after = sandbox.read("t.txt");
    if after == text {
        assert_eq!(sandbox.list(""), ["t.txt"]);
    } else {
        assert_eq!(sandbox.list(""), ["t.txt", "t.txt.1.bak"]);
        assert_eq!(sandbox.read("t.txt.1.bak"), text);
    }
    (ran, after)
}

#[track_caller]
fn fails(text: &str, flags: &str, phrases: &[&str]) {
    let (ran, after) = run_on(text, flags);
    assert_eq!((ran.code, after.as_str()), (Some(1), text), "{ran:?}");
    says(&ran.out, phrases);
}

#[test]
fn an_update_changes_the_stale_lines_and_no_others() {
    let good =
        walk(&(LIBRARY.replace("You", "# Here.\nYou") + "# status: playing\n\n# The end.\n"));
    for line_end in ["\n", "\r\n"] {
        let good = good.replace('\n', line_end);
        let (ran, after) = run_on(&good.replace("the library", "the lake"), "--update");
        says(&ran.ok(), &["Updated t.txt.", "1 updated, 0 unchanged, 0 failed"]);
        assert_eq!(after, good);
        says(&run_on(&good, "--update").0.ok(), &["0 updated, 1 unchanged"]);
    }
}

#[test]
fn an_update_keeps_paragraphs_whole_when_their_first_line_comes_or_goes() {
    let good = run_on(&format!("{HEADER}> play key --seed 7\n"), "--update").1;
    let without = good.replace("Elapsed time: 0\n", "");
    for stale in [without, good.replace("Elapsed time", "Elapsed time: 9\nElapsed time")] {
        assert_ne!(stale, good);
        assert_eq!(run_on(&stale, "--update").1, good);
    }
}

#[test]
fn an_update_fills_in_bare_commands_and_spells_out_only_the_dots_beside_a_change() {
    assert_eq!(run_on(&walk(""), "--update").1, walk(LIBRARY));
    says(&run_on("# status: lobby\n> zzz\nold\n", "--update").1, &["I don't understand"]);
    let (_, after) = run_on(&walk("...\nYou are in the library.\nNo doors.\n"), "--update");
    assert_eq!(after, walk(&LIBRARY.replace("Elapsed time: 1", "...")));
    assert_eq!(run_on(&walk("...\nYou are in the lake.\n...\n"), "--update").1, walk(LIBRARY));
}

#[test]
fn an_update_leaves_alone_a_file_that_it_cannot_vouch_for() {
    for (text, cause) in [
        (walk("old\n# status: won\n"), "t.txt:11: the status after the commands above is playing"),
        (walk("old\n# rule: key.hint\n> map\n"), "the rule key.hint did not fire"),
        (walk("old\n> exit\n> look\n"), "never played"),
        ("Dear Ann, type this:\n> play key\n".into(), "t.txt:1: this is no command's output"),
    ] {
        fails(&text, "--update", &[cause, "t.txt is left as it was", "1 failed"]);
    }
}

/// People's own texts that have a line which begins as a command does.
const NO_TRANSCRIPTS: [(&str, &str); 6] = [
    ("note.txt", "# Plans\n> * a bullet\nBuy milk.\n"),
    ("letter.txt", "> help\nThat is all that I typed, Ann.\n"),
    ("reply.txt", "Dear Ann,\n> You wrote\nQuite so.\n"),
    ("quote.txt", "> help\n"),
    ("zork.log", "> look\nYou are west of a white house.\n> quit\nYour score is 0.\n"),
    ("draft.txt", "# status: draft\n# mode: plain\n> games\nAsk Tom which he likes.\n"),
];

#[test]
fn an_update_passes_over_what_is_no_transcript_and_fails_if_it_is_named() {
    let sandbox = Sandbox::new();
    NO_TRANSCRIPTS.iter().for_each(|(name, text)| sandbox.write(&format!("all/{name}"), text));
    sandbox.write("all/bare.txt", "> play key --seed 7\n> library");
    let out = sandbox.run("replay --update all", "").ok();
    says(&out, &["1 updated, 0 unchanged, 0 failed"]);
    assert!(sandbox.read("all/bare.txt").ends_with(&format!("> library\n{LIBRARY}")));
    for (name, text) in NO_TRANSCRIPTS {
        says(&out, &[&format!("Skipped all/{name}: it deals no game and asserts nothing")]);
        fails(text, "--update", &["t.txt:1: it deals no game", "left as it was"]);
        assert_eq!(sandbox.read(&format!("all/{name}")), text);
    }
}

#[test]
fn an_update_prints_every_line_that_it_removes() {
    let stale =
        LIBRARY.replace("You are in the library.", "Tom got\n\nstuck.") + "So did \x1bAnn.\n";
    let (ran, after) = run_on(&walk(&stale), "--update");
    assert_eq!(after, walk(LIBRARY));
    assert_eq!(
        ran.ok(),
        "Updated t.txt. Its former text is in t.txt.1.bak. These lines were removed:\n  \
         from line 11:\n- Tom got\n- stuck.\n  from line 15:\n- So did \u{fffd}Ann.\n\
         Transcripts: 1 updated, 0 unchanged, 0 failed\n"
    );
}

#[test]
fn a_backup_is_never_overwritten_checked_or_updated() {
    let sandbox = Sandbox::new();
    let versions = ["one", "two", "three"].map(walk);
    for text in &versions {
        sandbox.write("all/t.txt", text);
        says(&sandbox.run("replay --update all", "").ok(), &["1 updated, 0 unchanged, 0 failed"]);
    }
    for paths in ["all", "all/t.txt all/t.txt.1.bak"] {
        let skipped = "Skipped all/t.txt.1.bak: it is the backup";
        says(&sandbox.run(&format!("replay --check {paths}"), "").ok(), &[skipped, "1 passed"]);
        says(&sandbox.run(&format!("replay --update {paths}"), "").ok(), &[skipped, "0 updated"]);
    }
    says(&sandbox.run("replay --check all/t.txt.1.bak", "").refused(), &["Nothing to check"]);
    assert_eq!([1, 2, 3].map(|number| sandbox.read(&format!("all/t.txt.{number}.bak"))), versions);
}

#[cfg(unix)]
#[test]
fn a_backup_is_as_private_as_its_transcript() {
    for mode in [0o600, 0o644] {
        let sandbox = Sandbox::new();
        sandbox.write("t.txt", walk(""));
        sandbox.set_mode("t.txt", mode);
        sandbox.run("replay --update t.txt", "").ok();
        assert_eq!(["t.txt", "t.txt.1.bak"].map(|name| sandbox.mode(name)), [mode, mode]);
    }
}

#[test]
fn an_empty_file_cannot_be_replayed() {
    for text in ["", "\n \n", "\u{feff}"] {
        says(&run_on(text, "").0.refused(), &["Cannot replay t.txt: it is empty"]);
        for flag in ["--check", "--update"] {
            run_on(text, flag).0.refused();
        }
    }
}

#[test]
fn an_update_keeps_the_bytes_of_the_lines_that_it_does_not_change() {
    let updated = |bytes: &[u8]| {
        let sandbox = Sandbox::new();
        sandbox.write("t.txt", bytes);
        let code = sandbox.run("replay --update t.txt", "").code;
        (code, std::fs::read(sandbox.path("t.txt")).unwrap())
    };
    let top = "\u{feff}# café  \n# ключ\r\n# \u{a0}\r".as_bytes();
    let with_top = |rest| [top, walk(rest).replace(HEADER, "").as_bytes()].concat();
    assert_eq!(updated(&with_top("old\n")), (Some(0), with_top(LIBRARY)));

    let in_utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let stale = in_utf16(&format!("\u{feff}{}", walk("# klíč\nold\n")));
    assert_eq!(updated(&stale), (Some(0), walk(&format!("# klíč\n{LIBRARY}")).into()));
    let broken = [&stale[..], b"#\0\0\xd8\n\0"].concat();
    assert_eq!(updated(&broken), (Some(2), broken));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_of_short_lines_takes_little_more_memory_than_its_size() {
    let sandbox = Sandbox::new();
    sandbox.write("t.txt", walk(&"a\n".repeat(3_000_000)));
    for (flag, cause) in [("--update", "no command's output is this long"), ("--check", "differs")]
    {
        let ran = sandbox.script(&format!("ulimit -v 90000; \"$0\" replay {flag} t.txt"), "");
        assert_eq!(ran.code, Some(1), "{ran:?}");
        says(&ran.out, &[cause]);
    }
}

#[test]
fn one_failure_does_not_stop_the_update_of_a_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("all/a.txt", walk("# status: lost\n"));
    sandbox.write("all/b.txt", walk(""));
    let ran = sandbox.run("replay --update all", "");
    assert_eq!((ran.code, sandbox.read("all/b.txt")), (Some(1), walk(LIBRARY)));
}

#[cfg(unix)]
#[test]
fn an_update_that_cannot_be_written_loses_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("t.txt", "# status: lobby\n> rules shell\nold\n");
    let ran =
        sandbox.script(&format!("{} \"$0\" replay --update t.txt", crate::faults::FULL_DISK), "");
    says(&ran.refused(), &["Cannot update t.txt", "full"]);
    assert_eq!(
        (sandbox.read("t.txt").as_str(), sandbox.list("").len()),
        ("# status: lobby\n> rules shell\nold\n", 1)
    );
}

#[test]
fn a_check_names_each_file_that_it_skips() {
    let sandbox = Sandbox::new();
    let files = [(".git/x", "> a"), ("emptied.txt", ""), ("list.txt", "look"), ("notes.md", "> a")];
    files.iter().for_each(|(name, text)| sandbox.write(&format!("all/{name}"), text));
    let skipped =
        [".git: it is hidden", "emptied.txt: it is empty", "list.txt: no line", "notes.md"];
    says(&sandbox.run("replay --check all", "").out, &skipped);
    sandbox.write("all/walk.txt", walk(LIBRARY));
    says(&sandbox.run("replay --check all", "").ok(), &skipped);
    assert_eq!(sandbox.run("replay --check --assertions all", "").code, Some(1));
}

#[test]
fn dots_match_any_output_but_the_lines_beside_them_must_be_there() {
    run_on(&walk("...\nYou are in the library.\n...\n"), "--check").0.ok();
    let stale = walk("Elapsed time: 1\n...\nDoors: none.\n");
    fails(&stale, "--check", &["t.txt:11:", "- Doors: none.", "+ Doors: entrance hall"]);
}

#[test]
fn assertions_alone_survive_rewording_and_need_no_output() {
    run_on(&walk("Other words.\n# status: playing\n"), "--check --assertions").0.ok();
    run_on("# status: lobby\nplay key --seed 2\ns\n# status: won\n", "--check --assertions").0.ok();
    for (text, cause) in [
        ("> play key --seed 2\n> s\n# status: lost\n", "is won, not lost"),
        ("> games\n# rule: key.move\n> look\n", "did not fire"),
        ("> games\n# status: wno\n", "\"wno\" is no status"),
        ("> games\n# rule: key.hnt\n> look\n", "there is no rule \"key.hnt\""),
        ("> games\n# rule: key.hint, key.turn\n> look\n", "Give one id to a line"),
        ("# status: lobby\n> games\n#Status: won\n", "\"#Status: won\" is only a comment"),
        ("> games\n", "nothing to assert"),
        ("games\n", "nothing to assert"),
    ] {
        fails(text, "--check --assertions", &[cause]);
    }
}

#[test]
fn a_comment_that_looks_like_an_assertion_still_passes() {
    let (ran, _) = run_on(&walk("...\n# status: draft\n"), "--check");
    says(&ran.ok(), &["Skipped t.txt:11: \"draft\" is no status", "1 passed"]);
    for slip in [
        "#status: won",
        "# Rule: key.hint",
        "# rules: a, b",
        "#\u{a0}status: won",
        "# mode: strikt",
    ] {
        let (ran, _) = run_on(&walk(&format!("...\n{slip}\n")), "--check");
        says(&ran.ok(), &["Skipped t.txt:11:", "is only a comment", "1 passed"]);
    }
    let (ran, _) = run_on(&walk("...\n# Rule: a door takes time.\n"), "--check");
    assert_eq!(ran.ok(), "Transcripts: 1 passed, 0 failed\n");
}

#[cfg(unix)]
#[test]
fn an_update_by_root_leaves_the_file_to_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let sandbox = Sandbox::new();
    sandbox.write("t.txt", walk(""));
    let owner = || sandbox.path("t.txt").metadata().map(|it| (it.uid(), it.gid())).unwrap();
    // Only root can give it away. For anyone else it stays their own.
    let _ = chown(sandbox.path("t.txt"), Some(1234), Some(1234));
    let before = owner();
    says(&sandbox.run("replay --update t.txt", "").ok(), &["1 updated"]);
    assert_eq!(owner(), before);
}

#[test]
fn a_diff_shows_a_no_break_space() {
    fails(
        &walk(&LIBRARY.replace("the l", "the\u{a0}l")),
        "--check",
        &["- You are in the<U+00A0>l"],
    );
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    for flags in ["--check --update", "--assertions", "--update --assertions"] {
        run_on(&walk(""), flags).0.refused();
    }
}
