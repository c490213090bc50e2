//! The staff and the objects that give true facts, and what each could know.

use serde::{Deserialize, Serialize};

use crate::games::train::world::{Action, Noun, Person, Place, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Steward,
    OrderBook,
    Parrot,
    Camera,
    Countess,
    Scales,
    NightBook,
    Fireman,
    /// His report comes with the telegram.
    Signalman,
}

impl Source {
    /// These know only their own car. Each car that counts is dealt one of them.
    #[rustfmt::skip]
    pub const INSIDE: [Self; 7] = [
        Self::Steward, Self::OrderBook, Self::Parrot, Self::Camera, Self::Countess, Self::Scales,
        Self::NightBook,
    ];

    /// These see the train from outside, and so into any car.
    pub const OUTSIDE: [Self; 2] = [Self::Fireman, Self::Signalman];

    pub fn place(self) -> Place {
        match self {
            Self::Steward | Self::OrderBook => Place::Diner,
            Self::Parrot | Self::Camera => Place::Saloon,
            Self::Countess | Self::Scales => Place::Sleeper,
            Self::NightBook => Place::Pantry,
            Self::Fireman => Place::Tender,
            Self::Signalman => Place::Mail,
        }
    }

    /// The move that gets its fact, unless that comes by telegram.
    pub fn consultation(self) -> Option<Action> {
        let talk = self.person().map(|person| Action::Ask(person, Topic::Night));
        talk.or(self.prop().map(|prop| Action::Study(Noun::Prop(prop))))
    }

    pub fn person(self) -> Option<Person> {
        match self {
            Self::Steward => Some(Person::Steward),
            Self::Parrot => Some(Person::Parrot),
            Self::Countess => Some(Person::Countess),
            Self::Fireman => Some(Person::Fireman),
            _ => None,
        }
    }
}
