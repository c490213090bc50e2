//! The player's own marks and notes. Nothing is ever judged by them.

use std::fmt;

use parlour::kit::{capitalised, counted, listed};
use serde::{Deserialize, Serialize};

use super::{Casebook, Guess, Mentions, digits};
use crate::games::mystery::cast::{Carriage, Suspect};
use crate::games::mystery::logic::{Hour, Line, Seat, Time};

const MOST_JOTTINGS: usize = 99;
const LONGEST_NOTE: usize = 200;
const NO_SUCH_JOTTING: &str =
    "You have pencilled in no such thing. Your `notebook` shows what you have.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Jottings(pub Vec<Jotting>);

/// A move of the pencil. It displays as its command.
#[derive(Clone, Debug, PartialEq)]
pub enum Pencilling {
    Write(Jotting),
    /// Rubs out the jotting at this place, or else all of them.
    Erase(Option<usize>),
    /// Rubs out the mark on one car of a square.
    Uncross(Suspect, Hour, Carriage),
}

/// It displays as the command that makes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Jotting {
    /// On the statement with this number.
    Statement(usize, Opinion),
    Passenger(Suspect, Opinion),
    Whereabouts(Suspect, Hour, Guess),
    Note(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opinion {
    Trusted,
    Doubted,
}

impl Jottings {
    /// The place of the mark on the same thing as `jotting`, or else the first free place.
    pub fn place_for(&self, jotting: &Jotting) -> usize {
        self.0.iter().position(|old| jotting.overwrites(old)).unwrap_or(self.0.len())
    }

    pub fn has_room(&self, jotting: &Jotting) -> bool {
        self.place_for(jotting) < MOST_JOTTINGS
    }

    fn write(&mut self, jotting: Jotting) -> Result<String, &'static str> {
        let place = self.place_for(&jotting);
        match (self.0.get_mut(place), jotting) {
            (Some(Jotting::Whereabouts(.., old)), Jotting::Whereabouts(.., new)) => old.amend(new),
            (Some(old), new) => *old = new,
            (None, new) if place < MOST_JOTTINGS => self.0.push(new),
            (None, _) => return Err("The margins are full. `erase` something first."),
        }
        Ok(format!("You pencil it in as P{}: {}", place + 1, self.0[place].sentence()))
    }

    fn uncross(&mut self, who: Suspect, hour: Hour, car: Carriage) -> Result<String, &'static str> {
        let place = self.place_for(&Jotting::Whereabouts(who, hour, Guess::default()));
        match self.0.get_mut(place) {
            Some(Jotting::Whereabouts(.., guess)) if guess.has(car) => {
                if guess.chosen.len() + guess.crossed.len() == 1 {
                    return self.erase(Some(place));
                }
                guess.rub_out(car);
                Ok(format!("That leaves P{}: {}", place + 1, self.0[place].sentence()))
            }
            _ => Err(NO_SUCH_JOTTING),
        }
    }

    fn erase(&mut self, place: Option<usize>) -> Result<String, &'static str> {
        match place {
            None if !self.0.is_empty() => {
                Ok(format!("You rub out {}.", counted(self.0.drain(..).len(), "jotting")))
            }
            Some(place) if place < self.0.len() => {
                Ok(format!("You rub out P{}: {}", place + 1, self.0.remove(place).sentence()))
            }
            _ => Err(NO_SUCH_JOTTING),
        }
    }

    pub fn on_statement(&self, number: usize) -> Option<Opinion> {
        Opinion::BOTH.into_iter().find(|it| self.0.contains(&Jotting::Statement(number, *it)))
    }

    pub fn on_passenger(&self, who: Suspect) -> Option<Opinion> {
        Opinion::BOTH.into_iter().find(|it| self.0.contains(&Jotting::Passenger(who, *it)))
    }

    /// All but the notes.
    pub fn marks(&self) -> impl Iterator<Item = &Jotting> {
        self.0.iter().filter(|jotting| !matches!(jotting, Jotting::Note(_)))
    }
}

impl Pencilling {
    /// Reads back exactly what it displays as, for a journal.
    pub fn recall(entry: &str) -> Option<Self> {
        Some(match entry.strip_prefix("erase ") {
            None => Self::Write(Jotting::recall(entry)?),
            Some("all") => Self::Erase(None),
            Some(square) if let Some((who, hour, guess)) = recall_square(square) => {
                Some(Self::Uncross(who, hour, *guess.chosen.first()?))
                    .filter(|it| it.to_string() == entry)?
            }
            Some(label) => {
                Self::Erase(Some(digits(label.strip_prefix('p')?)?.checked_sub(1)?.into()))
            }
        })
    }
}

/// Such as "lark 11.45 not pantry".
fn recall_square(words: &str) -> Option<(Suspect, Hour, Guess)> {
    let with_rest = |who: Suspect| Some((who, words.strip_prefix(who.id())?.strip_prefix(' ')?));
    let (who, rest) = Suspect::ALL.into_iter().find_map(with_rest)?;
    let (hour, cars) = rest.split_once(' ')?;
    Some((who, Hour::parse(hour)?, Guess::recall(cars)?))
}

impl Jotting {
    fn recall(entry: &str) -> Option<Self> {
        if let Some(words) = entry.strip_prefix("note ") {
            return Some(Self::Note(words.into()));
        }
        let marked = entry.strip_prefix("mark ")?;
        let marks: Vec<Self> = match (&Mentions::of(marked, "").lines[..], recall_square(marked)) {
            (&[Line::Statement(number)], _) => {
                Opinion::BOTH.map(|it| Self::Statement(number, it)).into()
            }
            (_, Some((who, hour, guess))) => vec![Self::Whereabouts(who, hour, guess)],
            _ => (Suspect::ALL.into_iter())
                .flat_map(|who| Opinion::BOTH.map(|it| Self::Passenger(who, it)))
                .collect(),
        };
        marks.into_iter().find(|mark| mark.to_string() == entry)
    }

