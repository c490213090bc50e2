//! Reads a journal. Each move has one spelling, made of ids, and is read with no help from the parser
//! for people.

use super::{Scene, each};
use crate::games::mystery::{Hour, Line, Pencilling};
use crate::games::train::case::{Clue, Hideout};
use crate::games::train::world::{Action, Barrier, Item, Phase, Place, Topic, Way};

pub fn recall(game: &Scene, entry: &str) -> Option<Action> {
    match (game.phase, Pencilling::recall(entry)) {
        (Phase::Briefing, _) => by_id([Action::Begin], entry),
        (_, Some(pencilling)) => Some(Action::Pencil(pencilling)),
        _ => entry.split(", ").map(|part| spelt(game, part)).collect::<Option<_>>().map(each),
    }
}

fn by_id<T: ToString>(all: impl IntoIterator<Item = T>, id: &str) -> Option<T> {
    all.into_iter().find(|one| one.to_string() == id)
}

/// The move that `entry` spells, if the parser could have given it here.
fn spelt(game: &Scene, entry: &str) -> Option<Action> {
    use Action::*;
    let (here, (verb, rest)) = (game.place, entry.split_once(' ').unwrap_or((entry, "")));
    let person = |id| game.people().find(|person| person.id() == id);
    let passenger = |id| game.passengers().find(|who| who.id() == id);
    let noun = || game.nearby().into_iter().chain(game.everywhere()).find(|it| it.id() == rest);
    let items = || rest.split(" and ").map(|id| by_id(game.stock(), id)).collect::<Option<_>>();
    Some(match verb {
        _ if entry == here.special().0 => Special(here),
        "go" => Walk(by_id(Place::ALL, rest.strip_prefix("to ")?)?),
        "unlock" if game.layout.barred_by(Barrier::Lock) == Some(here) => by_id([Unlock], entry)?,
        "rounds" if game.preset().has_errands() => return None,
        "take" => Take(items()?),
        "drop" => Drop(items()?),
        "use" => Use(by_id(Item::ALL, rest)?),
        "examine" => Examine(noun()?),
        "study" => Study(noun()?),
        "search" => Recover(by_id(Hideout::ALL, rest).filter(|it| it.place() == here)?),
        "accuse" => Accuse(passenger(rest)?),
        "talk" => Ask(person(rest.strip_prefix("to ")?)?, Topic::Night),
        "ask" => {
            let (id, topic) = rest.split_once(" about ")?;
            let evidence =
                Clue::ALL.map(Topic::Clue).into_iter().chain(Line::parse(topic).map(Topic::Line));
            Ask(person(id)?, by_id(Topic::all(game).chain(evidence), topic)?)
        }
        "give" => {
            let (item, id) = rest.split_once(" to ")?;
            Give(by_id(game.stock(), item)?, person(id)?)
        }
        "confront" => {
            let (id, hour) = rest.split_once(" about ")?;
            Confront(passenger(id)?, Hour::parse(hour)?)
        }
        _ => {
            let plain = [Wait, Hint, Rounds, Inventory, Notebook, Map, Goal, Timetable, Lesson];
            by_id(Way::ALL.map(Go).into_iter().chain(plain), entry)?
        }
    })
}
