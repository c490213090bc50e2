//! The ids of the spaces, the four ways between them, and what can bar a way.

use parlour::Rule;
use serde::{Deserialize, Serialize};

use crate::games::mystery::Carriage;
use crate::games::train::rule;

table! {
    /// Names a space, whether or not it is part of the train just now.
    pub enum Place;

    /// Its name, and the other words that it answers to.
    pub fn names(self) -> (&'static str, &'static str) {
        Cab => ("cab", "engine locomotive footplate driver's"),
        Tender => ("tender", "coal"),
        Mail => ("mail van", "post car carriage"),
        Luggage => ("luggage van", "baggage car carriage"),
        Diner => Carriage::Diner.names(),
        Saloon => Carriage::Saloon.names(),
        Sleeper => Carriage::Sleeper.names(),
        Pantry => Carriage::Pantry.names(),
        Observation => ("observation car", "carriage"),
        Roof => ("roof", "top rooftop"),
        Crawlway => ("crawlway", "crawlspace crawl space"),
    }
}

impl Place {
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

display_as!(Place, |place| place.names().0);

table! {
    pub enum Way;

    /// The first is the one that prose and journals use.
    pub fn names(self) -> &'static [&'static str] {
        Forward => &["forward", "forwards", "f", "fore", "ahead", "front"],
        Back => &["back", "backward", "backwards", "b", "aft", "rear"],
        Up => &["up", "u"],
        Down => &["down", "d"],
    }
}

display_as!(Way, |way| way.names()[0]);

/// Once lifted, a barrier never returns, so nothing that was dropped can be cut off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Barrier {
    Lock,
    Trunks,
    Seal,
    Sparks,
    Ice,
}
