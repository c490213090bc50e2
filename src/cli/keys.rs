//! The keys that Parlour handles itself, ahead of rustyline.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, Movement,
    RepeatCount,
};

/// Shared between the editor, which tells it of each key, and the code that reads lines.
#[derive(Clone, Default)]
pub struct Keys(Arc<Mutex<KeyState>>);

#[derive(Default)]
pub struct KeyState {
    /// Any key ends the line, as at `-- more --`.
    pub takes_any_key: bool,
    pub last: Option<KeyEvent>,
    /// Where the cursor was at that key.
    pub cursor: usize,
    /// Ctrl-C was just pressed on an empty line, by someone who may be looking for the way out.
    pub wants_out: bool,
    /// Up was pressed on an empty line, so it goes on through every earlier line.
    is_browsing: bool,
}

pub const SUSPEND: KeyEvent = KeyEvent(KeyCode::Char('Z'), Modifiers::CTRL);

impl Keys {
    pub fn state(&self) -> MutexGuard<'_, KeyState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(
        &self,
        event: &Event,
        _: RepeatCount,
        _: bool,
        line: &EventContext<'_>,
    ) -> Option<Cmd> {
        let (key, state) = (*event.get(0)?, &mut *self.state());
        let (is_empty, was_browsing) =
            (line.line().is_empty(), std::mem::take(&mut state.is_browsing));
        (state.last, state.cursor) = (Some(key), line.pos());
        match key {
            _ if state.takes_any_key => Some(Cmd::AcceptLine),
            // rustyline would stop with the board still on the screen.
            SUSPEND if cfg!(unix) => Some(Cmd::AcceptLine),
            // Left to itself, rustyline would also drop whatever was typed ahead.
            KeyEvent(KeyCode::Char('C'), Modifiers::CTRL) => {
                state.wants_out = is_empty;
                Some(if is_empty { Cmd::Repaint } else { Cmd::Kill(Movement::WholeBuffer) })
            }
            // These would wait to insert a control character, which no line may hold, and a signal
            // during that wait would cost the line.
            KeyEvent(KeyCode::Char('Q' | 'V'), Modifiers::CTRL) if cfg!(unix) => Some(Cmd::Noop),
            KeyEvent(KeyCode::Up | KeyCode::Down, _) if is_empty || was_browsing => {
                state.is_browsing = true;
                None
            }
            KeyEvent(KeyCode::Up, _) => Some(Cmd::HistorySearchBackward),
            KeyEvent(KeyCode::Down, _) => Some(Cmd::HistorySearchForward),
            // At the end of a line it would try to take the board for a suggestion.
            KeyEvent(KeyCode::Right, Modifiers::NONE) => Some(Cmd::Move(Movement::ForwardChar(1))),
            _ => None,
        }
    }
}
