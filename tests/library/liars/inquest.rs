//! Each level of the inquest, against what the notebook's text proves.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use parlour::{Rng, Status};

use super::logic::check_against;
use super::notebook::{Line, Notebook, is_proved_false};
use super::player::Player;
use super::tells::{self, Guesses};

struct Row {
    passengers: usize,
    steps: usize,
    fewest_deep: usize,
    hardest: RangeInclusive<usize>,
}

const LEVELS: [Row; 5] = [
    Row { passengers: 4, steps: 2, fewest_deep: 0, hardest: 4..=4 },
    Row { passengers: 5, steps: 3, fewest_deep: 1, hardest: 4..=4 },
    Row { passengers: 6, steps: 4, fewest_deep: 1, hardest: 4..=5 },
    Row { passengers: 6, steps: 4, fewest_deep: 2, hardest: 5..=6 },
    Row { passengers: 7, steps: 5, fewest_deep: 3, hardest: 5..=7 },
];

const ONE_FACT: &str = "one fact";

/// What many games of one level came to.
#[derive(Default)]
struct Survey {
    openings: BTreeMap<&'static str, usize>,
    middles: BTreeMap<&'static str, usize>,
    accusations: BTreeMap<usize, usize>,
    /// A plain deal is graded on its proof before that is tidied. In so many, a hint then finds an accusation
    /// that is shorter than the row says, or that rests on one story.
    easy_endings: usize,
    guesses: Guesses,
    bot_wins: f64,
}

/// The kind of argument by which `lines` show that `lie`, which is one of them, is false.
fn kind(notebook: &Notebook, lie: &Line, lines: &[&Line]) -> &'static str {
    let others = lines.iter().filter(|line| line.label != lie.label);
    let (statements, facts): (Vec<&Line>, Vec<&Line>) =
        others.partition(|line| line.is_statement());
    let has_empty_car = facts.iter().any(|fact| fact.who.is_none());
    match statements[..] {
        _ if notebook.lines.iter().any(|it| !it.is_statement() && notebook.clash(it, lie)) => {
            ONE_FACT
        }
        [] if has_empty_car => "an empty car and a fact",
        [] => "two facts",
        [_] if has_empty_car => "an empty car and a statement",
        [_] => "a fact and a statement",
        [one, other] if facts.is_empty() && one.who == other.who => "somebody would lie twice",
        [one, other] if facts.is_empty() && notebook.clash(one, other) => "whoever is right",
        [one, _] if facts.is_empty() && one.time == lie.time => "one against two",
        [_, _] if facts.is_empty() => "too far from two others",
        _ => "suppose it, beside a fact",
    }
}

/// Wins by hints alone, and holds each step to the notebook's text and to the level's row.
fn play(level: usize, seed: u64, survey: &mut Survey) {
    let (row, mut player) = (&LEVELS[level - 1], Player::at_inquest(level, seed));
    let (deal, solution) = (player.deal.clone(), player.shell.solution().unwrap());
    // `undo` plays every hint again, so the confrontations are tried in a copy that follows the solver.
    let (mut solver, opening, mut rng) = (player.copy(), player.notebook(), Rng::seeded(seed));
    assert_eq!([opening.passengers.len(), opening.times.len()], [row.passengers; 2], "{deal}");
    let (mut lengths, mut deep, mut bot) = (Vec::new(), 0, tells::Bot::default());
    let (thief, stories) = loop {
        let notebook = player.notebook();
        let nights = notebook.nights();
        let upheld = check_against(&mut solver, &notebook, &nights);
        let [_, cited, step] = [(); 3].map(|()| player.send("hint").text);
        let lines: Vec<&Line> = notebook
            .lines
            .iter()
            .filter(|it| cited.contains(&format!("\n{} ", it.label)))
            .collect();
        let fewer =
            notebook.only(&lines.iter().map(|line| line.label.as_str()).collect::<Vec<_>>());
        let command = step.rsplit('`').nth(1).unwrap();
        assert_eq!(command, solution[lengths.len()], "{deal}");
        let solved = solver.send(command);
        lengths.push(lines.len());

        if let [&thief] = Vec::from_iter(&notebook.suspects(&nights))[..] {
            assert_eq!(fewer.suspects(&fewer.nights()).len(), 1, "{deal}");
            let speakers: BTreeSet<_> =
                lines.iter().filter(|it| it.is_statement()).map(|it| it.who).collect();
            let mut before = notebook.clone();
            before.lines.pop();
            assert!(before.suspects(&before.nights()).len() >= 2, "{deal}");
            let endings = [player.send(command).status, solved.status];
            assert_eq!(endings, [Some(Status::Won); 2], "{deal}");
            break (thief, speakers.len());
        }
        let early = player.shell.send(&format!("accuse {}", notebook.passengers[0]));
        assert!(early.error && upheld.len() == 1, "{deal}");
        let lie = notebook.open().find(|line| is_proved_false(line, &nights)).unwrap();
        assert!(is_proved_false(lie, &fewer.nights()), "{deal}");
        let kind = kind(&notebook, lie, &lines);
        let kinds = if lengths.len() == 1 { &mut survey.openings } else { &mut survey.middles };
        *kinds.entry(kind).or_default() += 1;
        deep += usize::from(lengths.len() > 1 && kind != ONE_FACT);
        if lengths.len() == 1 {
            survey.guesses.score("first liar", &opening, lie.who.unwrap());
        }
        bot.guess(&notebook, lie, &mut rng);
        assert!(player.send(command).rules.contains(&"inquest.confession"), "{deal}");
    };
    assert!(lengths.len() == row.steps && deep >= row.fewest_deep, "{deal}");
    let accusation = lengths.pop().unwrap();
    let is_short_enough = accusation <= *row.hardest.end() && lengths.iter().all(|it| *it <= 4);
    assert!(is_short_enough, "{deal}: {lengths:?}, {accusation}");
    *survey.accusations.entry(accusation).or_default() += 1;
    survey.easy_endings += usize::from(accusation < *row.hardest.start() || stories < 2);
    survey.guesses.score("thief", &opening, thief);
    survey.bot_wins += bot.chance_of_winning();
}

