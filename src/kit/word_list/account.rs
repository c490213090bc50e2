//! What is passed over in a word list, and how the player is told.

use std::collections::BTreeMap;
use std::fmt;

use crate::engine::printable;
use crate::kit::{counted, listed};

const EXAMPLE_CHARS: usize = 30;

/// Why something in a list is not played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Heading,
    Note,
    Cell,
    Phrase,
    Name,
    Accented,
    Repeat,
    Unusable,
}

/// How often each reason held, and the first time that it did. It displays as a sentence, if any.
#[derive(Default)]
pub struct Skipped(BTreeMap<Skip, (usize, String)>);

impl Skipped {
    pub fn add(&mut self, why: Skip, example: &str, count: usize) {
        if count > 0 {
            let first = || (0, example.trim().chars().take(EXAMPLE_CHARS).collect());
            self.0.entry(why).or_insert_with(first).0 += count;
        }
    }

    /// How to have more of the list played, in a game that `takes` such words.
    pub fn advice(&self, takes: &str) -> String {
        let mut advice = String::new();
        if self.0.contains_key(&Skip::Cell) {
            advice += " To play every word, put one on each line.";
        }
        if self.0.contains_key(&Skip::Unusable) || self.0.contains_key(&Skip::Accented) {
            advice += &format!(" The game takes {takes}.");
        }
        advice
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons = self.0.iter().map(|(why, (count, example))| {
            let noun = match why {
                Skip::Heading => "heading",
                Skip::Note => "note",
                Skip::Cell => "other cell",
                Skip::Phrase => "phrase",
                Skip::Name => "capitalised name",
                Skip::Accented => "accented word",
                Skip::Repeat => "repeat",
                Skip::Unusable => "unusable word",
            };
            let (amount, example) = (counted(count, noun), printable(example));
            match count {
                _ if example.is_empty() => amount,
                1 => format!("{amount} (\"{example}\")"),
                _ => format!("{amount} (such as \"{example}\")"),
            }
        });
        if self.0.is_empty() { Ok(()) } else { write!(f, " Skipped {}.", listed(reasons, "and")) }
    }
}
