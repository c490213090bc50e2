//! Tells the player what was made of a word list.

use std::collections::BTreeMap;

use super::{Accents, Sample, Shape, Wanted};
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
pub struct Tally(BTreeMap<Skip, (usize, String)>);

impl Tally {
    const EXAMPLE_CHARS: usize = 30;

    pub fn skip(&mut self, why: Skip, example: &str, count: usize) {
        if count > 0 {
            let first = || (0, example.chars().take(Self::EXAMPLE_CHARS).collect());
            self.0.entry(why).or_insert_with(first).0 += count;
        }
    }

    /// It names only words that were skipped, and so gives none away.
    pub fn account(&self, kept: usize, shape: &Shape, accents: Accents, wanted: Wanted) -> String {
        let mut account = format!("Kept {} from {}", counted(kept, "word"), shape.description());
        if accents == Accents::Dropped {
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