fn survey(level: usize, seeds: Range<u64>) -> Survey {
    let mut survey = Survey::default();
    seeds.for_each(|seed| play(level, seed, &mut survey));
    survey
}

#[test]
fn each_level_deals_what_its_row_says() {
    for level in 1..=LEVELS.len() {
        let survey = survey(level, 0..6);
        assert!(!survey.openings.contains_key(ONE_FACT) && survey.openings.len() > 1);
        assert_eq!(survey.easy_endings, 0);
    }
}

#[test]
#[ignore = "plays 25,000 games"]
fn five_thousand_inquests_of_each_level_are_fair_and_varied() {
    let seeds: usize = std::env::var("SEEDS").map_or(5000, |it| it.parse().unwrap());
    let check = |level: usize| {
        let Survey { openings, middles, accusations, easy_endings, guesses, bot_wins } =
            survey(level, 0..seeds as u64);
        let (chance, bot_wins) =
            (1.0 / LEVELS[level - 1].passengers as f64, bot_wins / seeds as f64);
        let guesses = guesses.best(seeds);
        println!(
            "level {level}\n{openings:?}\n{middles:?}\nlines {accusations:?}, easy {easy_endings}, bot {bot_wins:.3}\n{guesses:.3?}"
        );
        assert!(level == 1 || openings.values().all(|count| 2 * count <= seeds));
        assert!(guesses.iter().all(|(share, _)| *share < chance + 0.1));
        assert!(50 * easy_endings <= seeds);
        assert!(level < 3 || bot_wins < 0.1);
    };
    std::thread::scope(|scope| {
        (1..=LEVELS.len()).for_each(|level| _ = scope.spawn(move || check(level)))
    });
}

#[test]
fn the_timetable_fits_eighty_columns_and_the_prose_is_short() {
    let words = |text: &str| {
        let prose = text.lines().filter(|row| {
            let is_prompt = row.contains(", mistakes ");
            let is_drawn = row.contains('│')
                || row.contains("  ")
                || row.starts_with('F') && row.contains(" empty at ");
            !is_prompt && !is_drawn
        });
        prose.flat_map(str::split_whitespace).count()
    };
    for (level, seed) in (2..=LEVELS.len()).flat_map(|level| (0..4).map(move |seed| (level, seed)))
    {
        let mut player = Player::at_inquest(level, seed);
        let opening = player.send("restart").text;
        assert!(words(&opening) <= 100, "{opening}");
        assert!(
            opening.lines().filter(|row| row.contains('│')).all(|row| row.chars().count() <= 80)
        );
        let solution = player.shell.solution().unwrap();
        for command in &solution[..solution.len() - 1] {
            let confession = player.send(command).text;
            assert!(words(&confession) <= 80, "{confession}");
        }
    }
}

#[test]
fn a_month_of_dailies_repeats_no_crime() {
    let report = |day| {
        let deal = format!("play inquest --level 1 --seed 2027-03-{day:02}");
        parlour::Shell::new(parlour::games()).send(&deal).text.lines().nth(2).unwrap().to_owned()
    };
    assert_eq!((1..=31).map(report).collect::<BTreeSet<_>>().len(), 31);
}
