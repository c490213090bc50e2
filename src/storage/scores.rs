//! Keeps the score book.

use std::time::Duration;

use super::{Backup, Error, Fault, Key, Store};
use crate::save::{Entered, Record, SCORES_BYTES, ScoreBook};

/// A move waits no longer than this for the book. Its entry is tried again after the next.
const PATIENCE: Duration = Duration::from_millis(250);

impl Store {
    pub fn scores(&self) -> Result<ScoreBook, Error> {
        let (book, _) =
            self.score_book().map_err(|fault| self.cannot("read", Key::Scores, fault))?;
        Ok(book)
    }

    /// See [`ScoreBook::enter`].
    pub fn enter_score(
        &mut self,
        record: Record,
        came_from: Option<&str>,
    ) -> Result<Entered, Error> {
        self.try_to_enter(record, came_from)
            .map_err(|fault| self.cannot("keep scores in", Key::Scores, fault))
    }

    fn try_to_enter(&mut self, record: Record, came_from: Option<&str>) -> Result<Entered, Fault> {
        let _lock = self.shelf.lock(Key::Scores, PATIENCE).ok_or(Fault::Busy)?;
        let (mut book, former) = self.score_book()?;
        let entered = book.enter(record, came_from);
        if entered.is_news {
            let backup = former.as_ref().map(|text| Backup { key: Key::FormerScores, text });
            self.shelf.write(Key::Scores, &book.encode()?, backup)?;
        }
        Ok(entered)
    }

    /// The book, and the text that it came from.
    fn score_book(&self) -> Result<(ScoreBook, Option<String>), Fault> {
        match self.shelf.read(Key::Scores, SCORES_BYTES) {
            Ok(text) => Ok((ScoreBook::decode(&text, self.registry.title)?, Some(text))),
            Err(fault) if fault.is_missing() => Ok((ScoreBook::empty(), None)),
            Err(fault) => Err(fault),
        }
    }
}
