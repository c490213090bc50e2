//! Lays a reply out as rows of plain text. Every front end and every transcript gets its rows
//! here, so this is also where control characters are stopped.

use std::borrow::Cow;
use std::fmt::Display;

use textwrap::core::{Word, display_width};

use super::{Kind, Lines};

/// Stands where a control character or an undecodable byte was.
pub(crate) const UNPRINTABLE: char = char::REPLACEMENT_CHARACTER;

/// A list whose meanings would get fewer columns than this puts them under their terms.
const NARROWEST_MEANING: usize = 30;

/// A longer command may be broken across rows, or it would not fit a narrow window.
const LONGEST_WHOLE_COMMAND: usize = 26;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub width: usize,
    /// Sentences instead of drawings and columns, for screen readers.
    pub plain: bool,
}

impl Layout {
    /// For pipes and transcripts.
    pub const STANDARD: Self = Self { width: 80, plain: false };
    pub const UNWRAPPED: Self = Self { width: usize::MAX, plain: false };

    /// Hands each row to `emit`. No row ends in a space, and empty rows come only singly and
    /// between others.
    pub fn rows(self, mut lines: Lines<'_>, mut emit: impl FnMut(Kind, &str)) {
        let (mut begun, mut gap_owed) = (false, false);
        let mut row = |kind: Kind, text: &str| {
            let text = text.trim_ascii_end();
            if text.is_empty() {
                gap_owed = begun;
                return;
            }
            if std::mem::take(&mut gap_owed) {
                emit(Kind::Prose, "");
            }
            begun = true;
            emit(kind, text);
        };
        let all_simple = is_simple(lines.text);
        let mut term_width = None;
        while let Some((kind, text)) = lines.next() {
            if kind != Kind::Entry {
                term_width = None;
            }
            match kind {
                Kind::Drawing | Kind::Legend if self.plain => {}
                Kind::Narration if !self.plain => {}
                Kind::Drawing => text.lines().for_each(|line| row(kind, &printable(line))),
                Kind::Entry => {
                    let width = *term_width.get_or_insert_with(|| widest_term(text, lines));
                    self.entry(text, width, &mut row);
                }
                _ if text.len() <= self.width && (all_simple || is_simple(text)) => row(kind, text),
                _ => {
                    for paragraph in text.split('\n').map(str::trim_end) {
                        self.wrap(kind, paragraph, ("", ""), &mut row);
                    }
                }
            }
        }
    }

    /// Adds the rows to `text`, each with a newline.
    pub fn write(self, lines: Lines<'_>, text: &mut String) {
        self.rows(lines, |_, row| {
            text.push_str(row);
            text.push('\n');
        });
    }

    pub fn text(self, lines: Lines<'_>) -> String {
        let mut text = String::new();
        self.write(lines, &mut text);
        text
    }

    fn entry(self, text: &str, term_width: usize, row: &mut impl FnMut(Kind, &str)) {
        let (term, meaning) = text.split_once('\t').unwrap_or((text, ""));
        let column = term_width + 4;
        if self.plain {
            self.wrap(Kind::Prose, &format!("{term}: {meaning}"), ("", ""), row);
        } else if column + NARROWEST_MEANING <= self.width {
            let padding = " ".repeat(column - 2 - display_width(term));
            let first = format!("  {}{padding}", printable(term));
            self.wrap(Kind::Entry, meaning, (&first, &" ".repeat(column)), row);
        } else {
            self.wrap(Kind::Entry, term, ("  ", "  "), row);
            self.wrap(Kind::Entry, meaning, ("    ", "    "), row);
        }
    }

    fn wrap(self, kind: Kind, text: &str, indents: (&str, &str), row: &mut impl FnMut(Kind, &str)) {
        // Words stay whole, so that a path or a command can be copied.
        let options = textwrap::Options::new(self.width)
            .initial_indent(indents.0)
            .subsequent_indent(indents.1)
            .word_separator(textwrap::WordSeparator::Custom(words))
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        for line in textwrap::wrap(&printable(text), options) {
            row(kind, &line);
        }
    }
}

