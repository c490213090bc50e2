//! Draws a seed's words from a list of any length.

use std::collections::BTreeMap;

use crate::engine::{Rng, Seed, WordList};

/// Keeps the words with the lowest lots, so that neither the order of the words nor repeats can
/// change the outcome.
#[derive(Default)]
pub struct Sample {
    /// One for each word offered.
    lots: Vec<u64>,
    kept: BTreeMap<u64, String>,
}

impl Sample {
    pub const WORDS: usize = 200;

    pub fn offer(&mut self, word: String, seed: &Seed) {
        let lot = Rng::lot(seed, &word);
        self.lots.push(lot);
        self.keep(lot, word);
    }

    pub fn offered(&self) -> usize {
        self.lots.len()
    }

    pub fn absorb(&mut self, other: Self) {
        self.lots.extend(other.lots);
        other.kept.into_iter().for_each(|(lot, word)| self.keep(lot, word));
    }

    /// The words, if there are any, and how many different ones they were drawn from.
    pub fn finish(mut self) -> Option<(WordList, usize)> {
        self.lots.sort_unstable();
        self.lots.dedup();
        let mut words: Vec<&str> = self.kept.values().map(String::as_str).collect();
        words.sort_unstable();
        (!words.is_empty()).then(|| (WordList::new(&words), self.lots.len()))
    }

    fn keep(&mut self, lot: u64, word: String) {
        self.kept.insert(lot, word);
        if self.kept.len() > Self::WORDS {
            self.kept.pop_last();
        }
    }
}
