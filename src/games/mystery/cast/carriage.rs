//! The four cars that count, by name. A game deals their order, which gives each its `Car` number.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Carriage {
    Diner,
    Saloon,
    Sleeper,
    Pantry,
}

impl Carriage {
    pub const ALL: [Self; 4] = [Self::Diner, Self::Saloon, Self::Sleeper, Self::Pantry];

    /// Its name, and the other words that it answers to.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Diner => ("dining car", "diner restaurant room carriage"),
            Self::Saloon => ("saloon", "salon lounge bar car carriage"),
            Self::Sleeper => ("sleeping car", "sleeper compartment carriage"),
            Self::Pantry => ("pantry", "porter's kitchen car"),
        }
    }
}

impl fmt::Display for Carriage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().0)
    }
}
