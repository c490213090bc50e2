//! Players who do not think: one follows the hints, and one guesses.

use parlour::{Rng, Status};

use super::player::{CASES, Player};

fn follow_hints(case: &str, seed: u64) {
    let mut player = Player::new(case, seed);
    for _ in 0..200 {
        let hint = player.send("hint").text.replace('\n', " ");
        for command in hint.split('`').skip(1).step_by(2) {
            match player.send(command).status {
                Some(Status::Playing) => {}
                status => return assert_eq!(status, Some(Status::Won), "{}", player.deal),
            }
        }
    }
    panic!("{}: the hints go round in circles", player.deal);
}

#[test]
fn following_the_hints_wins() {
    CASES.into_iter().for_each(|case| (0..8).for_each(|seed| follow_hints(case, seed)));
}

#[test]
#[ignore = "plays 20,000 games"]
fn following_the_hints_wins_ten_thousand_seeds() {
    CASES.into_iter().for_each(|case| (0..10_000).for_each(|seed| follow_hints(case, seed)));
}

#[test]
fn every_move_of_the_solver_is_on_offer() {
    for (case, seed) in CASES.into_iter().flat_map(|case| (0..4).map(move |seed| (case, seed))) {
        let mut player = Player::new(case, seed);
        let mut offered = player.send("look").actions;
        for command in player.shell.solution().unwrap() {
            // Walking through a door unlocks it.
            let wanted = if command == "unlock door" { "forward" } else { &command };
            assert!(offered.iter().any(|it| it == wanted), "{}, {command}", player.deal);
            offered = player.send(&command).actions;
        }
    }
}

/// Gathers everything with no minute wasted, and confronts a side of a random clash, never the same
/// twice running, until it may accuse. Returns the chance of then naming the thief at random: from
/// among all the passengers, and from among those who have not confessed.
fn guess(case: &str, seed: u64) -> [f64; 2] {
    let (mut player, mut rng) = (Player::new(case, seed), Rng::seeded(!seed));
    player.gather();
    let mut tried = Vec::new();
    loop {
        let notebook = player.notebook();
        let mut sides: Vec<String> = Vec::new();
        for line in notebook.open() {
            let others = notebook.lines.iter().filter(|other| !other.confessed);
            let clashes = others.filter(|other| notebook.clash(line, other));
            sides.extend(clashes.map(|_| notebook.confrontation(line)));
        }
        sides.retain(|command| !tried.contains(command));
        if sides.is_empty() {
            return [0.0; 2];
        }
        tried.push(rng.pick(&sides).clone());
        let response = player.send(tried.last().unwrap());
        if response.status != Some(Status::Playing) {
            return [0.0; 2];
        }
        if response.rules.contains(&"train.confession") {
            tried.clear();
        }
        if response.actions.iter().any(|action| action.starts_with("accuse")) {
            let confessed = player.notebook().lines.iter().filter(|line| line.confessed).count();
            return [0, confessed].map(|spared| 1.0 / (player.passengers.len() - spared) as f64);
        }
    }
}

fn check_guessing(seeds: u64) {
    for (case, most) in [("short", 0.2), ("full", 0.1)] {
        let chances: Vec<_> = (0..seeds).map(|seed| guess(case, seed)).collect();
        let [blind, shrewd] =
            [0, 1].map(|way| chances.iter().map(|it| it[way]).sum::<f64>() / seeds as f64);
        println!(
            "{case}: guessing wins {blind:.3}, or {shrewd:.3} if it spares those who confessed"
        );
        assert!(blind < most && (shrewd < most || seeds < 1000));
    }
}

#[test]
fn guessing_fails() {
    check_guessing(16);
}

#[test]
#[ignore = "plays 4,000 games"]
fn guessing_fails_over_two_thousand_seeds() {
    check_guessing(2000);
}
