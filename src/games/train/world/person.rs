//! Who is aboard, and where.

use serde::{Deserialize, Serialize};

use super::{Noun, Place, Train};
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

impl Train {
    pub fn passengers(&self) -> impl Iterator<Item = Suspect> + Clone {
        let is_aboard = |who: &Suspect| match self.inquiry() {
            Some(inquiry) => inquiry.cast().passengers().any(|aboard| aboard == *who),
            None => Suspect::CLASSIC.contains(who),
        };
        Suspect::ALL.into_iter().filter(is_aboard)
    }

    pub fn people(&self) -> impl Iterator<Item = Person> {
        use Person::{Countess, Driver, Fireman, Parrot, Steward};
        let others = [Countess, Steward, Driver, Fireman, Parrot];
        self.passengers().map(Person::Passenger).chain(others)
    }

    pub fn people_here(&self) -> impl Iterator<Item = Person> {
        self.people().filter(|person| self.place_of(*person) == self.place)
    }

    pub fn place_of(&self, person: Person) -> Place {
        match person {
            Person::Countess => Place::Sleeper,
            Person::Steward => Place::Diner,
            Person::Driver => Place::Cab,
            Person::Fireman => Place::Tender,
            Person::Parrot => Place::Saloon,
            // He stays there until the stop at the junction sets it alight.
            Person::Passenger(Suspect::Salesman)
                if self.classic().is_some() && !self.layout.done(Place::Cab) =>
            {
                Place::Observation
            }
            Person::Passenger(suspect) => suspect.haunt(),
        }
    }
}

display_as!(Person, |person| Noun::Person(*person));
