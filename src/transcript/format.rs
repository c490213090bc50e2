//! The transcript format. People keep their recordings, so it can only grow.

use std::path::{Path, PathBuf};

use crate::engine::{Layout, Lines, Status};
use crate::keep::shelf::files;
use crate::keep::{Error, limits, shown};

pub const COMMAND: &str = "> ";
pub const STATE: &str = "# state:";
pub const STRICT: &str = "# mode: strict";
/// A line of expected output that stands for any lines, or none.
pub const ANYTHING: &str = "...";
const STATUS: &str = "# status:";
const RULE: &str = "# rule:";
const PLAIN: &str = "# mode: plain";
const HEADER_FENCE: &str = "---";
const ESCAPE: char = '\\';

pub struct Transcript {
    pub path: PathBuf,
    /// As [`files::read`] gives it.
    pub text: String,
    /// False for a plain list of commands.
    pub has_output: bool,
}

/// A command, and all that stands between it and the next. The first step has no command.
pub struct Step<'a> {
    pub command: Option<&'a str>,
    /// The command's line, counted from 1.
    pub line: usize,
    pub body: &'a str,
}

/// A line that begins with `#`. It takes effect after the command above it.
pub enum Note<'a> {
    Comment,
    /// A comment that was likely meant as one of the others, such as `#Status: won`.
    Slip,
    Rule(&'a str),
    Status(&'a str),
    State(&'a str),
    Plain,
    Strict,
}

impl Transcript {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let text = files::read(path, limits::TRANSCRIPT_BYTES);
        let text = text.map_err(|fault| fault.at("read the transcript", path))?;
        let has_output = text.lines().any(|line| visible_start(line).starts_with(COMMAND));
        Ok(Self { path: path.into(), text, has_output })
    }

    /// The block at the top that is no part of any step, if there is one.
    pub fn header(&self) -> &str {
        &self.text[..self.text.len() - without_header(&self.text).len()]
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn has_assertions(&self) -> bool {
        let mut notes = self.steps().flat_map(|step| step.notes());
        notes.any(|(.., note)| matches!(note, Note::Rule(_) | Note::Status(_)))
    }

    /// Whether it has a state or asserts something. A `# status: draft` does not.
    pub fn is_declared(&self) -> bool {
        self.steps().flat_map(|step| step.notes()).any(|(.., note)| match note {
            Note::Rule(_) | Note::State(_) => true,
            Note::Status(name) => status_named(name).is_some(),
            Note::Comment | Note::Slip | Note::Plain | Note::Strict => false,
        })
    }

    /// `file:line`, as editors understand it.
    pub fn place(&self, line: usize) -> String {
        format!("{}:{line}", shown(&self.path))
    }

    /// Found as they are needed, so that a long transcript takes no more memory than its text.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        let mut rest = without_header(&self.text);
        let mut line = self.header().lines().count();
        let mut next = Some(None);
        std::iter::from_fn(move || {
            let command = next.take()?;
            let (from, first_line, mut length) = (rest, line, 0);
            while let Some((text, after)) = rest.split_once('\n') {
                (rest, line) = (after, line + 1);
                if let Some(found) = self.command_on(text) {
                    next = Some(Some(found));
                    break;
                }
                length += text.len() + 1;
            }
            Some(Step { command, line: first_line, body: &from[..length] })
        })
    }

    fn command_on<'a>(&self, line: &'a str) -> Option<&'a str> {
        if self.has_output {
            return visible_start(line).strip_prefix('>');
        }
        match visible_start(line.trim_start()).strip_prefix('>') {
            // A list may have the prompt with no space after it. Alone, it may be a game's command.
            Some(command) if command.contains(char::is_alphanumeric) => Some(command),
            _ => Some(line).filter(|line| !line.is_empty() && !line.starts_with('#')),
        }
    }
}

fn visible_start(line: &str) -> &str {
    line.trim_start_matches(is_invisible)
}

/// The marks of no width that come along when text is copied from a page or a chat.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
}

/// Skips the block that insta puts at the top of a snapshot.
fn without_header(text: &str) -> &str {
    let inside = text.trim_start().strip_prefix(HEADER_FENCE).filter(|rest| rest.starts_with('\n'));
    let after = inside.and_then(|inside| inside.split_once("\n---\n"));
    // A header holds no commands: two rules of dashes do not hide what is between them.
    after.filter(|(header, _)| !header.contains("\n>")).map_or(text, |(_, after)| after)
}

impl<'a> Step<'a> {
    /// The output that the command should give, with line numbers. Empty lines do not count.
    pub fn expected(&self) -> impl Iterator<Item = (usize, &'a str)> + Clone + use<'a> {
        self.lines().filter(|(_, line)| is_output(line))
    }

    /// Each note with its line number and its text.
    pub fn notes(&self) -> impl Iterator<Item = (usize, &'a str, Note<'a>)> + use<'a> {
        self.lines().filter(|(_, line)| line.starts_with('#')).map(|(number, line)| {
            let note = match line {
                _ if let Some(id) = line.strip_prefix(RULE) => Note::Rule(id.trim()),
                _ if let Some(status) = line.strip_prefix(STATUS) => Note::Status(status.trim()),
                _ if let Some(json) = line.strip_prefix(STATE) => Note::State(json),
                PLAIN => Note::Plain,
                STRICT => Note::Strict,
                _ if is_slip(line) => Note::Slip,
                _ => Note::Comment,
            };
            (number, line, note)
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> + Clone + use<'a> {
        (self.line + 1..).zip(self.body.lines())
    }
}

pub fn status_named(name: &str) -> Option<&'static str> {
    let all = [None, Some(Status::Playing), Some(Status::Won), Some(Status::Lost)];
    all.map(Status::name).into_iter().find(|it| it.eq_ignore_ascii_case(name))
}

fn is_slip(comment: &str) -> bool {
    comment.trim_start_matches('#').split_once(':').is_some_and(|(label, value)| {
        let is_label = |known: &&str| label.trim().eq_ignore_ascii_case(known);
        ["rule", "rules", "status", "mode"].iter().any(is_label)
            && value.split(',').all(|item| item.split_whitespace().count() == 1)
    })
}

/// Whether a line of a step's body is expected output.
pub fn is_output(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

/// Appends a command's output, escaping each row that would read as something else.
pub fn write_output(output: Lines<'_>, layout: Layout, text: &mut String) {
    layout.rows(output, |_, row, _| {
        let is_marked = row.starts_with(|c| matches!(c, '>' | '#' | ESCAPE) || is_invisible(c));
        if is_marked || row.trim_end() == ANYTHING {
            text.push(ESCAPE);
        }
        text.extend([row, "\n"]);
    });
}
