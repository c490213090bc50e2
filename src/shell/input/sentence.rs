//! Finds the first command of a sentence. Each is found when its turn comes, since what a game
//! understands depends on the moves before it.

use super::Guide;
use super::line;
use super::verbs::{Takes, Word};
use crate::engine::{Break, BreakKind, Reading, after_phrase, breaks, hedge, normalised};
use crate::keep::limits::LINE_CHARS;

/// How many breaks are tried as the end of a command.
const BREAKS_TRIED: usize = 12;
/// How far ahead a line is read, unless all of that is one command.
const BREAKS_IN_SIGHT: usize = 16;

#[rustfmt::skip]
const OPENINGS: [&str; 17] = [
    "please", "now", "then", "and", "so", "just", "first", "next", "also", "finally", "let's", "the",
    "let me", "i want to", "i would like to", "i'd like to", "i will",
];
const CLOSINGS: [&str; 7] = ["please", "now", "again", "too", "thanks", "for me", "that"];

#[rustfmt::skip]
const SECOND_THOUGHTS: [&str; 14] = [
    "no", "not", "sorry", "i mean", "i meant", "actually", "or", "rather", "wait no", "never mind",
    "scratch that", "forget that", "cancel", "on second thoughts",
];

/// What is left of a sentence.
#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub text: &'a str,
    /// How far from its end the last second thought begins. It is looked for just once.
    second_thought: Option<usize>,
    /// None of it has been played yet.
    is_whole: bool,
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, second_thought: last_second_thought(text), is_whole: true }
    }
}

impl Guide<'_> {
    /// The first command of a sentence, and the rest if there is any. `is_save` knows the saves'
    /// names.
    pub fn first_command<'a>(
        &self,
        sentence: Sentence<'a>,
        is_save: impl Fn(&str) -> bool,
    ) -> (&'a str, Option<Sentence<'a>>) {
        let typed = sentence.text;
        let is_taken_back = sentence.second_thought.is_some_and(|length| length < typed.len());
        let end_in = |text: &'a str| {
            let found = self.first_break(text, is_taken_back, &is_save)?;
            Some((found.before, &typed[text.len() - found.after.len()..]))
        };
        // To read all the rest again for each command would take a long line minutes. So after the
        // first, it is read only if no command ends within sight.
        let in_sight = breaks(typed).nth(BREAKS_IN_SIGHT).filter(|_| !sentence.is_whole);
        match in_sight.and_then(|found| end_in(found.before)).or_else(|| end_in(typed)) {
            Some((first, text)) => {
                (self.meant(first), Some(Sentence { text, is_whole: false, ..sentence }))
            }
            None => (self.meant(typed), None),
        }
    }

    /// All of `line` from `sentence` on, if that begins with a verb that takes the rest of its line.
    pub fn free_text<'a>(&self, sentence: Sentence<'a>, line: &'a str) -> Option<&'a str> {
        let opened = unopened(sentence.text);
        let is_free = self.game()?.takes_rest_of_line(&normalised(first_clause(opened)));
        // The sentence is a slice of the line.
        is_free.then(|| &line[opened.as_ptr().addr() - line.as_ptr().addr()..])
    }

    fn first_break<'a>(
        &self,
        typed: &'a str,
        is_taken_back: bool,
        is_save: impl Fn(&str) -> bool,
    ) -> Option<Break<'a>> {
        breaks(typed).next()?;
        match self.shell_verb(&normalised(unopened(typed))) {
            Some((verb, _)) if verb.takes == Takes::Text && !self.understands_as_game(typed) => {
                let is_whole = verb.word != Word::Save && is_save(line::argument(unopened(typed)));
                breaks(typed).find(|found| !is_whole && self.ends_text(verb.word, found))
            }
            _ if is_taken_back || self.understands(self.meant(typed)) => None,
            _ => self.end_of_command(typed),
        }
    }

    /// The longest beginning that is a command. Failing that, the first: it will be refused.
    fn end_of_command<'a>(&self, typed: &'a str) -> Option<Break<'a>> {
        let is_firm = |found: &Break<'_>| found.kind == BreakKind::Firm;
        let mut tried: Vec<Break<'_>> = breaks(typed).take(BREAKS_TRIED).collect();
        if !tried.iter().any(is_firm) {
            tried.extend(breaks(typed).find(is_firm));
        }
        tried.retain(|found| is_firm(found) || self.begins_anew(typed, found));
        let ends_command = |found: &&Break<'_>| self.understands(self.meant(found.before));
        tried.iter().rfind(ends_command).or(tried.first()).copied()
    }

    /// Whether a command follows a comma or `and`, rather than one more noun for the verb before.
    fn begins_anew(&self, typed: &str, found: &Break<'_>) -> bool {
        let next = first_clause(found.after);
        let has_no_object = || {
            let before = normalised(found.before);
            self.game().and_then(|game| game.after_verb(&before)).is_none_or(str::is_empty)
        };
        let reading = |typed| self.reading(&normalised(typed));
        let may_lack_verb = || has_no_object() || reading(typed) == Reading::NotUnderstood;
        // In `challenge, 50`, the number is refused only until the first command has been played.
        let awaits_its_turn = || {
            has_no_object()
                && reading(next) == Reading::Refused
                && hedge(&normalised(next)).is_none()
        };
        self.begins_with_verb(unopened(next))
            || (may_lack_verb() && self.understands(self.meant(next)))
            || (awaits_its_turn() && self.understands(self.meant(found.before)))
    }

    /// Whether a break ends what follows one of the shell's verbs. A name may hold any words, so it
    /// is cut short only where a command plainly follows.
    fn ends_text(&self, word: Word, found: &Break<'_>) -> bool {
        let next = self.meant(first_clause(found.after));
        let is_command = || {
            let line = normalised(next);
            self.shell_verb(&line).is_some() && self.understands(next)
                || self.reading(&line) == Reading::Action
        };
        match (word, found.kind) {
            (Word::Remark, _) | (_, BreakKind::Tight) => false,
            _ if line::option_name(found.after).is_some() => false,
            (Word::Play | Word::Help | Word::Rules, _) => true,
            (_, BreakKind::Firm) => self.begins_with_verb(next) || is_command(),
            (_, BreakKind::Loose) => self.begins_with_verb(next) && is_command(),
        }
    }

    /// `typed` without the likes of "please", if it takes that to be understood.
    fn meant<'a>(&self, typed: &'a str) -> &'a str {
        let opened = unopened(typed);
        let bare = [opened, unclosed(opened)].into_iter().filter(|bare| bare.len() < typed.len());
        let mut bare = bare.filter(|_| !self.understands(typed));
        bare.find(|bare| self.understands(bare)).unwrap_or(typed)
    }

    fn understands_as_game(&self, typed: &str) -> bool {
        self.shell_verb(&normalised(typed)).is_none() && self.understands(typed)
    }
}

