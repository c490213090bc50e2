//! How much of what players type gets an answer aboard the Night Train.

use std::collections::BTreeSet;

use parlour::Shell;

use crate::support::live_play;

/// A copy of the game on first arriving in each space, on the solver's way through.
fn scenes() -> Vec<String> {
    let mut shell = Shell::new(parlour::games());
    shell.send("play train --seed 7");
    let mut seen = BTreeSet::new();
    let mut commands = shell.solution().unwrap();
    commands.pop();
    let arrive = |command: &String| {
        shell.send(command);
        let heading = shell.send("look").text.lines().next()?.to_owned();
        seen.insert(heading).then(|| shell.export().unwrap())
    };
    commands.iter().filter_map(arrive).collect()
}

/// Whether a `verb` with these `nouns` could have meant this move. `jobs` gives the moves of `use`.
fn could_mean(entry: &str, verb: &str, nouns: &[&str], jobs: &dyn Fn(&str) -> Vec<String>) -> bool {
    let is_its_job = |noun: &&str| jobs(noun) == [entry];
    match (verb, nouns) {
        ("wait", []) => entry == "wait",
        ("examine" | "read" | "consult" | "search" | "take" | "get", [noun, ..])
            if entry == format!("examine {noun}") =>
        {
            true
        }
        ("take" | "get", [noun]) => entry == format!("take {noun}"),
        ("drop", [noun]) => entry == format!("drop {noun}"),
        ("talk", [person]) => entry == format!("talk to {person}"),
        ("ask" | "tell", [person, _]) => {
            entry.starts_with(&format!("ask {person} about"))
                || entry == format!("talk to {person}")
        }
        ("give" | "show" | "put", [thing, person])
            if entry.contains(person) && !entry.starts_with("examine") =>
        {
            entry == format!("give {thing} to {person}")
                || entry.starts_with("ask")
                || is_its_job(thing)
        }
        ("go" | "enter" | "climb", [noun]) => ["up", "down"].contains(&entry) && is_its_job(noun),
        (
            "open" | "push" | "turn" | "pull" | "press" | "touch" | "remove" | "light" | "move"
            | "fill" | "search" | "put" | "pour" | "unlock" | "give" | "show",
            _,
        ) => nouns.iter().any(is_its_job),
        _ => false,
    }
}

#[test]
fn nearly_all_live_play_gets_an_answer_and_none_a_wrong_action() {
    let (mut answered, mut typed) = (0.0, 0.0);
    let (mut missed, mut wrong) = (BTreeSet::new(), BTreeSet::new());
    let scenes = scenes();
    assert_eq!(scenes.len(), 11);
    for (scene, save) in scenes.iter().enumerate() {
        let mut shell = loaded(save);
        let actions = shell.send("examine me").actions;
        let nouns: Vec<&str> =
            actions.iter().filter_map(|it| it.strip_prefix("examine ")).collect();
        let start = moves(&shell).len();
        let jobs = |noun: &str| {
            let mut shell = loaded(save);
            shell.send(&format!("use {noun}"));
            moves(&shell).split_off(start)
        };
        for (round, (command, uses)) in live_play::live_play().enumerate() {
            // Each verb meets a few of the nouns, and each scene other ones.
            for first in 0..3 {
                let noun = |step: usize| nouns[(scene + round + 3 * first + step) % nouns.len()];
                let line = command.replacen('N', noun(0), 1).replace('N', noun(1));
                let named: Vec<&str> = (0..command.matches('N').count()).map(noun).collect();
                let (verb, response) = (command.split(' ').next().unwrap(), shell.send(&line));
                // A rule of the game saying no is an answer too.
                let is_puzzled = ["train.invalid", "train.no-way", "shell.usage", "shell.bad-play"];
                typed += uses;
                match &moves(&shell)[start..] {
                    [entry] if !could_mean(entry, verb, &named, &jobs) => {
                        _ = wrong.insert(format!("{line}: {entry}"))
                    }
                    _ if response.rules.iter().any(|rule| is_puzzled.contains(rule)) => {
                        _ = missed.insert(line)
                    }
                    _ => answered += uses,
                }
                while moves(&shell).len() > start {
                    shell.send("undo");
                }
            }
        }
    }
    let share = 100.0 * answered / typed;
    println!("{share:.1}% of live play gets an answer. These do not: {missed:?}");
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(share >= 96.0, "{share:.1}%");
}

fn loaded(save: &str) -> Shell {
    let mut shell = Shell::new(parlour::games());
    shell.import(save).unwrap();
    shell
}

/// The moves that lead to where the game stands.
fn moves(shell: &Shell) -> Vec<String> {
    let mut save: serde_json::Value = serde_json::from_str(&shell.export().unwrap()).unwrap();
    let mut moves: Vec<String> = serde_json::from_value(save["journal"]["moves"].take()).unwrap();
    moves.truncate(save["journal"]["cursor"].as_u64().unwrap() as usize);
    moves
}
