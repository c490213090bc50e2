//! Keeps the score book.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::{Backup, Error, FileError, Key, Shelf};
use crate::save::{Entered, FormatError, Report, SCORES_BYTES, ScoreBook};

/// A move waits no longer than this for the book. Its entry is tried again after the next.
const PATIENCE: Duration = Duration::from_millis(250);

pub(crate) struct ScoreStore {
    shelf: Rc<dyn Shelf>,
    /// The program's, for messages.
    title: &'static str,
    parsed: RefCell<Parsed>,
}

/// A book and the text that it came from. After years of play it is slow to parse, so it is parsed
/// again only if another copy of the program has changed it.
#[derive(Default)]
struct Parsed {
    text: Rc<str>,
    book: Rc<ScoreBook>,
}

/// What came of entering some reports.
pub(crate) struct Written {
    /// What the book made of the last.
    pub last: Option<Entered>,
    /// What to tell the player, if the book was missing and its backup has taken its place.
    pub restored: Option<String>,
}

impl ScoreStore {
    pub fn new(shelf: Rc<dyn Shelf>, title: &'static str) -> Self {
        Self { shelf, title, parsed: RefCell::default() }
    }

    pub fn book(&self) -> Result<Rc<ScoreBook>, Error> {
        self.read_book().map_err(|fault| self.shelf.cannot("read", Key::Scores, fault))?;
        Ok(self.parsed.borrow().book.clone())
    }

    /// Enters all of `reports` in turn, or none.
    pub fn enter(&self, reports: &[Report]) -> Result<Written, Error> {
        let mut entered = Vec::new();
        let restored = self.change(|book| {
            entered.extend(reports.iter().map(|it| book.enter(it.clone())));
            entered.iter().any(|it| it.is_news)
        })?;
        Ok(Written { last: entered.pop(), restored })
    }

    /// As [`ScoreBook::merge`].
    pub fn merge(&self, other: &ScoreBook, autosaves: &[(String, String)]) -> Result<(), Error> {
        self.change(|book| book.merge(other, autosaves)).map(drop)
    }

    /// Writes the book if `edit` says that it has changed. Gives what [`Written::restored`] holds.
    fn change(&self, edit: impl FnOnce(&mut ScoreBook) -> bool) -> Result<Option<String>, Error> {
        let cannot = |fault| self.shelf.cannot("keep scores in", Key::Scores, fault);
        let _lock =
            self.shelf.lock(Key::Scores, PATIENCE).ok_or_else(|| cannot(FileError::Busy))?;
        let source = self.read_book().map_err(cannot)?;
        let Parsed { mut text, book } = self.parsed.take();
        let mut book = Rc::unwrap_or_clone(book);
        let is_restored = source == Some(Key::FormerScores);
        if edit(&mut book) || is_restored {
            let former = Some(&*text).filter(|_| source == Some(Key::Scores));
            text = self.write_book(&mut book, former).map_err(cannot)?.into();
        }
        self.parsed.replace(Parsed { text, book: Rc::new(book) });
        Ok(is_restored.then(|| {
            let place = self.shelf.place(Key::Scores);
            format!("The score book in {place} was missing, so it is restored from its backup.")
        }))
    }

    fn write_book(&self, book: &mut ScoreBook, former: Option<&str>) -> Result<String, FileError> {
        let is_small = self.shelf.is_small();
        let text = if is_small { book.encode_packed()? } else { book.encode()? };
        let backup =
            former.filter(|_| !is_small).map(|text| Backup { key: Key::FormerScores, text });
        let mut written = self.shelf.write(Key::Scores, &text, backup);
        // Release 1.1 kept a backup on a small shelf too. It goes as soon as there is a sound book.
        if is_small && (written.is_ok() || former.is_some()) && self.shelf.holds(Key::FormerScores)
        {
            self.shelf.remove(Key::FormerScores)?;
            written = written.or_else(|_| self.shelf.write(Key::Scores, &text, None));
        }
        written.map(|()| text)
    }

    /// Brings `parsed` up to date from the book, or from its backup if only that is left.
    /// Tells which it was.
    fn read_book(&self) -> Result<Option<Key<'static>>, FileError> {
        match self.parse_book(Key::Scores) {
            Ok(()) => return Ok(Some(Key::Scores)),
            Err(fault) if fault.is_missing() => {}
            Err(FileError::FormatError(FormatError::Damaged(cause))) => {
                return Err(self.damaged_book(&cause));
            }
            Err(fault) => return Err(fault),
        }
        match self.parse_book(Key::FormerScores) {
            Ok(()) => Ok(Some(Key::FormerScores)),
            Err(fault) if fault.is_missing() => {
                self.parsed.take();
                Ok(None)
            }
            Err(fault) => Err(fault.in_its("backup", self.shelf.place(Key::FormerScores).as_ref())),
        }
    }

    fn parse_book(&self, key: Key<'_>) -> Result<(), FileError> {
        let text = self.shelf.read(key, SCORES_BYTES)?;
        if text.is_empty() || *text != *self.parsed.borrow().text {
            let book = Rc::new(ScoreBook::decode(&text, self.title)?);
            self.parsed.replace(Parsed { text: text.into(), book });
        }
        Ok(())
    }

    fn damaged_book(&self, cause: &str) -> FileError {
        let way_out = if self.shelf.is_small() {
            "To begin a new one, save your games to files and clear this page's site data."
        } else if self.shelf.holds(Key::FormerScores) {
            "Delete it, and its backup will take its place."
        } else {
            "Delete it to begin a new one."
        };
        FileError::Other(format!("it is damaged: {cause}. {way_out}"))
    }
}
