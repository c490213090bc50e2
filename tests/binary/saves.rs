//! Saves on the disk.

use crate::sandbox::{Sandbox, says};

#[test]
fn a_save_goes_on_in_another_run_with_its_luck_and_its_undo() {
    let sandbox = Sandbox::new();
    let unbroken = sandbox.play("s\nlibrary\nundo\nsave one\nredo\ns\ns\n");
    let resumed = sandbox.run("resume one", "redo\ns\ns\n").ok();
    assert_eq!(resumed.split_once("> redo").unwrap().1, unbroken.split_once("> redo").unwrap().1);
}

#[test]
fn names_may_have_any_script_and_spaces() {
    let sandbox = Sandbox::new();
    sandbox.play("save Моя игра\nsave 鍵 はどこ\nsave \"a; b\"\nsave v1.2\n");
    assert_eq!(
        sandbox.list("data/saves"),
        ["a; b.json", "v1.2.json", "Моя игра.json", "鍵 はどこ.json"]
    );
    says(
        &sandbox.run("", "load моя игра\nload 鍵 はどこ\n").ok(),
        &["Loaded Моя игра", "Loaded 鍵 はどこ"],
    );
}

#[test]
fn a_name_cannot_leave_the_saves_folder() {
    let sandbox = Sandbox::new();
    // On Windows a backslash makes a path, as a slash does.
    let upward = if cfg!(windows) { "" } else { "save ..\\x\n" };
    let out =
        sandbox.play(&format!("save ..\nsave .\n{upward}save c:x\nsave {}\n", "é".repeat(101)));
    assert!(!out.contains("Saved") && sandbox.list("").is_empty(), "{out}");
}

#[test]
fn a_slash_or_an_extension_makes_a_path() {
    let sandbox = Sandbox::new();
    let out = sandbox
        .play("save here.json\nh\nsave here.json\nsave ~/home\nsave no/such\nload here.bak.json\n");
    says(&out, &["`load here.bak.json`", "Cannot save to no/such", "Loaded", "Elapsed time: 0"]);
    assert_eq!(sandbox.list(""), ["here.bak.json", "here.json", "home"]);
    says(&sandbox.run("resume here.json", "").ok(), &["Elapsed time: 1"]);
}

#[test]
fn a_bad_save_is_named_with_its_cause_and_the_game_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.play("save good\n");
    let good = sandbox.read("data/saves/good.json");
    for (contents, cause) in [
        (&good[..good.len() / 2], "cut short"),
        ("", "empty"),
        ("\u{1}PNG", "not a Parlour save"),
        (&good.replace("\"version\": 1", "\"version\": 2"), "newer Parlour (format version 2"),
        (&good.replace("\"version\": 1", "\"version\": 0"), "no format version 0"),
        (
            &good.replace("\"state_version\": 1", "\"state_version\": 2"),
            "newer Parlour (state version 2",
        ),
        (&good.replace("\"game\": \"key\"", "\"game\": \"chess\""), "called \"chess\""),
        (&good.replace("\"options\": {}", "\"options\": {\"x\": 1}"), "option \"x\""),
        (&good.replace("\"elapsed\": 0", "\"elapsed\": -1"), "damaged"),
        (
            &good.replace("\"par\":", &format!("{}\"par\":", " ".repeat(4 << 20))),
            "state is too large",
        ),
        (&good.replace("\"elapsed\": 0,", "\"elapsed\": 0"), "at line"),
    ] {
        sandbox.write("data/saves/bad.json", contents);
        let out = sandbox.play("library\nload bad\nsaves\nlook\n");
        says(
            &out,
            &["Cannot load data/saves/bad.json", cause, "> look", "You are in the library."],
        );
        says(&out, &["> saves", "good Where is my key? (seed 7)"]);
        says(&sandbox.run("resume bad", "").refused(), &["bad.json", cause]);
    }
}

#[test]
fn a_damaged_save_points_to_its_backup_and_is_not_written_over() {
    let sandbox = Sandbox::new();
    sandbox.play("save\nsave\n");
    sandbox.write("data/saves/key.json", "{");
    says(
        &sandbox.play("load key\nsave\n"),
        &["`load key.bak` opens its backup", "Cannot overwrite"],
    );
    assert_eq!(sandbox.read("data/saves/key.json"), "{");
}

#[test]
fn a_damaged_autosave_is_told_of_and_hides_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("data/saves/autosave-key.json", "{");
    says(&sandbox.run("resume", "").refused(), &["autosave-key.json", "cut short"]);

    sandbox.play("library\nsave data/saves/autosave-key-2.json\n");
    sandbox.set_written("data/saves/autosave-key-2.json", 0);
    says(
        &sandbox.run("resume", "").ok(),
        &["Warning", "autosave-key.json", "You are in the library."],
    );
}

