//! A player who reasons about nothing, and learns only what the next lie tends to look like.

use std::collections::HashMap;

use parlour::Status;

use super::evidence::{KINDS, LEVELS};
use super::line::Line;
use super::notebook::Notebook;
use super::player::Player;

const ROUNDS: usize = 6;
const RATE: f64 = 0.03;

/// The label and the features of each statement that is in doubt.
type Choices = Vec<(String, Vec<String>)>;

/// Which facts a model looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sight {
    /// The two that the last confession brought.
    Newest,
    EveryFact,
}

/// Marks the features of the facts that are not the newest.
const OLD: &str = "old";

/// How a statement looks beside a fact.
fn beside(fact: &Line, line: &Line) -> [String; 3] {
    let named = line.people.iter().position(|who| fact.people.contains(who));
    let gap = (fact.time..=fact.until).map(|time| time.abs_diff(line.time)).min().unwrap();
    let distance = fact.cars.iter().map(|car| car.abs_diff(line.cars[0])).min();
    [format!("named {named:?}"), format!("gap {}", gap.min(3)), format!("distance {distance:?}")]
}

fn features(notebook: &Notebook, line: &Line) -> Vec<String> {
    let said = || notebook.lines.iter().filter(|it| it.is_statement() && !it.confessed);
    let clashes = said().filter(|it| notebook.clash(line, it)).count().min(3);
    let company = line.company.split(' ').next().unwrap();
    let mut features = vec![
        format!("clashes {clashes}"),
        format!("{company} in {}", line.cars[0].is_multiple_of(3)),
    ];
    let facts: Vec<&Line> = notebook.lines.iter().rev().filter(|it| !it.is_statement()).collect();
    let has_confession = notebook.lines.iter().any(|it| it.confessed);
    for (age, fact) in facts.iter().enumerate() {
        // The revelation, where the liar really was, and all the older facts together.
        let age = ["revealed", "secret"].get(age).filter(|_| has_confession).unwrap_or(&OLD);
        let [named, gap, distance] = beside(fact, line);
        let form = if fact.people.is_empty() { "nobody" } else { "" }.to_owned() + fact.form;
        features.extend([&named, &gap, &distance].map(|it| format!("{age} {it}")));
        features.extend([&named, &gap, &distance].map(|it| format!("{age} {form} {it}")));
        features.push(format!("{age} {named} {gap} {company}"));
        features.push(format!("{age} {gap} {distance} {company}"));
    }
    features.into_iter().map(|it| format!("{it} {has_confession}")).collect()
}

fn choices(notebook: &Notebook) -> Choices {
    let confessed = || notebook.lines.iter().filter(|line| line.confessed);
    let is_ticked = |line: &Line| confessed().any(|it| it.who == line.who || it.time == line.time);
    let doubtful = notebook.open().filter(|line| !is_ticked(line));
    doubtful.map(|line| (line.label.clone(), features(notebook, line))).collect()
}

/// A step's choices, the place of the lie among them, and the labels that would be upheld, since the
/// next lie sometimes is too.
type Step = (Choices, usize, Vec<String>);

/// Each step of a case but the accusation.
fn steps(mut player: Player) -> Vec<Step> {
    let solution = player.shell.solution().unwrap();
    let lies: Vec<_> = solution.iter().filter_map(|it| it.strip_prefix("confront ")).collect();
    let step = |label: &&str| {
        let choices = choices(&player.notebook());
        let is_upheld = |it: &&&str| {
            let answer = player.copy().shell.send(&format!("confront {it}"));
            answer.rules.contains(&"inquest.confession")
        };
        let upheld = lies.iter().filter(is_upheld).map(|it| it.to_string()).collect();
        player.send(&format!("confront {label}"));
        let lie = choices.iter().position(|(it, _)| it == label).unwrap();
        (choices, lie, upheld)
    };
    lies.iter().map(step).collect()
}

/// A linear model, fitted by gradient descent on the softmax of its scores.
struct Model(HashMap<String, f64>);

impl Model {
    fn fitted(lessons: &[Step], sight: Sight) -> Self {
        let mut model = Self(HashMap::new());
        for round in 1..=ROUNDS {
            for (choices, lie, _) in lessons {
                model.learn(choices, *lie, RATE / round as f64, sight);
            }
        }
        model
    }

    fn scores(&self, choices: &Choices) -> Vec<f64> {
        let score = |features: &[String]| features.iter().filter_map(|it| self.0.get(it)).sum();
        choices.iter().map(|(_, features)| score(features)).collect()
    }

