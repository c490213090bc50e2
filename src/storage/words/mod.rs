//! Word lists, from a teacher's ten spellings to a dictionary, boiled down to a sample that fits
//! in a save.

mod accents;
mod account;
mod line;
mod sample;
mod shape;
mod table;
#[cfg(test)]
mod tests;

use super::limits::WORD_LIST_BYTES;
use super::{Error, FileError, Key, Shelf};
use crate::engine::{Seed, WordList};
use accents::without_accents;
use account::{Skip, Skipped};
use sample::Sample;
use shape::{Entry, Shape};

/// The words that a game can use.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub usable: fn(&str) -> bool,
    /// Such as "words of 4 to 9 letters".
    pub description: &'static str,
}

/// What was made of a word list.
pub(crate) struct Sifted {
    pub sample: WordList,
    /// How many words were kept, and why any were skipped.
    pub account: String,
    /// Each line was taken for a word, as it stood.
    pub is_literal: bool,
}

/// Reads the word list under `key`. The sample depends on the seed, and not on the order of the words.
pub fn sift(shelf: &dyn Shelf, key: Key<'_>, seed: &Seed, wanted: Wanted) -> Result<Sifted, Error> {
    let reading = shelf.read(key, WORD_LIST_BYTES).and_then(|text| {
        read(&text, &shelf.place(key), seed, wanted).ok_or_else(|| {
            FileError::Other(format!(
                "it has no usable word. Give a list of {}, one to a line.",
                wanted.description
            ))
        })
    });
    reading.map_err(|fault| shelf.cannot("use the word list", key, fault))
}

fn read(text: &str, file: &str, seed: &Seed, wanted: Wanted) -> Option<Sifted> {
    // A list that is copied from a page has no-break spaces among the others.
    let text = &text.replace('\u{a0}', " ");
    let shape = Shape::of(text, file);
    let drops_accents = !text.is_ascii() && accents::are_dropped(text, &shape, wanted);
    let (mut ordinary, mut capitalised) = (Sample::default(), Sample::default());
    let (mut skipped, mut first_capitalised) = (Skipped::default(), None);
    shape.read(text, &mut |entry| match entry {
        Entry::Heading(heading) => skipped.add(Skip::Heading, heading, 1),
        Entry::Word(word) => match playable(word, drops_accents, wanted) {
            Err(why) => skipped.add(why, word, 1),
            Ok(spelling) if word.to_lowercase() == word => ordinary.offer(spelling, seed),
            Ok(spelling) => {
                first_capitalised.get_or_insert_with(|| word.to_owned());
                capitalised.offer(spelling, seed);
            }
        },
    });

    // In a dictionary a capital marks a name, which is no fair word to guess. In a short list, or
    // one written mostly with capitals, it marks nothing.
    if ordinary.offered() < Sample::WORDS || ordinary.offered() <= capitalised.offered() {
        ordinary.absorb(capitalised);
    } else if let Some(name) = first_capitalised {
        skipped.add(Skip::Name, &name, capitalised.offered());
    }
    let offered = ordinary.offered();
    let (sample, kept) = ordinary.finish()?;
    skipped.add(Skip::Repeat, "", offered - kept);
    Some(Sifted {
        sample,
        account: skipped.account(kept, &shape, drops_accents, wanted),
        is_literal: matches!(shape, Shape::Plain) && !drops_accents,
    })
}

/// `word` as the game is to have it.
fn playable(word: &str, drops_accents: bool, wanted: Wanted) -> Result<String, Skip> {
    if word.contains(char::is_whitespace) {
        return Err(Skip::Phrase);
    }
    let lower = word.to_lowercase();
    if (wanted.usable)(&lower) {
        return Ok(lower);
    }
    match without_accents(&lower).filter(|bare| (wanted.usable)(bare)) {
        Some(bare) if drops_accents => Ok(bare),
        Some(_) => Err(Skip::Accented),
        None => Err(Skip::Unusable),
    }
}
