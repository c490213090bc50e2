//! Scenery: things that can be examined but not carried.

use super::{Obstacle, Person, Source, Way};
use crate::games::mystery::Suspect;
use crate::games::train::case::Hideout;

#[derive(Debug, PartialEq)]
pub struct Prop {
    /// What commands and saves call it, so it never changes.
    pub id: &'static str,
    /// The other words that it answers to.
    pub words: &'static str,
    pub look: &'static str,
    pub role: Role,
}

/// What comes of handling a prop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Scenery,
    /// It performs the special action of its space.
    Special,
    Passage(Way),
    Door,
    Hideout(Hideout),
    /// Reading it tells every passenger's tastes.
    Orders,
    /// Studying it gives a fact.
    Source(Source),
    Obstacle(Obstacle),
}

pub const fn prop(id: &'static str, words: &'static str, look: &'static str) -> Prop {
    Prop { id, words, look, role: Role::Scenery }
}

impl Prop {
    pub const fn with(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

/// What can be examined anywhere, unless a space has its own.
pub const EVERYWHERE: &[Prop] = &[
    prop(
        "door",
        "doors doorway lock keyhole seal",
        "Built to keep out draughts and the second class.",
    )
    .with(Role::Door),
    prop(
        "myself",
        "me self porter uniform cap boots hand hands watch pocket pockets",
        "Nineteen years a night porter, and never lost so much as a galosh.",
    ),
    prop("gloves", "glove", "White when issued. The Company inspects them at the frontier."),
    prop("stars", "moon", "Thousands, all keeping up with the train without any fuss."),
    prop(
        "night",
        "window windows outside out view snow mountains sky dark darkness frontier \
         viaduct tunnel lake junction",
        "Snow, mountains and a great deal of night, all going the other way.",
    ),
    prop(
        "train",
        "meridian express corridor tail wall walls floor carpet ceiling",
        "The Meridian Express: four hundred tons of varnish, going uphill. `map` shows it.",
    ),
    prop(
        "thief",
        "culprit robber",
        "One of the five passengers. Your `notebook` will show which, once it is full.",
    ),
    prop(
        "tobacco",
        "cigar cigars cigarette cigarettes",
        "All five passengers smoke. `examine` one to see what.",
    ),
    prop(
        "lights",
        "light bulb bulbs lamps switch",
        "The lights all run off the dynamo, by way of a fuse box under the pantry floor.",
    ),
];

/// What can be examined wherever its owner is.
pub const BELONGINGS: &[(Person, Prop)] = &[
    (
        Person::Passenger(Suspect::Major),
        prop(
            "medals",
            "medal ribbons",
            "One is for valour, one for long service and one, on a closer look, for marrows.",
        ),
    ),
    (
        Person::Passenger(Suspect::Actress),
        prop("furs", "fur", "Several foxes, biting one another. None has a sapphire in its mouth."),
    ),
    (
        Person::Passenger(Suspect::Salesman),
        prop(
            "samples",
            "sample buttons button case",
            "He has the case open before you can stop him. Six hundred buttons, and not one of them ninety carats.",
        ),
    ),
    (
        Person::Passenger(Suspect::Doctor),
        prop("couch", "folding", "It folds, and so do most people."),
    ),
    (
        Person::Passenger(Suspect::Novelist),
        prop(
            "typewriter",
            "manuscript page",
            "The page reads: \"'Aha,' said the porter, who had four minutes to live.\"",
        ),
    ),
    (
        Person::Passenger(Suspect::Peer),
        prop("eyeglass", "monocle", "Plain glass. It gives him something to do with one eye."),
    ),
];
