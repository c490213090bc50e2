//! Accents: in English they mark a stray loanword, and in other languages they are everywhere.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Entry, Shape, Wanted};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accents {
    /// So a word that has one is skipped, unless the game can use it.
    Kept,
    Dropped,
}

impl Accents {
    /// Accents are dropped if over a tenth of the words could not be used with them. An English
    /// dictionary, or any scrap of one, gives itself away by its possessives and is left alone.
    pub fn of(text: &str, shape: &Shape, wanted: Wanted) -> Self {
        if text.is_ascii() {
            return Self::Kept;
        }
        let (mut words, mut accented, mut possessives) = (0, 0, 0);
        shape.read(text, &mut |entry| {
            if let Entry::Word(word) = entry {
                let lower = word.to_lowercase();
                words += 1;
                accented +=
                    usize::from(without_accents(&lower).is_some() && !(wanted.usable)(&lower));
                possessives += usize::from(word.ends_with("'s"));
            }
        });
        let are_common = |count: usize| count * 10 > words;
        if are_common(accented) && !are_common(possessives) { Self::Dropped } else { Self::Kept }
    }
}

/// A lower-case word as it is spelt on an English keyboard, if that is different.
pub fn without_accents(word: &str) -> Option<String> {
    if word.is_ascii() {
        return None;
    }
    let mut bare = String::new();
    for letter in word.nfd().filter(|letter| !is_combining_mark(*letter)) {
        // Unicode does not take these apart.
        match letter {
            'ß' => bare += "ss",
            'æ' => bare += "ae",
            'œ' => bare += "oe",
            'þ' => bare += "th",
            'ø' => bare += "o",
            'ł' => bare += "l",
            'đ' | 'ð' => bare += "d",
            'ħ' => bare += "h",
            'ı' => bare += "i",
            _ => bare.push(letter),
        }
    }
    (bare != word).then_some(bare)
}
