//! `backup` and `merge`, between the data folders of two machines.

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

/// Plays at a terminal, where games are scored and autosaved.
fn play(sandbox: &Sandbox, line: &str, expected: &str) {
    let mut pty = Pty::start(sandbox, "");
    pty.enter(line, expected);
    pty.leave();
}

/// Backs one up, and merges that into the other.
fn carry(from: &Sandbox, to: &Sandbox) -> String {
    from.run("backup all.json", "").ok();
    std::fs::rename(from.path("all.json"), to.path("from.json")).unwrap();
    to.run("merge from.json", "").ok()
}

fn all_that_is_kept(sandbox: &Sandbox) -> Vec<String> {
    let saves = sandbox.list("data/saves").into_iter().map(|name| format!("data/saves/{name}"));
    saves.chain(["data/scores.json".into()]).map(|path| sandbox.read(&path)).collect()
}

#[test]
fn scores_and_saves_move_to_another_machine_and_twice_is_the_same_as_once() {
    let [home, away] = [Sandbox::new(), Sandbox::new()];
    play(&home, "play key --seed 2; s; play key --seed 7; library; save tea", "Saved");
    says(&carry(&home, &away), &["Merged 1 result, 1 save and 1 unfinished game"]);
    assert_eq!(away.run("scores", "").ok(), home.run("scores", "").ok());
    says(&away.run("resume tea", "").ok(), &["You are in the library."]);

    let once = all_that_is_kept(&away);
    says(&away.run("merge from.json", "").ok(), &["already have every result and save"]);
    assert_eq!(all_that_is_kept(&away), once);
    says(&carry(&away, &home), &["already have every result and save"]);
}

#[test]
fn two_saves_of_one_name_are_both_kept() {
    let [home, away] = [Sandbox::new(), Sandbox::new()];
    home.play("library\nsave tea\n");
    away.play("entrance hall\nsave tea\n");
    says(&carry(&home, &away), &["The save \"tea\" is called \"tea-2\" here."]);
    says(&away.run("resume tea", "").ok(), &["You are in the entrance hall."]);
    says(&away.run("resume tea-2", "").ok(), &["You are in the library."]);
    carry(&home, &away);
    assert_eq!(away.list("data/saves"), ["tea-2.json", "tea.json"]);
}

#[test]
fn a_game_goes_on_in_the_other_place_and_comes_back_as_one_unaided_win() {
    let [home, away] = [Sandbox::new(), Sandbox::new()];
    play(&home, "play key --seed 2; h", "Elapsed time: 1");
    carry(&home, &away);
    play(&away, "resume; s", "You won");
    says(&carry(&away, &home), &["Merged 1 result"]);
    let scores = home.run("scores key", "").ok();
    assert_eq!(scores, away.run("scores key", "").ok());
    assert!(scores.contains("Played 1, won 1.") && !scores.contains("helped"), "{scores}");
    assert!(home.list("data/saves").is_empty());
}

#[test]
fn a_backup_replaces_no_file() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.json", "mine");
    says(&sandbox.run("backup notes.json", "").refused(), &["there is such a file already"]);
    assert_eq!(sandbox.read("notes.json"), "mine");
    says(&sandbox.run("backup", "").ok(), &["Backed up 0 results and 0 saves. `merge parlour-"]);
}

#[test]
fn what_is_no_backup_is_refused_with_its_cause_and_changes_nothing() {
    let [home, away] = [Sandbox::new(), Sandbox::new()];
    home.play("library\nsave tea\n");
    home.run("backup all.json", "").ok();
    let backup = home.read("all.json");
    let files = [
        (backup[..backup.len() / 2].to_owned(), "cut short"),
        (backup.replacen("\"version\": 1", "\"version\": 9", 1), "newer"),
        (home.read("data/saves/tea.json"), "not a Parlour backup"),
        (String::new(), "empty"),
    ];
    for (text, cause) in files {
        away.write("from.json", text);
        says(&away.run("merge from.json", "").refused(), &["from.json", cause]);
    }
    assert_eq!(away.list(""), ["from.json"]);
}

#[test]
fn a_name_in_a_backup_cannot_lead_out_of_the_saves() {
    let [home, away] = [Sandbox::new(), Sandbox::new()];
    home.play("library\nsave tea\nsave cake\n");
    home.run("backup all.json", "").ok();
    away.write("from.json", home.read("all.json").replace("\"tea\"", "\"../../tea.json\""));
    says(&away.run("merge from.json", "").ok(), &["2 saves"]);
    assert_eq!(away.list(""), ["data", "from.json"]);
    assert_eq!(away.list("data/saves"), ["_.._.._tea.json.json", "cake.json"]);
}

#[test]
fn a_merged_save_keeps_its_date_and_no_one_else_can_read_it_on_the_way() {
    let [home, away] = [Sandbox::new(), Sandbox::new()];
    away.play("library\nsave new\n");
    home.play("save old\n");
    home.set_written("data/saves/old.json", 1_500_000_000);
    home.set_mode("data/saves/old.json", 0o600);
    carry(&home, &away);
    assert_eq!([away.mode("from.json"), away.mode("data/saves/old.json")], [0o600; 2]);
    says(&away.run("", "load\nsaves\n").ok(), &["Loaded new", "old Where", "saved 2017-07-1"]);
}

#[test]
fn a_merge_that_cannot_write_fails() {
    let [home, away] = [Sandbox::new(), Sandbox::new()];
    home.play("save tea\nsave cake\n");
    home.run("backup all.json", "").ok();
    away.write("from.json", home.read("all.json"));
    let ran = away.script(&format!("{} $0 merge from.json", crate::faults::FULL_DISK), "");
    says(&ran.refused(), &["the disk is full", "leaves out 2 files"]);
    says(&away.run("merge from.json", "").ok(), &["2 saves"]);
}

#[test]
fn a_recording_over_a_merge_and_a_move_in_another_window_passes_its_check() {
    let [home, away] = [Sandbox::new(), Sandbox::new()];
    let mut pty = Pty::start(&home, "--record game.txt");
    pty.enter("play key --seed 7; h", "Elapsed time: 1");
    carry(&home, &away);
    play(&away, "resume; h", "Elapsed time: 2");
    away.run("backup all.json", "").ok();
    home.write("from.json", away.read("all.json"));
    pty.enter("merge from.json; h", "Elapsed time: 3");
    play(&home, "resume; h", "Elapsed time: 4");
    pty.enter("resume mirror", "no unfinished game");
    pty.enter("library", "So `library` is not played.");
    pty.enter("h", "Elapsed time: 5");
    pty.leave();
    home.run("replay --check game.txt", "").ok();
}
