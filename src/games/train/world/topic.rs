//! What somebody can be asked about.

use std::fmt;

use super::{Case, Item, Person, World};
use crate::games::mystery::Line;
use crate::games::train::case::Clue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// Their own account, which is also what they give when simply talked to.
    Night,
    Train,
    Sapphire,
    Habits,
    Evidence,
    Passengers,
    Person(Person),
    Item(Item),
    /// A line of a liars' notebook.
    Line(Line),
    /// The liars tell one clue from another. To the classic they are all `Evidence`.
    Clue(Clue),
    Other,
}

impl Topic {
    pub fn all(game: &World<impl Case + ?Sized>) -> impl Iterator<Item = Self> {
        use Topic::{Evidence, Habits, Night, Other, Passengers, Sapphire, Train};
        let named = game.people().map(Self::Person).chain(game.stock().map(Self::Item));
        [Night, Train, Sapphire, Habits, Evidence, Passengers, Other].into_iter().chain(named)
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Night => "tonight",
            Self::Train => "train",
            Self::Sapphire => "sapphire",
            Self::Habits => "habits",
            Self::Evidence => "evidence",
            Self::Passengers => "passengers",
            Self::Person(person) => person.id(),
            Self::Item(item) => item.names().0,
            Self::Line(line) => return f.write_str(&line.id()),
            Self::Clue(clue) => clue.names().0,
            Self::Other => "weather",
        })
    }
}
