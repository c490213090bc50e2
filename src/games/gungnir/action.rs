//! The verbs and the moves.

use std::fmt;

use parlour::kit::{Cell, Deed, NO, Stock, YES};
use parlour::{Refusal, Verb};

use super::noun::Named;
use super::thing::Thing;
use super::world::{Direction, World};

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Yes,
    No,
    Go,
    Back,
    /// A walk or a push, by what follows it.
    Move,
    Take,
    Drink,
    Attack,
    Challenge,
    /// A trial's verb, outside it.
    TrialMove,
    /// `challenge`, after it has.
    Begun,
    Slide,
    GuessNumber,
    GuessLetters,
    Open,
    Flag,
    Unflag,
    GiveUp,
    Hint,
    Examine,
    Bag,
    Map,
    Stock(Stock),
}

impl Word {
    /// The stock verb that reads its nouns.
    pub fn stock(self) -> Option<Stock> {
        Some(match self {
            Self::Go | Self::Back | Self::Move => Stock::Go,
            Self::Take => Stock::Take,
            Self::Drink => Stock::Drink,
            Self::Attack => Stock::Attack,
            Self::Slide => Stock::Push,
            Self::Open => Stock::Open,
            Self::Examine => Stock::Examine,
            Self::Stock(verb) => verb,
            _ => return None,
        })
    }
}

pub const VERBS: &[Verb<Word>] = parlour::with_stock!(OWN, Word::Stock);

const OWN: &[Verb<Word>] = &[
    Verb::new(Word::Yes, YES, "yes", "Give the trial up, and pay for it."),
    Verb::new(Word::No, NO, "no", "Carry on with the trial."),
    Verb::new(
        Word::Go,
        &["go", "go to", "walk", "walk to", "move to"],
        "go WAY",
        "Walk `north`, `south`, `east`, `west`, `back`, or to a world that you have seen. The way alone will do, or just `n`.",
    ),
    Verb::unlisted(
        Word::Back,
        &["back", "go back", "walk back", "head back", "turn back", "return", "retreat"],
    ),
    Verb::unlisted(Word::Move, &["move"]),
    Verb::new(Word::Take, &["take", "get", "pick up", "grab"], "take", "Pick up what lies here."),
    Verb::new(Word::Drink, &["drink", "quaff"], "drink", "Drink a potion where you find it."),
    Verb::new(
        Word::Attack,
        &["attack", "fight", "kill", "slay", "hit"],
        "attack",
        "Fight a monster. You will need a weapon.",
    ),
    Verb::new(
        Word::Challenge,
        &["challenge", "c", "accept", "begin", "retry", "try again"],
        "challenge, c",
        "Begin the trial of this world.",
    ),
    Verb::unlisted(Word::TrialMove, &["guess", "slide", "solve", "flag", "give up"]),
    Verb::unlisted(Word::Begun, &["challenge"]),
    Verb::new(
        Word::Slide,
        &["slide", "move", "push", "tile", "slide tile", "move tile"],
        "slide TILES",
        "Slide tiles into the gap, one after another. Their numbers alone will do.",
    ),
    Verb::new(
        Word::GuessNumber,
        &["guess", "is it", "try", "say", "answer"],
        "guess N",
        "Guess. The number alone will do.",
    ),
    Verb::new(
        Word::GuessLetters,
        &["guess", "is it", "is there", "try"],
        "guess WORD",
        "Guess the whole word. To guess a letter, type it alone.",
    ),
    Verb::new(
        Word::Open,
        &["open", "o", "dig", "reveal", "step on"],
        "open CELLS",
        "Open cells, as in `open C5 D5`. Their names alone will do.",
    ),
    Verb::new(
        Word::Flag,
        &["flag", "f", "mark", "put flag on", "plant flag on"],
        "flag CELLS",
        "Mark cells as mines, so that you cannot open them. Free.",
    ),
    Verb::new(
        Word::Unflag,
        &["unflag", "u", "unmark", "remove flag from"],
        "unflag CELLS",
        "Lift flags. Free.",
    ),
    Verb::new(
        Word::GiveUp,
        &["give up", "quit", "q", "skip", "i give up"],
        "give up, quit",
        "Fail the trial. You are told the cost and asked first.",
    ),
    Verb::new(
        Word::Hint,
        &["hint", "h"],
        "hint",
        "Get advice, from what you have seen. A win then counts as helped.",
    ),
    Verb::new(
        Word::Bag,
        &["bag", "inventory", "i", "health", "what am i carrying"],
        "bag",
        "List what you carry. Free.",
    ),
    Verb::new(Word::Map, &["map", "m"], "map", "Show the worlds that you have walked. Free."),
    Verb::new(
        Word::Examine,
        &["examine", "x", "look at", "inspect"],
        "examine THING",
        "Look closely. Free, as are `talk`, `listen` and other tries.",
    ),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Go(Direction),
    /// The same step, asked for as `back`.
    Back(Direction),
    /// To a world that was visited, and is not next door.
    Travel(World),
    Take,
    Drink,
    /// With the weapon named, or else with any.
    Attack(Option<Thing>),
    Challenge,
    Slide(Vec<u8>),
    Number(u8),
    Letter(char),
    Word(String),
    Open(Vec<Cell>),
    Flag(Vec<Cell>),
    Unflag(Vec<Cell>),
    GiveUp,
    Yes,
    No,
    /// Anything that only gets an answer.
    Try(Deed<Named>),
    Bag,
    Map,
    Hint,
}

pub type Parsed = Result<Action, Refusal>;

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go(direction) | Self::Back(direction) => direction.fmt(f),
            Self::Travel(world) => write!(f, "go to {world}"),
            Self::Take => f.write_str("take"),
            Self::Drink => f.write_str("drink"),
            Self::Attack(None) => f.write_str("attack"),
            Self::Attack(Some(weapon)) => write!(f, "attack with {weapon}"),
            Self::Challenge => f.write_str("challenge"),
            Self::Slide(tiles) => write_list(f, "slide", tiles),
            Self::Number(number) => write!(f, "guess {number}"),
            // Never the bare letter: at the question, `y` and `n` are answers.
            Self::Letter(letter) => write!(f, "guess {letter}"),
            Self::Word(word) => write!(f, "guess {word}"),
            Self::Open(cells) => write_list(f, "open", cells),
            Self::Flag(cells) => write_list(f, "flag", cells),
            Self::Unflag(cells) => write_list(f, "unflag", cells),
            Self::GiveUp => f.write_str("give up"),
            Self::Yes => f.write_str("yes"),
            Self::No => f.write_str("no"),
            Self::Try(deed) => deed.fmt(f),
            Self::Bag => f.write_str("bag"),
            Self::Map => f.write_str("map"),
            Self::Hint => f.write_str("hint"),
        }
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, verb: &str, list: &[impl fmt::Display]) -> fmt::Result {
    f.write_str(verb)?;
    list.iter().try_for_each(|each| write!(f, " {each}"))
}
