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
    let out =
        sandbox.play(&format!("save ..\nsave .\nsave ..\\x\nsave c:x\nsave {}\n", "é".repeat(101)));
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
    let older =
        std::fs::File::options().write(true).open(sandbox.path("data/saves/autosave-key-2.json"));
    older.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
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
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    let set_mode =
        |mode| std::fs::set_permissions(sandbox.path("real.json"), PermissionsExt::from_mode(mode));
    sandbox.play("save real.json\n");
    set_mode(0o640).unwrap();
    symlink("real.json", sandbox.path("link.json")).unwrap();
    sandbox.play("h\nsave link.json\n");
    assert!(sandbox.path("link.json").is_symlink());
    says(&sandbox.read("real.json"), &["\"elapsed\": 1"]);
    assert_eq!(sandbox.path("real.json").metadata().unwrap().permissions().mode() & 0o777, 0o640);

    set_mode(0o440).unwrap();
    says(&sandbox.play("save real.json\n"), &["Cannot save to real.json", "read-only"]);
}
