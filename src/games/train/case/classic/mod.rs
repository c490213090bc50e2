//! The facts of the crime, and what follows from knowing some of them.
//!
//! Three arguments each clear somebody. The clock and the log give the landmark at which the theft
//! took place, and so a good alibi. The token and the telegram give one habit of the thief. The
//! note gives another.

pub mod deal;
mod evidence;

use serde::{Deserialize, Serialize};

use super::Hideout;
use crate::games::mystery::Suspect;
pub use evidence::{Alias, Clue, Habit, Landmark};

/// When the train passed each landmark of the log.
const TIMES: [&str; 3] = ["11.10", "11.30", "11.50"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassicCase {
    pub thief: Suspect,
    pub hideout: Hideout,
    /// In the order of [`Suspect::CLASSIC`].
    pub dossiers: [Dossier; 5],
    /// The landmarks in the order that the train passed them.
    pub log: [Landmark; 3],
    /// Where the train was at the moment of the theft.
    pub scene: Landmark,
    /// What the police know of each thief, in the order of [`Alias::ALL`].
    pub wanted: [Habit; 3],
    pub alias: Alias,
    /// What the thief's note betrays.
    pub trace: Habit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dossier {
    /// One from each pair of [`Habit::PAIRS`].
    #[serde(rename = "marks")]
    pub habits: [Habit; 4],
    pub alibi: Landmark,
}

/// Why a passenger cannot be the thief.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Defence {
    Alibi,
    NotTheAlias,
    NotTheWriter,
}

impl Suspect {
    pub const CLASSIC: [Self; 5] =
        [Self::Major, Self::Actress, Self::Professor, Self::Nun, Self::Salesman];
}

impl ClassicCase {
    pub fn dossier(&self, suspect: Suspect) -> Dossier {
        self.dossiers[suspect as usize]
    }

    pub fn habit_of(&self, alias: Alias) -> Habit {
        self.wanted[alias as usize]
    }

    pub fn time_of(&self, landmark: Landmark) -> &'static str {
        let entry = self.log.iter().zip(TIMES).find(|(passed, _)| **passed == landmark);
        entry.map_or("", |(_, time)| time)
    }

    /// What the police know of one of the three thieves.
    pub fn wanted_notice(&self, alias: Alias) -> String {
        format!("The {alias} leaves {} and {}.", alias.token(), self.habit_of(alias))
    }

    /// What clears `suspect` in the eyes of somebody who has only `clues`.
    pub fn defence(&self, suspect: Suspect, clues: &[Clue]) -> Option<Defence> {
        let Dossier { habits, alibi } = self.dossier(suspect);
        let has = |clue| clues.contains(&clue);
        let could_be = |alias| {
            (alias == self.alias || !has(Clue::Token)) && habits.contains(&self.habit_of(alias))
        };
        if has(Clue::Clock) && has(Clue::Log) && alibi == self.scene {
            Some(Defence::Alibi)
        } else if has(Clue::Telegram) && !Alias::ALL.into_iter().any(could_be) {
            Some(Defence::NotTheAlias)
        } else if has(Clue::Note) && !habits.contains(&self.trace) {
            Some(Defence::NotTheWriter)
        } else {
            None
        }
    }

    /// Whether the clues leave the thief alone, and every one of them is needed for that.
    pub fn is_fair(&self) -> bool {
        let left = |clues: &[Clue]| -> Vec<Suspect> {
            Suspect::CLASSIC.into_iter().filter(|one| self.defence(*one, clues).is_none()).collect()
        };
        let needed = |missing: Clue| {
            let others: Vec<Clue> = Clue::ALL.into_iter().filter(|clue| *clue != missing).collect();
            left(&others).len() > 1
        };
        left(&Clue::ALL) == [self.thief] && Clue::ALL.into_iter().all(needed)
    }
}
