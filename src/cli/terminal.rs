//! The front end for a person at a terminal: the story, the prompt, and the live board.

use std::cell::RefCell;
use std::io;
use std::sync::Mutex;

use super::editor::{Editor, Input};
use super::lines::LineReader;
use super::live::{Foot, Live};
use super::pager::{fits, page};
use super::paint::{self, Painter, Prompt};
use super::window::Window;
use super::{Failure, Settings, Sitting};
use crate::engine::{Spotlight, Status, quoted_for_sh};
use crate::shell::clean;

/// A terminal that edits lines itself drops whatever is typed past this many bytes.
const TERMINAL_LINE_BYTES: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };
/// On these the cursor must be left alone.
const BARE_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

/// Held while a line is being played and written down, so that a signal can wait for that.
static PLAYING: Mutex<()> = Mutex::new(());

pub(super) fn run(sitting: Sitting, settings: &Settings) -> Result<(), Failure> {
    let kind = std::env::var("TERM").unwrap_or_default().to_lowercase();
    let is_edited = !settings.plain && !BARE_TERMINALS.contains(&kind.as_str());
    #[cfg(unix)]
    super::signals::guard_terminal(&PLAYING, is_edited);
    let (sitting, painter) = (RefCell::new(sitting), Painter::for_stdout(settings));
    let editor = || Editor::new(&sitting, Live::new(painter)).ok();
    let mut terminal = Terminal {
        sitting: &sitting,
        editor: is_edited.then(editor).flatten(),
        lines: LineReader::new(io::stdin()),
        flags: settings.data_dir.as_ref().map_or(String::new(), |dir| {
            format!(" --data-dir={}", quoted_for_sh(&dir.to_string_lossy()))
        }),
        painter,
        spotlight: Spotlight::default(),
        shows_status: !settings.plain,
    };
    terminal.recall();
    // A terminal that takes no more output has been closed. All is saved, and no one is there.
    let _ = terminal.converse();
    Ok(())
}

struct Terminal<'a> {
    /// Shared with the editor.
    sitting: &'a RefCell<Sitting>,
    /// Without one, the terminal edits the `lines` itself, and there is no live board or paging.
    editor: Option<Editor<'a>>,
    lines: LineReader<io::Stdin>,
    /// What a later run must be given to find the same saves.
    flags: String,
    painter: Painter,
    spotlight: Spotlight,
    /// The prompt holds the game's status. A screen reader gets the lines that a pipe does instead.
    shows_status: bool,
}

/// What follows an answer.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Prompt,
    /// More lines of a paste.
    Answer,
    Exit,
}

impl Terminal<'_> {
    fn recall(&mut self) {
        let Sitting { shell, reply, .. } = &mut *self.sitting.borrow_mut();
        for line in shell.recall(reply) {
            self.editor.iter_mut().for_each(|editor| editor.remember(&line));
        }
    }

    fn converse(&mut self) -> io::Result<()> {
        'turns: while !self.sitting.borrow().is_over() {
            self.show(Next::Prompt)?;
            match self.read()? {
                Input::Text(text) => {
                    for line in text.split(['\r', '\n']) {
                        self.show(Next::Answer)?;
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
        self.show(Next::Exit)
    }

    fn prompt(&self) -> Prompt {
        let status = self.sitting.borrow().shell.short_status().filter(|_| self.shows_status);
        self.painter.prompt(status.as_deref(), Window::now().prose_width())
    }

    fn read(&mut self) -> io::Result<Input> {
        let prompt = self.prompt();
        if let Some(editor) = &mut self.editor {
            return editor.read(&prompt);
        }
        paint::print(&prompt.painted)?;
        Ok(match self.lines.next_line() {
            Ok(Some(line)) if cfg!(unix) && line.len() >= TERMINAL_LINE_BYTES => Input::CutShort,
            Ok(Some(line)) => Input::Text(line.into()),
            _ => paint::print("\n").map(|()| Input::End)?,
        })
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
        self.editor.iter_mut().for_each(|editor| editor.remember(line));
        sitting.shell.remember(line, &mut sitting.reply);
        if was_playing && !sitting.one_game && sitting.shell.status() != Some(Status::Playing) {
            sitting.reply.gap();
            sitting.reply.say("What next? Try `play again`, `daily`, `share`, `undo` or `quit`.");
        }
        !outcome.exit && !sitting.is_over()
    }

    /// Prints what has been said since the last time, with an empty line to set off the prompt.
    fn show(&mut self, next: Next) -> io::Result<()> {
        if next == Next::Answer && self.sitting.borrow().reply.mark() == 0 {
            return Ok(());
        }
        let window = Window::now();
        let prompt_rows = window.rows_for(&self.prompt().bare);
        if next != Next::Exit {
            self.place_board(window, prompt_rows);
        }
        let mut text = String::new();
        {
            let reply = &mut self.sitting.borrow_mut().reply;
            reply.address_person(self.shows_status);
            self.painter.paint(reply, window.prose_width(), &mut text);
            reply.clear();
        }
        match &mut self.editor {
            _ if text.is_empty() => Ok(()),
            Some(editor) if next != Next::Answer => {
                let room = match next {
                    Next::Exit => window.rows.saturating_sub(prompt_rows),
                    _ => make_room(editor.live(), &text, window, prompt_rows),
                };
                page(&text, room, window, editor)
            }
            _ => paint::print(&(text + "\n")),
        }
    }

    /// Chooses the live board, and takes out of the reply what it shows.
    fn place_board(&mut self, window: Window, prompt_rows: usize) {
        let Some(live) = self.editor.as_mut().map(Editor::live) else { return };
        let Sitting { shell, reply, .. } = &mut *self.sitting.borrow_mut();
        let boards =
            if shell.wants_live_board() && window.is_known() { shell.boards() } else { Vec::new() };
        self.spotlight.follow(reply, shell.attempt_id(), &boards);
        live.is_new = live.board.is_none();
        live.board = self.spotlight.pick(boards);
        if let Some(board) = live.board.as_ref().filter(|_| live.fits(window, prompt_rows)) {
            reply.leave_out_boards(|name| name == board.name);
            reply.leave_out_recaps();
        }
    }
}

/// How many rows the board leaves for `text`. Unless it is new, it does without its legend to save a wait.
fn make_room(live: &mut Live, text: &str, window: Window, prompt_rows: usize) -> usize {
    let is_new = live.is_new;
    let mut room = |is_crowded| {
        live.is_crowded = is_crowded;
        window.rows.saturating_sub(prompt_rows + live.rows(window, prompt_rows, Foot::Legend).len())
    };
    let less = room(false);
    if is_new || fits(text, less, window) {
        return less;
    }
    let more = room(true);
    live.is_crowded = fits(text, more, window);
    if live.is_crowded { more } else { less }
}
