//! What the player can type, and what it means. Each trial reads its own moves.

use std::fmt;

use super::thing::Thing;
use super::world::{Direction, World};
use super::{Gungnir, rule, text};
use crate::engine::grid::Cell;
use crate::engine::{Command, NO, Refusal, Verb, YES, after_phrase};

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Yes,
    No,
    Go,
    Take,
    Drink,
    Attack,
    Challenge,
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
}

pub const VERBS: &[Verb<Word>] = &[
    Verb::new(Word::Yes, YES, "yes", "Give the trial up, and pay for it."),
    Verb::new(Word::No, NO, "no", "Carry on with the trial."),
    Verb::new(
        Word::Go,
        &["go", "go to", "walk", "walk to", "move", "move to", "enter"],
        "go WAY",
        "Walk `north`, `south`, `east` or `west`, or name a world next door that you have seen. The way alone will do, or `n`, `s`, `e`, `w`.",
    ),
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
    Verb::new(
        Word::Slide,
        &["slide", "move", "push", "tile", "slide tile", "move tile"],
        "slide TILES",
        "Slide tiles into the gap, one after another. Their numbers alone will do.",
    ),
    Verb::new(
        Word::GuessNumber,
        &["guess", "is it", "try"],
        "guess N",
        "Guess. The number alone will do.",
    ),
    Verb::new(
        Word::GuessLetters,
        &["guess", "is it", "is there"],
        "guess WORD",
        "Guess the whole word. To guess a letter, type it alone.",
    ),
    Verb::new(
        Word::Open,
        &["open", "o", "dig", "reveal"],
        "open CELLS",
        "Open cells, as in `open C5 D5`. Their names alone will do.",
    ),
    Verb::new(
        Word::Flag,
        &["flag", "f", "mark"],
        "flag CELLS",
        "Mark cells as mines, so that you cannot open them by mistake. Free.",
    ),
    Verb::new(Word::Unflag, &["unflag", "u", "unmark"], "unflag CELLS", "Lift flags. Free."),
    Verb::new(
        Word::GiveUp,
        &["give up", "quit", "q", "skip"],
        "give up, quit",
        "Fail the trial. You are told the cost and asked first.",
    ),
    Verb::new(Word::Hint, &["hint", "h"], "hint", "Get advice, from what you have seen. Free."),
    Verb::new(Word::Bag, &["bag", "inventory", "i"], "bag", "List what you carry. Free."),
    Verb::new(Word::Map, &["map", "m"], "map", "Show the worlds that you have walked. Free."),
    Verb::unlisted(Word::Examine, &["examine", "x", "look at", "inspect"]),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Go(Direction),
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
    Examine(Thing),
    Bag,
    Map,
    Hint,
}

pub type Parsed = Result<Action, Refusal>;

pub fn parse(game: &Gungnir, command: Command<'_, Word>) -> Parsed {
    // Answers come first and a trial's moves next, so `n` is no at the question, and `q` is
    // a letter in hangman.
    match (command.verb, command.rest) {
        (Some(Word::Yes), "") => return Ok(Action::Yes),
        (Some(Word::No), "") => return Ok(Action::No),
        _ => {}
    }
    let of_this_phase = match game.trial_in_play() {
        Some(trial) => trial.parse(command).or_else(|| leaving(command.line)),
        None => on_the_road(game, command),
    };
    of_this_phase.unwrap_or_else(|| match (command.verb, command.rest) {
        (Some(Word::GiveUp), "") => Ok(Action::GiveUp),
        (Some(Word::Hint), "") => Ok(Action::Hint),
        (Some(Word::Bag), "") => Ok(Action::Bag),
        (Some(Word::Map), "") => Ok(Action::Map),
        (Some(Word::Examine), name) => (game.things_at_hand())
            .find(|thing| thing.answers_to(name))
            .map(Action::Examine)
            .ok_or_else(|| Refusal::new(rule::EXAMINE, text::NOTHING_TO_EXAMINE)),
        _ => Err(Refusal::not_understood(rule::INVALID)),
    })
}

fn leaving(line: &str) -> Option<Parsed> {
    Direction::named(after_phrase(line, "go").unwrap_or(line))?;
    Some(Err(Refusal::new(rule::TRIAL_HOLDS, text::TRIAL_HOLDS)))
}

fn on_the_road(game: &Gungnir, command: Command<'_, Word>) -> Option<Parsed> {
    match (command.verb, command.rest) {
        (Some(Word::Go), "") | (None | Some(Word::Go), "back") => {
            Some(Err(Refusal::new(rule::INVALID, text::WHICH_WAY)))
        }
        (None | Some(Word::Go), way) => match Direction::named(way) {
            Some(direction) => Some(Ok(Action::Go(direction))),
            None => World::named(way)
                .map(|world| by_name(game, world))
                .or_else(|| idle(game, command.line)),
        },
        (Some(Word::Take), name) => Some(taking(game, name)),
        (Some(Word::Drink), "" | "it" | "potion") => Some(Ok(Action::Drink)),
        (Some(Word::Attack), _) if !game.monster_in(game.room) => Some(Ok(Action::Attack(None))),
        (Some(Word::Attack), rest) => attacking(game, rest),
        (Some(Word::Challenge), _) => Some(Ok(Action::Challenge)),
        _ => None,
    }
}

/// Answers what an adventurer might well try on the road, though the quest has no use for it.
fn idle(game: &Gungnir, line: &str) -> Option<Parsed> {
    let reason = match line.split(' ').next()? {
        "use" | "throw" | "tie" | "bind" | "blow" | "wear" => text::NO_USE,
        "talk" | "ask" | "speak" => text::NO_TALK,
        "guess" | "open" | "slide" | "solve" if game.trial_in(game.room).is_some() => {
            text::CHALLENGE_FIRST
        }
        _ => return None,
    };
    Some(Err(Refusal::new(rule::INVALID, reason)))
}

/// A world not yet seen gets the same answer wherever it lies, so asking gives nothing away.
fn by_name(game: &Gungnir, world: World) -> Parsed {
    let reason = match game.room.route(world)[..] {
        _ if !game.visited.contains(&world) => {
            format!("You have not been to {world}. Explore by direction, as in `south`.")
        }
        [] => format!("You are in {world} already."),
        [direction] => return Ok(Action::Go(direction)),
        [first, ..] => format!("{world} is not next door. The way there begins `{first}`."),
    };
    Err(Refusal::new(rule::WALL, reason))
}

fn taking(game: &Gungnir, name: &str) -> Parsed {
    match game.loot_in(game.room) {
        Some(thing) if !matches!(name, "" | "it" | "all") && !thing.answers_to(name) => {
            let reason = format!("All that you can take here is {thing}. Type `take`.");
            Err(Refusal::new(rule::NOT_HERE, reason))
        }
        _ => Ok(Action::Take),
    }
}

/// Reads `[monster] [with weapon]`.
fn attacking(game: &Gungnir, words: &str) -> Option<Parsed> {
    let mut foes = ["monster", "dragon", "nidhogg", "it"].into_iter();
    let words = foes.find_map(|foe| after_phrase(words, foe)).unwrap_or(words);
    if words.is_empty() {
        return Some(Ok(Action::Attack(None)));
    }
    let name = after_phrase(words, "with")?;
    Some(match game.weapons().find(|weapon| weapon.answers_to(name)) {
        Some(weapon) => Ok(Action::Attack(Some(weapon))),
        None => Err(Refusal::new(rule::NOT_HERE, text::NO_SUCH_WEAPON)),
    })
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go(direction) => direction.fmt(f),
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
            Self::Examine(thing) => write!(f, "examine {thing}"),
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
