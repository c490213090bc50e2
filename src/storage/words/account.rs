//! Tells the player what was made of a word list.

use std::collections::BTreeMap;

use super::{Sample, Shape, Wanted};
use crate::kit::{counted, listed};

/// Why something in a list is not played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Heading,
    Phrase,
    Name,
    Accented,
    Repeat,
    Unusable,
}

impl Skip {
    fn noun(self) -> &'static str {
        match self {
            Self::Heading => "heading",
            Self::Phrase => "phrase",
            Self::Name => "capitalised name",
            Self::Accented => "accented word",
            Self::Repeat => "repeat",
            Self::Unusable => "unusable word",
        }
    }
}

/// How often each reason held, and the first time that it did.
#[derive(Default)]
pub struct Skipped(BTreeMap<Skip, (usize, String)>);

impl Skipped {
    const EXAMPLE_CHARS: usize = 30;

    pub fn add(&mut self, why: Skip, example: &str, count: usize) {
        if count > 0 {
            let first = || (0, example.chars().take(Self::EXAMPLE_CHARS).collect());
            self.0.entry(why).or_insert_with(first).0 += count;
        }
    }

    /// It names only words that were skipped, and so gives none away.
    pub fn account(
        &self,
        kept: usize,
        shape: &Shape,
        drops_accents: bool,
        wanted: Wanted,
    ) -> String {
        let source = match shape {
            Shape::Table(table) => &format!("column {} of the table", table.column + 1),
            Shape::Hunspell => "the dictionary",
            _ => "the list",
        };
        let mut account = format!("Kept {} from {source}", counted(kept, "word"));
        if drops_accents {
            account += ", without their accents";
        }
        if kept > Sample::WORDS {
            account += &format!("; this game draws on {} of them", Sample::WORDS);
        }
        if !self.0.is_empty() {
            let reasons = self.0.iter().map(|(why, (count, example))| {
                let amount = counted(count, why.noun());
                match (count, example.as_str()) {
                    (_, "") => amount,
                    (1, _) => format!("{amount} (\"{example}\")"),
                    _ => format!("{amount} (such as \"{example}\")"),
                }
            });
            account += &format!(". Skipped {}", listed(reasons, "and"));
        }
        if self.0.contains_key(&Skip::Unusable) || self.0.contains_key(&Skip::Accented) {
            account += &format!(". The game takes {}", wanted.description);
        }
        account + "."
    }
}
