//! The lines that a person has typed, one to a line of text.
//!
//! rustyline's own history file is not used: it is read without a limit, passes control characters
//! to the screen, and after one bad byte can be neither read nor added to.

use std::sync::Arc;
use std::time::Duration;

use super::limits::{HISTORY_BYTES, HISTORY_LINES, LINE_CHARS};
use super::{Error, FileError, Key, Shelf, Writing};
use crate::engine::{UNPRINTABLE, printable};

/// Long enough for another copy to trim the history, and too short to be felt.
const PATIENCE: Duration = Duration::from_millis(40);

pub(crate) struct History {
    shelf: Arc<dyn Shelf>,
    lines_added: usize,
}

impl History {
    pub fn new(shelf: Arc<dyn Shelf>) -> Self {
        Self { shelf, lines_added: 0 }
    }

    /// The latest lines, and a warning if they were damaged. A history that cannot be opened gives
    /// none, since adding to it will.
    pub fn latest(&self) -> (Vec<String>, Option<Error>) {
        // Held until it is rewritten, lest a line from another copy be lost in between.
        let lock = self.shelf.holds(Key::History).then(|| self.shelf.lock(Key::History, PATIENCE));
        let (text, mut damaged) = match self.shelf.read(Key::History, HISTORY_BYTES) {
            Ok(text) => (text, false),
            Err(FileError::TooLarge(_)) => (String::new(), true),
            Err(_) => return (Vec::new(), None),
        };
        damaged |= !text.lines().all(is_sound);
        let sound = text.lines().filter(|line| !line.is_empty() && is_sound(line));
        let mut latest: Vec<String> = sound.rev().take(HISTORY_LINES).map(String::from).collect();
        latest.reverse();
        if matches!(lock, Some(Ok(_))) && (damaged || text.lines().count() > 2 * HISTORY_LINES) {
            let text: String = latest.iter().flat_map(|line| [line, "\n"]).collect();
            // If this fails then so will adding a line, which gives the warning.
            let _ = self.shelf.write(Key::History, &text, Writing::default());
        }
        let warning = || format!("The history in {} was damaged.", self.shelf.place(Key::History));
        (latest, damaged.then(warning).map(Error::new))
    }

    /// Appends a line, so that copies running side by side keep each other's.
    pub fn add(&mut self, line: &str) -> Result<(), Error> {
        if !is_sound(line) {
            return Ok(());
        }
        self.lines_added += 1;
        if self.lines_added.is_multiple_of(HISTORY_LINES) {
            // Reading trims it, and a pinned tab may not start afresh for years.
            self.latest();
        }
        // Without the lock a line is at risk only while the history is trimmed, which is not worth
        // holding up play for.
        let _lock = self.shelf.lock(Key::History, PATIENCE);
        let added = self.shelf.append(Key::History, line);
        added.map_err(|fault| self.shelf.cannot("keep the history in", Key::History, fault))
    }
}

fn is_sound(line: &str) -> bool {
    !printable(line).contains(UNPRINTABLE) && line.chars().count() <= LINE_CHARS
}