/// The length of the last part of a sentence that takes back what came before, as in "accuse the
/// major, no, the nun", and of all after it.
pub fn last_second_thought(typed: &str) -> Option<usize> {
    let takes_back = |found: &Break<'_>| {
        let clause = normalised(first_clause(found.after));
        let joint = typed[found.before.len()..].trim_start();
        // A plain `no` after a full stop or `then` is an answer.
        let goes_on = found.after.get(..3).is_some_and(|it| it.eq_ignore_ascii_case("no,"));
        let is_answer =
            found.kind == BreakKind::Firm && clause == "no" && !goes_on && !joint.starts_with('?');
        !is_answer
            && !joint.starts_with("and ")
            && clause != "no thanks"
            && SECOND_THOUGHTS.iter().any(|opening| after_phrase(&clause, opening).is_some())
    };
    breaks(typed).filter(takes_back).last().map(|found| found.after.len())
}

/// Whether `line` is surely one sound command, and normal just as it stands, as most are. A move of
/// `key` costs a third more if it is read as a sentence.
pub fn is_plainly_one(line: &str) -> bool {
    let is_plain = |word: &[u8]| {
        !matches!(word, b"" | b"the" | b"a" | b"an" | b"and" | b"then")
            && word.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    let opens = |it: &&str| it.as_bytes()[0] == line.as_bytes()[0] && line.starts_with(it);
    let closes = |it: &&str| it.as_bytes().last() == line.as_bytes().last() && line.ends_with(it);
    line.len() <= LINE_CHARS
        && line.as_bytes().split(|byte| *byte == b' ').all(is_plain)
        && !(line.as_bytes().contains(&b' ')
            && (OPENINGS.iter().any(opens) || CLOSINGS.iter().any(closes)))
}

fn first_clause(text: &str) -> &str {
    breaks(text).next().map_or(text, |found| found.before)
}

fn unopened(mut typed: &str) -> &str {
    while let Some(rest) = OPENINGS.iter().find_map(|opening| {
        let (start, rest) = typed.split_at_checked(opening.len())?;
        (rest.starts_with([' ', ',']) && start.eq_ignore_ascii_case(opening)).then_some(rest)
    }) {
        typed = rest.trim_start_matches([' ', ',']);
    }
    typed
}

fn unclosed(typed: &str) -> &str {
    let mut typed = typed.trim_end_matches([' ', ',', '.', '!']);
    while let Some(rest) = CLOSINGS.iter().find_map(|closing| {
        let (rest, end) = typed.split_at_checked(typed.len().checked_sub(closing.len())?)?;
        (rest.ends_with([' ', ',']) && end.eq_ignore_ascii_case(closing)).then_some(rest)
    }) {
        typed = rest.trim_end_matches([' ', ',']);
    }
    typed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_line_would_lose_nothing_by_being_read_as_a_sentence() {
        let others =
            ["go", "c5", "sand", "the", "a", "an", "and", "then", "", "Go", "e.s", "e;s", "\0"];
        let words = [&others[..], &OPENINGS, &CLOSINGS].concat();
        let (mut rng, mut plain) = (crate::engine::Rng::seeded(1), 0);
        for _ in 0..20_000 {
            let line: Vec<&str> = (0..=rng.below(3)).map(|_| *rng.pick(&words)).collect();
            let line = line.join(" ");
            if is_plainly_one(&line) {
                plain += 1;
                assert!(line::check(&line).is_ok() && breaks(&line).next().is_none(), "{line}");
                assert_eq!([&normalised(&line), unclosed(unopened(&line))], [&line; 2]);
            }
        }
        assert!(plain > 1000 && is_plainly_one("entrance hall"));
    }
}