#[test]
fn a_strange_file_in_the_place_of_the_backup_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("game.bak.json", "[1]");
    says(
        &sandbox.play("save game.json\nsave game.json\n"),
        &["Saved", "Cannot overwrite game.bak.json"],
    );
    assert_eq!(sandbox.read("game.bak.json"), "[1]");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    use std::os::unix::fs::symlink;
    let sandbox = Sandbox::new();
    sandbox.play("save real.json\n");
    sandbox.set_mode("real.json", 0o640);
    symlink("real.json", sandbox.path("link.json")).unwrap();
    sandbox.play("h\nsave link.json\n");
    assert!(sandbox.path("link.json").is_symlink());
    says(&sandbox.read("real.json"), &["\"elapsed\": 1"]);
    assert_eq!(sandbox.mode("real.json"), 0o640);

    sandbox.set_mode("real.json", 0o440);
    says(&sandbox.play("save real.json\n"), &["Cannot save to real.json", "read-only"]);
}

#[test]
fn a_save_that_does_not_load_is_neither_replaced_nor_made_the_backup() {
    let sandbox = Sandbox::new();
    sandbox.play("save a\n");
    let good = sandbox.read("data/saves/a.json");
    for (sound, unsound, cause) in [
        ("\"elapsed\": 0", "\"elapsed\": -1", "it is damaged"),
        ("\"version\": 1", "\"version\": 2", "a newer Parlour"),
        ("\"state_version\": 1", "\"state_version\": 2", "a newer Parlour"),
        ("\"game\": \"key\"", "\"game\": \"chess\"", "does not have"),
    ] {
        let bad = good.replace(sound, unsound);
        for (spoilt, other) in [("a", "a.bak"), ("a.bak", "a")] {
            let paths = [spoilt, other].map(|name| format!("data/saves/{name}.json"));
            sandbox.write(&paths[0], &bad);
            sandbox.write(&paths[1], &good);
            says(&sandbox.play("h\nsave a\n"), &[&paths[0], cause, &format!("`delete {spoilt}`")]);
            assert_eq!(paths.map(|path| sandbox.read(&path)), [bad.as_str(), &good]);
            says(&sandbox.play(&format!("delete {spoilt}\nyes\nsave a\n")), &["Saved"]);
        }
    }
}

#[test]
fn two_copies_that_save_one_name_together_keep_both_games() {
    const NAMES: usize = 60;
    let sandbox = Sandbox::new();
    sandbox.write("data/saves/.keep", "");
    std::thread::scope(|scope| {
        for (seed, spelling) in [(1, "N"), (2, "data/saves/N.json")] {
            let save = |name: usize| format!("save {}\n", spelling.replace('N', &name.to_string()));
            let (input, sandbox): (String, _) = ((0..NAMES).map(save).collect(), &sandbox);
            scope.spawn(move || sandbox.run(&format!("play key --seed {seed}"), input).ok());
        }
    });
    let saves = sandbox.run("saves", "").ok();
    assert_eq!([1, 2].map(|seed| saves.matches(&format!("(seed {seed})")).count()), [NAMES; 2]);
}

#[cfg(unix)]
#[test]
fn a_backup_is_as_private_as_its_save_and_is_named_if_it_is_in_the_way() {
    let sandbox = Sandbox::new();
    sandbox.play("save new\nsave old\nsave old\n");
    for name in ["new", "old"] {
        sandbox.set_mode(&format!("data/saves/{name}.json"), 0o600);
        sandbox.play(&format!("save {name}\n"));
        assert_eq!(sandbox.mode(&format!("data/saves/{name}.bak.json")), 0o600);
    }
    sandbox.set_mode("data/saves/old.bak.json", 0o400);
    says(&sandbox.play("save old\n"), &["its backup data/saves/old.bak.json is in the way"]);
}

#[cfg(unix)]
#[test]
fn the_list_has_local_dates_and_marks_finished_games() {
    let sandbox = Sandbox::new();
    sandbox.run("", "play key --seed 2\nsave begun\ns\nsave done\n").ok();
    sandbox.set_written("data/saves/begun.json", 1_000_000_000);
    sandbox.set_written("data/saves/done.json", 1_500_000_000);
    says(
        &sandbox.script("TZ=EAST-3 $0 saves", "").ok(),
        &[
            "done Where is my key? (seed 2), finished, won at turn 1; saved 2017-07-14 05:40",
            "begun Where is my key? (seed 2), at turn 0; saved 2001-09-09 04:46",
        ],
    );
}
