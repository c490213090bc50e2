//! Keeps the score book. A result counts at once, and waits in memory until it can be written.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::limits::SCORES_BYTES;
use super::{Book, Error, FileError, Key, Record, Shelf, Writing, location, upgrade};

/// How long a move waits for the lock. What it could not write is tried again after the next.
pub const PATIENCE: Duration = Duration::from_millis(250);

const BOOK: Key<'_> = Key::Book("scores");
/// The book before its last change.
const BACKUP: Key<'_> = Key::Book("scores.bak");

pub struct Scores {
    shelf: Arc<dyn Shelf>,
    /// The program's, for messages.
    title: &'static str,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// What was last parsed. After years of play that is slow, so it is not done twice.
    text: Option<String>,
    /// The results in that text, and those that are waiting.
    book: Arc<Book>,
    waiting: Vec<Record>,
    /// The book on the shelf could not be read, and is yet to be written afresh. This is the name
    /// under which to set it aside, unless it is missing, and what to tell the player.
    repair: Option<(Option<String>, String)>,
}

impl Scores {
    pub fn new(shelf: Arc<dyn Shelf>, title: &'static str) -> Self {
        Self { shelf, title, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Why the book cannot be read, if it cannot. A damaged one can, by way of its backup.
    pub fn check(&self) -> Result<(), Error> {
        self.refresh(&mut self.state()).map_err(|fault| self.shelf.cannot("read", BOOK, fault))
    }

    /// Every result, or as many as can be had.
    pub fn book(&self) -> Arc<Book> {
        let mut state = self.state();
        let _ = self.refresh(&mut state);
        state.book.clone()
    }

    /// As [`Scores::book`], just after a call to that. In a browser, each reading copies all its text.
    pub(super) fn as_last_read(&self) -> Arc<Book> {
        self.state().book.clone()
    }

    /// Adds the results that the book lacks. [`Scores::write`] then keeps them.
    pub fn enter(&self, mut results: Vec<Record>) {
        let mut state = self.state();
        results.retain(|result| !state.book.holds(result));
        if !results.is_empty() {
            Arc::make_mut(&mut state.book).add(results.iter().cloned());
            state.waiting.extend(results);
        }
    }

    pub fn waiting(&self) -> Vec<Record> {
        self.state().waiting.clone()
    }

    pub fn is_written(&self) -> bool {
        let state = self.state();
        state.waiting.is_empty() && state.repair.is_none()
    }

    /// Writes the book, and tells of any repair that this has finished.
    pub fn write(&self) -> Result<Option<String>, Error> {
        let cannot = |fault| self.shelf.cannot("keep scores in", BOOK, fault);
        let _lock = self.shelf.lock(BOOK, PATIENCE).map_err(cannot)?;
        let state = &mut *self.state();
        self.refresh(state).map_err(cannot)?;
        let (book, has_room) = (Arc::make_mut(&mut state.book), !self.shelf.is_in_a_browser());
        let text = if has_room { book.encode() } else { book.encode_packed() }.map_err(cannot)?;
        let backup = match &state.repair {
            Some((set_aside, _)) => set_aside.as_deref().map(Key::Book),
            None if has_room => self.shelf.holds(BOOK).then_some(BACKUP),
            // Any backup in a browser is stale, and may have the room that the book needs.
            None => self.shelf.remove(BACKUP).map(|()| None).map_err(cannot)?,
        };
        self.shelf.write(BOOK, &text, Writing { backup, ..Writing::default() }).map_err(cannot)?;
        (state.text, state.waiting) = (Some(text), Vec::new());
        Ok(state.repair.take().map(|(_, news)| news))
    }

    /// Brings `state` up to date from the book, or from its backup if it is damaged or missing.
    fn refresh(&self, state: &mut State) -> Result<(), FileError> {
        use FileError::{Damaged, Foreign, NotText};
        let is_damaged = match self.parse(BOOK, state) {
            Err(Damaged(_) | Foreign { .. } | NotText(_)) => true,
            Err(fault) if fault.is_missing() => false,
            parsed => return parsed.map(|()| state.repair = None),
        };
        let has_backup = self.parse(BACKUP, state).is_ok();
        let is_free = |name: &String| !self.shelf.holds(Key::Book(name));
        let set_aside = location::numbered("scores.damaged").find(is_free).filter(|_| is_damaged);
        let fault = set_aside.as_deref().map_or("missing".into(), |name| {
            format!("damaged, and is set aside as {}", self.shelf.place(Key::Book(name)))
        });
        let cure = if has_backup { "It is restored from its backup" } else { "A new one is begun" };
        let news = format!("The score book was {fault}. {cure}.");
        state.repair = (is_damaged || has_backup).then_some((set_aside, news));
        Ok(())
    }

    fn parse(&self, key: Key<'_>, state: &mut State) -> Result<(), FileError> {
        let text = self.shelf.read(key, SCORES_BYTES)?;
        if state.text.as_ref() != Some(&text) {
            let mut book = upgrade::book(&text, self.title)?;
            state.waiting.retain(|result| !book.holds(result));
            book.add(state.waiting.iter().cloned());
            (state.text, state.book) = (Some(text), Arc::new(book));
        }
        Ok(())
    }
}
