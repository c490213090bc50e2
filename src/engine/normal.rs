//! The one spelling of a typed line that every parser gets.

use unicode_normalization::UnicodeNormalization;

/// `typed` in lower case, without curly quotes, extra spaces, articles or closing stops.
pub(crate) fn normalised(typed: &str) -> String {
    let typed = typed.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'");
    let typed = match typed.trim_end_matches(|c: char| c.is_whitespace() || ".!?".contains(c)) {
        "" => &typed,
        sentence => sentence,
    };
    let (mut kept, mut words) = (Vec::new(), typed.split_whitespace().peekable());
    while let Some(word) = words.next() {
        if !(is_article(word) && words.peek().is_some_and(|next| could_be_noun(next))) {
            kept.push(word);
        }
    }
    folded(&kept.join(" "))
}

/// `text` in lower case, and with one spelling for an accent however the keyboard composed it.
pub(crate) fn folded(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_lowercase().nfc().collect() }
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