/// Splits at spaces, except within a short command in backticks.
fn words(mut rest: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    Box::new(std::iter::from_fn(move || {
        let command = rest.strip_prefix('`').and_then(|inside| inside.find('`'));
        let from = command
            .filter(|length| *length <= LONGEST_WHOLE_COMMAND)
            .map_or(0, |length| length + 1);
        let next =
            rest[from..].find(' ').map_or("", |end| rest[from + end..].trim_start_matches(' '));
        let word = &rest[..rest.len() - next.len()];
        rest = next;
        (!word.is_empty()).then(|| Word::from(word))
    }))
}

/// The width of the terms in a list that begins with `first`.
fn widest_term(first: &str, following: Lines<'_>) -> usize {
    let entries = following.take_while(|(kind, _)| *kind == Kind::Entry).map(|(_, entry)| entry);
    let width = |entry: &str| display_width(entry.split('\t').next().unwrap_or(entry));
    entries.map(width).fold(width(first), usize::max)
}

/// Whether `text` is all printable ASCII. It does not stop early, so the compiler can vectorise it.
fn is_simple(text: &str) -> bool {
    text.bytes().fold(true, |simple, byte| simple & matches!(byte, b' '..=b'~'))
}

/// False for whatever could move the cursor, break a line or reorder the text around it.
pub(super) fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` made safe to show on one line of a terminal or a transcript.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if is_simple(text) || text.chars().all(is_printable) {
        return text.into();
    }
    let mend = |c| match c {
        '\t' => ' ',
        _ if is_printable(c) => c,
        _ => UNPRINTABLE,
    };
    text.chars().map(mend).collect()
}

/// Joins items as a sentence would: "a", "a or b", "a, b or c".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Reply;

    fn sample() -> Reply {
        let mut reply = Reply::new();
        reply.gap();
        reply.entry("go ROOM", "Walk to a room next door, if it is open.");
        reply.entry("q", "Quit.");
        reply.gap();
        reply.gap();
        reply.drawing("+-+ \n+-+", "A box.");
        reply.legend("+ is a corner");
        reply.gap();
        reply
    }

    fn laid_out(width: usize, plain: bool) -> String {
        Layout { width, plain }.text(sample().lines())
    }

    #[test]
    fn entries_line_up_and_hang() {
        assert_eq!(
            laid_out(44, false),
            "  go ROOM  Walk to a room next door, if it\n           is open.\n  q        Quit.\n\n\
             +-+\n+-+\n+ is a corner\n"
        );
    }

    #[test]
    fn a_narrow_window_puts_meanings_under_terms() {
        assert!(laid_out(30, false).starts_with("  go ROOM\n    Walk to a room next door,\n"));
    }

    #[test]
    fn plain_has_sentences_only() {
        assert_eq!(
            laid_out(80, true),
            "go ROOM: Walk to a room next door, if it is open.\nq: Quit.\n\nA box.\n"
        );
    }

    #[test]
    fn no_width_loses_a_word() {
        let words = |text: String| text.split_whitespace().map(String::from).collect::<Vec<_>>();
        for width in (0..100).chain([usize::MAX]) {
            assert_eq!(words(laid_out(width, false)), words(laid_out(80, false)), "{width}");
        }
    }

    #[test]
    fn a_short_command_is_not_broken() {
        let mut reply = Reply::new();
        reply.say("Type `go to hall`, and then `look` at it.");
        let text = Layout { width: 14, plain: false }.text(reply.lines());
        assert_eq!(text, "Type\n`go to hall`,\nand then\n`look` at it.\n");
    }

    #[test]
    fn control_characters_are_replaced() {
        assert_eq!(
            printable("a\x1b[2J\tb\r\u{9b}\u{202e}é"),
            "a\u{fffd}[2J b\u{fffd}\u{fffd}\u{fffd}é"
        );
    }
}