    fn learn(&mut self, choices: &Choices, lie: usize, rate: f64, sight: Sight) {
        let odds: Vec<f64> = self.scores(choices).into_iter().map(f64::exp).collect();
        let all: f64 = odds.iter().sum();
        for (place, (_, features)) in choices.iter().enumerate() {
            let error = f64::from(u8::from(place == lie)) - odds[place] / all;
            let seen =
                features.iter().filter(|it| sight == Sight::EveryFact || !it.starts_with(OLD));
            seen.for_each(|it| *self.0.entry(it.clone()).or_default() += rate * error);
        }
    }

    /// The labels, from the likeliest lie.
    fn ranked(&self, choices: &Choices) -> Vec<String> {
        let mut scored: Vec<_> = self.scores(choices).into_iter().zip(choices).collect();
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        scored.into_iter().map(|(_, (label, _))| label.clone()).collect()
    }

    /// Its chance of winning. It spends any mistakes that are left on the last suspects, and
    /// after a rebuff it may try the lies that are named in it first.
    fn chance(&self, mut player: Player, heeds_rebuffs: bool) -> f64 {
        let mut mistakes = 0;
        'steps: loop {
            let notebook = player.notebook();
            let suspects =
                notebook.passengers.len() - notebook.lines.iter().filter(|it| it.confessed).count();
            let can_accuse = player.send("look").actions.iter().any(|it| it.starts_with("accuse"));
            let mut untried = self.ranked(&choices(&notebook));
            while !(untried.is_empty() || (can_accuse && mistakes == 2)) {
                let answer = player.send(&format!("confront {}", untried.remove(0)));
                if answer.rules.contains(&"inquest.confession") {
                    continue 'steps;
                } else if answer.status == Some(Status::Lost) {
                    return 0.0;
                }
                mistakes += 1;
                let is_named = |label: &String| answer.text.split([' ', ',']).any(|it| it == label);
                untried.sort_by_key(|label| heeds_rebuffs && !is_named(label));
            }
            return 1.0 / suspects as f64;
        }
    }
}

/// How often `model` picks a later lie in these cases, how often chance would, and how often it wins.
fn measure(model: &Model, cases: &[Player]) -> [f64; 3] {
    let (mut right, mut chance, mut later, mut wins) = (0.0, 0.0, 0.0, [0.0; 2]);
    for player in cases {
        for heeds_rebuffs in [false, true] {
            wins[usize::from(heeds_rebuffs)] += model.chance(player.copy(), heeds_rebuffs);
        }
        for (choices, _, upheld) in &steps(player.copy())[1..] {
            right += f64::from(u8::from(upheld.contains(&model.ranked(choices)[0])));
            (chance, later) = (chance + 1.0 / choices.len() as f64, later + 1.0);
        }
    }
    [right / later, chance / later, wins[0].max(wins[1]) / cases.len() as f64]
}

#[test]
#[ignore = "deals 9,000 cases"]
fn habit_does_not_find_the_next_lie() {
    let seeds = std::env::var("SEEDS").map_or(300, |it| it.parse().unwrap());
    let check = |kind| {
        let deal = |level, seed| Player::with_evidence(kind, level, seed);
        let lessons: Vec<_> = (0..seeds)
            .flat_map(|seed| LEVELS.flat_map(move |level| steps(deal(level, seed))))
            .collect();
        let unseen = |level| (seeds..seeds + seeds / 2).map(|seed| deal(level, seed)).collect();
        let unseen: Vec<Vec<Player>> = LEVELS.map(unseen).collect();
        for sight in [Sight::EveryFact, Sight::Newest] {
            let model = Model::fitted(&lessons, sight);
            let figures: Vec<_> = unseen.iter().map(|cases| measure(&model, cases)).collect();
            // A case has 1, 2, 2 or 3 later lies.
            let picked: f64 =
                figures.iter().zip([1.0, 2.0, 2.0, 3.0]).map(|(it, n)| it[0] * n / 8.0).sum();
            println!(
                "{kind}, {sight:?}: picked {picked:.2}. Picked, by chance and won: {figures:.3?}"
            );
            let most_wins = if sight == Sight::Newest { 0.1 } else { 0.12 };
            let loses = figures[1..].iter().all(|it| it[2] < most_wins);
            assert!(kind == "plain" || (picked <= 0.45 && loses));
        }
    };
    let kinds = KINDS.into_iter().chain(["plain"]);
    std::thread::scope(|scope| kinds.for_each(|kind| _ = scope.spawn(move || check(kind))));
}
