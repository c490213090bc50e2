//! Who is aboard, and where.

use parlour::kit::{Name, Noun};
use serde::{Deserialize, Serialize};

use super::Place;
use crate::games::mystery::Suspect;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Person {
    Countess,
    Steward,
    Driver,
    Fireman,
    Parrot,
    #[serde(untagged)]
    Passenger(Suspect),
}

impl Person {
    /// The id that commands and saves call them by, and the other words that they answer to.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Passenger(suspect) => suspect.names(),
            Self::Countess => ("countess", "zelenka dowager victim woman lady owner"),
            Self::Steward => ("steward", "anatole waiter man"),
            Self::Driver => ("driver", "kovacs engineer man"),
            Self::Fireman => ("fireman", "bruno stoker man"),
            Self::Parrot => ("parrot", "polly bird beak foot claw"),
        }
    }

    pub fn id(self) -> &'static str {
        self.names().0
    }
}

impl Suspect {
    /// Where they are to be found, now that it is all over.
    pub fn haunt(self) -> Place {
        match self {
            Self::Major | Self::Actress => Place::Saloon,
            Self::Professor | Self::Nun => Place::Diner,
            Self::Doctor | Self::Novelist => Place::Sleeper,
            Self::Salesman | Self::Peer => Place::Pantry,
        }
    }
}

impl Noun for Person {
    fn name(self) -> Name {
        let (id, synonyms) = self.names();
        let name = Name::new(id, synonyms);
        match self {
            Self::Passenger(suspect) => suspect.name(),
            Self::Countess => name.titled("the Countess").woman(),
            Self::Parrot => name.creature(),
            Self::Steward | Self::Driver | Self::Fireman => name.man(),
        }
    }
}

display_as!(Person, |person| person.name());
