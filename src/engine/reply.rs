//! What a game or the shell says: tagged lines that a front end wraps and colours.

use std::fmt::{Display, Write};
use std::ops::Range;

use super::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Prose,
    Heading,
    Status,
    Question,
    Error,
    /// A term and its meaning, with a tab between them.
    Entry,
    Drawing,
    /// Explains a drawing, and is left out along with it.
    Legend,
    /// Stands in for a drawing, for screen readers.
    Narration,
}

/// The lines said and the rules fired in answer to the player.
///
/// Text is wrapped for you, so give each paragraph as one line. Commands in `backticks` stand out
/// in colour.
#[derive(Debug)]
pub struct Reply {
    /// All lines share one buffer that is used again, so that a move need not allocate.
    text: String,
    lines: Vec<(Kind, Range<usize>)>,
    rules: Vec<&'static str>,
}

impl Reply {
    /// Says a paragraph of prose.
    pub fn say(&mut self, text: impl Display) {
        self.push(Kind::Prose, text);
    }

    /// Names a place or a part of the game.
    pub fn heading(&mut self, text: impl Display) {
        self.push(Kind::Heading, text);
    }

    /// States a figure that the player keeps an eye on, such as health or time.
    pub fn status(&mut self, text: impl Display) {
        self.push(Kind::Status, text);
    }

    /// Adds a row to a list of terms and their meanings. Rows that follow one another line up.
    pub fn entry(&mut self, term: impl Display, meaning: impl Display) {
        self.push(Kind::Entry, format_args!("{term}\t{meaning}"));
    }

    /// Shows `picture` as it is, so keep it within 40 columns. Under `--plain` the player gets
    /// `sentences` instead, which must tell all that the picture shows. In colour, `+-|.` are dimmed
    /// and labels in (parentheses) stand out.
    pub fn drawing(&mut self, picture: impl Display, sentences: impl Display) {
        self.push(Kind::Drawing, picture);
        self.push(Kind::Narration, sentences);
    }

    /// Explains the symbols of a drawing. It is left out under `--plain`.
    pub fn legend(&mut self, text: impl Display) {
        self.push(Kind::Legend, text);
    }

    /// Leaves an empty line, unless nothing comes before it or after it.
    pub fn gap(&mut self) {
        self.lines.push((Kind::Prose, 0..0));
    }

    /// Notes that `rule` took effect. Call it in the branch that implements the rule.
    pub fn fire(&mut self, rule: Rule) {
        if !self.rules.contains(&rule.id) {
            self.rules.push(rule.id);
        }
    }

    pub(crate) fn new() -> Self {
        Self { text: String::new(), lines: Vec::new(), rules: Vec::new() }
    }

    pub(crate) fn error(&mut self, text: impl Display) {
        self.push(Kind::Error, text);
    }

    pub(crate) fn question(&mut self, text: impl Display) {
        self.push(Kind::Question, text);
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.lines.clear();
        self.rules.clear();
    }

    /// The ids of the rules fired, each once.
    pub(crate) fn rules(&self) -> &[&'static str] {
        &self.rules
    }

    /// Where the next line will go, for [`Reply::since`].
    pub(crate) fn mark(&self) -> usize {
        self.lines.len()
    }

    pub(crate) fn since(&self, mark: usize) -> Lines<'_> {
        Lines { text: &self.text, spans: &self.lines[mark..] }
    }

    pub(crate) fn lines(&self) -> Lines<'_> {
        self.since(0)
    }

    fn push(&mut self, kind: Kind, text: impl Display) {
        let start = self.text.len();
        // Only a faulty `Display` can fail here, and what it wrote so far is still worth showing.
        let _ = write!(self.text, "{text}");
        self.lines.push((kind, start..self.text.len()));
    }
}

/// Some lines of a reply. One of them may hold line breaks, as a drawing does.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    /// The text of the whole reply.
    pub(super) text: &'a str,
    spans: &'a [(Kind, Range<usize>)],
}

impl<'a> Iterator for Lines<'a> {
    type Item = (Kind, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let (kind, span) = self.spans.split_off_first()?;
        Some((*kind, &self.text[span.clone()]))
    }
}
