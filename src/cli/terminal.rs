//! The front end for a person at a terminal.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use super::editor::{Input, Keyboard};
use super::paint::Painter;
use super::{Failure, Settings, Sitting};
use crate::engine::{Layout, Status};
use crate::shell::clean;
use crate::storage::History;

/// Longer lines than this are hard to read, however wide the window.
const WIDEST: usize = 100;

/// Held while a line is being played and written down, so that a signal can wait for that.
pub static PLAYING: Mutex<()> = Mutex::new(());

pub fn width() -> usize {
    let window = terminal_size::terminal_size().map(|(columns, _)| usize::from(columns.0));
    window.unwrap_or(Layout::STANDARD.width).min(WIDEST)
}

pub(super) fn run(sitting: Sitting, data_dir: &Path, settings: &Settings) -> Result<(), Failure> {
    #[cfg(unix)]
    super::signals::guard_terminal(!settings.plain);
    let sitting = RefCell::new(sitting);
    let mut terminal = Terminal {
        sitting: &sitting,
        keyboard: Keyboard::new(&sitting, settings.plain),
        history: History::new(data_dir),
        painter: Painter::for_stdout(settings),
    };
    terminal.recall();
    // A terminal that takes no more output has been closed. All is saved, and no one is there.
    let _ = terminal.converse();
    Ok(())
}

struct Terminal<'a> {
    /// Shared with the Tab key.
    sitting: &'a RefCell<Sitting>,
    keyboard: Keyboard<'a>,
    history: History,
    painter: Painter,
}

impl Terminal<'_> {
    fn recall(&mut self) {
        let (lines, warning) = self.history.read();
        lines.iter().for_each(|line| self.keyboard.remember(line));
        if let Some(warning) = warning {
            let reply = &mut self.sitting.borrow_mut().reply;
            reply.gap();
            reply.error(format_args!("Warning: {warning}"));
        }
    }

    fn converse(&mut self) -> io::Result<()> {
        'turns: loop {
            self.show()?;
            match self.keyboard.read()? {
                Input::Text(text) => {
                    for line in text.split(['\r', '\n']) {
                        self.show()?;
                        if !self.play(&clean(line)) {
                            break 'turns;
                        }
                    }
                }
                Input::NotText => (self.sitting.borrow_mut().reply).error(
                    "That was not UTF-8 text. Check the terminal's encoding, and type it again.",
                ),
                Input::End => break,
            }
        }
        {
            let Sitting { shell, reply, .. } = &mut *self.sitting.borrow_mut();
            shell.farewell(reply);
        }
        self.show()
    }

    /// Plays a line, and tells whether to read another.
    fn play(&mut self, line: &str) -> bool {
        if line.is_empty() {
            return true;
        }
        let _playing = PLAYING.lock();
        let sitting = &mut *self.sitting.borrow_mut();
        let was_playing = sitting.shell.status() == Some(Status::Playing);
        let outcome = sitting.shell.play_line(line, &mut sitting.reply);
        self.keyboard.remember(line);
        if let Err(error) = self.history.add(line) {
            sitting.shell.warn(&error, &mut sitting.reply);
        }
        if was_playing && !sitting.one_game && sitting.shell.status() != Some(Status::Playing) {
            sitting.reply.gap();
            sitting.reply.say("What next? Try `play again`, `games`, `scores`, `undo` or `quit`.");
        }
        !outcome.exit && !sitting.is_over()
    }

    /// Prints what has been said since the last time, with an empty line to set off the prompt.
    fn show(&self) -> io::Result<()> {
        let reply = &mut self.sitting.borrow_mut().reply;
        let mut text = String::new();
        self.painter.paint(reply, width(), &mut text);
        reply.clear();
        if !text.is_empty() {
            text.push('\n');
        }
        anstream::AutoStream::always(io::stdout()).write_all(text.as_bytes())
    }
}
