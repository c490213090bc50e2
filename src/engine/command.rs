//! From a normalised line to a verb and the words after it.

use super::conversation::NO_REFERENTS;
use super::{BreakKind, Referents, breaks, hedge, normalised};

/// A row of a game's verb table, which parsing, help, completion and suggestions all read.
#[derive(Clone, Copy, Debug)]
pub struct Verb<V> {
    pub(crate) meaning: V,
    pub(crate) names: &'static [&'static str],
    /// The usage and what it does, for `help`.
    pub(crate) help: Option<(&'static str, &'static str)>,
    pub(crate) takes_rest_of_line: bool,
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
        Self { meaning, names, help: None, takes_rest_of_line: false }
    }

    /// Makes all the rest of the typed line this verb's own, as a note's words are. The shell finds
    /// no further command in it, even after a `;`. [`Command::rest_as_typed`] gives the words.
    #[must_use]
    pub const fn taking_rest_of_line(self) -> Self {
        Self { takes_rest_of_line: true, ..self }
    }

    /// The row less its meaning, so that rows of several tables can be listed together.
    pub(crate) fn erased(&self) -> Verb<()> {
        let Self { names, help, takes_rest_of_line, .. } = *self;
        Verb { meaning: (), names, help, takes_rest_of_line }
    }
}

/// A verb table with an index, made when the program is compiled. An adventure has hundreds of
/// names, and to try each would double the cost of a move.
#[derive(Debug)]
pub(crate) struct Lexicon<'a, V> {
    rows: &'a [Verb<V>],
    /// For each [`bucket`], the rows with a name in it: bit `n` stands for rows `n`, `n + 64`...
    index: [u64; BUCKETS],
}

const BUCKETS: usize = 1 << u8::BITS;

impl<'a, V> Lexicon<'a, V> {
    pub const fn of(rows: &'a [Verb<V>]) -> Self {
        let (mut index, mut row) = ([0; BUCKETS], 0);
        while row < rows.len() {
            let mut unread = rows[row].names;
            while let [name, rest @ ..] = unread {
                index[bucket(name)] |= 1 << (row % 64);
                unread = rest;
            }
            row += 1;
        }
        Self { rows, index }
    }

    /// Visits, in order, the rows that may have a name that begins `line`.
    fn visit_candidates(&self, line: &str, mut visit: impl FnMut(&'a Verb<V>)) {
        let bits = self.index[bucket(line)];
        for rows in self.rows.chunks(64) {
            let mut left = bits;
            while let Some(row) = rows.get(left.trailing_zeros() as usize) {
                visit(row);
                left &= left - 1;
            }
        }
    }
}

/// Goes by the first word.
const fn bucket(text: &str) -> usize {
    let (mut hash, mut unread) = (0u8, text.as_bytes());
    while let [byte, rest @ ..] = unread
        && *byte != b' '
    {
        (hash, unread) = (hash.wrapping_mul(5).wrapping_add(*byte), rest);
    }
    hash as usize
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
    pub(crate) context: Context<'a>,
    /// Every verb of the game, on offer or not.
    verbs: &'a Lexicon<'a, V>,
}

/// What a command is read against, besides the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'a> {
    pub referents: &'a Referents,
    /// Whether some words begin with one of the shell's verbs.
    pub is_shell_verb: fn(&str) -> bool,
    /// The command before it was normalised, if it is being played.
    pub typed: Option<&'a str>,
    /// Otherwise a move that counts as help changes nothing.
    pub may_help: bool,
}

impl Context<'static> {
    pub fn none() -> Self {
        Self { referents: &NO_REFERENTS, is_shell_verb: |_| false, typed: None, may_help: true }
    }
}

