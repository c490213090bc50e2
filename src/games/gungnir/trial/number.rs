//! Number guessing, the trial of Svartalfheim.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use parlour::board::{Board, Ink, Label, Look, Tile};
use parlour::kit::{Scope, counted};
use parlour::{Command, Refusal, Reply, Turn};
use serde::{Deserialize, Serialize};

use super::{Action, Outcome, Parsed, Terms, Thing, Trial, Word, figures, rule};
use crate::games::gungnir::noun::Named;

pub const RANGE: RangeInclusive<u8> = 1..=100;
/// Enough to find any number in the range by halving.
pub const TRIES: usize = 7;

const TERMS: Terms = Terms {
    prize: Thing::Gleipnir,
    cost: 10,
    cost_rule: rule::NUMBER_LOST,
    title: "Brokk's purse",
    offer: "The dwarf Brokk stands in your way, jingling a purse. Guess how many rivets are in \
        it, and he will give you an item and let you by.",
    again: "Brokk turns his back and fills the purse afresh.",
    instructions: "The purse holds from 1 to 100 rivets, and you have seven tries. Name a number, \
        and Brokk will say whether the truth is higher or lower. `hint` helps, and `quit` gives \
        the trial up.",
    passed: "Brokk counts them twice, scowls, and stands aside. He pays you with something that \
        weighs nothing at all.",
    failed: "Brokk cackles, and drops his tongs on your foot.",
};

const GUIDE: &str = "The purse holds from 1 to 100 rivets, and you have seven tries. Tap out a \
    number and enter it. Brokk will say whether the truth is higher or lower.";
const BAD_GUESS: &str = "Guess a whole number from 1 to 100, such as `50`.";

const ONES: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Number {
    pub secret: u8,
    pub wrong: Vec<u8>,
}

impl Number {
    pub fn deal(turn: &mut Turn<'_>) -> Self {
        turn.fire(rule::NUMBER_DEAL);
        Self { secret: RANGE.start() + turn.rng().index(RANGE.len()) as u8, wrong: Vec::new() }
    }

    pub fn guess(&mut self, guess: u8, turn: &mut Turn<'_>) -> Outcome {
        let (rule, answer) = match self.secret.cmp(&guess) {
            Ordering::Greater => (rule::NUMBER_HIGHER, "Higher."),
            Ordering::Less => (rule::NUMBER_LOWER, "Lower."),
            Ordering::Equal => {
                turn.fire(rule::NUMBER_RIGHT);
                turn.say(format_args!("Exactly {guess}!"));
                return Outcome::Passed;
            }
        };
        turn.fire(rule);
        turn.say(answer);
        self.wrong.push(guess);
        if self.wrong.len() < TRIES {
            return Outcome::Going;
        }
        turn.fire(rule::NUMBER_TRIES);
        turn.say(format_args!("That was your last try. The number was {}.", self.secret));
        Outcome::Failed
    }

    /// The numbers that fit the answers so far.
    pub fn possible(&self) -> RangeInclusive<u8> {
        self.wrong.iter().fold(RANGE, |range, &guess| {
            let (low, high) = range.into_inner();
            match guess.cmp(&self.secret) {
                Ordering::Less => low.max(guess + 1)..=high,
                _ => low..=high.min(guess - 1),
            }
        })
    }

    fn middle(&self) -> u8 {
        let (low, high) = self.possible().into_inner();
        low.midpoint(high)
    }

    /// The guesses that halving takes.
    pub fn par(&self) -> usize {
        let mut trial = self.clone();
        while trial.middle() != trial.secret {
            trial.wrong.push(trial.middle());
        }
        trial.wrong.len() + 1
    }
}

fn in_range(figures: &str) -> Option<Action> {
    figures.parse().ok().filter(|guess| RANGE.contains(guess)).map(Action::Number)
}

/// Such as "twelve" or "forty-two".
fn in_words(words: &str) -> Option<u8> {
    let place = |names: &str, word| names.split(' ').position(|it| it == word).map(|it| it as u8);
    let ones = |word| Some(place(ONES, word)? + 1);
    let tens = |word| Some(place(TENS, word)? * 10 + 20);
    match words.split([' ', '-']).collect::<Vec<_>>()[..] {
        ["hundred"] | ["one", "hundred"] => Some(100),
        [word] => ones(word).or(tens(word)),
        [first, second] => Some(tens(first)? + ones(second).filter(|it| *it < 10)?),
        _ => None,
    }
}

impl Trial for Number {
    fn terms(&self) -> &'static Terms {
        &TERMS
    }

    fn parse(&self, command: Command<'_, Word>) -> Option<Parsed> {
        let is_guess = matches!(command.verb, None | Some(Word::GuessNumber));
        if is_guess && let Some(guess) = in_words(command.rest.trim_end_matches(" rivets")) {
            return Some(Ok(Action::Number(guess)));
        } else if is_guess && command.rest.contains("hundred and") {
            // A question keeps the line whole, where a refusal would have it played as two guesses.
            let scope = Scope::<Named>::new(command);
            return Some(Err(scope.ask(rule::NUMBER_BAD_GUESS, BAD_GUESS, command.rest)));
        }
        let guess = figures(command, Word::GuessNumber)?;
        let action = in_range(guess.trim_end_matches(" rivets"));
        Some(action.ok_or_else(|| Refusal::new(rule::NUMBER_BAD_GUESS, BAD_GUESS)))
    }

    fn recall(&self, verb: &str, rest: &str) -> Option<Action> {
        in_range(rest).filter(|_| verb == "guess")
    }

    fn show(&self, reply: &mut Reply) {
        let (low, high) = self.possible().into_inner();
        let left = TRIES - self.wrong.len();
        reply.recap(format_args!("Range: {low} to {high}. Tries left: {left}."));
    }

    fn board(&self) -> Board {
        let (low, high) = self.possible().into_inner();
        let tries = format!("{} left", counted(TRIES - self.wrong.len(), "guess"));
        let keys = |digits: &'static str| {
            digits.chars().map(|digit| Tile::new(digit, "").label(digit).types(digit))
        };
        let pad = Board::new("Number pad", Look::Keys).guide(GUIDE);
        let pad =
            pad.caption(format_args!("{low} to {high}")).caption(Label::new(tries, Ink::Faint));
        pad.row(keys("12345")).row(keys("67890"))
    }

    fn hint(&self, reply: &mut Reply) {
        reply.fire(rule::NUMBER_HINT);
        let reason = match self.possible().len() {
            1 => "no other number fits his answers",
            _ => "a guess in the middle rules out half of what is left",
        };
        reply.say(format_args!("Try `{}`: {reason}.", self.middle()));
    }

    fn winning_move(&self) -> Action {
        Action::Number(self.secret)
    }
}
