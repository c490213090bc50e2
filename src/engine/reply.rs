//! What a game or the shell says: tagged lines that a front end wraps and colours.

use std::fmt::{Display, Write};
use std::ops::Range;

use super::board::{Board, sketch};
use super::{Referents, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Kind {
    Prose,
    Heading,
    Status,
    Question,
    Error,
    /// A term and its meaning, with a tab between them.
    Entry,
    Drawing,
    /// Takes the place of the drawing that follows, wherever it fits.
    Wide,
    /// Takes the place of that drawing's legends along with it.
    WideLegend,
    /// Explains a drawing, and is left out along with it.
    Legend,
    /// Stands in for a drawing, for screen readers.
    Narration,
    /// Only a person at a terminal is told it.
    Aside,
    /// The command of a chain whose answer follows. It is shown only once it is a `Command`.
    Echo,
    Command,
    /// A status that a terminal has in its prompt, and so leaves out.
    Recap,
    /// Prose that a board in view makes needless.
    OnBoard,
    /// Was part of a drawing of a board that is in view.
    LeftOut,
}

impl Kind {
    /// Whether it may follow a wide drawing, as part of the same picture.
    pub fn is_of_a_drawing(self) -> bool {
        matches!(
            self,
            Self::WideLegend | Self::Drawing | Self::Narration | Self::Legend | Self::LeftOut
        )
    }
}

/// What a line stands for, to a front end that can do more than print it.
#[derive(Debug)]
pub(crate) enum Item {
    /// A row of the list of games.
    Game { id: &'static str, title: &'static str, blurb: &'static str },
    /// A heading, and what follows it in parentheses.
    Title { title: String, subtitle: String },
    /// One of a list, which begins with its number.
    Numbered,
    /// The sentences for a drawing of the board with this name.
    Board(&'static str),
    /// A drawing that is made from this board, to suit the width.
    Drawn(Board),
    /// The way to deal a game for a friend: a command, and the end of a link unless it takes a file.
    Deal { command: String, link: Option<String> },
    /// The last line of a result that the player has asked to share: all of it, and its link.
    Result { text: String, link: Option<String> },
    /// The end of a calendar, and what follows `calendar` to show it again.
    Calendar(String),
}

#[derive(Debug)]
struct Line {
    kind: Kind,
    span: Range<usize>,
    item: Option<Box<Item>>,
}

/// The lines said and the rules fired in answer to the player.
///
/// Text is wrapped for you, so give each paragraph as one line. Commands in `backticks` stand out
/// in colour.
#[derive(Debug)]
pub struct Reply {
    /// All lines share one buffer that is used again, so that a move need not allocate.
    text: String,
    lines: Vec<Line>,
    /// Commands that the player is likely to want next. They are not printed.
    pub(crate) offers: Vec<String>,
    /// The lines that the player must act on: the game's prompt, or its verdict.
    pub(crate) cue: Range<usize>,
    rules: Vec<&'static str>,
    /// What pronouns are to stand for, if the command is accepted.
    pub(crate) mentioned: Referents,
    /// Nobody will read it, so nothing is written.
    muted: bool,
    pub(crate) is_strict: bool,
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

    /// Says lines of a list, each of which begins with its number, such as `3.` or `S3`. A page sets
    /// the rest of each line apart from that.
    pub fn numbered(&mut self, text: impl Display) {
        self.say(text);
        self.stands_for(|| Item::Numbered);
    }

    /// Adds a row to a list of terms and their meanings. Rows that follow one another line up.
    pub fn entry(&mut self, term: impl Display, meaning: impl Display) {
        self.push(Kind::Entry, format_args!("{term}\t{meaning}"));
    }

    /// Shows `picture` as it is, so keep it within 40 columns. Under `--plain` the player gets
    /// `sentences` instead, which must tell all that the picture shows. In colour, `+-|.` are dimmed,
    /// and labels in (parentheses) stand out.
    pub fn drawing(&mut self, picture: impl Display, sentences: impl Display) {
        self.push(Kind::Drawing, picture);
        self.push(Kind::Narration, sentences);
    }

    /// Shows one of the game's [boards](crate::Game::boards), drawn for you to suit the window. Under
    /// `--plain` the player gets `sentences` instead. A screen that has that board in view leaves it out.
    pub fn board(&mut self, build: impl FnOnce() -> Board, sentences: impl Display) {
        if !self.muted {
            let board = sketch(build);
            let name = board.name;
            self.push(Kind::Drawing, "");
            self.stands_for(|| Item::Drawn(board));
            self.push(Kind::Narration, sentences);
            self.stands_for(|| Item::Board(name));
        }
    }

    /// Says a paragraph that the board or the prompt shows too. A terminal leaves it out while the
    /// board is in view.
    pub fn recap(&mut self, text: impl Display) {
        self.push(Kind::OnBoard, text);
    }

    /// As [`Reply::board`], with a `picture` of your own for the board with this `name`. Its legends
    /// are left out along with it.
    pub fn board_drawing(
        &mut self,
        name: &'static str,
        picture: impl Display,
        sentences: impl Display,
    ) {
        self.drawing(picture, sentences);
        self.stands_for(|| Item::Board(name));
    }

    /// Gives a wider form of the next [drawing](Reply::drawing). Wherever it fits, `picture` and
    /// `legend` are shown in place of that drawing and its legends. Keep it within 80 columns.
    pub fn wide_drawing(&mut self, picture: impl Display, legend: impl Display) {
        self.push(Kind::Wide, picture);
        self.push(Kind::WideLegend, legend);
    }

    /// Explains the symbols of a drawing. It is left out under `--plain`.
    pub fn legend(&mut self, text: impl Display) {
        self.push(Kind::Legend, text);
    }

    /// Says a paragraph to a person at a terminal, and to no pipe, JSON or recording.
    pub fn aside(&mut self, text: impl Display) {
        self.push(Kind::Aside, text);
    }

    /// Whether help may be mentioned. In a deal for a bot that is denied it, that would only mislead.
    pub fn allows_help(&self) -> bool {
        !self.is_strict
    }

    /// Leaves an empty line, unless nothing comes before it or after it.
    pub fn gap(&mut self) {
        if !self.muted {
            self.lines.push(Line { kind: Kind::Prose, span: 0..0, item: None });
        }
    }

    /// Notes that `rule` took effect. Call it in the branch that implements the rule.
    pub fn fire(&mut self, rule: Rule) {
        if !self.muted && !self.rules.contains(&rule.id) {
            self.rules.push(rule.id);
        }
    }

    pub(crate) fn new() -> Self {
        Self {
            text: String::new(),
            lines: Vec::new(),
            offers: Vec::new(),
            cue: 0..0,
            rules: Vec::new(),
            mentioned: Referents::default(),
            muted: false,
            is_strict: false,
        }
    }

    pub(crate) fn muted() -> Self {
        Self { muted: true, ..Self::new() }
    }

    pub(crate) fn error(&mut self, text: impl Display) {
        self.push(Kind::Error, text);
    }

    /// Tells of something that went wrong unasked, and then how play goes on.
    pub(crate) fn warn(&mut self, problem: impl Display, outlook: &str) {
        self.gap();
        self.error(format_args!("Warning: {problem} {outlook}"));
    }

    pub(crate) fn question(&mut self, text: impl Display) {
        self.push(Kind::Question, text);
    }

    pub(crate) fn title(&mut self, title: impl Display, subtitle: impl Display) {
        self.heading(format_args!("{title} ({subtitle})"));
        self.stands_for(|| Item::Title {
            title: title.to_string(),
            subtitle: subtitle.to_string(),
        });
    }

    /// Notes what the line just said stands for.
    pub(crate) fn stands_for(&mut self, item: impl FnOnce() -> Item) {
        if let Some(line) = self.lines.last_mut() {
            line.item = Some(Box::new(item()));
        }
    }

    pub(crate) fn echo(&mut self, command: &str) {
        self.push(Kind::Echo, format_args!("> {command}"));
    }

    /// Notes that the statuses said since `mark` only repeat the game's short status.
    pub(crate) fn recap_since(&mut self, mark: usize) {
        let statuses = self.lines[mark..].iter_mut().filter(|line| line.kind == Kind::Status);
        statuses.for_each(|line| line.kind = Kind::Recap);
    }

    /// Makes a gap of each drawing of a board that `is_in_view`, and of its legends. A listener
    /// still gets its sentences.
    pub(crate) fn leave_out_boards(&mut self, is_in_view: impl Fn(&str) -> bool) {
        let is_drawn = |line: &Line| line.kind.is_of_a_drawing() || line.kind == Kind::Wide;
        let names_one =
            |line: &Line| matches!(line.item.as_deref(), Some(Item::Board(it)) if is_in_view(it));
        for run in self.lines.chunk_by_mut(|one, next| is_drawn(one) && is_drawn(next)) {
            if run.iter().any(names_one) {
                let seen = run.iter_mut().filter(|line| line.kind != Kind::Narration);
                seen.for_each(|line| line.kind = Kind::LeftOut);
            }
        }
    }

    /// Has a listener told `changes` in place of the board with this `name`, where that is shorter.
    pub(crate) fn abridge_board(&mut self, name: &str, changes: &str) {
        let start = self.text.len();
        self.text.push_str(changes);
        for line in self.lines.iter_mut().filter(|line| line.span.len() > changes.len()) {
            if matches!(line.item.as_deref(), Some(Item::Board(it)) if *it == name) {
                line.span = start..self.text.len();
            }
        }
    }

    pub(crate) fn leave_out_recaps(&mut self) {
        self.lines.retain(|line| line.kind != Kind::OnBoard);
    }

    /// Readies the reply for a person, who is told each aside in a paragraph of its own. A terminal
    /// that `shows_status` in its prompt leaves that out, and also names the commands of a chain.
    pub(crate) fn address_person(&mut self, shows_status: bool) {
        for line in std::mem::take(&mut self.lines) {
            match line.kind {
                Kind::Aside => {
                    self.gap();
                    self.lines.push(Line { kind: Kind::Prose, ..line });
                    self.gap();
                }
                Kind::Echo if shows_status => self.lines.push(Line { kind: Kind::Command, ..line }),
                Kind::Recap if shows_status => {}
                _ => self.lines.push(line),
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.lines.clear();
        self.offers.clear();
        self.cue = 0..0;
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

    /// Takes back all that was said since `mark`, and each rule that has fired but the first `rules`.
    pub(crate) fn unsay(&mut self, mark: usize, rules: usize) {
        self.lines.truncate(mark);
        self.rules.truncate(rules);
    }

    pub(crate) fn since(&self, mark: usize) -> Lines<'_> {
        Lines { text: &self.text, spans: &self.lines[mark..] }
    }

    pub(crate) fn lines(&self) -> Lines<'_> {
        self.since(0)
    }

    /// Each line, and what it stands for.
    pub(crate) fn items(&self) -> impl Iterator<Item = (Kind, &str, Option<&Item>)> {
        self.lines.iter().map(|it| (it.kind, &self.text[it.span.clone()], it.item.as_deref()))
    }

    /// Says all the lines of `other`.
    pub(crate) fn append(&mut self, other: Self) {
        for Line { kind, span, item } in other.lines {
            self.push(kind, &other.text[span]);
            item.into_iter().for_each(|item| self.stands_for(|| *item));
        }
    }

    pub(crate) fn push(&mut self, kind: Kind, text: impl Display) {
        if self.muted {
            return;
        }
        let start = self.text.len();
        // Only a faulty `Display` can fail here, and what it wrote so far is still worth showing.
        let _ = write!(self.text, "{text}");
        self.lines.push(Line { kind, span: start..self.text.len(), item: None });
    }
}

/// Some lines of a reply. One of them may hold line breaks, as a drawing does.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    /// The text of the whole reply.
    pub(super) text: &'a str,
    spans: &'a [Line],
}

impl<'a> Lines<'a> {
    /// The next line, and the board if it is a drawing of one.
    pub(super) fn next_with_board(&mut self) -> Option<(Kind, &'a str, Option<&'a Board>)> {
        let Line { kind, span, item } = self.spans.split_off_first()?;
        let board = if let Some(Item::Drawn(board)) = item.as_deref() { Some(board) } else { None };
        Some((*kind, &self.text[span.clone()], board))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (Kind, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        self.next_with_board().map(|(kind, text, _)| (kind, text))
    }
}
