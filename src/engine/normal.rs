//! The one spelling of a typed line that every parser gets.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// `typed` in lower case, without curly quotes, extra spaces, articles or closing stops.
pub(crate) fn normalised(typed: &str) -> Cow<'_, str> {
    if is_normal(typed, |_| true) { typed.into() } else { respelt(typed).into() }
}

fn respelt(typed: &str) -> String {
    let typed = straightened(typed);
    let typed = match typed.trim_end_matches(|c: char| c.is_whitespace() || ".!?".contains(c)) {
        "" => &typed,
        sentence => sentence,
    };
    let (mut line, mut words) = (String::new(), typed.split_whitespace().peekable());
    while let Some(word) = words.next() {
        if is_article(word) && words.peek().is_some_and(|next| could_be_noun(next)) {
            continue;
        }
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
    folded(&line)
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

/// Whether `typed` is unmarked words that need no change, each of which is `allowed`. Most lines
/// are, and that is quicker to see than to bring about.
pub(crate) fn is_normal(typed: &str, allowed: impl Fn(&[u8]) -> bool) -> bool {
    let is_kept = |word: &[u8]| !matches!(word, b"" | b"the" | b"a" | b"an") && allowed(word);
    let (bytes, mut start) = (typed.as_bytes(), 0);
    for (at, byte) in bytes.iter().enumerate() {
        if byte.is_ascii_lowercase() {
            continue;
        }
        match byte {
            b'0'..=b'9' => {}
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
            assert_eq!(normalised(typed), expected);
        }
    }
}
