//! A program of one's own, in its second release. Try it with `cargo run --example orchard`.

use parlour::{
    Command, Game, GameOption, OldState, Options, Refusal, Registry, Reply, Rng, Rule, Score,
    Status, Turn, Verb,
};
use serde::{Deserialize, Serialize};

mod rule {
    parlour::rules! {
        PICK "orchard.pick" "Picking takes a day, and leaves the tree to start again.";
        WAIT "orchard.wait" "Waiting takes a day, and the fruit grows by half or more, if no gale comes.";
    }
}

const MOST_DAYS: u32 = 9;
const FIRST_KILOS: f64 = 2.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Orchard {
    days_left: u32,
    kilos_on_tree: f64,
    kilos_picked: f64,
    par: u32,
    windy: bool,
}

/// The state as the first release saved it.
#[derive(Deserialize)]
struct FirstOrchard {
    days: u32,
    apples: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Day {
    Pick,
    Wait,
}

impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if *self == Self::Pick { "pick" } else { "wait" })
    }
}

impl Game for Orchard {
    type Verb = Day;
    type Action = Day;

    const ID: &str = "orchard";
    const TITLE: &str = "Windfall";
    const BLURB: &str = "Each day, `pick` the fruit or `wait` for it to grow.";
    const VERBS: &[Verb<Day>] = &[
        Verb::new(Day::Pick, &["pick"], "pick", "Take what is on the tree."),
        Verb::new(Day::Wait, &["wait"], "wait", "Let it grow."),
    ];
    const RULES: &[Rule] = rule::ALL;
    const OPTIONS: &[GameOption] = &[
        GameOption::number("days", "How long the harvest lasts", 2, MOST_DAYS),
        GameOption::flag("windy", "Let a gale strip the tree now and then"),
    ];
    const STATE_VERSION: u32 = 2;

    fn migrate(version: u32, old: OldState<'_>) -> Result<Self, String> {
        match version {
            1 => old.read().map(|FirstOrchard { days, apples }| Self {
                kilos_picked: f64::from(apples) / 5.0,
                ..Self::lasting(days)
            }),
            _ => old.read(),
        }
    }

    fn new(options: &Options, turn: &mut Turn<'_>) -> Self {
        turn.say(Self::BLURB);
        Self { windy: options.flag("windy"), ..Self::lasting(options.number("days").unwrap_or(5)) }
    }

    fn parse(&self, command: Command<'_, Day>) -> Result<Day, Refusal> {
        command.verb.filter(|_| command.rest.is_empty()).ok_or(Refusal::not_understood(rule::PICK))
    }

    fn apply(&mut self, day: Day, turn: &mut Turn<'_>) {
        self.days_left -= 1;
        if day == Day::Pick {
            turn.fire(rule::PICK);
            self.kilos_picked += std::mem::replace(&mut self.kilos_on_tree, FIRST_KILOS);
        } else if self.windy && turn.rng().below(4) == 0 {
            turn.say("A gale in the night has left the crop to the wasps.");
            self.kilos_on_tree = FIRST_KILOS;
        } else {
            turn.fire(rule::WAIT);
            self.kilos_on_tree *= 1.5 + f64::from(turn.rng().below(100)) / 99.0;
        }
    }

    fn describe(&self, reply: &mut Reply) {
        reply.say(format_args!("You have picked {:.1} kg.", self.kilos_picked));
    }

    fn prompt(&self, reply: &mut Reply) {
        let Self { days_left, kilos_on_tree, .. } = self;
        reply.status(format_args!("Days left: {days_left}. On the tree: {kilos_on_tree:.1} kg."));
    }

    fn status(&self) -> Status {
        if self.days_left == 0 { Status::Won } else { Status::Playing }
    }

    fn score(&self) -> Option<Score> {
        Some(Score::new("Kilos", self.kilos_picked as u32, self.par).more_is_better())
    }

    fn actions(&self) -> Vec<Day> {
        vec![Day::Pick, Day::Wait]
    }

    fn solve(&self, _: Rng) -> Option<Vec<Day>> {
        Some(vec![Day::Pick; self.days_left as usize])
    }

    fn validate(&self) -> Result<(), String> {
        if self.days_left <= MOST_DAYS { Ok(()) } else { Err("no harvest is that long".into()) }
    }
}

impl Orchard {
    fn lasting(days: u32) -> Self {
        let par = days.saturating_mul(3);
        Self { days_left: days, kilos_on_tree: FIRST_KILOS, kilos_picked: 0.0, par, windy: false }
    }
}

pub(crate) fn program() -> Registry {
    Registry::new("orchard")
        .with::<Orchard>()
        .title("Windfall")
        .version("2.0.0")
        .about("A short harvest, and a long wait.")
        .data_dir_variable("ORCHARD_HOME")
        .without_lobby()
}

fn main() -> std::process::ExitCode {
    parlour::run(program())
}
