//! Reads lines from a person: through rustyline, or bare where the cursor must be left alone.

use std::cell::RefCell;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::hint::{Hint, Hinter};
use rustyline::history::MemHistory;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Context, Editor, Event, EventContext,
    EventHandler, KeyEvent, Movement, RepeatCount,
};

use super::Sitting;
use super::lines::LineReader;
use super::paint::{self, Prompt};
use crate::keep::limits::HISTORY_LINES;

/// Without a timeout, a lone Esc swallows the next key.
const ESCAPE_MILLISECONDS: u16 = 50;
/// A terminal that edits lines itself drops whatever is typed past this many bytes.
const TERMINAL_LINE_BYTES: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };
/// On these rustyline does no editing.
const BARE_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

pub enum Input {
    /// A paste can hold several lines.
    Text(String),
    NotText,
    CutShort,
    End,
}

pub(super) enum Keyboard<'a> {
    Edited(Box<Editor<Tab<'a>, MemHistory>>),
    Bare(Box<LineReader<io::Stdin>>),
}

impl<'a> Keyboard<'a> {
    pub fn new(sitting: &'a RefCell<Sitting>, plain: bool) -> Self {
        let kind = std::env::var("TERM").unwrap_or_default().to_lowercase();
        let is_bare = plain || BARE_TERMINALS.contains(&kind.as_str());
        match (!is_bare).then(|| editor(sitting).ok()).flatten() {
            Some(editor) => Self::Edited(Box::new(editor)),
            None => Self::Bare(Box::new(LineReader::new(io::stdin()))),
        }
    }

    pub fn remember(&mut self, line: &str) {
        if let Self::Edited(editor) = self {
            // A history in memory cannot fail.
            let _ = editor.add_history_entry(line);
        }
    }

    pub fn read(&mut self, prompt: &Prompt) -> io::Result<Input> {
        Ok(match self {
            Self::Edited(editor) => match editor.readline(&(&prompt.bare, &prompt.painted)) {
                Ok(text) => Input::Text(text),
                Err(ReadlineError::Interrupted | ReadlineError::Signal(_)) => {
                    Input::Text(String::new())
                }
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Input::NotText
                }
                // Any other error would repeat for ever.
                Err(_) => Input::End,
            },
            Self::Bare(lines) => {
                let mut stdout = paint::stdout();
                write!(stdout, "{}", prompt.painted)?;
                stdout.flush()?;
                match lines.next_line() {
                    Ok(Some(line)) if cfg!(unix) && line.len() >= TERMINAL_LINE_BYTES => {
                        Input::CutShort
                    }
                    Ok(Some(line)) => Input::Text(line.into()),
                    _ => writeln!(stdout).map(|()| Input::End)?,
                }
            }
        })
    }
}

fn editor(sitting: &RefCell<Sitting>) -> rustyline::Result<Editor<Tab<'_>, MemHistory>> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .keyseq_timeout(Some(ESCAPE_MILLISECONDS))
        .max_history_size(HISTORY_LINES)?
        .build();
    let history = MemHistory::with_config(&config);
    let mut editor = Editor::with_history(config, history)?;
    editor.set_helper(Some(Tab(sitting)));
    editor.bind_sequence(KeyEvent::ctrl('C'), EventHandler::Conditional(Box::new(CtrlC)));
    // These would wait to insert a control character, which no line may hold, and a signal during
    // that wait would cost the line.
    for quoting in ['Q', 'V'].into_iter().filter(|_| cfg!(unix)) {
        editor.bind_sequence(KeyEvent::ctrl(quoting), Cmd::Noop);
    }
    Ok(editor)
}

pub(super) struct Tab<'a>(&'a RefCell<Sitting>);

impl Completer for Tab<'_> {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.0.borrow().shell.completions(&line[..cursor]))
    }
}

/// Clears the line in place. Left to itself, rustyline would also drop whatever was typed ahead.
struct CtrlC;

/// Ctrl-C was just pressed on an empty line, by someone who may be looking for the way out.
static WANTS_OUT: AtomicBool = AtomicBool::new(false);

impl ConditionalEventHandler for CtrlC {
    fn handle(
        &self,
        _: &Event,
        _: RepeatCount,
        _: bool,
        context: &EventContext<'_>,
    ) -> Option<Cmd> {
        let empty = context.line().is_empty();
        WANTS_OUT.store(empty, Ordering::Relaxed);
        Some(if empty { Cmd::Repaint } else { Cmd::Kill(Movement::WholeBuffer) })
    }
}

pub(super) struct WayOut;

impl Hint for WayOut {
    fn display(&self) -> &str {
        "  (`exit` or Ctrl-D leaves)"
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Tab<'_> {
    type Hint = WayOut;

    fn hint(&self, _: &str, _: usize, _: &Context<'_>) -> Option<WayOut> {
        WANTS_OUT.swap(false, Ordering::Relaxed).then_some(WayOut)
    }
}

impl rustyline::highlight::Highlighter for Tab<'_> {}
impl rustyline::validate::Validator for Tab<'_> {}
impl rustyline::Helper for Tab<'_> {}
