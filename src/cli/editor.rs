//! Reads lines through rustyline, with the live board below them.

use std::cell::RefCell;
use std::io;

use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{
    ColorMode, CompletionType, Config, Event, EventHandler, ExternalPrinter, KeyCode, KeyEvent,
    Modifiers,
};

use super::Sitting;
use super::helper::{ERASE_BELOW, Helper};
use super::keys::{Keys, SUSPEND};
use super::live::Live;
use super::paint::{Prompt, print};
use crate::keep::limits::HISTORY_LINES;

/// Without a timeout, a lone Esc swallows the next key.
const ESCAPE_MILLISECONDS: u16 = 50;
const MORE: &str = "-- more --";
const UP_A_ROW: &str = "\x1b[A";

pub enum Input {
    /// A paste can hold several lines.
    Text(String),
    NotText,
    CutShort,
    End,
}

pub(super) struct Editor<'a> {
    editor: rustyline::Editor<Helper<'a>, MemHistory>,
    keys: Keys,
    /// It prints nothing. Without one, rustyline misses a resize that comes while it is drawing.
    _printer: Option<Box<dyn ExternalPrinter>>,
    /// The start of the next line, which was typed at `-- more --`.
    begun: String,
    /// What ended that line, if it was typed to its end.
    finished: Option<Input>,
}

impl<'a> Editor<'a> {
    pub fn new(sitting: &'a RefCell<Sitting>, live: Live) -> rustyline::Result<Self> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            // Or it would not let the helper draw. The painter decides on colour.
            .color_mode(ColorMode::Forced)
            .keyseq_timeout(Some(ESCAPE_MILLISECONDS))
            .max_history_size(HISTORY_LINES)?
            .build();
        let history = MemHistory::with_config(&config);
        let (mut editor, keys) =
            (rustyline::Editor::with_history(config, history)?, Keys::default());
        editor.set_helper(Some(Helper::new(sitting, keys.clone(), live)));
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        let _printer = editor.create_external_printer().ok().map(|it| Box::new(it) as _);
        Ok(Self { editor, keys, _printer, begun: String::new(), finished: None })
    }

    pub fn live(&mut self) -> &mut Live {
        &mut self.helper().live
    }

    pub fn remember(&mut self, line: &str) {
        // A history in memory cannot fail.
        let _ = self.editor.add_history_entry(line);
    }

    pub fn read(&mut self, prompt: &Prompt) -> io::Result<Input> {
        if let Some(input) = self.finished.take() {
            let line = if let Input::Text(line) = &input { line } else { "" };
            return print(&format!("{}{line}\n", prompt.painted)).map(|()| input);
        }
        self.helper().prompt.clone_from(&prompt.bare);
        let (mut before, mut after) = (std::mem::take(&mut self.begun), String::new());
        loop {
            let prompt = (&prompt.bare, &prompt.painted);
            let read = self.editor.readline_with_initial(&prompt, (&before, &after));
            print(ERASE_BELOW)?;
            let (key, cursor) = self.last_key();
            match input(read) {
                Input::Text(mut line) if key == Some(SUSPEND) => {
                    after = line.split_off(line.floor_char_boundary(cursor));
                    before = line;
                    suspend();
                }
                input => return Ok(input),
            }
        }
    }

    /// Waits for any key. One that could begin a command is kept for the next line, and once a whole
    /// line has been typed ahead there is no more waiting. It all goes through rustyline, which holds
    /// whatever else was typed.
    pub fn wait_for_more(&mut self) -> io::Result<()> {
        if self.finished.is_some() {
            return Ok(());
        }
        self.keys.state().takes_any_key = true;
        let read = self.editor.readline(MORE);
        self.keys.state().takes_any_key = false;
        print(&format!("{UP_A_ROW}{ERASE_BELOW}"))?;
        match (input(read), self.last_key().0) {
            (Input::End, _) | (_, Some(KeyEvent(KeyCode::Char('D'), Modifiers::CTRL))) => {
                self.finished = Some(Input::End);
            }
            (_, Some(SUSPEND)) => {
                suspend();
                return self.wait_for_more();
            }
            (_, Some(key)) => self.keep(key),
            (_, None) => {}
        }
        Ok(())
    }

    fn keep(&mut self, key: KeyEvent) {
        match key {
            KeyEvent(KeyCode::Char(letter), Modifiers::NONE) if letter != ' ' => {
                self.begun.push(letter)
            }
            _ if self.begun.is_empty() => {}
            KeyEvent(KeyCode::Char(' '), Modifiers::NONE) => self.begun.push(' '),
            KeyEvent(KeyCode::Backspace, _) => drop(self.begun.pop()),
            KeyEvent(KeyCode::Enter, _) | KeyEvent(KeyCode::Char('J'), Modifiers::CTRL) => {
                self.finished = Some(Input::Text(std::mem::take(&mut self.begun)));
            }
            _ => {}
        }
    }

    /// The key that ended the last read, and where the cursor then was.
    fn last_key(&self) -> (Option<KeyEvent>, usize) {
        let mut state = self.keys.state();
        (state.last.take(), state.cursor)
    }

    fn helper(&mut self) -> &mut Helper<'a> {
        self.editor.helper_mut().expect("it was given one")
    }
}

fn input(read: rustyline::Result<String>) -> Input {
    match read {
        Ok(text) => Input::Text(text),
        Err(ReadlineError::Interrupted | ReadlineError::Signal(_)) => Input::Text(String::new()),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Input::NotText
        }
        // Any other error would repeat for ever.
        Err(_) => Input::End,
    }
}

fn suspend() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}
