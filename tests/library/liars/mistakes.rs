//! What a player is told after a mistake or a loss, and that a note is never one.

use std::collections::BTreeSet;

use parlour::{Episode, Status};

use super::notebook::{Line, Notebook, is_proved_false};
use super::player::{CASES, Player};

/// Games of both mysteries, with every statement in hand.
fn gathered(seeds: u64) -> impl Iterator<Item = Player> {
    let inquests = (0..seeds).map(|seed| Player::at_inquest(1 + seed as usize % 5, seed));
    let trains = (0..seeds / 2).map(|seed| Player::new(CASES[seed as usize % 2], seed));
    inquests.chain(trains).map(|mut player| {
        player.gather();
        player
    })
}

fn labels(text: &str) -> BTreeSet<&str> {
    let is_label =
        |word: &&str| word.strip_prefix(['S', 'F']).is_some_and(|it| it.parse::<u8>().is_ok());
    text.split(|c: char| !c.is_alphanumeric()).filter(is_label).collect()
}

fn unproved(notebook: &Notebook) -> Vec<&Line> {
    let nights = notebook.nights();
    notebook.open().filter(|line| !is_proved_false(line, &nights)).collect()
}

/// What it may say follows from the notebook's text, a pair of lines at a time. So it cannot depend
/// on whether `line` is true, or on who the thief is.
fn check_rebuff(text: &str, line: &Line, notebook: &Notebook) {
    let rebuff = text.lines().find(|it| it.contains("could be true")).unwrap();
    let rivals = notebook.open().filter(|other| notebook.clash(line, other));
    let cited: BTreeSet<_> = rivals.chain([line]).map(|it| it.label.as_str()).collect();
    assert_eq!(labels(rebuff), cited, "{text}");
    assert!(
        !rebuff.contains("thief") && !rebuff.contains(&notebook.times[notebook.theft.unwrap()])
    );
    for (who, name) in notebook.passengers.iter().enumerate() {
        let is_in_it = line.who == Some(who) || line.company.ends_with(name);
        assert_eq!(rebuff.contains(name), is_in_it, "{text}");
    }
}

#[test]
fn a_rebuff_cites_only_what_clashes_and_nothing_of_the_theft() {
    let mut rebuffs = 0;
    for mut player in gathered(40) {
        for step in player.shell.solution().unwrap() {
            let notebook = player.notebook();
            for line in unproved(&notebook) {
                check_rebuff(&player.send(&notebook.confrontation(line)).text, line, &notebook);
                player.send("undo");
                rebuffs += 1;
            }
            player.send(&step);
        }
    }
    assert!(rebuffs > 1500, "only {rebuffs} rebuffs were read");
}

#[test]
fn a_loss_at_any_step_shows_the_whole_answer_and_the_way_to_win() {
    for mut player in gathered(10) {
        let steps = player.shell.solution().unwrap();
        for (done, step) in steps.iter().enumerate() {
            let (mut loser, notebook) = (player.copy(), player.notebook());
            let wrong = notebook.confrontation(unproved(&notebook)[0]);
            let [.., loss] = [(); 3].map(|()| loser.send(&wrong));
            assert_eq!(loss.status, Some(Status::Lost), "{}", player.deal);
            assert_eq!(loss.text.matches("would have confessed").count(), steps.len() - 1 - done);
            let thief =
                loss.text.split("The thief was ").nth(1).unwrap().split('.').next().unwrap();

            let walkthrough = loser.send("walkthrough").text;
            loser.send("restart");
            let commands: Vec<_> = walkthrough.lines().skip(1).collect();
            commands[..commands.len() - 1].iter().for_each(|command| _ = loser.send(command));
            assert_eq!(loser.send(&format!("accuse {thief}")).status, Some(Status::Won));
            player.send(step);
        }
    }
}

