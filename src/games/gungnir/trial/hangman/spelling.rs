//! Guesses a letter from the habits of English spelling.
//!
//! The built-in words serve only as a sample of which letters stand next to which. Matching whole
//! words against the pattern would soon spell out the answer, from a list that the player cannot
//! see.

use std::iter;

use super::WORDS;

/// Stands before the first letter and after the last, as it does between the built-in words.
const EDGE: char = '\n';

/// Shares are kept as whole numbers out of this, so that every platform gives the same hint.
const WHOLE: usize = 10_000;

/// The letter of `untried` that is likeliest to fill some blank of `pattern`.
pub fn likeliest(pattern: &[Option<char>], untried: impl Iterator<Item = char>) -> Option<char> {
    let sample: Vec<char> = iter::once(EDGE).chain(WORDS.chars()).collect();
    let framed = [&[Some(EDGE)], pattern, &[Some(EDGE)]].concat();
    let mut scores: Vec<(usize, char)> = untried.map(|letter| (0, letter)).collect();
    for blank in framed.windows(3).filter(|window| window[1].is_none()) {
        let fits = |seen: Option<char>, found: char| seen.map_or(found != EDGE, |c| c == found);
        let fillers: Vec<char> = (sample.windows(3))
            .filter(|three| fits(blank[0], three[0]) && fits(blank[2], three[2]))
            .map(|three| three[1])
            .filter(|filler| scores.iter().any(|(_, letter)| letter == filler))
            .collect();
        for (score, letter) in &mut scores {
            let times = fillers.iter().filter(|filler| *filler == letter).count();
            *score += (times * WHOLE).checked_div(fillers.len()).unwrap_or(0);
        }
    }
    scores.into_iter().max().map(|(_, letter)| letter)
}