impl<'a, V: Copy> Command<'a, V> {
    /// Reads some `words` of the line as a command of its own, with every verb of the game on offer.
    pub fn part<'p>(&self, words: &'p str) -> Command<'p, V>
    where
        'a: 'p,
    {
        Command::split(words, self.verbs, |_| true)
    }

    /// Whether the line seems to go on to a second command: after a full stop or `then`, or with a
    /// verb after a comma or `and`. A parser that passes over words should refuse such a line as
    /// [not understood](crate::Refusal::not_understood). The shell then plays it in parts.
    pub fn runs_on(&self) -> bool {
        breaks(self.line).any(|found| {
            let next = breaks(found.after).next().map_or(found.after, |next| next.before);
            found.kind == BreakKind::Firm
                || Command::split(next, self.verbs, |_| true).verb.is_some()
                || (self.context.is_shell_verb)(next)
        })
    }

    /// The first word after the verb that denies the command, narrows it or puts it in doubt, such
    /// as `not`, `or` and `unless`. No parser should pass over one.
    pub fn hedge(&self) -> Option<&'a str> {
        hedge(self.rest)
    }

    /// [`Command::rest`] with its capitals, articles and stops, for a move that keeps the player's
    /// own words. Judge the command by `rest`, which this equals unless the move is really being
    /// played, and read such a move back in [`Game::recall`](crate::Game::recall).
    pub fn rest_as_typed(&self) -> &'a str {
        let verb = self.line.strip_suffix(self.rest).unwrap_or_default().trim_end();
        let after_verb = |typed: &'a str| {
            let word_ends = typed.match_indices(char::is_whitespace).map(|(at, _)| at);
            let end =
                [0].into_iter().chain(word_ends).find(|end| normalised(&typed[..*end]) == verb);
            end.map(|end| typed[end..].trim())
        };
        self.context.typed.and_then(after_verb).unwrap_or(self.rest)
    }

    /// Whether the line begins with a word of the shell's, such as `score`, that the game may take
    /// for itself. A game in which any word is a move should leave these alone.
    pub fn is_shell_word(&self) -> bool {
        (self.context.is_shell_verb)(self.line)
    }

    /// Finds the verb of `line` among those `verbs` that are `offered`. Between equals, the first
    /// row wins.
    pub(crate) fn split(
        line: &'a str,
        verbs: &'a Lexicon<'a, V>,
        offered: impl Fn(V) -> bool,
    ) -> Self {
        let (mut verb, mut rest, mut taken) = (None, line, 0);
        verbs.visit_candidates(line, |row| {
            for name in row.names {
                if name.len() > taken
                    && let Some(after) = after_phrase(line, name)
                    && offered(row.meaning)
                {
                    (verb, rest, taken) = (Some(row.meaning), after, name.len());
                }
            }
        });
        Self { verb, rest, line, context: Context::none(), verbs }
    }

    pub(crate) fn within(self, context: Context<'a>) -> Self {
        Self { context, ..self }
    }
}

/// What follows `phrase` in `line`, if `line` begins with those whole words.
pub fn after_phrase<'a>(line: &'a str, phrase: &str) -> Option<&'a str> {
    let rest = line.strip_prefix(phrase)?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix(' ') }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rest_can_be_had_as_it_was_typed() {
        const VERBS: &[Verb<u8>] = &[Verb::unlisted(1, &["jot", "jot down"])];
        for (typed, expected) in [
            ("JOT  Down The Nun lied!", "The Nun lied!"),
            ("the jot a note", "a note"),
            ("No verb.", "No verb."),
            ("jot.", ""),
        ] {
            let line = normalised(typed);
            let command = Command::split(&line, const { &Lexicon::of(VERBS) }, |_| true);
            assert_eq!(command.rest_as_typed(), command.rest);
            let context = Context { typed: Some(typed), ..Context::none() };
            assert_eq!(command.within(context).rest_as_typed(), expected);
        }
    }

    #[test]
    fn the_longest_whole_name_wins() {
        const VERBS: &[Verb<u8>] = &[Verb::unlisted(1, &["pick"]), Verb::unlisted(2, &["pick up"])];
        let split = |line| {
            let command = Command::split(line, const { &Lexicon::of(VERBS) }, |_| true);
            (command.verb, command.rest)
        };
        assert_eq!(split("pick up lamp"), (Some(2), "lamp"));
        assert_eq!(split("pick upholstery"), (Some(1), "upholstery"));
        assert_eq!(split("pickle"), (None, "pickle"));
    }
}
