//! Gungnir as a place to poke at: its prose can be examined, and what players type gets an answer.

use std::collections::BTreeSet;

use super::Player;

use crate::support::live_play;
use live_play::live_play;

const ARMED: &str = "east; east; pass; take; west; south; pass; east";

/// A walk to every state that a world can be seen in.
fn scenes() -> Vec<String> {
    let fire = "east; south; pass; south";
    let mut walks =
        ["look", "south", "south; drink", "east", "east; take"].map(String::from).to_vec();
    for trial in ["east; east", "east; south", fire, &format!("{fire}; pass; west")] {
        let stages = ["", "; challenge", "; challenge; give up; yes; look", "; pass; look"];
        walks.extend(stages.map(|stage| format!("{trial}{stage}")));
    }
    walks.push("east; south; pass; east".into());
    walks.extend(["", "; attack; look", "; attack; take"].map(|stage| format!("{ARMED}{stage}")));
    walks
}

/// A player at the end of `walk`, and the words that are on the screen there.
fn arrive(walk: &str) -> (Player, BTreeSet<String>) {
    let mut player = Player::dealt(7);
    let story = player.text.split("\n\n").nth(1).unwrap().to_lowercase();
    player.walk(walk);
    let mut screen = player.text.to_lowercase() + " ";
    player.send("look");
    screen += &(player.text.to_lowercase() + " " + &story);
    let words = screen.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 2);
    (player, words.map(String::from).collect())
}

fn names_nothing(word: &str) -> bool {
    include_str!("not-things.txt").split_whitespace().any(|listed| listed == word)
}

/// Directions are left out, as they are of the counts.
fn is_handled(word: &str) -> bool {
    !names_nothing(word) && !["north", "south", "east", "west"].contains(&word)
}

/// A new word in the prose fails this until it can be examined, or is listed as naming nothing.
#[test]
fn everything_that_the_prose_mentions_can_be_examined() {
    let mut missing = BTreeSet::new();
    for walk in scenes() {
        let (mut player, words) = arrive(&walk);
        for word in words.iter().filter(|word| !names_nothing(word)) {
            if !player.attempt(&format!("examine {word}")) && !player.text.starts_with("Which") {
                missing.insert(format!("{word}@{}", player.state()["room"]));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn nothing_unseen_can_be_examined_or_asked_after() {
    let mut player = Player::dealt(7);
    player.walk("east; east");
    for secret in "mjolnir draupnir nidhogg brokk hel surt potion bridge gleipnir horn".split(' ') {
        for line in ["examine {}", "where is {}", "ask thrym about {}", "go to {}"] {
            let [known, unknown] = [secret, "zzyzx"].map(|word| {
                player.attempt(&line.replace("{}", word));
                player.text.replace(word, "")
            });
            assert_eq!(known, unknown, "{line} with {secret}");
        }
    }
}

/// An answer fits if it is accepted, asks for what is missing, or is a rule of the quest saying no.
fn is_answered(player: &mut Player, line: &str) -> bool {
    let accepted = player.attempt(line);
    let answer = player.text.lines().next().unwrap();
    let asks = answer.ends_with('?') && !answer.contains("Did you mean");
    accepted
        || asks
        || ["treasure", "not-here", "trial-holds"].iter().any(|rule| player.fired(rule))
}

#[test]
fn nearly_all_live_play_gets_an_answer_and_only_moves_change_anything() {
    let (mut answered, mut typed, mut missed) = (0.0, 0.0, BTreeSet::new());
    for walk in scenes() {
        let (mut player, words) = arrive(&walk);
        let nouns: Vec<&String> = words.iter().filter(|word| is_handled(word)).collect();
        let before = player.shell.export();
        for (round, (command, uses)) in live_play().enumerate() {
            // Each verb meets a few of the nouns, and each scene other ones.
            for first in (round % 7..nouns.len()).step_by(7) {
                let second = nouns[(first + round) % nouns.len()];
                let line = command.replacen('N', nouns[first], 1).replace('N', second);
                let weight = uses / (round % 7..nouns.len()).step_by(7).len() as f64;
                player.send("examine ground");
                typed += weight;
                match is_answered(&mut player, &line) {
                    true => answered += weight,
                    false => drop(missed.insert(line.clone())),
                }
                if player.shell.export() != before {
                    assert!(!player.fired("try") && !player.fired("examine"), "{line}");
                    player = arrive(&walk).0;
                }
            }
        }
    }
    let share = 100.0 * answered / typed;
    println!("{share:.1}% of live play gets an answer. These do not: {missed:?}");
    assert!(share >= 96.0, "{share:.1}%");
}
