//! The player's own marks and notes. Nothing is ever judged by them.

use std::fmt;

use parlour::kit::listed;
use serde::{Deserialize, Serialize};

use crate::games::mystery::{Hour, Line, Suspect};
use crate::games::train::world::{Inquiry, Person, Place};

pub const MOST_JOTTINGS: usize = 99;
pub const LONGEST_NOTE: usize = 200;

/// It displays as the command that makes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Jotting {
    /// On the statement with this number.
    Statement(usize, Opinion),
    Passenger(Suspect, Opinion),
    Whereabouts(Suspect, Hour, Place),
    Note(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opinion {
    Trusted,
    Doubted,
}

impl Jotting {
    /// Whether the two are marks on the same thing, so that one takes the other's place.
    pub fn overwrites(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Statement(one, _), Self::Statement(other, _)) => one == other,
            (Self::Passenger(one, _), Self::Passenger(other, _)) => one == other,
            (Self::Whereabouts(one, then, _), Self::Whereabouts(other, now, _)) => {
                (one, then) == (other, now)
            }
            _ => self == other,
        }
    }
}

impl Opinion {
    pub fn of_statement(self) -> &'static str {
        if self == Self::Trusted { "true" } else { "false" }
    }

    pub fn of_passenger(self) -> &'static str {
        if self == Self::Trusted { "innocent" } else { "suspect" }
    }
}

impl fmt::Display for Jotting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = |who: &Suspect| Person::Passenger(*who).id();
        match self {
            Self::Statement(number, opinion) => {
                write!(f, "mark {} {}", Line::Statement(*number).id(), opinion.of_statement())
            }
            Self::Passenger(who, opinion) => {
                write!(f, "mark {} {}", id(who), opinion.of_passenger())
            }
            Self::Whereabouts(who, hour, place) => write!(f, "mark {} {hour} {place}", id(who)),
            Self::Note(words) => write!(f, "note {words}"),
        }
    }
}

impl Inquiry {
    /// Why `jotting` has no place in this notebook, if it has none.
    pub fn check(&self, jotting: &Jotting) -> Result<(), String> {
        let givens = self.givens();
        match jotting {
            Jotting::Statement(number, _) if *number >= self.papers().statements.len() => {
                Err("Your `notebook` has no such statement.".into())
            }
            Jotting::Passenger(who, _) | Jotting::Whereabouts(who, ..)
                if self.mystery.seat(*who).is_none() =>
            {
                Err(format!("{who} is not aboard."))
            }
            Jotting::Whereabouts(_, hour, _) if givens.time(*hour).is_none() => Err(format!(
                "The times that count are {}.",
                listed(givens.times().map(|time| givens.hour(time)), "and")
            )),
            Jotting::Whereabouts(.., place) if self.car(*place).is_none() => {
                Err(format!("The cars that count are the {}.", listed(self.cars, "and")))
            }
            Jotting::Note(words)
                if !(1..=LONGEST_NOTE).contains(&words.chars().count())
                    || words.contains(char::is_control) =>
            {
                Err(format!("A note is one line of up to {LONGEST_NOTE} characters."))
            }
            _ => Ok(()),
        }
    }
}
