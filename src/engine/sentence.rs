//! Where a sentence may fall into several commands, and which words turn one round.

use std::str::SplitAsciiWhitespace;

/// In bytes.
const SHORT_LIST: usize = 16;

/// After these a full stop ends no sentence.
const TITLES: [&str; 9] = ["mr", "mrs", "ms", "dr", "prof", "maj", "st", "sr", "capt"];

/// Words that deny a command, narrow it or put it in doubt, so that none may be passed over.
const HEDGES: &str = "not no never don't dont cannot can't won't shouldn't neither nor none nothing \
    nobody or if unless except but without instead rather than maybe perhaps before after later \
    other another else";

/// A place where one command may end and another begin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Break<'a> {
    pub before: &'a str,
    pub after: &'a str,
    pub kind: BreakKind,
}

/// From the least sure to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BreakKind {
    /// A stop or a comma with no space after it, as in `e.s`, but also in `a.json`.
    Tight,
    /// A comma or `and`, which may as well join nouns.
    Loose,
    /// A full stop or `then`.
    Firm,
}

/// The breaks of `text` that are outside quotes, in order. `, and then` is one break.
pub(crate) fn breaks(text: &str) -> impl Iterator<Item = Break<'_>> {
    let (mut at, mut quoted) = (0, false);
    std::iter::from_fn(move || {
        while let Some(next) = text[at..].chars().next() {
            quoted ^= matches!(next, '"' | '“' | '”');
            let before = text[..at].trim_end();
            let mut kind = None;
            while let Some((found, length)) = separator(text, at).filter(|_| !quoted) {
                kind = kind.max(Some(found));
                at = text.len() - text[at + length..].trim_start().len();
            }
            match kind {
                // No separator begins inside a word, and to look would add a tenth to a move.
                None if next.is_ascii_alphanumeric() => {
                    at += text[at..].bytes().take_while(u8::is_ascii_alphanumeric).count();
                }
                None => at += next.len_utf8(),
                Some(_) if before.is_empty() || at == text.len() => {}
                Some(kind) => return Some(Break { before, after: &text[at..], kind }),
            }
        }
        None
    })
}

/// The separator that begins `at` a place in `text`, and its length.
fn separator(text: &str, at: usize) -> Option<(BreakKind, usize)> {
    let (before, rest) = text.split_at(at);
    let is_word = |word: &str| {
        before.chars().next_back().is_none_or(|c| " ,.".contains(c))
            && rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
            && rest[word.len()..].starts_with([' ', ','])
    };
    let is_title = || {
        let word = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        TITLES.iter().any(|title| word.eq_ignore_ascii_case(title))
    };
    match rest.as_bytes() {
        [b'.', ..] if is_title() => None,
        [b'.' | b'!' | b'?'] | [b'.' | b'!' | b'?', b' ', ..] if !before.is_empty() => {
            Some((BreakKind::Firm, 1))
        }
        [b'.' | b'!' | b'?', b'.' | b'!' | b'?', ..] => Some((BreakKind::Tight, 1)),
        [b','] | [b',', b' ', ..] => Some((BreakKind::Loose, 1)),
        [b'.' | b',', next, ..] if next.is_ascii_alphabetic() => Some((BreakKind::Tight, 1)),
        [b'a' | b'A', ..] if is_word("and") => Some((BreakKind::Loose, 3)),
        [b't' | b'T', ..] if is_word("then") => Some((BreakKind::Firm, 4)),
        _ => None,
    }
}

/// The words of `text`, without the marks around them.
pub(crate) fn bare_words(text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c| matches!(c, '.' | ',' | ':' | '!' | '?' | '"' | '\'' | '`' | '(' | ')');
    let words = text.split_ascii_whitespace().map(move |word| word.trim_matches(is_mark));
    words.filter(|word| !word.is_empty())
}

/// Whether `word` is one of `words`, which have spaces between them.
///
/// ```
/// use parlour::kit::is_among;
/// assert!(is_among("up", "up down") && !is_among("own", "up down"));
/// ```
pub fn is_among(word: &str, words: &str) -> bool {
    likely_words(word, words).any(|known| known == word)
}

/// The words of `list`, or none if it is plain that none begins with `start`.
pub(crate) fn likely_words<'a>(start: &str, list: &'a str) -> SplitAsciiWhitespace<'a> {
    // A search spares splitting nearly every long list, but on a short one it is the slower.
    let is_likely = list.len() < SHORT_LIST + start.len() || list.contains(start);
    if is_likely { list } else { "" }.split_ascii_whitespace()
}

/// The first word of normalised `text` that hedges it.
pub(crate) fn hedge(text: &str) -> Option<&str> {
    bare_words(text).find(|word| is_among(word, HEDGES))
}

#[cfg(test)]
mod tests {
    use super::BreakKind::{Firm, Loose, Tight};
    use super::*;

    #[test]
    fn separators_that_stand_together_are_one_break() {
        for (text, before, after, kind) in [
            ("east. south", "east", "south", Firm),
            ("east, and THEN  south", "east", "south", Firm),
            ("east... Then, south", "east", "south", Firm),
            ("east and south.", "east", "south.", Loose),
            ("é,s", "é", "s", Tight),
            ("say \"a. b\"! go", "say \"a. b\"", "go", Firm),
        ] {
            assert_eq!(breaks(text).collect::<Vec<_>>(), [Break { before, after, kind }]);
        }
    }

    #[test]
    fn names_times_and_ends_hold_no_break() {
        for text in ["x Mr. Dimmock", "at 11.15", "A,5", "sand heathen", "then go.", "? go", "go,"]
        {
            assert_eq!(breaks(text).next(), None, "{text}");
        }
    }
}
