//! The ids of the spaces, and the four ways between them.

use std::fmt;

use parlour::Rule;
use serde::{Deserialize, Serialize};

use crate::games::mystery::Carriage;
use crate::games::train::rule;

/// Names a space, whether or not it is part of the train just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Cab,
    Tender,
    Mail,
    Luggage,
    Diner,
    Saloon,
    Sleeper,
    Pantry,
    Observation,
    Roof,
    Crawlway,
}

impl Place {
    pub const ALL: [Self; 11] = [
        Self::Cab,
        Self::Tender,
        Self::Mail,
        Self::Luggage,
        Self::Diner,
        Self::Saloon,
        Self::Sleeper,
        Self::Pantry,
        Self::Observation,
        Self::Roof,
        Self::Crawlway,
    ];

    /// Its name, and the other words that it answers to.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Cab => ("cab", "engine locomotive footplate driver's"),
            Self::Tender => ("tender", "coal"),
            Self::Mail => ("mail van", "post car carriage"),
            Self::Luggage => ("luggage van", "baggage car carriage"),
            Self::Diner => Carriage::Diner.names(),
            Self::Saloon => Carriage::Saloon.names(),
            Self::Sleeper => Carriage::Sleeper.names(),
            Self::Pantry => Carriage::Pantry.names(),
            Self::Observation => ("observation car", "carriage"),
            Self::Roof => ("roof", "top rooftop"),
            Self::Crawlway => ("crawlway", "crawlspace crawl space"),
        }
    }

    /// The command for its special action, and the rule that governs that.
    pub fn special(self) -> (&'static str, Rule) {
        match self {
            Self::Cab => ("pull brake", rule::BRAKE),
            Self::Tender => ("stoke fire", rule::STOKE),
            Self::Mail => ("send telegram", rule::TELEGRAPH),
            Self::Luggage => ("shift trunks", rule::SHIFT),
            Self::Diner => ("ring bell", rule::RING),
            Self::Saloon => ("feed parrot", rule::FEED),
            Self::Sleeper => ("search compartment", rule::SEARCH),
            Self::Pantry => ("brew cocoa", rule::BREW),
            Self::Observation => ("uncouple car", rule::UNCOUPLE),
            Self::Roof => ("survey line", rule::SURVEY),
            Self::Crawlway => ("mend fuse", rule::MEND),
        }
    }

    /// "in the saloon", "on the roof".
    pub fn within(self) -> String {
        format!("{} the {self}", if self == Self::Roof { "on" } else { "in" })
    }

    /// Whether it runs on wheels of its own.
    pub fn is_car(self) -> bool {
        !matches!(self, Self::Roof | Self::Crawlway)
    }
}

impl From<Carriage> for Place {
    fn from(carriage: Carriage) -> Self {
        match carriage {
            Carriage::Diner => Self::Diner,
            Carriage::Saloon => Self::Saloon,
            Carriage::Sleeper => Self::Sleeper,
            Carriage::Pantry => Self::Pantry,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    Forward,
    Back,
    Up,
    Down,
}

/// As a save has it.
impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
