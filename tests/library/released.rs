//! What a release stored must open in every later one, and its seeds must deal the same games.
//! The files read here are never regenerated.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;

use parlour::{Shell, Status};
use serde_json::{Value, json};

/// Loading replays a save's moves from a fresh deal, and keeps them only if they lead to the very
/// state and RNG position that were saved. So a journal that survives pins all that the seed dealt.
fn load_whole(save: &str) -> (Shell, Value) {
    let json: Value = serde_json::from_str(save).unwrap();
    let name = format!("{} with seed {}", json["game"], json["rng"]["seed"]);
    let mut shell = Shell::new(parlour::games());
    shell.import(save).unwrap_or_else(|error| panic!("{name}: {error}"));
    let [old, new] = [json.clone(), exported(&shell)].map(|mut save| {
        drop_unset_fields(&mut save);
        save["journal"].take()
    });
    if json["game"] == "train" && old.get("deal").is_none() {
        check_only_looks_are_gone(&old, &new, &name);
    } else {
        assert_eq!(new, old, "{name} is not dealt or played as it was");
    }
    // A save that holds its deal is loaded without dealing, so that is pinned apart.
    if let Some(deal) = old.get("deal") {
        let mut again = Shell::new(parlour::games());
        again.import(save).unwrap();
        again.send("restart");
        let mut dealt = exported(&again);
        drop_unset_fields(&mut dealt);
        assert_eq!(&dealt["journal"]["deal"], deal, "{name} is not dealt as it was");
    }
    (shell, json)
}

fn exported(shell: &Shell) -> Value {
    serde_json::from_str(&shell.export().unwrap()).unwrap()
}

/// In the classic case, a look or a question was once a move. The rest still begin at the deal.
fn check_only_looks_are_gone(old: &Value, new: &Value, name: &str) {
    assert_eq!(new.get("start"), None, "{name} has lost its journal");
    let mut old_moves = old["moves"].as_array().unwrap().iter();
    let is_kept = |kept| old_moves.any(|it| it == kept);
    assert!(new["moves"].as_array().unwrap().iter().all(is_kept), "{name}: {new}");
}

#[test]
fn every_example_save_loads_and_plays_on_to_a_win() {
    let mut games = BTreeSet::new();
    for file in fs::read_dir("saves/v1").unwrap() {
        let path = file.unwrap().path();
        let (mut shell, json) = load_whole(&fs::read_to_string(&path).unwrap());
        let last = shell.solution().unwrap().iter().map(|command| shell.send(command)).last();
        assert_eq!(last.unwrap().status, Some(Status::Won), "{}", path.display());
        games.insert(json["game"].as_str().unwrap().to_owned());
    }
    assert_eq!(games, parlour::games().ids().map(String::from).collect());
}

#[test]
fn a_classic_journal_loses_its_questions_and_keeps_its_cursor() {
    for (file, moves, cursor) in [
        ("question-waiting", &["yes", "forward", "examine sister"], 3),
        ("questions-as-typed", &["yes", "forward", "examine sister"], 3),
        ("questions-to-redo", &["yes", "forward", "forward"], 3),
    ] {
        let save = fs::read_to_string(format!("tests/released/saves/train-{file}.json")).unwrap();
        let (shell, _) = load_whole(&save);
        assert_eq!(exported(&shell)["journal"], json!({ "cursor": cursor, "moves": moves }));
    }
}

/// The looks on each side of the cursor go, and so does the second name for the passengers.
#[test]
fn a_classic_journal_keeps_its_undone_moves() {
    let mut shell = Shell::new(parlour::games());
    shell.send("play train --seed 7; yes; forward; ask professor about evidence");
    let mut save = exported(&shell);
    save["state_version"] = 1.into();
    save["state"]["it"] = "urn".into();
    save["journal"] = json!({ "cursor": 6, "moves": [
        "yes", "examine urn", "take\ttake", "forward", "ask sister about others",
        "ask professor about passengers", "examine menu", "back", "xyzzy\taside", "take tongs",
    ] });
    shell.import(&save.to_string()).unwrap();
    let moves = ["yes", "forward", "ask professor about evidence", "back", "take tongs"];
    assert_eq!(exported(&shell)["journal"], json!({ "cursor": 3, "moves": moves }));
    assert!(shell.send("redo; redo").text.contains("You take the tongs."));
}

/// The wording is free to change. But each state loads, each command does what it did, and each
/// game that was won is won still.
#[test]
fn released_recordings_play_as_they_did() {
    let files: Vec<_> = fs::read_dir("tests/released/recordings").unwrap().collect();
    assert!(files.len() >= 14);
    for file in files {
        let path = file.unwrap().path();
        check_recording(&fs::read_to_string(&path).unwrap(), &path.display().to_string());
    }
}

