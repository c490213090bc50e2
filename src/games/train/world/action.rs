//! The moves, and the spelling of each that saves keep.

use std::fmt;

use super::{Item, Noun, Person, Place, Source, Topic, Way};
use crate::games::mystery::{Casebook, Charge, Extract, Hour, Pencilling, Suspect};
use crate::games::train::case::Hideout;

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
    Confront(Suspect, Hour),
    /// Reads an object for its fact.
    Study(Noun),
    /// Uses an item for an errand.
    Use(Item),
    Pencil(Pencilling),
    /// Gathers every story and fact.
    Rounds,
    Timetable,
    Extract(Extract),
    Lesson,
    /// Several looks, questions or offers, in turn.
    Each(Vec<Action>),
    /// An answer that changes nothing in the world.
    Aside(String),
}

impl Action {
    /// The move that gets the fact of `source`, unless that comes by telegram.
    pub fn consulting(source: Source) -> Option<Self> {
        let talk = source.person().map(|person| Self::Ask(person, Topic::Night));
        talk.or(source.prop().map(|prop| Self::Study(Noun::Prop(prop))))
    }

    /// The move that makes `charge`.
    pub fn making(charge: Charge, book: &Casebook<'_>) -> Self {
        match charge {
            Charge::Lied(who, time) => Self::Confront(book.name(who), book.hour(time)),
            Charge::Stole(who) => Self::Accuse(book.name(who)),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Dozens are spelt for a bot in each turn, so the commonest do without `write!`.
        let mut spell = |words: &[&str]| words.iter().try_for_each(|word| f.write_str(word));
        let mut with_items = |verb, items: &[Item]| {
            let joints = [verb].into_iter().chain(std::iter::repeat(" and "));
            joints.zip(items).try_for_each(|(joint, item)| spell(&[joint, item.names().0]))
        };
        match self {
            Self::Begin => f.write_str("yes"),
            Self::Go(way) => way.fmt(f),
            Self::Walk(place) => write!(f, "go to {place}"),
            Self::Unlock => f.write_str("unlock door"),
            Self::Take(items) => with_items("take ", items),
            Self::Drop(items) => with_items("drop ", items),
            Self::Examine(noun) => spell(&["examine ", noun.id()]),
            Self::Ask(person, Topic::Night) => spell(&["talk to ", person.id()]),
            Self::Ask(person, topic) => spell(&["ask ", person.id(), " about "]).and(topic.fmt(f)),
            Self::Give(item, person) => spell(&["give ", item.names().0, " to ", person.id()]),
            Self::Special(place) => f.write_str(place.special().0),
            Self::Recover(hideout) => write!(f, "search {hideout}"),
            Self::Accuse(one) => spell(&["accuse ", one.id()]),
            Self::Wait => f.write_str("wait"),
            Self::Inventory => f.write_str("inventory"),
            Self::Notebook => f.write_str("notebook"),
            Self::Map => f.write_str("map"),
            Self::Hint => f.write_str("hint"),
            Self::Goal => f.write_str("goal"),
            Self::Confront(who, hour) => {
                write!(f, "confront {} about {hour}", who.id())
            }
            Self::Study(noun) => write!(f, "study {}", noun.id()),
            Self::Use(item) => write!(f, "use {item}"),
            Self::Pencil(pencilling) => pencilling.fmt(f),
            Self::Rounds => f.write_str("rounds"),
            Self::Extract(extract) => extract.fmt(f),
            Self::Timetable => f.write_str("timetable"),
            Self::Lesson => f.write_str("lesson"),
            Self::Each(actions) => {
                f.write_str(&actions.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            // It is never on offer and never a move, so it has no spelling.
            Self::Aside(_) => Ok(()),
        }
    }
}
