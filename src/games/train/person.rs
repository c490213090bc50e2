//! Who is aboard, and where.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::place::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Suspect {
    Major,
    Actress,
    Professor,
    Nun,
    Salesman,
}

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

impl Suspect {
    pub const ALL: [Self; 5] =
        [Self::Major, Self::Actress, Self::Professor, Self::Nun, Self::Salesman];
}

impl Person {
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Countess, Self::Steward, Self::Driver, Self::Fireman, Self::Parrot];
        Suspect::ALL.into_iter().map(Self::Passenger).chain(others)
    }

    pub fn place(self, layout: &Layout) -> Place {
        match self {
            Self::Countess => Place::Sleeper,
            Self::Driver => Place::Cab,
            Self::Fireman => Place::Tender,
            Self::Steward | Self::Passenger(Suspect::Professor | Suspect::Nun) => Place::Diner,
            Self::Parrot | Self::Passenger(Suspect::Major | Suspect::Actress) => Place::Saloon,
            // The stop at the junction sets his car alight.
            Self::Passenger(Suspect::Salesman) if layout.done(Place::Cab) => Place::Pantry,
            Self::Passenger(Suspect::Salesman) => Place::Observation,
        }
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.manner().title)
    }
}

impl fmt::Display for Suspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Person::Passenger(*self).fmt(f)
    }
}