fn check_recording(recording: &str, name: &str) {
    let clock = |text: &str| text.lines().rfind(|it| it.starts_with(CLOCK)).map(String::from);
    let (mut shell, mut lines) = (Shell::new(parlour::games()), recording.lines().peekable());
    // An `undo` that once took back a look now takes back the move before it.
    let mut has_undone = false;
    let mut is_won = false;
    while let Some(line) = lines.next() {
        if let Some(save) = line.strip_prefix("# state: ") {
            shell.import(save).unwrap_or_else(|error| panic!("{name}: {error}"));
            has_undone = false;
        }
        let Some(command) = line.strip_prefix("> ") else { continue };
        let old = std::iter::from_fn(|| lines.next_if(|it| !it.starts_with(['>', '#'])));
        let (old, new) = (old.collect::<Vec<_>>().join("\n"), shell.send(command));
        has_undone =
            matches!(command, "undo" | "redo") || (has_undone && !command.starts_with("play "));
        if old.contains("\nYou won") {
            assert_eq!(new.status, Some(Status::Won), "{name}, `{command}`");
            is_won = true;
        }
        if !has_undone {
            assert_eq!(clock(&new.text), clock(&old), "{name}, `{command}`: {}", new.text);
        }
    }
    assert!(is_won || !name.ends_with("-won.txt"), "{name}");
}

/// Night Train's clock shows that each command costs what it did.
const CLOCK: &str = "Minutes left: ";

/// The deals besides each game's usual one.
const SIZES: [&str; 6] =
    ["train short", "train full", "inquest 1", "inquest 3", "inquest 4", "inquest 5"];

/// Each line of the catalogue is the save of a game played to its win.
#[test]
fn the_catalogue_of_seeds_deals_as_released() {
    let mut pinned = BTreeSet::new();
    for save in include_str!("../released/catalogue.jsonl").lines() {
        let (mut shell, json) = load_whole(save);
        assert_eq!(shell.send("look").status, Some(Status::Won));
        let options = json["options"].as_object().unwrap();
        let size = options.get("case").or(options.get("level").filter(|level| **level != 2));
        let case = size.map_or(String::new(), |it| format!(" {it}"));
        pinned.insert(format!("{}{case} {}", json["game"], json["rng"]["seed"]).replace('"', ""));
    }
    for id in parlour::games().ids().chain(SIZES) {
        for seed in ["0", "7", "teapot", &u64::MAX.to_string()] {
            assert!(
                pinned.contains(&format!("{id} {seed}")),
                "{id} {seed} is not in the catalogue"
            );
        }
    }
}

#[test]
fn the_first_tenth_of_the_pinned_seeds_deal_as_released() {
    check_deals(0..1);
}

#[test]
#[ignore = "deals 1,800 liars' cases and 738 inquests; .ci/run runs it"]
fn the_other_pinned_seeds_deal_as_released() {
    check_deals(1..10);
}

/// Each file opens with a `play` command. Then a line has a seed, the digest of the puzzle that it
/// deals, and its par. A state holds no prose, so rewording changes none of them.
fn check_deals(tenths: Range<usize>) {
    let files: Vec<_> = fs::read_dir("tests/released/deals").unwrap().collect();
    assert!(files.len() >= 29);
    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let (command, pinned) = text.strip_prefix("# ").unwrap().split_once('\n').unwrap();
        let pinned: Vec<&str> = pinned.lines().collect();
        let least = if command.contains("--evidence") { 20 } else { 100 };
        assert!(pinned.len() >= least, "{command}");
        let [first, end] = [tenths.start, tenths.end].map(|tenths| tenths * pinned.len() / 10);
        for (seed, line) in pinned.iter().enumerate().take(end).skip(first) {
            let mut shell = Shell::new(parlour::games());
            shell.send(&format!("{command} --seed {seed}"));
            let save = exported(&shell);
            let mut puzzle = json!([save["rng"], save["state"]]);
            drop_unset_fields(&mut puzzle);
            let ending = shell.solution().unwrap().iter().map(|it| shell.send(it)).last().unwrap();
            assert_eq!(ending.status, Some(Status::Won), "`{command} --seed {seed}`");
            let par = ending.score.unwrap().par();
            let found = format!("{seed} {} {par}", digest(&puzzle.to_string()));
            assert_eq!(found, *line, "`{command} --seed {seed}` is not as it was");
        }
    }
}

/// A field that the deal leaves unset is no part of the puzzle, so a state may gain or lose one.
fn drop_unset_fields(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(drop_unset_fields);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_unset_fields),
        _ => {}
    }
}

/// 32-bit FNV-1a.
fn digest(text: &str) -> String {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, mix))
}
