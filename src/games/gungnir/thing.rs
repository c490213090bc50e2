//! What can go in the bag: two treasures and five items.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thing {
    Brisingamen,
    Draupnir,
    Mjolnir,
    Laevateinn,
    Gleipnir,
    Svalinn,
    Gjallarhorn,
}

/// Whatever is not a treasure counts as an item, weapons included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Treasure,
    Weapon,
    Gear,
}

impl Thing {
    /// Its name in the myths, and the everyday word for it.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Brisingamen => ("Brisingamen", "necklace"),
            Self::Draupnir => ("Draupnir", "ring"),
            Self::Mjolnir => ("Mjolnir", "hammer"),
            Self::Laevateinn => ("Laevateinn", "sword"),
            Self::Gleipnir => ("Gleipnir", "ribbon"),
            Self::Svalinn => ("Svalinn", "shield"),
            Self::Gjallarhorn => ("Gjallarhorn", "horn"),
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Brisingamen | Self::Draupnir => Kind::Treasure,
            Self::Mjolnir | Self::Laevateinn => Kind::Weapon,
            Self::Gleipnir | Self::Svalinn | Self::Gjallarhorn => Kind::Gear,
        }
    }

    pub fn answers_to(self, word: &str) -> bool {
        let (name, noun) = self.names();
        let sorts: &[&str] = match self.kind() {
            Kind::Treasure => &["treasure"],
            Kind::Weapon => &["weapon", "item"],
            Kind::Gear => &["item"],
        };
        name.eq_ignore_ascii_case(word) || noun == word || sorts.contains(&word)
    }

    pub fn lore(self) -> &'static str {
        match self {
            Self::Brisingamen => "Freyja's necklace, bright as a row of small suns.",
            Self::Draupnir => "The gold ring that drips eight more every ninth night.",
            Self::Mjolnir => "Thor's hammer, short in the handle and warm with thunder.",
            Self::Laevateinn => "The sword that Loki made with runes at the gates of the dead.",
            Self::Gleipnir => "A ribbon spun from cats' footfalls, strong enough to bind a wolf.",
            Self::Svalinn => "The shield that stands before the sun, and is still cold.",
            Self::Gjallarhorn => "Heimdall's horn, which can be heard in all nine worlds.",
        }
    }
}

impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().0)
    }
}
