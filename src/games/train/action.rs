//! The moves, and the spelling of each that saves keep.

use std::fmt;

use super::hideout::Hideout;
use super::item::Item;
use super::noun::Noun;
use super::person::{Person, Suspect};
use super::place::{Place, Way};
use super::topic::Topic;
use super::verbs::Act;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Begin,
    Go(Way),
    Walk(Place),
    Unlock,
    Take(Vec<Item>),
    Drop(Vec<Item>),
    Examine(Noun),
    Ask(Person, Topic),
    Give(Item, Person),
    /// The special action of this place, which is where the player stands.
    Special(Place),
    Recover(Hideout),
    Accuse(Suspect),
    Wait,
    Inventory,
    Notebook,
    Map,
    Hint,
    Goal,
    /// Asks which noun is meant for `verb`.
    Query {
        line: String,
        verb: Act,
        question: String,
    },
    /// An answer that changes nothing in the world.
    Aside {
        line: String,
        answer: String,
    },
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names =
            |items: &[Item]| items.iter().map(Item::to_string).collect::<Vec<_>>().join(" and ");
        match self {
            Self::Begin => f.write_str("yes"),
            Self::Go(way) => way.fmt(f),
            Self::Walk(place) => write!(f, "go to {place}"),
            Self::Unlock => f.write_str("unlock door"),
            Self::Take(items) => write!(f, "take {}", names(items)),
            Self::Drop(items) => write!(f, "drop {}", names(items)),
            Self::Examine(noun) => write!(f, "examine {}", noun.name()),
            Self::Ask(person, Topic::Night) => write!(f, "talk to {}", person.manner().name),
            Self::Ask(person, topic) => write!(f, "ask {} about {topic}", person.manner().name),
            Self::Give(item, person) => write!(f, "give {item} to {}", person.manner().name),
            Self::Special(place) => f.write_str(place.special()),
            Self::Recover(hideout) => write!(f, "search {hideout}"),
            Self::Accuse(one) => write!(f, "accuse {}", Person::Passenger(*one).manner().name),
            Self::Wait => f.write_str("wait"),
            Self::Inventory => f.write_str("inventory"),
            Self::Notebook => f.write_str("notebook"),
            Self::Map => f.write_str("map"),
            Self::Hint => f.write_str("hint"),
            Self::Goal => f.write_str("goal"),
            Self::Query { line, .. } | Self::Aside { line, .. } => f.write_str(line),
        }
    }
}
