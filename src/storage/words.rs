//! Word lists, such as a system dictionary, boiled down to a sample that fits in a save.

use std::collections::BTreeMap;

use super::{Error, Fault, Store, expand_home, limits, text};
use crate::engine::{Rng, Seed, WordList};

const SAMPLE_WORDS: usize = 200;

impl Store {
    /// A sample of the `usable` words in `file`, one to a line. It depends on the seed, and not on
    /// the order of the lines.
    pub fn word_sample(
        &self,
        file: &str,
        seed: &Seed,
        usable: fn(&str) -> bool,
        wanted: &str,
    ) -> Result<WordList, Error> {
        let path = expand_home(file);
        let sample =
            text::read(&self.files.resolve(&path), limits::WORD_LIST_BYTES).and_then(|text| {
                sample(&text, seed, usable).ok_or_else(|| {
                    Fault::Other(format!(
                        "it has no usable word. Give a list of {wanted}, one to a line."
                    ))
                })
            });
        sample.map_err(|fault| fault.at("use the word list", &path))
    }
}

fn sample(text: &str, seed: &Seed, usable: fn(&str) -> bool) -> Option<WordList> {
    let (mut ordinary, mut capitalised) = (Sample::default(), Sample::default());
    for word in text.lines().map(str::trim).filter(|word| !word.contains(char::is_whitespace)) {
        let lower = word.to_lowercase();
        if !word.is_empty() && usable(&lower) {
            let sample = if lower == word { &mut ordinary } else { &mut capitalised };
            sample.offer(lower, seed);
        }
    }
    // In a dictionary a capital marks a name, which is no fair word to guess. In a short list, or
    // one written mostly with capitals, it marks nothing.
    if ordinary.offered < SAMPLE_WORDS || ordinary.offered <= capitalised.offered {
        capitalised.kept.into_values().for_each(|word| ordinary.offer(word, seed));
    }
    let mut words: Vec<&str> = ordinary.kept.values().map(String::as_str).collect();
    words.sort_unstable();
    (!words.is_empty()).then(|| WordList::new(&words))
}

/// Keeps the words with the lowest lots. That takes little memory however long the list is, and
/// neither the order of the words nor repeats can change the outcome.
#[derive(Default)]
struct Sample {
    offered: usize,
    kept: BTreeMap<u64, String>,
}

impl Sample {
    fn offer(&mut self, word: String, seed: &Seed) {
        self.offered += 1;
        self.kept.insert(Rng::lot(seed, &word), word);
        if self.kept.len() > SAMPLE_WORDS {
            self.kept.pop_last();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str, seed: u64) -> Vec<String> {
        let usable = |word: &str| word.bytes().all(|letter| letter.is_ascii_lowercase());
        let sample = sample(text, &Seed::Number(seed), usable);
        sample.iter().flat_map(WordList::iter).map(String::from).collect()
    }

    fn dictionary() -> Vec<String> {
        let letters = || 'a'..='z';
        letters().flat_map(|a| letters().map(move |b| format!("{a}{b}ing"))).collect()
    }

    #[test]
    fn a_short_list_keeps_its_capitalised_words() {
        let list = "Pear\napple\n\n plum \nice cream\ncafé\ndog's\nAPPLE\n";
        assert_eq!(words(list, 1), ["apple", "pear", "plum"]);
    }

    #[test]
    fn a_dictionary_loses_its_names_and_a_list_in_capitals_nothing() {
        let plain = dictionary().join("\n");
        let with_names = format!("{plain}\n{}", plain[..1800].replace("ing", "Town"));
        assert_eq!(words(&with_names, 1), words(&plain, 1));
        assert_eq!(words(&plain.to_uppercase(), 1), words(&plain, 1));
    }

    #[test]
    fn the_sample_follows_the_seed_and_not_the_order() {
        let mut list = dictionary();
        let first = words(&list.join("\n"), 1);
        list.reverse();
        assert_eq!(first.len(), SAMPLE_WORDS);
        assert_eq!(words(&list.join("\n"), 1), first);
        assert_ne!(words(&list.join("\n"), 2), first);
    }
}
