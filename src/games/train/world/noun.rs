//! Whatever can be named.

use parlour::kit::{self, Name};

use super::{Item, Person, Place, Prop, Role};
use crate::games::train::case::Clue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Noun {
    Item(Item),
    Person(Person),
    Place(Place),
    Prop(&'static Prop),
    Clue(Clue),
    Sapphire,
    Satchel,
    Notebook,
    Map,
}

impl Noun {
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Item(item) => item.names(),
            Self::Person(person) => person.names(),
            Self::Place(place) => place.names(),
            Self::Prop(prop) => (prop.id, prop.words),
            Self::Clue(clue) => clue.names(),
            Self::Sapphire => ("sapphire", "blue bishop jewel gem stone aunt"),
            Self::Satchel => ("satchel", "bag inventory"),
            Self::Notebook => ("notebook", "notes clues clue evidence"),
            Self::Map => ("map", ""),
        }
    }

    /// What commands and saves call it.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    pub fn is_item(self) -> bool {
        matches!(self, Self::Item(_))
    }

    pub fn is_person(self) -> bool {
        matches!(self, Self::Person(_))
    }

    pub fn is_passenger(self) -> bool {
        matches!(self, Self::Person(Person::Passenger(_)))
    }

    pub fn item(self) -> Option<Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }

    /// What comes of handling it, if it is a prop.
    pub fn role(self) -> Option<Role> {
        if let Self::Prop(prop) = self { Some(prop.role) } else { None }
    }

    pub fn person(self) -> Option<Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }
}

// As prose has it: "the lamp", "Miss Lark".
display_as!(Noun, |noun| kit::Noun::name(*noun));

impl kit::Noun for Noun {
    fn name(self) -> Name {
        let (id, words) = self.names();
        let name = Name::new(id, words);
        match self {
            Self::Person(person) => person.name(),
            _ if id.ends_with('s') && !id.ends_with("ss") => name.plural(),
            _ => name,
        }
    }
}
