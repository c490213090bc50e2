//! Reads a journal. Each move has one spelling, made of ids, and is read with no help from the parser
//! for people.
//!
//! The exception is a line of the classic case that only asks a question or drops one. It is kept as
//! it was typed, and that parser supplies its words. Where release 1.0 wrote the line, the parser may
//! also decide what `undo` and `load` make of it: see `asked_in_release_1`.

use parlour::Command;
use parlour::kit::after_phrase;

use crate::games::mystery::Line;
use crate::games::train::case::{Clue, Hideout};
use crate::games::train::prose::text;
use crate::games::train::world::noun::{everywhere, nearby};
use crate::games::train::world::{Act, Action, Barrier, Person, Phase, Place, Topic, Train, Way};

pub fn recall(game: &Train, entry: &str) -> Option<Action> {
    if game.phase == Phase::Briefing {
        return [Action::Begin].into_iter().find(|begin| begin.to_string() == entry);
    }
    if let Some(action) = super::liars::recall::spelt(game, entry) {
        return Some(action);
    }
    let moves = entry.split(", ").map(|part| spelt(game, part)).collect::<Option<_>>();
    match (moves, entry.split_once('\t')) {
        (Some(moves), _) => Some(super::each(moves)),
        _ if !game.preset().keeps_conversation => None,
        (_, Some((line, "aside"))) => Some(as_typed(game, line, None)),
        (_, Some((line, asks))) => Some(as_typed(game, line, Some(by_id(Act::ALL, asks)?))),
        (_, None) => Some(as_typed(game, entry, asked_in_release_1(game, entry))),
    }
}

fn by_id<T: ToString>(all: impl IntoIterator<Item = T>, id: &str) -> Option<T> {
    all.into_iter().find(|one| one.to_string() == id)
}

/// The move that `entry` spells, if the parser could have given it here.
fn spelt(game: &Train, entry: &str) -> Option<Action> {
    let person = |id| game.people().find(|person| person.id() == id);
    let items =
        |ids: &str| ids.split(" and ").map(|id| by_id(game.stock(), id)).collect::<Option<_>>();
    let here = game.place;
    let plain = [
        Action::Special(here),
        Action::Wait,
        Action::Inventory,
        Action::Notebook,
        Action::Map,
        Action::Hint,
        Action::Goal,
    ];
    let unlock = (game.layout.barred_by(Barrier::Lock) == Some(here)).then_some(Action::Unlock);
    let ways = Way::ALL.map(Action::Go);
    if let Some(action) = by_id(ways.into_iter().chain(plain).chain(unlock), entry) {
        return Some(action);
    }
    Some(match entry.split_once(' ')? {
        ("go", rest) => Action::Walk(by_id(Place::ALL, rest.strip_prefix("to ")?)?),
        ("take", ids) => Action::Take(items(ids)?),
        ("drop", ids) => Action::Drop(items(ids)?),
        ("examine", id) => Action::Examine(
            nearby(game).into_iter().chain(everywhere(game)).find(|noun| noun.id() == id)?,
        ),
        ("talk", rest) => Action::Ask(person(rest.strip_prefix("to ")?)?, Topic::Night),
        ("ask", rest) => {
            let (id, topic) = rest.split_once(" about ")?;
            let line = Line::parse(topic).map(Topic::Line);
            let topics = Topic::all(game).chain(line).chain(Clue::ALL.map(|it| game.topic_of(it)));
            Action::Ask(person(id)?, by_id(topics, topic)?)
        }
        ("give", rest) => {
            let (item, id) = rest.split_once(" to ")?;
            Action::Give(by_id(game.stock(), item)?, person(id)?)
        }
        ("search", id) => Action::Recover(by_id(Hideout::ALL, id).filter(|it| it.place() == here)?),
        ("accuse", id) => match person(id)? {
            Person::Passenger(suspect) => Action::Accuse(suspect),
            _ => return None,
        },
        _ => return None,
    })
}

/// A line that `asks` for a verb's noun, or else drops such a question. That is all that it does to
/// the state. Today's parser gives only its words, for `redo` to say again.
fn as_typed(game: &Train, line: &str, asks: Option<Act>) -> Action {
    let line = line.to_string();
    match (super::parse(game, Command::of(game, &line)), asks) {
        (Ok(Action::Query { choices, .. }), Some(verb)) => Action::Query { line, verb, choices },
        (_, Some(verb)) => Action::Query { line, verb, choices: Vec::new() },
        (Ok(Action::Aside { answer, .. }), None) => Action::Aside { line, answer },
        (_, None) => Action::Aside { line, answer: text::NEVER_MIND.into() },
    }
}

/// Release 1.0 kept such a line with no note of what it did. Its verb tells, by the names that
/// verbs had then. Only a second verb while a question waits could be a question or an aside, and
/// today's parser says which. So it must go on reading such lines as release 1.0 did.
fn asked_in_release_1(game: &Train, line: &str) -> Option<Act> {
    let named = RELEASE_1_VERBS.iter().flat_map(|(act, names)| {
        names.split(", ").filter_map(move |name| Some((*act, after_phrase(line, name)?.len())))
    });
    let act = named.min_by_key(|(_, rest)| *rest)?.0?;
    let is_aside =
        || matches!(super::parse(game, Command::of(game, line)), Ok(Action::Aside { .. }));
    (game.asking.is_none() || (game.asking != Some(act) && !is_aside())).then_some(act)
}

/// Frozen. The last row is the longer names that hid one of the others.
#[rustfmt::skip]
const RELEASE_1_VERBS: [(Option<Act>, &str); 11] = [
    (Some(Act::Go), "go, walk, run, head, crawl, enter, return, move to, visit, find, keep going, carry on"),
    (Some(Act::Climb), "climb, scale, get on, get in, get into"),
    (Some(Act::Examine), "examine, x, look at, l at, read, inspect, check, study, watch, consult, describe, \
        view, observe, where is, who is, what is"),
    (Some(Act::Search), "search, look in, look inside, look under, look behind, look for, rummage, \
        investigate, dig, fish, reach, frisk, feel, recover, retrieve"),
    (Some(Act::Take), "take, get, pick, grab, collect, fetch, steal, borrow, carry, snatch, pocket"),
    (Some(Act::Drop), "drop, put down, set down, leave, discard, ditch"),
    (Some(Act::Use), "use, open, unlock, pull, push, press, turn, switch, put, insert, apply, operate, try, \
        touch, prise, pry, force, lever, remove, pour, fit, light, shine, blow, pick lock"),
    (Some(Act::Talk), "talk, speak, chat, question, interview, interrogate, greet, hello, hi, say hello, \
        tell, comfort, calm, ask"),
    (Some(Act::Give), "give, show, offer, hand, serve, deliver, trade, swap, exchange"),
    (Some(Act::Accuse), "accuse, arrest, blame, denounce, i accuse, thief is"),
    (None, "get out, get off, get lights working, leave train, put out"),
];
