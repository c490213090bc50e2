//! The forgiving parser: from a typed line to a verb and the words after it.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

use super::Rule;

pub(crate) const YES: &[&str] = &["yes", "y", "ok", "okay", "sure", "yes please"];
pub(crate) const NO: &[&str] = &["no", "n", "no thanks"];

/// A row of a game's verb table, which parsing, help, completion and suggestions all read.
#[derive(Clone, Copy, Debug)]
pub struct Verb<V> {
    pub(crate) meaning: V,
    pub(crate) names: &'static [&'static str],
    /// The usage and what it does, for `help`.
    pub(crate) help: Option<(&'static str, &'static str)>,
    /// The [`initial`] of every name, which rules most verbs out of a line at a glance.
    initials: u64,
}

impl<V: Copy> Verb<V> {
    /// A verb that `help` lists as `usage`, such as `go ROOM`, followed by `help`.
    ///
    /// `names` are in lower case and may have several words. The first is the one that Tab offers.
    /// With no names, the row only explains a command that has no verb.
    pub const fn new(
        meaning: V,
        names: &'static [&'static str],
        usage: &'static str,
        help: &'static str,
    ) -> Self {
        Self { help: Some((usage, help)), ..Self::unlisted(meaning, names) }
    }

    /// A verb that is understood, but that neither `help` nor Tab advertises.
    pub const fn unlisted(meaning: V, names: &'static [&'static str]) -> Self {
        let (mut initials, mut unread) = (0, names);
        while let [name, rest @ ..] = unread {
            initials |= initial(name);
            unread = rest;
        }
        Self { meaning, names, help: None, initials }
    }

    /// The row less its meaning, so that rows of several tables can be listed together.
    pub(crate) fn erased(&self) -> Verb<()> {
        Verb { meaning: (), names: self.names, help: self.help, initials: self.initials }
    }
}

/// A bit that stands for the first byte of `text`.
const fn initial(text: &str) -> u64 {
    match text.as_bytes() {
        [first, ..] => 1 << (*first % 64),
        [] => 0,
    }
}

/// A typed command in lower case, with single spaces and no articles.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Command<'a, V> {
    /// The verb with the longest name that begins the command, if there is one.
    pub verb: Option<V>,
    /// What follows the verb, or the whole command if it has none.
    pub rest: &'a str,
    /// The whole command.
    pub line: &'a str,
}

impl<'a, V: Copy> Command<'a, V> {
    /// Finds the verb of `line` among those `verbs` that are `offered`.
    pub(crate) fn split(line: &'a str, verbs: &[Verb<V>], offered: impl Fn(V) -> bool) -> Self {
        let mut best = Self { verb: None, rest: line, line };
        let wanted = initial(line);
        for verb in verbs.iter().filter(|verb| verb.initials & wanted != 0 && offered(verb.meaning))
        {
            for rest in verb.names.iter().filter_map(|name| after_phrase(line, name)) {
                if rest.len() < best.rest.len() {
                    best = Self { verb: Some(verb.meaning), rest, line };
                }
            }
        }
        best
    }
}

/// Why a command is not an action.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub(crate) rule: Rule,
    /// `None` leaves the wording to the shell.
    pub(crate) reason: Option<String>,
}

impl Refusal {
    /// Refuses under `rule`. The reason should name the cause and the way out.
    pub fn new(rule: Rule, reason: impl Display) -> Self {
        Self { rule, reason: Some(reason.to_string()) }
    }

    /// Refuses under `rule`, and has the shell name the strange word and suggest the nearest one.
    pub fn not_understood(rule: Rule) -> Self {
        Self { rule, reason: None }
    }
}

/// What follows `phrase` in `line`, if `line` begins with those whole words.
pub(crate) fn after_phrase<'a>(line: &'a str, phrase: &str) -> Option<&'a str> {
    // Most phrases fail on their first letter, which is far cheaper to test than a prefix.
    if line.as_bytes().first() != phrase.as_bytes().first() {
        return None;
    }
    match line.strip_prefix(phrase)? {
        "" => Some(""),
        rest => rest.strip_prefix(' '),
    }
}

/// As [`normalise`], for where an allocation does not matter.
pub(crate) fn normalised(typed: &str) -> String {
    let mut line = String::new();
    normalise(typed, &mut line);
    line
}

/// Writes `typed` to `line` in lower case, without extra spaces, articles or a closing stop.
pub(crate) fn normalise(typed: &str, line: &mut String) {
    line.clear();
    if is_normal(typed) {
        return line.push_str(typed);
    }
    let typed = match typed.trim().trim_end_matches(['.', '!', '?']) {
        "" => typed,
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

/// `text` in lower case, and with one spelling for an accent however the keyboard composed it.
pub(crate) fn folded(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

/// Most lines need no change, and that is quicker to see than to bring about.
fn is_normal(typed: &str) -> bool {
    typed.as_bytes().split(|byte| *byte == b' ').all(|word| {
        !matches!(word, b"" | b"the" | b"a" | b"an")
            && word.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    })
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
            ("a", "a"),
            ("?", "?"),
            ("ÉTÉ", "été"),
        ] {
            normalise(typed, &mut line);
            assert_eq!(line, expected);
        }
    }

    #[test]
    fn the_longest_whole_name_wins() {
        const VERBS: &[Verb<u8>] = &[Verb::unlisted(1, &["pick"]), Verb::unlisted(2, &["pick up"])];
        let split = |line| {
            let command = Command::split(line, VERBS, |_| true);
            (command.verb, command.rest)
        };
        assert_eq!(split("pick up lamp"), (Some(2), "lamp"));
        assert_eq!(split("pick upholstery"), (Some(1), "upholstery"));
        assert_eq!(split("pickle"), (None, "pickle"));
    }
}
