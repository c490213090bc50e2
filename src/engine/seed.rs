//! The number or word that a game is dealt from.

use std::fmt;
use std::str::FromStr;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

const LONGEST_WORD: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Seed {
    Number(u64),
    Word(String),
}

impl Default for Seed {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl Seed {
    /// The seed of a date's daily games.
    pub(crate) fn of_date(date: NaiveDate) -> Self {
        Self::Word(date.to_string())
    }

    /// The date whose daily games have this seed.
    pub(crate) fn date(&self) -> Option<NaiveDate> {
        let Self::Word(word) = self else { return None };
        word.parse().ok().filter(|date| Self::of_date(*date) == *self)
    }

    /// The key of the random stream. Seeds depend on this, so it never changes.
    pub(crate) fn key(&self) -> u64 {
        match self {
            Self::Number(number) => *number,
            Self::Word(word) => hash(word),
        }
    }
}

/// 64-bit FNV-1a, because the standard library's hashers may change between releases.
pub(crate) fn hash(word: &str) -> u64 {
    word.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3)
    })
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Ok(number) = text.parse() {
            return Ok(Self::Number(number));
        }
        let word = super::folded(text);
        // A seed is pasted into command lines, where other punctuation has a meaning.
        let fits = |c: char| match c.is_ascii() {
            true => c.is_ascii_alphanumeric() || "-_.:+'".contains(c),
            false => {
                !c.is_whitespace() && super::printable::is_printable(c) && c != super::UNPRINTABLE
            }
        };
        let length = word.chars().count();
        if (1..=LONGEST_WORD).contains(&length) && word.chars().all(fits) {
            Ok(Self::Word(word))
        } else {
            Err(format!(
                "a seed is a number or one word of up to {LONGEST_WORD} letters, such as 42 or teapot"
            ))
        }
    }
}

impl TryFrom<String> for Seed {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(text: &str) -> u64 {
        text.parse::<Seed>().unwrap().key()
    }

    #[test]
    fn a_number_is_its_own_key() {
        assert_eq!(key("007"), 7);
        assert_eq!(key("18446744073709551615"), u64::MAX);
    }

    #[test]
    fn a_word_gets_the_published_fnv_hash_in_any_case() {
        assert_eq!(key("a"), 0xaf63_dc4c_8601_ec8c);
        assert_eq!(key("FooBar"), 0x8594_4171_f739_67e8);
    }

    #[test]
    fn an_accent_may_be_composed_or_not() {
        assert_eq!(key("E\u{301}te\u{301}"), key("\u{e9}t\u{e9}"));
    }

    #[test]
    fn what_would_break_a_command_line_is_no_seed() {
        for text in ["", "two words", "a;b", "\"", "\u{1b}", &"x".repeat(65)] {
            assert!(text.parse::<Seed>().is_err(), "{text:?}");
        }
    }
}
