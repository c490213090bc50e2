//! Doors, counts and traces, against what the notebook's text proves.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use parlour::{Episode, Shell, Status};

use super::logic::check_against;
use super::notebook::{Notebook, is_proved_false};
use super::player::Player;

pub const KINDS: [&str; 4] = ["doors", "counts", "traces", "mixed"];
pub const LEVELS: RangeInclusive<usize> = 2..=5;

/// The steps of each of those levels, and the lines of its accusation.
const ROWS: [(usize, RangeInclusive<usize>); 4] = [(3, 4..=4), (4, 4..=5), (4, 5..=6), (5, 6..=7)];

/// Whether `notebook` proves the statement with this label false, or with none, who the thief is.
fn proves(notebook: &Notebook, label: Option<&str>) -> bool {
    let nights = notebook.nights();
    match notebook.lines.iter().find(|line| Some(&*line.label) == label) {
        Some(line) => is_proved_false(line, &nights),
        None => notebook.suspects(&nights).len() == 1,
    }
}

/// Wins by hints alone, holds each step to the notebook's text, and counts the arguments.
fn play(kind: &str, level: usize, seed: u64, arguments: &mut BTreeMap<String, usize>) {
    let mut player = Player::with_evidence(kind, level, seed);
    let (deal, solution) = (player.deal.clone(), player.shell.solution().unwrap());
    let ((steps, accusation), mut solver) = (&ROWS[level - 2], player.copy());
    let mut needing_evidence = 0;
    assert_eq!(solution.len(), *steps, "{deal}");
    for command in &solution {
        let mut notebook = player.notebook();
        let nights = notebook.nights();
        let upheld = check_against(&mut solver, &notebook, &nights);
        let [first, cited, last] = [(); 3].map(|()| player.send("hint").text);
        assert_eq!(last.rsplit('`').nth(1), Some(&**command), "{deal}");
        let argument = first.split("`: ").nth(1).and_then(|it| it.split('.').next());
        *arguments.entry(argument.unwrap_or("none").into()).or_default() += 1;

        let lie = command.strip_prefix("confront ");
        let labels = notebook.lines.iter().map(|line| &*line.label);
        let labels: Vec<&str> = labels.filter(|it| cited.contains(&format!("\n{it} "))).collect();
        assert!(proves(&notebook.only(&labels), lie), "{deal}: {cited}");
        assert_eq!(notebook.suspects(&nights).len() == 1, lie.is_none(), "{deal}");
        match lie {
            Some(_) => assert!(upheld.len() <= 2 && (3..=4).contains(&labels.len()), "{deal}"),
            None => assert!(accusation.contains(&labels.len()), "{deal}: {cited}"),
        }
        notebook.lines.retain(|line| line.form == "seen");
        needing_evidence += usize::from(!proves(&notebook, lie));
        assert_eq!(player.send(command).status, solver.send(command).status);
    }
    assert!(needing_evidence >= 2 && player.send("look").status == Some(Status::Won), "{deal}");
}

/// How often each argument came up, for each level.
fn survey(kind: &str, seeds: Range<u64>) -> impl Iterator<Item = BTreeMap<String, usize>> {
    let survey = move |level| {
        let mut arguments = BTreeMap::new();
        seeds.clone().for_each(|seed| play(kind, level, seed, &mut arguments));
        arguments
    };
    LEVELS.map(survey)
}

#[test]
fn each_kind_deals_what_its_level_says() {
    KINDS.iter().zip(0..).for_each(|(kind, seed)| survey(kind, seed..seed + 1).for_each(drop));
}

#[test]
#[ignore = "plays 32,000 games"]
fn two_thousand_cases_of_each_kind_and_level_are_fair_and_varied() {
    let seeds = std::env::var("SEEDS").map_or(2000, |it| it.parse().unwrap());
    let check = |kind| {
        for (arguments, level) in survey(kind, 0..seeds).zip(LEVELS) {
            let steps: usize = arguments.values().sum();
            let (name, most) = arguments.iter().max_by_key(|(_, count)| **count).unwrap();
            println!(
                "{kind} {level}: {name} is {:.0}% of {arguments:?}",
                100.0 * *most as f64 / steps as f64
            );
            assert!(level < 3 || 3 * most <= steps);
        }
    };
    std::thread::scope(|scope| KINDS.iter().for_each(|kind| _ = scope.spawn(|| check(kind))));
}

/// A lie that a ticked statement catches can be caught a step early, by whoever sees both.
#[test]
fn a_lie_that_is_caught_early_skips_no_step() {
    let mut made_early = 0;
    for (kind, seed) in KINDS.into_iter().zip(0..) {
        let (mut player, mut steps) = (Player::with_evidence(kind, 3, seed), 0);
        while let Some([next, later @ ..]) = player.shell.solution().as_deref() {
            let lie = later.first().and_then(|it| it.strip_prefix("confront "));
            let is_early = lie.is_some() && proves(&player.notebook(), lie);
            made_early += usize::from(is_early);
            player.send(if is_early { &later[0] } else { next });
            steps += 1;
        }
        assert_eq!(steps, 4, "{}", player.deal);
        assert_eq!(player.send("look").status, Some(Status::Won));
    }
    assert!(made_early > 0);
}

#[test]
fn a_fortnight_of_dailies_repeats_no_secret() {
    let mut secrets = Vec::new();
    for day in 11..25 {
        let mut shell = Shell::new(parlour::games());
        shell.send(&format!("play inquest --seed 2027-01-{day} --level 3"));
        let commands = shell.solution().unwrap();
        let secret = |command: &String| shell.send(command).text.lines().nth(1).unwrap().to_owned();
        secrets.extend(commands[..3].iter().map(secret));
    }
    let count = secrets.len();
    secrets.sort();
    secrets.dedup();
    assert!(secrets.len() == count && secrets.iter().all(|it| it.starts_with('"')));
}

#[test]
fn an_episode_opens_with_its_rules_and_can_give_each_proof() {
    let options = [("seed", "7"), ("evidence", "doors")];
    let (mut episode, opening) = Episode::deal(parlour::games(), "inquest", &options).unwrap();
    for needed in ["4. No two passengers", "nobody went from one", "\nS1 ", "one wrong accusation"]
    {
        assert!(opening.text.contains(needed), "{needed}");
    }
    for command in episode.solution().unwrap() {
        let (proof, notebook) = (episode.proof().unwrap(), episode.step("notebook").text);
        assert!(proof.lines.len() >= 3 && proof.lines.iter().all(|it| notebook.contains(it)));
        assert!(
            proof.command == command
                && !proof.argument.is_empty()
                && proof.reasoning.contains("lie")
        );
        assert!(
            episode.step("").error && episode.step("look\nlook").text.contains("several lines")
        );
        assert!(!episode.step(&format!("{command}\n")).error);
    }
    assert_eq!(episode.proof(), None);
}

#[test]
fn no_opening_offers_what_an_episode_refuses() {
    let deals = parlour::games().ids().map(|game| (game, ("seed", "7"))).collect::<Vec<_>>();
    let others =
        [("inquest", ("level", "1")), ("mirror", ("mirrors", "2")), ("train", ("case", "full"))];
    for (game, option) in deals.into_iter().chain(others) {
        let (episode, opening) =
            Episode::deal(parlour::games(), game, &[option, ("seed", "7")]).unwrap();
        for command in opening.text.split('`').skip(1).step_by(2) {
            assert!(
                !episode.clone().step(command).rules.contains(&"shell.strict"),
                "{game}: {command}"
            );
        }
    }
}
