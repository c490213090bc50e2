//! Lays a reply out as rows of plain text. Every front end and every transcript gets its rows
//! here, so this is also where control characters are stopped.

use std::borrow::Cow;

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
    pub fn rows(self, mut lines: Lines<'_>, emit: impl FnMut(Kind, &str)) {
        let mut rows = Rows { emit, begun: false, gap_owed: false };
        let all_simple = is_simple(lines.text);
        let mut term_width = None;
        while let Some((kind, text)) = lines.next() {
            if kind != Kind::Entry {
                term_width = None;
            }
            match kind {
                Kind::Drawing | Kind::Legend if self.plain => {}
                Kind::Narration if !self.plain => {}
                Kind::Aside | Kind::Echo => {}
                Kind::Drawing => rows.add_drawing(text),
                Kind::Entry => {
                    let width = *term_width.get_or_insert_with(|| widest_term(text, lines));
                    self.entry(text, width, &mut rows);
                }
                _ if all_simple && text.len() <= self.width => rows.add(kind, text),
                _ => self.prose(kind, text, &mut rows),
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

    fn prose(self, kind: Kind, mut text: &str, rows: &mut Rows<impl FnMut(Kind, &str)>) {
        if !is_simple(text) || text.starts_with(' ') {
            let paragraphs = text.split('\n').map(str::trim_end);
            return paragraphs.for_each(|paragraph| self.wrap(kind, paragraph, ("", ""), rows));
        }
        while text.len() > self.width {
            let (first, more) = text.split_at(row_end(text, self.width));
            rows.add(kind, first);
            text = more.trim_ascii_start();
            if text.is_empty() {
                return;
            }
        }
        rows.add(kind, text);
    }

    fn entry(self, text: &str, term_width: usize, rows: &mut Rows<impl FnMut(Kind, &str)>) {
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

    fn wrap(
        self,
        kind: Kind,
        text: &str,
        indents: (&str, &str),
        rows: &mut Rows<impl FnMut(Kind, &str)>,
    ) {
        // Words stay whole, so that a path or a command can be copied.
        let options = textwrap::Options::new(self.width)
            .initial_indent(indents.0)
            .subsequent_indent(indents.1)
            .word_separator(textwrap::WordSeparator::Custom(words))
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        for line in textwrap::wrap(&printable(text), options) {
            rows.add(kind, &line);
        }
    }
}

/// Rows on their way out, with the gaps between them tidied.
struct Rows<Emit> {
    emit: Emit,
    begun: bool,
    gap_owed: bool,
}

impl<Emit: FnMut(Kind, &str)> Rows<Emit> {
    #[inline(always)]
    fn add(&mut self, kind: Kind, text: &str) {
        let text = text.trim_ascii_end();
        if text.is_empty() {
            self.gap_owed = self.begun;
            return;
        }
        if std::mem::take(&mut self.gap_owed) {
            (self.emit)(Kind::Prose, "");
        }
        self.begun = true;
        (self.emit)(kind, text);
    }

    fn add_drawing(&mut self, text: &str) {
        if all_bytes(text, |byte| matches!(byte, b'\n' | b' '..=b'~')) {
            lines_of(text).for_each(|line| self.add(Kind::Drawing, line));
        } else {
            text.lines().for_each(|line| self.add(Kind::Drawing, &printable(line)));
        }
    }
}

/// As `split_inclusive('\n')`, which takes several times as long.
fn lines_of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr(b'\n', text.as_bytes()).map_or(text.len(), |at| at + 1);
        let line;
        (line, text) = text.split_at(end);
        (end > 0).then_some(line)
    })
}

/// Where the first row of `text` ends, if it is [simple](is_simple) and longer than `width`. Each
/// byte is then a column, so the words that surely fit need not be measured as `textwrap` would.
fn row_end(text: &str, width: usize) -> usize {
    let fitting = &text.as_bytes()[..=width];
    let sure = &fitting[..text[..=width].find('`').unwrap_or(fitting.len())];
    let mut end = sure.iter().rposition(|byte| *byte == b' ').unwrap_or(0);
    while end < text.len() {
        let rest = text[end..].trim_ascii_start();
        let next = text.len() - rest.len() + first_word(rest).len();
        if next > width && end > 0 {
            break;
        }
        end = next;
    }
    end
}

/// Up to the first space that is not within a short command in backticks.
fn first_word(text: &str) -> &str {
    let command = text.strip_prefix('`').and_then(|inside| inside.find('`'));
    let from =
        command.filter(|length| *length <= LONGEST_WHOLE_COMMAND).map_or(0, |length| length + 1);
    let length = text.bytes().skip(from).position(|byte| byte == b' ');
    length.map_or(text, |length| &text[..from + length])
}

/// Each word with the spaces after it.
fn words(mut rest: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    Box::new(std::iter::from_fn(move || {
        let next = rest[first_word(rest).len()..].trim_start_matches(' ');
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

/// Whether `text` is all printable ASCII.
fn is_simple(text: &str) -> bool {
    all_bytes(text, |byte| matches!(byte, b' '..=b'~'))
}

/// It tests whole blocks, the last overlapping, so that the compiler can vectorise all of it.
fn all_bytes(text: &str, test: impl Fn(u8) -> bool) -> bool {
    let passes =
        |block: &[u8; 16]| block.iter().map(|byte| u8::from(test(*byte))).sum::<u8>() == 16;
    match text.as_bytes().last_chunk() {
        Some(last) => passes(last) && text.as_bytes().as_chunks().0.iter().all(passes),
        None => text.bytes().all(test),
    }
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
    fn simple_text_is_wrapped_just_as_textwrap_would() {
        let mut rng = crate::engine::Rng::seeded(1);
        for _ in 0..20_000 {
            let pieces = ["a", "word", "a long command", " ", " ", " ", "`", " `"];
            let text: String = (0..rng.below(24)).map(|_| *rng.pick(&pieces)).collect();
            let layout = Layout { width: rng.index(40), plain: false };
            let (mut quick, mut slow) = (Reply::new(), Reply::new());
            quick.say(&text);
            // A line break takes it the long way, and at the end it shows nothing.
            slow.say(format_args!("{text}\n"));
            assert_eq!(
                layout.text(quick.lines()),
                layout.text(slow.lines()),
                "{layout:?} {text:?}"
            );
        }
    }

    #[test]
    fn control_characters_are_replaced() {
        assert_eq!(
            printable("a\x1b[2J\tb\r\u{9b}\u{202e}é"),
            "a\u{fffd}[2J b\u{fffd}\u{fffd}\u{fffd}é"
        );
    }
}