#[test]
fn the_player_is_warned_of_a_wrong_accusation_and_told_that_it_lost() {
    for mut player in gathered(6) {
        let steps = player.shell.solution().unwrap();
        let (right, steps) = steps.split_last().unwrap();
        let last = steps.iter().map(|step| player.send(step)).last().unwrap();
        assert!(last.text.contains("One wrong name loses"), "{}", last.text);
        let wrong = last.actions.iter().find(|it| it.starts_with("accuse") && *it != right);
        let loss = player.send(wrong.unwrap());
        assert!(loss.text.contains("one wrong accusation loses"), "{}", loss.text);
        assert_eq!(loss.status, Some(Status::Lost));
    }
}

/// A pronoun stands for whoever was named last.
fn without_pronouns(paragraph: &str, passengers: &[String]) -> String {
    paragraph.split(' ').fold(String::new(), |told, word| {
        let is_pronoun = ["he", "she", "him", "her"].contains(&&*word.to_lowercase());
        let last = passengers.iter().max_by_key(|name| told.rfind(*name)).filter(|_| is_pronoun);
        format!("{told} {}", last.map_or(word, |name| name))
    })
}

#[test]
fn no_proof_puts_somebody_in_a_car_that_it_has_ruled_out() {
    let mut placings = 0;
    for mut player in gathered(120) {
        for step in player.shell.solution().unwrap() {
            let [.., hint] = [(); 3].map(|()| player.send("hint").text);
            let passengers = player.notebook().passengers;
            for paragraph in hint.lines().map(|it| without_pronouns(it, &passengers)) {
                for (at, lead) in paragraph.match_indices("That leaves ") {
                    let Some((name, rest)) = paragraph[at + lead.len()..].split_once(" only the ")
                    else {
                        continue;
                    };
                    let (car, rest) = rest.split_once(" at ").unwrap();
                    let place = format!("the {car} at {}", &rest[..5]);
                    let rules_out = |it: &str| {
                        (it.contains(name) && it.contains(&format!("too far from {place}")))
                            || it.contains(&format!("the {car} was empty at {}", &rest[..5]))
                            || (it.contains(&format!("was alone in {place}"))
                                && !it.contains(&format!("{name} was alone")))
                    };
                    assert!(!paragraph[..at].split(". ").any(rules_out), "{}: {hint}", player.deal);
                    placings += 1;
                }
            }
            player.send(&step);
        }
    }
    assert!(placings > 50, "only {placings} were read");
}

const NOTES: [&str; 7] = [
    "Lark is odd; confront S4",
    "Hm. Confront S4. Undo",
    "ask again, then confront S4 and quit",
    "an \"open quote; c 4",
    "first; # not a comment; c 4",
    "no, wait;",
    "...",
];

#[test]
fn a_note_takes_the_rest_of_its_line() {
    for mut player in gathered(2) {
        for (words, opening) in
            NOTES.iter().zip(["", "t; ", "t. ", "t then ", "please "].iter().cycle())
        {
            let before = player.notebook().lines.len();
            let noted = player.send(&format!("{opening}note {words}"));
            assert!(
                noted.text.to_lowercase().contains(&format!("\"{}\"", words.to_lowercase())),
                "{}",
                noted.text
            );
            assert!(!noted.rules.iter().any(|rule| rule.ends_with("rebuffed")));
            assert_eq!(player.notebook().lines.len(), before);

            let mut loaded = player.copy();
            assert!(loaded.send("undo").text.starts_with(&format!("Undone: `note {words}`")));
            loaded.send("redo");
            assert_eq!(loaded.send("notebook").text, player.send("notebook").text);
        }
    }
}

#[test]
fn a_note_is_one_command_in_an_episode() {
    for (game, option) in [("inquest", ("level", "2")), ("train", ("case", "short"))] {
        let (mut episode, _) = Episode::deal(parlour::games(), game, &[option]).unwrap();
        episode.step("yes");
        for words in NOTES {
            let noted = episode.step(&format!("note {words}"));
            assert!(!noted.error && noted.rules.contains(&&*format!("{game}.note")), "{words}");
        }
    }
}
