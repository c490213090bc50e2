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

#[test]
fn nearly_all_live_play_gets_an_answer() {
    let (mut answered, mut typed, mut missed) = (0.0, 0.0, BTreeSet::new());
    let scenes = scenes();
    assert_eq!(scenes.len(), 11);
    for (scene, save) in scenes.iter().enumerate() {
        let mut shell = Shell::new(parlour::games());
        shell.import(save).unwrap();
        let actions = shell.send("examine me").actions;
        let nouns: Vec<&str> =
            actions.iter().filter_map(|it| it.strip_prefix("examine ")).collect();
        let before = shell.export();
        for (round, (command, uses)) in live_play::live_play().enumerate() {
            // Each verb meets a few of the nouns, and each scene other ones.
            for first in 0..3 {
                let noun = |step: usize| nouns[(scene + round + 3 * first + step) % nouns.len()];
                let line = command.replacen('N', noun(0), 1).replace('N', noun(1));
                let response = shell.send(&line);
                // A rule of the game saying no is an answer too.
                let is_puzzled = ["train.invalid", "train.no-way", "shell.usage", "shell.bad-play"];
                typed += uses;
                match response.rules.iter().any(|rule| is_puzzled.contains(rule)) {
                    true => _ = missed.insert(line),
                    false => answered += uses,
                }
                while shell.export().map(|save| cursor(&save)) > before.as_deref().map(cursor) {
                    shell.send("undo");
                }
            }
        }
    }
    let share = 100.0 * answered / typed;
    println!("{share:.1}% of live play gets an answer. These do not: {missed:?}");
    assert!(share >= 96.0, "{share:.1}%");
}

fn cursor(save: &str) -> u64 {
    serde_json::from_str::<serde_json::Value>(save).unwrap()["journal"]["cursor"].as_u64().unwrap()
}
