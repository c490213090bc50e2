//! What a release stored must open in every later one, and its seeds must deal the same games.
//! The files read here are never regenerated.

use std::collections::BTreeSet;
use std::fs;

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

/// Each line of the catalogue is the save of a game played to its win.
#[test]
fn the_catalogue_of_seeds_deals_as_released() {
    let mut pinned = BTreeSet::new();
    for save in include_str!("released/catalogue.jsonl").lines() {
        let (mut shell, json) = load_whole(save);
        assert_eq!(shell.send("look").status, Some(Status::Won));
        pinned.insert(format!("{} {}", json["game"], json["rng"]["seed"]).replace('"', ""));
    }
    for id in parlour::games().ids() {
        for seed in ["0", "7", "teapot", &u64::MAX.to_string()] {
            assert!(
                pinned.contains(&format!("{id} {seed}")),
                "{id} {seed} is not in the catalogue"
            );
        }
    }
}
