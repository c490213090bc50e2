//! Lays a reply out as rows of plain text. Every front end and every transcript gets its rows
//! here, with no control character in them.

use std::borrow::Cow;

use textwrap::core::display_width;

use super::board::{Board, Detail, Drawing, Row};
use super::printable::{is_simple, printable};
use super::wrap::{columns, first_row};
use super::{Kind, Lines};

/// A list whose meanings would get fewer columns than this puts them under their terms.
const NARROWEST_MEANING: usize = 30;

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
    pub fn rows(self, mut lines: Lines<'_>, emit: impl FnMut(Kind, &str, Option<&Row>)) {
        let mut rows = Rows { emit, begun: false, gap_owed: false };
        let (mut term_width, mut is_widened) = (None, false);
        // Most replies have nothing to mend, and one look at the whole costs less than one at each line.
        let is_all_simple = is_simple(lines.text);
        while let Some((kind, text, board)) = lines.next_with_board() {
            if kind != Kind::Entry {
                term_width = None;
            }
            is_widened &= kind.is_of_a_drawing();
            match kind {
                Kind::Wide if !self.plain && text.lines().all(|row| columns(row) <= self.width) => {
                    is_widened = true;
                    rows.add_drawing(text);
                }
                Kind::WideLegend if is_widened => self.prose(Kind::Legend, text, &mut rows),
                Kind::Wide | Kind::WideLegend => {}
                Kind::Drawing | Kind::Legend if self.plain || is_widened => {}
                Kind::Narration if !self.plain => {}
                Kind::LeftOut if !self.plain => rows.add(Kind::Prose, ""),
                Kind::Aside | Kind::Echo | Kind::LeftOut => {}
                Kind::Drawing if let Some(board) = board => rows.add_board(board, self.width),
                Kind::Drawing => rows.add_drawing(text),
                Kind::Entry => {
                    let width = *term_width.get_or_insert_with(|| widest_term(text, lines));
                    self.entry(text, width, &mut rows);
                }
                _ if is_all_simple => self.wrap_simple(kind, text, &mut rows),
                _ => self.prose(kind, text, &mut rows),
            }
        }
    }

    /// Adds the rows to `text`, each with a newline.
    pub fn write(self, lines: Lines<'_>, text: &mut String) {
        self.rows(lines, |_, row, _| {
            text.push_str(row);
            text.push('\n');
        });
    }

    pub fn text(self, lines: Lines<'_>) -> String {
        // To let it grow would add a tenth to the cost of an answer in JSON.
        let mut text = String::with_capacity(lines.text.len() + lines.count());
        self.write(lines, &mut text);
        text
    }

    /// The text with no newline at its end.
    pub fn passage(self, lines: Lines<'_>) -> String {
        let mut text = self.text(lines);
        text.pop();
        text
    }

    fn prose(self, kind: Kind, text: &str, rows: &mut Rows<impl Emit>) {
        if is_simple(text) {
            return self.wrap_simple(kind, text, rows);
        }
        for paragraph in text.split('\n') {
            self.wrap(kind, paragraph.trim_end(), ("", ""), rows);
        }
    }

    /// As [`Layout::wrap`], for text that [is simple](is_simple) and has no indent.
    fn wrap_simple(self, kind: Kind, text: &str, rows: &mut Rows<impl Emit>) {
        let mut rest = text.trim_ascii_end();
        while rest.len() > self.width {
            let (row, more) = first_row(rest, self.width);
            rows.add(kind, row);
            if more.is_empty() {
                return;
            }
            rest = more;
        }
        rows.add(kind, rest);
    }

    fn entry(self, text: &str, term_width: usize, rows: &mut Rows<impl Emit>) {
        let (term, meaning) = text.split_once('\t').unwrap_or((text, ""));
        let column = term_width + 4;
        if self.plain {
            self.wrap(Kind::Prose, &format!("{term}: {meaning}"), ("", ""), rows);
        } else if column + NARROWEST_MEANING <= self.width {
            let padding = " ".repeat(column - 2 - display_width(term));
            let first = format!("  {}{padding}", printable(term));
            self.wrap(Kind::Entry, meaning, (&first, &" ".repeat(column)), rows);
        } else {
            self.wrap(Kind::Entry, term, ("  ", "  "), rows);
            self.wrap(Kind::Entry, meaning, ("    ", "    "), rows);
        }
    }

    /// Adds the rows of a paragraph. The first has one indent, and the later ones another.
    fn wrap(
        self,
        kind: Kind,
        text: &str,
        (mut indent, later): (&str, &str),
        rows: &mut Rows<impl Emit>,
    ) {
        let mut rest = &*printable(text);
        if rest.is_empty() {
            rows.add(kind, "");
        }
        while !rest.is_empty() {
            let (row, more) = first_row(rest, self.width.saturating_sub(columns(indent)));
            rows.add(kind, &(Cow::from(indent) + row));
            (indent, rest) = (later, more);
        }
    }
}

/// Takes each row with its kind, and with its pens if it is a board's.
trait Emit: FnMut(Kind, &str, Option<&Row>) {}

impl<T: FnMut(Kind, &str, Option<&Row>)> Emit for T {}

/// Rows on their way out, with the gaps between them tidied.
struct Rows<E> {
    emit: E,
    begun: bool,
    gap_owed: bool,
}

impl<E: Emit> Rows<E> {
    fn add(&mut self, kind: Kind, text: &str) {
        self.add_with(kind, text, None);
    }

    fn add_with(&mut self, kind: Kind, text: &str, pens: Option<&Row>) {
        let text = text.trim_ascii_end();
        if text.is_empty() {
            self.gap_owed = self.begun;
            return;
        }
        if std::mem::take(&mut self.gap_owed) {
            (self.emit)(Kind::Prose, "", None);
        }
        self.begun = true;
        (self.emit)(kind, text, pens);
    }

    fn add_board(&mut self, board: &Board, width: usize) {
        // Prose may go unwrapped, but a board would spread without end.
        let width = if width == usize::MAX { Layout::STANDARD.width } else { width };
        self.add(Kind::Prose, "");
        for row in Drawing::of(board, width, Detail::Full).rows() {
            self.add_with(Kind::Drawing, &row.text, Some(row));
        }
        self.add(Kind::Prose, "");
    }

    fn add_drawing(&mut self, text: &str) {
        text.lines().for_each(|line| self.add(Kind::Drawing, &printable(line)));
    }
}

/// The width of the terms in a list that begins with `first`.
fn widest_term(first: &str, following: Lines<'_>) -> usize {
    let entries = following.take_while(|(kind, _)| *kind == Kind::Entry).map(|(_, entry)| entry);
    let width = |entry: &str| display_width(entry.split('\t').next().unwrap_or(entry));
    entries.map(width).fold(width(first), usize::max)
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
