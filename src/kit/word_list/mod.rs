//! Word lists, from a teacher's ten spellings to a dictionary, boiled down to a sample that fits
//! in a save.

mod account;
mod header;
mod line;
mod sample;
mod table;
#[cfg(test)]
mod tests;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::engine::{Seed, Wanted, WordList};
use account::{Skip, Skipped};
use sample::Sample;

/// What was made of a word list.
pub(crate) struct Sifted {
    pub sample: WordList,
    /// What was kept, and what was passed over.
    pub account: String,
}

/// Reads the `text` of a word list. The sample depends on the seed, and not on the order of the
/// words. If there is no usable word, the error says why.
pub(crate) fn sift(text: &str, file: &str, seed: &Seed, wanted: Wanted) -> Result<Sifted, String> {
    let mut skipped = Skipped::default();
    // A list that is copied from a page has no-break spaces among the others.
    let text = text.replace('\u{a0}', " ");
    let is_named = |extension| file.to_lowercase().ends_with(extension);
    let is_sheet = is_named(".csv") || is_named(".tsv") || text.starts_with(['"', ',']);
    let (words, column) = match line::stems(&text, is_named(".dic")) {
        Some(stems) => (stems, None),
        None => table::words(&line::items(&text, &mut skipped), is_sheet, &mut skipped),
    };
    let drops_accents = !words.is_ascii() && drops_accents(&words, wanted);
    let (mut ordinary, mut capitalised) = (Sample::default(), Sample::default());
    let mut first_capitalised = None;
    for word in words.lines().filter(|word| !word.is_empty()) {
        match playable(word, drops_accents, wanted) {
            Err(why) => skipped.add(why, word, 1),
            Ok(spelling) if word.to_lowercase() == word => ordinary.offer(spelling, seed),
            Ok(spelling) => {
                first_capitalised.get_or_insert(word);
                capitalised.offer(spelling, seed);
            }
        }
    }

    // In a dictionary a capital marks a name, which is no fair word to guess. In a short list, or
    // one written mostly with capitals, it marks nothing.
    if ordinary.offered() < Sample::WORDS || ordinary.offered() <= capitalised.offered() {
        ordinary.absorb(capitalised);
    } else if let Some(name) = first_capitalised {
        skipped.add(Skip::Name, name, capitalised.offered());
    }
    let (offered, takes) = (ordinary.offered(), wanted.description);
    let Some((sample, kept)) = ordinary.finish() else {
        return Err(format!(
            "it has no usable word.{skipped} Give a list of {takes}, one to a line."
        ));
    };
    skipped.add(Skip::Repeat, "", offered - kept);

    let source = column.map_or("the list".into(), |at| format!("column {} of the table", at + 1));
    let mut account = format!("Kept {} from {source}", super::counted(kept, "word"));
    if drops_accents {
        account += ", without their accents";
    }
    if kept > Sample::WORDS {
        account += &format!("; this game draws on {} of them", Sample::WORDS);
    }
    account += &format!(".{skipped}{}", skipped.advice(takes));
    Ok(Sifted { sample, account })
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

/// In English an accent marks a stray loanword, and in other languages they are everywhere. So they
/// are dropped if over a tenth of the words need it, unless possessives show an English dictionary.
fn drops_accents(words: &str, wanted: Wanted) -> bool {
    let are_many = |test: &dyn Fn(&str) -> bool| {
        words.lines().filter(|word| test(&word.to_lowercase())).count() * 10 > words.lines().count()
    };
    are_many(&|word| without_accents(word).is_some() && !(wanted.usable)(word))
        && !are_many(&|word| word.ends_with("'s"))
}

/// A lower-case word as it is spelt on an English keyboard, if that is different.
fn without_accents(word: &str) -> Option<String> {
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
