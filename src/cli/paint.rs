//! Writes replies out, with restrained colour. Colour adds no text and takes none away.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::Settings;
use crate::engine::board::{Ink, Pen, Row, State, in_ascii};
use crate::engine::{Kind, Layout, Reply, printable};

const STRONG: Style = Style::new().bold();
const STATUS: Style = AnsiColor::Yellow.on_default();
const BAD: Style = AnsiColor::Red.on_default();
const GOOD: Style = AnsiColor::Green.on_default();
const COMMAND: Style = AnsiColor::Cyan.on_default();
const LABEL: Style = STATUS.bold();
const FRAME: Style = Style::new().dimmed();

/// The nearest to the page's colours, in their order.
const COLOURS: [AnsiColor; 6] = {
    use AnsiColor::*;
    [Yellow, Cyan, Magenta, Green, BrightBlue, Red]
};

const BACKTICKS: [char; 2] = ['`', '`'];

const ARROW: &str = "> ";
const ROOM_TO_TYPE: usize = 30;

/// Standard output. A Windows console has to be told to expect colour, or it shows the codes.
pub fn stdout() -> impl Write {
    AutoStream::always(io::stdout())
}

pub fn print(text: &str) -> io::Result<()> {
    let mut stdout = stdout();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// What stands before the line being typed.
pub struct Prompt {
    /// Without colour, to be measured.
    pub bare: String,
    pub painted: String,
}

#[derive(Clone, Copy)]
pub struct Painter {
    colour: bool,
    plain: bool,
    /// Boards keep to ASCII, for a terminal that may not read UTF-8.
    ascii: bool,
}

impl Painter {
    /// Colour for a terminal that wants it, going by `NO_COLOR`, `TERM` and the like.
    pub fn for_stdout(settings: &Settings) -> Self {
        let stdout = io::stdout();
        let colour = stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never;
        Self { ascii: stdout.is_terminal() && !has_utf8_locale(), ..Self::new(settings, colour) }
    }

    pub fn new(settings: &Settings, colour_by_default: bool) -> Self {
        let colour = !settings.plain && settings.colour.unwrap_or(colour_by_default);
        Self { colour, plain: settings.plain, ascii: false }
    }

    /// Adds the rows of `reply` to `text`.
    pub fn paint(self, reply: &Reply, width: usize, text: &mut String) {
        let layout = Layout { width, plain: self.plain };
        if !self.colour && !self.ascii {
            return layout.write(reply.lines(), text);
        }
        let (mut within, mut last_kind) = (false, Kind::Prose);
        layout.rows(reply.lines(), |kind, row, pens| {
            // A long command may be wrapped, but a stray mark must not colour all that follows.
            within &= kind == last_kind && kind != Kind::Drawing && !row.is_empty();
            last_kind = kind;
            match pens {
                Some(pens) => self.paint_row(pens, text),
                None if self.colour => colour_row(kind, row, &mut within, text),
                None => text.push_str(row),
            }
            text.push('\n');
        });
    }

    /// Adds a row of a board to `text`.
    pub fn paint_row(self, row: &Row, text: &mut String) {
        for (run, pen) in row.runs() {
            let style = if self.colour { style(pen) } else { Style::new() };
            let run: String =
                run.chars().map(|c| if self.ascii { in_ascii(c) } else { c }).collect();
            *text += &format!("{style}{run}{style:#}");
        }
    }

    /// The prompt for a game with this short status, in a window of this width.
    pub fn prompt(self, status: Option<&str>, width: usize) -> Prompt {
        let Some(status) = status.map(printable) else {
            return Prompt { bare: ARROW.into(), painted: ARROW.into() };
        };
        // In a narrow window it would leave no room to type.
        let joint = if display_width(&status) + ROOM_TO_TYPE > width { '\n' } else { ' ' };
        let style = if self.colour { STATUS } else { Style::new() };
        Prompt {
            bare: format!("[{status}]{joint}{ARROW}"),
            painted: format!("{style}[{status}]{style:#}{joint}{ARROW}"),
        }
    }

    pub fn paint_diff(self, diff: &str, out: &mut impl Write) -> io::Result<()> {
        for line in diff.lines() {
            let style = match line.get(..2) {
                Some("- ") if self.colour => BAD,
                Some("+ ") if self.colour => GOOD,
                _ => Style::new(),
            };
            writeln!(out, "{style}{line}{style:#}")?;
        }
        Ok(())
    }
}

fn has_utf8_locale() -> bool {
    let variables = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter();
    let locale = variables.filter_map(|name| std::env::var(name).ok()).find(|it| !it.is_empty());
    cfg!(windows) || locale.is_some_and(|it| it.to_lowercase().replace('-', "").contains("utf8"))
}

fn style(Pen { ink, colour, state, lit }: Pen) -> Style {
    let colour = colour.map(|number| COLOURS[number % COLOURS.len()]).or(match state {
        State::True => Some(AnsiColor::Green),
        State::False => Some(AnsiColor::Red),
        State::Marked | State::Here => Some(AnsiColor::Yellow),
        State::Plain | State::Closed | State::New => None,
    });
    let style = Style::new().fg_color(colour.map(Into::into));
    let style = match ink {
        _ if lit => style.bold().underline(),
        Ink::Strong => style.invert(),
        Ink::Faint => style.dimmed(),
        Ink::Plain => style,
    };
    if matches!(state, State::New | State::Here) && ink != Ink::Faint {
        style.bold()
    } else {
        style
    }
}

/// `within` says whether the row begins inside a command or a label, and is left so for the next.
fn colour_row(kind: Kind, row: &str, within: &mut bool, text: &mut String) {
    let (base, marked, marks) = match kind {
        Kind::Drawing => (STRONG, LABEL, ['(', ')']),
        Kind::Heading | Kind::Question => (STRONG, COMMAND, BACKTICKS),
        Kind::Status => (STATUS, COMMAND, BACKTICKS),
        Kind::Command => (FRAME, FRAME, BACKTICKS),
        Kind::Error => (BAD, COMMAND, BACKTICKS),
        _ => (Style::new(), COMMAND, BACKTICKS),
    };
    let mut current = Style::new();
    for c in row.chars() {
        let style = match c {
            _ if c == marks[usize::from(*within)] => {
                *within = !*within;
                marked
            }
            _ if *within => marked,
            ' ' if kind == Kind::Drawing => current,
            '+' | '-' | '|' | '.' if kind == Kind::Drawing => FRAME,
            _ => base,
        };
        if style != current {
            *text += &format!("{current:#}{style}");
            current = style;
        }
        text.push(c);
    }
    *text += &format!("{current:#}");
}
