//! The facts of a case, put into words.

use std::fmt;

use serde::Serialize;

use crate::games::train::case::{Alias, ClassicCase, Clue, Landmark, Mark};

/// When the train passed each landmark of the log.
const TIMES: [&str; 3] = ["11.10", "11.30", "11.50"];

impl ClassicCase {
    pub fn time_of(&self, landmark: Landmark) -> &'static str {
        let entry = self.log.iter().zip(TIMES).find(|(passed, _)| **passed == landmark);
        entry.map_or("", |(_, time)| time)
    }

    /// What the police know of one of the three thieves.
    pub fn wanted_notice(&self, alias: Alias) -> String {
        format!("The {alias} leaves {} and {}.", alias.token(), self.mark_of(alias))
    }
}

impl Clue {
    /// Its name, and the other words that it answers to.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Clock => ("clock", "travelling stopped broken"),
            Self::Log => ("log", "driver's book logbook times"),
            Self::Token => ("token", "black feather playing calling card paper rose"),
            Self::Telegram => ("telegram", "police reply message magpie joker florist thieves"),
            Self::Note => ("note", "thief's oilskin packet"),
        }
    }
}

impl Alias {
    pub fn token(self) -> &'static str {
        match self {
            Self::Magpie => "a black feather",
            Self::Joker => "a playing card",
            Self::Florist => "a paper rose",
        }
    }
}

impl Landmark {
    pub fn passing(self) -> &'static str {
        match self {
            Self::Viaduct => "all the way across the viaduct",
            Self::Tunnel => "all the way through the tunnel",
            Self::Lake => "all the way along the lake",
        }
    }
}

impl Mark {
    /// How it shows on the thief's note.
    pub fn trace(self) -> &'static str {
        match self {
            Self::LeftHanded => "is smudged as only a left hand smudges",
            Self::RightHanded => "slopes as only a right hand slopes",
            Self::Cigars => "has cigar ash in its folds",
            Self::Cigarettes => "is pencilled on a cigarette paper",
            Self::Tea => "bears the ring of a teacup",
            Self::Coffee => "bears the ring of a coffee cup",
            Self::Peppermints => "was licked shut, and smells of peppermint",
            Self::Liquorice => "was licked shut, and is black with liquorice",
        }
    }
}

/// Reads on from a name: "Mr Dimmock smokes cigars".
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::LeftHanded => "is left-handed",
            Self::RightHanded => "is right-handed",
            Self::Cigars => "smokes cigars",
            Self::Cigarettes => "smokes cigarettes",
            Self::Tea => "drinks tea",
            Self::Coffee => "drinks coffee",
            Self::Peppermints => "eats peppermints",
            Self::Liquorice => "eats liquorice",
        })
    }
}

/// As a save has it.
impl fmt::Display for Landmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Alias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Magpie => "Magpie",
            Self::Joker => "Joker",
            Self::Florist => "Florist",
        })
    }
}
