//! The one spelling of a typed line that every parser gets.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// As [`normalise`], for where an allocation does not matter.
pub(crate) fn normalised(typed: &str) -> String {
    let mut line = String::new();
    normalise(typed, &mut line);
    line
}

/// Writes `typed` to `line` in lower case, without curly quotes, extra spaces, articles or closing
/// stops.
pub(crate) fn normalise(typed: &str, line: &mut String) {
    line.clear();
    if is_normal(typed) {
        return line.push_str(typed);
    }
    let typed = straightened(typed);
    let typed = match typed.trim_end_matches(|c: char| c.is_whitespace() || ".!?".contains(c)) {
        "" => &typed,
        sentence => sentence,
    };
    let mut words = typed.split_whitespace().peekable();
    while let Some(word) = words.next() {
        if is_article(word) && words.peek().is_some_and(|next| could_be_noun(next)) {
            continue;
        }
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
    *line = folded(line);
}

/// `text` with the straight quotes that a phone or a word processor made curly.
fn straightened(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'").into()
}

/// `text` in lower case, and with one spelling for an accent however the keyboard composed it.
pub(crate) fn folded(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

/// Most lines need no change, and that is quicker to see than to bring about.
fn is_normal(typed: &str) -> bool {
    let is_kept = |word: &[u8]| !matches!(word, b"" | b"the" | b"a" | b"an");
    let (bytes, mut start) = (typed.as_bytes(), 0);
    for (at, byte) in bytes.iter().enumerate() {
        match byte {
            b'a'..=b'z' | b'0'..=b'9' => {}
            b' ' if is_kept(&bytes[start..at]) => start = at + 1,
            _ => return false,
        }
    }
    is_kept(&bytes[start..])
}

fn is_article(word: &str) -> bool {
    ["the", "a", "an"].iter().any(|article| word.eq_ignore_ascii_case(article))
}

/// Tells "a lamp" from "a 5" and "a c5", where `a` is a column.
fn could_be_noun(word: &str) -> bool {
    word.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_articles_and_stops_are_ignored() {
        let mut line = String::new();
        for (typed, expected) in [
            ("  Go to  THE Music Room. ", "go to music room"),
            ("take a lamp!", "take lamp"),
            ("shine a 5", "shine a 5"),
            ("get in. .", "get in"),
            ("x “urn”", "x \"urn\""),
            ("a", "a"),
            ("?", "?"),
            ("ÉTÉ", "été"),
        ] {
            normalise(typed, &mut line);
            assert_eq!(line, expected);
        }
    }
}
