//! Writes replies out, with restrained colour. Colour adds no text and takes none away.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use super::Settings;
use crate::engine::{Kind, Layout, Reply};

const STRONG: Style = Style::new().bold();
const STATUS: Style = AnsiColor::Yellow.on_default();
const BAD: Style = AnsiColor::Red.on_default();
const GOOD: Style = AnsiColor::Green.on_default();
const COMMAND: Style = AnsiColor::Cyan.on_default();
const FRAME: Style = Style::new().dimmed();

#[derive(Clone, Copy)]
pub struct Painter {
    colour: bool,
    plain: bool,
}

impl Painter {
    /// Colour for a terminal that wants it, going by `NO_COLOR`, `TERM` and the like.
    pub fn for_stdout(settings: &Settings) -> Self {
        let stdout = io::stdout();
        Self::new(
            settings,
            stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never,
        )
    }

    pub fn new(settings: &Settings, colour_by_default: bool) -> Self {
        let colour = !settings.plain && settings.colour.unwrap_or(colour_by_default);
        Self { colour, plain: settings.plain }
    }

    pub fn paint(self, reply: &Reply, width: usize, out: &mut impl Write) -> io::Result<()> {
        let mut written = Ok(());
        // A command in backticks may be wrapped onto the next row.
        let mut in_command = false;
        Layout { width, plain: self.plain }.rows(reply.lines(), |kind, row| {
            if written.is_ok() {
                written = match self.colour {
                    true => coloured(kind, row, &mut in_command, out),
                    false => out.write_all(row.as_bytes()),
                }
                .and_then(|()| out.write_all(b"\n"));
            }
        });
        written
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

fn coloured(kind: Kind, row: &str, in_command: &mut bool, out: &mut impl Write) -> io::Result<()> {
    let base = match kind {
        Kind::Heading | Kind::Question | Kind::Drawing => STRONG,
        Kind::Status => STATUS,
        Kind::Error => BAD,
        _ => Style::new(),
    };
    let mut current = Style::new();
    for c in row.chars() {
        let style = match c {
            ' ' if kind == Kind::Drawing => current,
            '+' | '-' | '|' | '.' if kind == Kind::Drawing => FRAME,
            '`' if kind != Kind::Drawing => {
                *in_command = !*in_command;
                COMMAND
            }
            _ if *in_command => COMMAND,
            _ => base,
        };
        if style != current {
            write!(out, "{current:#}{style}")?;
            current = style;
        }
        write!(out, "{c}")?;
    }
    write!(out, "{current:#}")
}
