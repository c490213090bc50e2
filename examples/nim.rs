//! A whole game for Parlour. Try it with `cargo run --example nim`.

use parlour::board::{Board, Look, Tile};
use parlour::{Command, Game, Options, Refusal, Registry, Reply, Rng, Rule, Status, Turn, Verb};
use serde::{Deserialize, Serialize};

mod rule {
    parlour::rules! {
        TAKE "nim.take" "You take 1, 2 or 3 matches, and then so does the innkeeper.";
        BAD_TAKE "nim.bad-take" "Any other number is refused.";
        WIN "nim.win" "Taking the last match wins.";
        LOSE "nim.lose" "Leaving it to the innkeeper loses.";
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Nim {
    matches: u32,
    status: Status,
}

struct Take(u32);

impl std::fmt::Display for Take {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "take {}", self.0)
    }
}

impl Game for Nim {
    type Verb = ();
    type Action = Take;

    const ID: &str = "nim";
    const TITLE: &str = "The Last Match";
    const BLURB: &str = "Take 1, 2 or 3 matches in turn. Whoever takes the last one wins.";
    const VERBS: &[Verb<()>] = &[Verb::new((), &["take", "get"], "take N", "Take N matches.")];
    const RULES: &[Rule] = rule::ALL;

    fn new(_: &Options, turn: &mut Turn<'_>) -> Self {
        turn.say(Self::BLURB);
        turn.say("The innkeeper lets you begin. Try `take 2`.");
        // Never a multiple of four, so the first player can always win.
        Self { matches: 13 + turn.rng().below(3), status: Status::Playing }
    }

    fn parse(&self, command: Command<'_, ()>) -> Result<Take, Refusal> {
        let most = self.matches.min(3);
        match command.rest.parse() {
            Ok(count) if (1..=most).contains(&count) => Ok(Take(count)),
            Err(_) if command.verb.is_none() => Err(Refusal::not_understood(rule::BAD_TAKE)),
            _ => Err(Refusal::new(rule::BAD_TAKE, format!("Take from 1 to {most} matches."))),
        }
    }

    fn apply(&mut self, Take(count): Take, turn: &mut Turn<'_>) {
        turn.fire(rule::TAKE);
        self.matches -= count;
        if self.matches == 0 {
            turn.fire(rule::WIN);
            turn.say("The last match is yours, and supper is on the house.");
            self.status = Status::Won;
            return;
        }
        let answer = if self.matches <= 3 { self.matches } else { 1 + turn.rng().below(3) };
        turn.say(format_args!("The innkeeper takes {answer}."));
        self.matches -= answer;
        if self.matches == 0 {
            turn.fire(rule::LOSE);
            self.status = Status::Lost;
        }
    }

    fn describe(&self, reply: &mut Reply) {
        reply.say("You sit across a table from the innkeeper.");
    }

    fn prompt(&self, reply: &mut Reply) {
        reply.status(format_args!("Matches: {}", self.matches));
    }

    fn boards(&self) -> Vec<Board> {
        let key = |take: Take| Tile::new(&take, "matches").label(take.0).plays(&take);
        let keys = self.actions().into_iter().map(key);
        vec![Board::new("Matches", Look::Keys).caption("|".repeat(self.matches as usize)).row(keys)]
    }

    fn status(&self) -> Status {
        self.status
    }

    fn actions(&self) -> Vec<Take> {
        (1..=self.matches.min(3)).map(Take).collect()
    }

    /// Leave a multiple of four, and foresee each answer with the copy of the RNG.
    fn solve(&self, mut rng: Rng) -> Option<Vec<Take>> {
        let (mut matches, mut moves) = (self.matches, Vec::new());
        while matches > 4 {
            moves.push(Take((matches % 4).max(1)));
            matches -= (matches % 4).max(1) + 1 + rng.below(3);
        }
        moves.push(Take(matches));
        (matches < 4).then_some(moves)
    }

    fn validate(&self) -> Result<(), String> {
        let sound = self.matches <= 15 && (self.matches > 0) == (self.status == Status::Playing);
        if sound { Ok(()) } else { Err("no game has that many matches".into()) }
    }
}

fn main() -> std::process::ExitCode {
    parlour::run(Registry::new("nim").with::<Nim>())
}

#[test]
fn nim_keeps_its_rules() -> Result<(), parlour::Error> {
    let games = Registry::new("nim").with::<Nim>();
    parlour::testing::check_conformance(&games)?;
    parlour::testing::check_transcripts(&games, "examples/nim.txt")?;
    parlour::testing::check_rule_coverage(&games, "nim", "examples/nim.txt")
}