    pub fn guess(&self) -> Option<&Guess> {
        if let Self::Whereabouts(.., guess) = self { Some(guess) } else { None }
    }

    /// As the notebook has it.
    pub fn sentence(&self) -> String {
        match self {
            Self::Statement(number, opinion) => {
                format!("{} is {}.", Line::Statement(*number), opinion.of_statement())
            }
            Self::Passenger(who, opinion) => format!("{who} is {}.", opinion.of_passenger()),
            Self::Whereabouts(who, hour, guess) => {
                format!("{who} was {} at {hour}.", guess.clause())
            }
            Self::Note(words) => format!("\"{}\"", capitalised(words)),
        }
    }

    /// Whether the two are marks on the same thing, so that one takes the other's place.
    fn overwrites(&self, other: &Self) -> bool {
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
    pub const BOTH: [Self; 2] = [Self::Trusted, Self::Doubted];

    /// The one that a player means by `word`.
    pub fn named(word: &str) -> Option<Self> {
        match word {
            "true" | "trusted" | "innocent" | "cleared" | "clear" | "honest" => Some(Self::Trusted),
            "false" | "lie" | "doubted" | "doubtful" | "suspect" | "guilty" | "thief" => {
                Some(Self::Doubted)
            }
            _ => None,
        }
    }

    pub fn of_statement(self) -> &'static str {
        if self == Self::Trusted { "true" } else { "false" }
    }

    pub fn of_passenger(self) -> &'static str {
        if self == Self::Trusted { "innocent" } else { "suspect" }
    }
}

impl fmt::Display for Pencilling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Write(jotting) => jotting.fmt(f),
            Self::Erase(Some(place)) => write!(f, "erase p{}", place + 1),
            Self::Erase(None) => f.write_str("erase all"),
            Self::Uncross(who, hour, car) => write!(f, "erase {} {hour} {car}", who.id()),
        }
    }
}

impl fmt::Display for Jotting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Statement(number, opinion) => {
                write!(f, "mark {} {}", Line::Statement(*number).id(), opinion.of_statement())
            }
            Self::Passenger(who, opinion) => {
                write!(f, "mark {} {}", who.id(), opinion.of_passenger())
            }
            Self::Whereabouts(who, hour, guess) => write!(f, "mark {} {hour} {guess}", who.id()),
            Self::Note(words) => write!(f, "note {words}"),
        }
    }
}

impl Casebook<'_> {
    /// What the player has pencilled into a square.
    pub fn guess(&self, who: Seat, time: Time) -> Option<&Guess> {
        self.jottings.0.iter().find_map(|jotting| match jotting {
            Jotting::Whereabouts(name, hour, guess) => {
                ((*name, *hour) == (self.name(who), self.hour(time))).then_some(guess)
            }
            _ => None,
        })
    }

    /// The jottings after `pencilling` and what to say of it, or else why it cannot be done.
    pub fn pencil(&self, pencilling: Pencilling) -> Result<(Jottings, String), String> {
        let mut jottings = self.jottings.clone();
        let news = match pencilling {
            Pencilling::Write(jotting) => {
                self.check(&jotting)?;
                jottings.write(jotting)?
            }
            Pencilling::Erase(place) => jottings.erase(place)?,
            Pencilling::Uncross(who, hour, car) => jottings.uncross(who, hour, car)?,
        };
        Ok((jottings, news))
    }

    /// The moves of the pencil that Tab offers.
    pub fn pencillings(&self) -> impl Iterator<Item = Pencilling> {
        let marks = Opinion::BOTH.into_iter().flat_map(|opinion| {
            let statements =
                self.papers.numbered().map(move |(it, _)| Jotting::Statement(it, opinion));
            statements
                .chain(self.cast.passengers().map(move |who| Jotting::Passenger(who, opinion)))
        });
        let erasures = (0..self.jottings.0.len()).map(|place| Pencilling::Erase(Some(place)));
        marks.map(Pencilling::Write).chain(erasures)
    }

    /// Why `jotting` has no place in this notebook, if it has none.
    fn check(&self, jotting: &Jotting) -> Result<(), String> {
        match jotting {
            Jotting::Statement(number, _) if *number >= self.papers.statements.len() => {
                Err("Your `notebook` has no such statement.".into())
            }
            Jotting::Passenger(who, _) | Jotting::Whereabouts(who, ..)
                if self.cast.seat(*who).is_none() =>
            {
                Err(format!("{who} is not aboard."))
            }
            Jotting::Whereabouts(_, hour, _) => self.check_hour(*hour),
            Jotting::Note(words)
                if !(1..=LONGEST_NOTE).contains(&words.chars().count())
                    || words.contains(char::is_control) =>
            {
                Err(format!("A note is one line of up to {LONGEST_NOTE} characters."))
            }
            _ => Ok(()),
        }
    }

    pub fn check_hour(&self, hour: Hour) -> Result<(), String> {
        let givens = self.papers.givens;
        let reason = || format!("The times that count are {}.", listed(givens.hours(), "and"));
        givens.time(hour).map(drop).ok_or_else(reason)
    }

    /// Whether the player could have made all the jottings that a save holds.
    pub fn has_sound_jottings(&self) -> bool {
        let Jottings(jottings) = self.jottings;
        jottings.len() <= MOST_JOTTINGS && jottings.iter().all(|it| self.check(it).is_ok())
    }
}
