//! What somebody can be asked about.

use std::fmt;

use super::{Item, Person, Train};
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
    /// The same, asked of one of them. It is free, as they will take them only one at a time.
    Others,
    Person(Person),
    Item(Item),
    /// A line of a liars' notebook.
    Line(Line),
    /// The liars tell one clue from another. To the classic they are all `Evidence`.
    Clue(Clue),
    Other,
}

impl Topic {
    pub fn all(game: &Train) -> impl Iterator<Item = Self> {
        let plain = [
            Self::Night,
            Self::Train,
            Self::Sapphire,
            Self::Habits,
            Self::Evidence,
            Self::Passengers,
            Self::Others,
            Self::Other,
        ];
        plain.into_iter().chain(game.people().map(Self::Person)).chain(game.stock().map(Self::Item))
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
            Self::Others => "others",
            Self::Person(person) => person.id(),
            Self::Item(item) => item.names().0,
            Self::Line(line) => return f.write_str(&line.id()),
            Self::Clue(clue) => clue.names().0,
            Self::Other => "weather",
        })
    }
}
