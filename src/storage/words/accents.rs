//! Accents: in English they mark a stray loanword, and in other languages they are everywhere.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Entry, Shape, Wanted};

/// Accents are dropped if over a tenth of the words could not be used with them. An English
/// dictionary, or any scrap of one, gives itself away by its possessives and is left alone.
pub fn are_dropped(text: &str, shape: &Shape, wanted: Wanted) -> bool {
    let (mut words, mut accented, mut possessives) = (0, 0, 0);
    shape.read(text, &mut |entry| {
        if let Entry::Word(word) = entry {
            let lower = word.to_lowercase();
            words += 1;
            accented += usize::from(without_accents(&lower).is_some() && !(wanted.usable)(&lower));
            possessives += usize::from(word.ends_with("'s"));
        }
    });
    accented * 10 > words && possessives * 10 <= words
}

/// A lower-case word as it is spelt on an English keyboard, if that is different.
pub fn without_accents(word: &str) -> Option<String> {
    if word.is_ascii() {
        return None;
    }
    let mut bare: String = word.nfd().filter(|letter| !is_combining_mark(*letter)).collect();
    // Unicode does not take these apart.
    for (letter, plain) in "ßæœþøłđðħı".chars().zip("ss ae oe th o l d d h i".split(' '))
    {
        bare = bare.replace(letter, plain);
    }
    (bare != word).then_some(bare)
}
