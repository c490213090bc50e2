//! What a release stored must open in every later one, and its seeds must deal the same games.
//! The files read here are never regenerated.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;

use parlour::{Shell, Status};
use serde_json::Value;

/// Loading replays a save's moves from a fresh deal, and keeps them only if they lead to the very
/// state and RNG position that were saved. So a journal that survives pins all that the seed dealt.
fn load_whole(save: &str) -> (Shell, Value) {
    let json: Value = serde_json::from_str(save).unwrap();
    let name = format!("{} with seed {}", json["game"], json["rng"]["seed"]);
    let mut shell = Shell::new(parlour::games());
    shell.import(save).unwrap_or_else(|error| panic!("{name}: {error}"));
    let loaded: Value = serde_json::from_str(&shell.export().unwrap()).unwrap();
    assert_eq!(loaded["journal"], json["journal"], "{name} is not dealt or played as it was");
    // A save that holds its deal is loaded without dealing, so that is pinned apart.
    if let Some(deal) = json["journal"].get("deal") {
        let mut again = Shell::new(parlour::games());
        again.import(save).unwrap();
        again.send("restart");
        let dealt: Value = serde_json::from_str(&again.export().unwrap()).unwrap();
        assert_eq!(&dealt["journal"]["deal"], deal, "{name} is not dealt as it was");
    }
    (shell, json)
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

/// Release 1.0 kept a line that got a question or an aside as it was typed.
#[test]
fn journals_that_hold_typed_lines_keep_their_moves() {
    let files: Vec<_> = fs::read_dir("tests/released/saves").unwrap().collect();
    assert!(files.len() >= 3);
    for file in files {
        let (mut shell, json) = load_whole(&fs::read_to_string(file.unwrap().path()).unwrap());
        let moves = json["journal"]["moves"].as_array().unwrap();
        while !shell.send("undo").error {}
        for command in moves.iter().map(|command| command.as_str().unwrap()) {
            let redone = shell.send("redo").text;
            assert!(redone.starts_with(&format!("Redone: `{command}`.")), "{command}: {redone}");
        }
    }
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
        has_undone = command == "undo" || (has_undone && !command.starts_with("play "));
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
#[ignore = "deals 1,800 liars' cases and 450 inquests; .ci/run runs it"]
fn the_other_pinned_seeds_deal_as_released() {
    check_deals(1..10);
}

/// Each file opens with a `play` command. Then a line has a seed, the digest of the puzzle that it
/// deals, and its par. A state holds no prose, so rewording changes none of them.
fn check_deals(tenths: Range<usize>) {
    let files: Vec<_> = fs::read_dir("tests/released/deals").unwrap().collect();
    assert!(files.len() >= 13);
    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let (command, pinned) = text.strip_prefix("# ").unwrap().split_once('\n').unwrap();
        let pinned: Vec<&str> = pinned.lines().collect();
        assert!(pinned.len() >= 100, "{command}");
        let [first, end] = [tenths.start, tenths.end].map(|tenths| tenths * pinned.len() / 10);
        for (seed, line) in pinned.iter().enumerate().take(end).skip(first) {
            let mut shell = Shell::new(parlour::games());
            shell.send(&format!("{command} --seed {seed}"));
            let save: Value = serde_json::from_str(&shell.export().unwrap()).unwrap();
            let mut puzzle = serde_json::json!([save["rng"], save["state"]]);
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
