//! The words after a verb: which of them count, and where one noun ends and the next begins.

use crate::engine::bare_words;

/// In bytes. It is room for a list of a dozen people.
const LONGEST_NAME: usize = 200;

/// Each word that can part two nouns, and the one that stands for it. The first one present wins,
/// so "ask about" keeps its whole topic.
#[rustfmt::skip]
pub(super) const PREPOSITIONS: [(&str, &str); 21] = [
    ("about", "about"), ("with", "with"), ("using", "with"), ("to", "to"), ("on", "on"),
    ("in", "in"), ("into", "in"), ("at", "at"), ("from", "from"), ("for", "for"), ("onto", "on"),
    ("inside", "in"), ("under", "under"), ("behind", "behind"), ("over", "over"), ("off", "from"),
    ("through", "through"), ("out of", "from"), ("against", "at"), ("toward", "at"),
    ("towards", "at"),
];

/// The words of `phrase` that count in a name: without marks, `'s`, or the likes of "my" and "of".
///
/// ```
/// assert_eq!(parlour::kit::words("at my \"uncle's\" hat"), ["uncle", "hat"]);
/// ```
pub fn words(phrase: &str) -> Vec<&str> {
    each_word(phrase).collect()
}

pub(super) fn each_word(phrase: &str) -> impl Iterator<Item = &str> {
    bare_words(phrase).map(stem).filter(|word| !is_filler(word))
}

/// Whether `word` adds nothing to the name of a thing.
#[rustfmt::skip]
fn is_filler(word: &str) -> bool {
    matches!(word, "my" | "your" | "some" | "of" | "to" | "at" | "on" | "in" | "into" | "onto" | "with"
        | "through" | "under" | "for" | "from" | "this" | "that" | "up" | "down" | "over" | "off" | "please"
        | "his" | "their" | "again" | "here" | "now" | "back" | "across" | "along" | "against" | "behind"
        | "beneath" | "beside" | "toward" | "towards" | "upon" | "carefully" | "closely" | "quickly"
        | "gently" | "slowly" | "thoroughly" | "aloud" | "past")
}

pub(super) fn is_the_player(phrase: &str) -> bool {
    matches!(words(phrase)[..], ["me" | "myself" | "self" | "yourself"])
}

pub(super) fn stem(word: &str) -> &str {
    word.strip_suffix("'s").unwrap_or(word)
}

/// `phrase`, and then each beginning of it that may be a name, the longest first. None of those is
/// over 200 bytes, so that trying them all stays quick however long the line.
///
/// ```
/// use parlour::kit::beginnings;
/// assert!(beginnings("old troll coin").eq(["old troll coin", "old troll", "old"]));
/// assert_eq!(beginnings(&"odd ".repeat(1000)).count(), 1 + 200 / 4);
/// ```
pub fn beginnings(phrase: &str) -> impl Iterator<Item = &str> {
    let ends = phrase[..phrase.floor_char_boundary(LONGEST_NAME + 1)].rmatch_indices(' ');
    [phrase].into_iter().chain(ends.map(|(end, _)| &phrase[..end]))
}

/// Parts the nouns of a two-noun command, and gives the word between them. With only one noun,
/// the other two are empty.
///
/// ```
/// assert_eq!(parlour::kit::halves("key into lock"), ("key", "in", "lock"));
/// ```
pub fn halves(rest: &str) -> (&str, &'static str, &str) {
    let spaces = || rest.bytes().enumerate().filter(|(_, byte)| *byte == b' ').map(|(at, _)| at);
    let split_at = |&(typed, meant): &(&str, &'static str)| {
        spaces().find_map(|at| {
            let (first, second) =
                (&rest[..at], rest[at + 1..].strip_prefix(typed)?.strip_prefix(' ')?);
            // These belong to "all except for the lamp".
            let excepts = first.ends_with(" except") || first.ends_with(" apart");
            (!excepts).then_some((first, meant, second))
        })
    };
    PREPOSITIONS.iter().find_map(split_at).unwrap_or((rest, "", &rest[rest.len()..]))
}
