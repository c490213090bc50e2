//! What rustyline asks of Parlour while a line is typed: Tab's choices, and what to draw below.

use std::borrow::Cow;
use std::cell::RefCell;

use rustyline::Context;
use rustyline::completion::{Completer, longest_common_prefix};
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};

use super::Sitting;
use super::keys::Keys;
use super::live::{Foot, Live};
use super::window::Window;

pub const ERASE_BELOW: &str = "\x1b[J";
const WAY_OUT: &str = " (`exit` or Ctrl-D leaves)";

pub(super) struct Helper<'a> {
    sitting: &'a RefCell<Sitting>,
    keys: Keys,
    pub live: Live,
    /// The prompt, to be measured.
    pub prompt: String,
    /// What Tab has just found, until it is drawn.
    choices: RefCell<Vec<String>>,
    /// What follows the line on the screen.
    below: RefCell<String>,
}

impl<'a> Helper<'a> {
    pub fn new(sitting: &'a RefCell<Sitting>, keys: Keys, live: Live) -> Self {
        let (prompt, choices, below) = Default::default();
        Self { sitting, keys, live, prompt, choices, below }
    }
}

impl Completer for Helper<'_> {
    type Candidate = String;

    /// rustyline would print a list into the story, so it is given only what the choices share.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (start, choices) = self.sitting.borrow().shell.completions(&line[..cursor]);
        if choices.len() < 2 {
            return Ok((start, choices));
        }
        let (typed, shared) = (&line[start..cursor], longest_common_prefix(&choices).unwrap_or(""));
        let whole_words = shared.rfind(' ').map_or(0, |space| space + 1);
        *self.choices.borrow_mut() =
            choices.iter().map(|it| it[whole_words..].trim_end().into()).collect();
        Ok((start, vec![if shared.len() > typed.len() { shared } else { typed }.into()]))
    }
}

/// What rustyline takes to follow the line. It clears as many rows as it counts before each
/// redrawing, which would eat the story once a window had shrunk. So it is told of one row at most,
/// which is enough to make it redraw on a change of width, and the rest is cleared from here.
pub(super) struct StandIn(&'static str);

impl Hint for StandIn {
    fn display(&self) -> &str {
        self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Helper<'_> {
    type Hint = StandIn;

    fn hint(&self, line: &str, _: usize, _: &Context<'_>) -> Option<StandIn> {
        let (window, mut keys) = (Window::now(), self.keys.state());
        if keys.takes_any_key {
            return None;
        }
        let way_out = if std::mem::take(&mut keys.wants_out) { WAY_OUT } else { "" };
        let (choices, spelt) = (self.choices.take(), self.sitting.borrow().shell.spelt(line));
        let foot = match &spelt {
            _ if !choices.is_empty() => Foot::Choices(&choices),
            Some(line) => Foot::ReadingOf(line),
            None => Foot::Legend,
        };
        let line_rows = window.rows_for(&format!("{}{line} ", self.prompt));
        let rows = self.live.rows(window, line_rows, foot);
        let mut below = format!(" {way_out}{ERASE_BELOW}");
        rows.iter().for_each(|row| below.extend(["\n", row]));
        if rows.len() > 1 {
            below += &format!("\x1b[{}A", rows.len() - 1);
        }
        self.below.replace(below);
        Some(StandIn(if rows.is_empty() { " " } else { " \n " }))
    }
}

impl Highlighter for Helper<'_> {
    fn highlight_hint<'h>(&self, _: &'h str) -> Cow<'h, str> {
        self.below.borrow().clone().into()
    }
}

impl rustyline::validate::Validator for Helper<'_> {}
impl rustyline::Helper for Helper<'_> {}
