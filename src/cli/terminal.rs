//! The front end for a person at a terminal.

use std::cell::RefCell;
use std::io::{self, Write};
use std::sync::Mutex;

use super::editor::{Input, Keyboard};
use super::paint::{self, Painter};
use super::{Failure, Settings, Sitting};
use crate::engine::{Layout, Status, quoted_for_sh};
use crate::shell::clean;

/// Longer lines than this are hard to read, however wide the window.
const WIDEST: usize = 100;

/// Held while a line is being played and written down, so that a signal can wait for that.
static PLAYING: Mutex<()> = Mutex::new(());

pub fn width() -> usize {
    let window = terminal_size::terminal_size().map(|(columns, _)| usize::from(columns.0));
    window.unwrap_or(Layout::STANDARD.width).min(WIDEST)
}

pub(super) fn run(sitting: Sitting, settings: &Settings) -> Result<(), Failure> {
    #[cfg(unix)]
    super::signals::guard_terminal(&PLAYING, !settings.plain);
    let sitting = RefCell::new(sitting);
    let mut terminal = Terminal {
        sitting: &sitting,
        keyboard: Keyboard::new(&sitting, settings.plain),
        flags: settings.data_dir.as_ref().map_or(String::new(), |dir| {
            format!(" --data-dir={}", quoted_for_sh(&dir.to_string_lossy()))
        }),
        painter: Painter::for_stdout(settings),
        shows_status: !settings.plain,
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
    /// What a later run must be given to find the same saves.
    flags: String,
    painter: Painter,
    /// The prompt holds the game's status. A screen reader gets the lines that a pipe does instead.
    shows_status: bool,
}

impl Terminal<'_> {
    fn recall(&mut self) {
        let Sitting { shell, reply, .. } = &mut *self.sitting.borrow_mut();
        shell.recall(reply).iter().for_each(|line| self.keyboard.remember(line));
    }

    fn converse(&mut self) -> io::Result<()> {
        'turns: while !self.sitting.borrow().is_over() {
            self.show()?;
            let status = self.sitting.borrow().shell.short_status().filter(|_| self.shows_status);
            match self.keyboard.read(&self.painter.prompt(status.as_deref(), width()))? {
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
                Input::CutShort => (self.sitting.borrow_mut().reply).error(
                    "That line is too long, and the terminal cut it short. Type it in shorter pieces.",
                ),
                Input::End => break,
            }
        }
        {
            let Sitting { shell, reply, .. } = &mut *self.sitting.borrow_mut();
            shell.farewell(&self.flags, reply);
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
        sitting.shell.remember(line, &mut sitting.reply);
        if was_playing && !sitting.one_game && sitting.shell.status() != Some(Status::Playing) {
            sitting.reply.gap();
            sitting
                .reply
                .say("What next? Try `play again`, `daily`, `games`, `scores`, `undo` or `quit`.");
        }
        !outcome.exit && !sitting.is_over()
    }

    /// Prints what has been said since the last time, with an empty line to set off the prompt.
    fn show(&self) -> io::Result<()> {
        let reply = &mut self.sitting.borrow_mut().reply;
        let mut text = String::new();
        reply.address_person(self.shows_status);
        self.painter.paint(reply, width(), &mut text);
        reply.clear();
        if !text.is_empty() {
            text.push('\n');
        }
        paint::stdout().write_all(text.as_bytes())
    }
}
