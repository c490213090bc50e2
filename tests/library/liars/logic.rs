//! The game's verdicts and hints, against what the notebook's text proves.

use std::collections::BTreeSet;

use parlour::Status;

use super::notebook::{Liars, Notebook, is_proved_false};
use super::player::{CASES, Player};

/// Makes every confrontation and takes it back. Returns those that brought a confession.
fn check_confrontations(player: &mut Player, notebook: &Notebook) -> Vec<String> {
    check_against(player, notebook, &notebook.nights())
}

/// As [`check_confrontations`], where the `nights` that fit are known already.
pub fn check_against(
    player: &mut Player,
    notebook: &Notebook,
    nights: &BTreeSet<Liars>,
) -> Vec<String> {
    let mut upheld = Vec::new();
    for line in notebook.open() {
        let command = notebook.confrontation(line);
        let is_proved = is_proved_false(line, nights);
        let rule = if is_proved { ".confession" } else { ".rebuffed" };
        let fired = player.send(&command).rules;
        assert!(fired.iter().any(|id| id.ends_with(rule)), "{}, {command}", player.deal);
        player.send("undo");
        upheld.extend(is_proved.then_some(command));
    }
    upheld
}

/// Checks that the lines of the second hint prove the step, and returns how many there are.
fn check_hint(
    player: &mut Player,
    notebook: &Notebook,
    proves: impl Fn(&Notebook) -> bool,
) -> usize {
    player.send("hint");
    let hint = player.send("hint").text;
    let all = notebook.lines.iter().map(|line| line.label.as_str());
    let labels: Vec<&str> = all.filter(|label| hint.contains(&format!("\n{label} "))).collect();
    assert!(labels.len() <= 7 && proves(&notebook.only(&labels)), "{}: {hint}", player.deal);
    labels.len()
}

fn takes_three_lines(notebook: &Notebook, proves: impl Fn(&Notebook) -> bool) -> bool {
    let labels = || notebook.lines.iter().map(|line| line.label.as_str());
    labels().all(|one| {
        labels().take_while(|it| *it != one).all(|it| !proves(&notebook.only(&[one, it])))
    })
}

/// Wins by the notebook's text alone, and returns how many lines each step took.
fn reason_out(case: &str, seed: u64, counts_lines: bool) -> Vec<usize> {
    let mut player = Player::new(case, seed);
    let (deal, solution, mut steps) =
        (player.deal.clone(), player.shell.solution().unwrap(), Vec::new());
    player.gather();
    loop {
        let notebook = player.notebook();
        let suspects = notebook.suspects(&notebook.nights());
        assert!(!steps.is_empty() || suspects.len() >= 3, "{deal}");
        let upheld = check_confrontations(&mut player, &notebook);
        let is_last = suspects.len() == 1;
        let proves = |fewer: &Notebook| match (is_last, fewer.nights()) {
            (true, nights) => fewer.suspects(&nights).len() == 1,
            (false, nights) => fewer.open().any(|line| is_proved_false(line, &nights)),
        };
        if counts_lines && (is_last || steps.is_empty()) {
            assert!(takes_three_lines(&notebook, proves), "{deal}");
        }
        steps.push(check_hint(&mut player, &notebook, proves));

        let accusation = format!("accuse {}", notebook.passengers[*suspects.first().unwrap()]);
        let response = player.shell.send(&accusation);
        if is_last {
            assert_eq!(response.status, Some(Status::Won), "{deal}");
            break;
        }
        assert!(response.error && response.rules.contains(&"train.accuse-early"), "{deal}");
        assert_eq!(upheld.len(), 1, "{deal}");
        player.send(&upheld[0]);
    }
    assert_eq!(steps.len() - 1, if case == "short" { 2 } else { 3 }, "{deal}");

    player.send("restart");
    let last = solution.iter().map(|command| player.send(command)).last();
    assert_eq!(last.unwrap().status, Some(Status::Won), "{deal}");
    steps
}

#[test]
fn the_notebook_decides_every_confrontation_and_the_thief() {
    CASES.into_iter().for_each(|case| (0..6).for_each(|seed| _ = reason_out(case, seed, true)));
}

/// This seed comes upon a plot whose thief is proved by two lines, though the hints would use three.
#[test]
fn a_last_step_with_a_short_cut_is_not_dealt() {
    reason_out("short", 139, true);
}

#[test]
#[ignore = "plays 20,000 games"]
fn the_notebook_decides_over_ten_thousand_seeds() {
    for case in CASES {
        // For each step, how many games took each number of lines.
        let mut counts = [[0; 8]; 4];
        for seed in 0..10_000 {
            let steps = reason_out(case, seed, seed < 300);
            steps.into_iter().zip(&mut counts).for_each(|(lines, counts)| counts[lines] += 1);
        }
        println!("{case}: {counts:?}");
    }
}

#[test]
fn a_notebook_with_gaps_is_judged_as_exactly() {
    for seed in 0..12 {
        let mut player = Player::new("short", seed);
        player.send("yes");
        for name in player.passengers.clone() {
            player.send(&format!("talk to {name}"));
            let notebook = player.notebook();
            check_confrontations(&mut player, &notebook);
        }
    }
}

#[test]
fn liars_who_are_caught_late_confess_too() {
    for (case, seed) in CASES.into_iter().flat_map(|case| (0..4).map(move |seed| (case, seed))) {
        let mut player = Player::new(case, seed);
        player.gather();
        loop {
            let notebook = player.notebook();
            let Some(command) = check_confrontations(&mut player, &notebook).pop() else { break };
            player.send(&command);
            assert!(player.notebook().lines.len() > notebook.lines.len(), "{command} adds no fact");
        }
        let [accusation] = &player.shell.solution().unwrap()[..] else { panic!("{}", player.deal) };
        assert_eq!(player.send(accusation).status, Some(Status::Won));
    }
}
