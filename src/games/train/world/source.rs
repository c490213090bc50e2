//! The staff and the objects that give true facts, and what each could know.

use super::{Person, Place};

table! {
    pub enum Source;

    pub fn place(self) -> Place {
        Steward => Place::Diner,
        OrderBook => Place::Diner,
        Parrot => Place::Saloon,
        Camera => Place::Saloon,
        Countess => Place::Sleeper,
        Scales => Place::Sleeper,
        NightBook => Place::Pantry,
        Fireman => Place::Tender,
        // His report comes with the telegram.
        Signalman => Place::Mail,
    }
}

impl Source {
    /// These know only their own car. Each car that counts is dealt one of them.
    pub const INSIDE: [Self; 7] = *Self::ALL.first_chunk().unwrap();

    /// These see the train from outside, and so into any car.
    pub const OUTSIDE: [Self; 2] = [Self::Fireman, Self::Signalman];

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
