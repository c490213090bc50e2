//! The attempts' files. Each is written after every change, and goes once its result is safe.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use chrono::NaiveDate;

use super::attempt::AttemptFile;
use super::location::{ATTEMPT_PREFIX, numbered};
use super::saves::Saves;
use super::scores::{PATIENCE, Scores};
use super::{
    Attempt, Book, Error, FileError, Key, Listed, Location, Moment, Record, Save, Shelf, Writing,
    upgrade,
};
use crate::engine::{Listing, Registry, Status, hash};

/// All that is kept on one shelf.
pub struct Store {
    pub saves: Saves,
    pub scores: Scores,
    luck: fn() -> u64,
    draws: AtomicU64,
}

/// An attempt, as a list of them has it.
#[derive(Clone)]
pub struct Kept {
    pub listing: Listing,
    pub record: Record,
    pub turn: usize,
    /// Its file and the date of that, unless it is only in memory.
    pub file: Option<(AttemptFile, Moment)>,
    /// It has ended, or has gone on from here to an ending.
    pub is_finished: bool,
}

/// What has become of an open attempt in another window, or by a merge.
pub enum Elsewhere {
    /// It has gone on, to this.
    Continued(Box<Attempt>),
    /// It has gone on to an ending, of which only the result is kept.
    Finished,
}

impl Store {
    pub fn new(shelf: Arc<dyn Shelf>, registry: Registry, luck: fn() -> u64) -> Self {
        let scores = Scores::new(shelf.clone(), registry.title);
        Self { saves: Saves { shelf, registry }, scores, luck, draws: AtomicU64::new(0) }
    }

    /// A number for an attempt or a leg. No two are alike, even where luck is always the same.
    pub fn draw(&self) -> u64 {
        (self.luck)().wrapping_add(self.draws.fetch_add(1, Ordering::Relaxed) << 24)
    }

    /// The attempt in a save, and whether its moves are lost.
    pub fn resume(&self, save: Save) -> (Attempt, bool) {
        let record = save.record().unwrap_or_else(|| upgrade::record(&save, &self.scores.book()));
        let (play, lost_journal) = save.replay();
        (Attempt::resume(play, record, self.draw()), lost_journal)
    }

    /// The attempt in one of the files.
    pub fn open(&self, name: &str) -> Result<Attempt, Error> {
        let location = Location::Name(name.into());
        let opened = self.read(&location);
        let (save, file) = opened.map_err(|fault| self.saves.unloadable(&location, fault))?;
        let (mut attempt, _) = self.resume(save);
        attempt.file = Some(file);
        Ok(attempt)
    }

    fn read(&self, location: &Location) -> Result<(Save, AttemptFile), FileError> {
        let text = self.saves.read(location)?;
        let file = AttemptFile { name: location.as_str().into(), digest: hash(&text) };
        Ok((Save::open(&text, &self.saves.registry)?, file))
    }

    /// The files of one game or of all, newest first, and those that cannot be read.
    pub fn survey(&self, game: Option<&str>) -> (Vec<Kept>, Vec<(Location, FileError)>) {
        let (book, mut kept, mut damaged) = (self.scores.book(), Vec::new(), Vec::new());
        let prefix = format!("{ATTEMPT_PREFIX}{}", game.unwrap_or_default());
        let files = self.saves.list().unwrap_or_default().into_iter();
        for Listed { name, written } in
            files.filter(|it| it.name.to_lowercase().starts_with(&prefix))
        {
            let location = Location::Name(name);
            match self.read(&location) {
                Ok((save, file)) => kept.push(Kept::of(&save, Some((file, written)), &book)),
                Err(fault) => damaged.push((location, fault)),
            }
        }
        kept.retain(|it| game.is_none_or(|game| game == it.listing.id));
        drop(book);
        // A kill, or two windows with no lock between them, may have kept a result from the book.
        let results = kept.iter().filter(|it| it.record.ended.is_some());
        self.scores.enter(results.map(|it| it.record.clone()).collect());
        (kept, damaged)
    }

    /// Enters the result of an attempt that has just ended. A win ends what loads have left behind.
    pub fn enter(&self, ended: &mut Attempt) {
        ended.describe();
        let (record, (kept, _)) =
            (&mut ended.record, self.survey(Some(ended.play.deal.listing.id)));
        let left = std::mem::take(&mut record.left);
        let others = kept.iter().map(|it| &it.record).filter(|it| it.deal == record.deal);
        for left in
            others.map(|it| &it.left).chain([&left]).filter(|_| record.status == Status::Won)
        {
            record.trail.join(left);
        }
        self.scores.enter(vec![record.clone()]);
    }

    /// Writes an attempt to its file. If that has changed or will not be replaced, it gets another.
    pub fn write(&self, attempt: &mut Attempt) -> Result<(), Error> {
        attempt.describe();
        let (shelf, game) = (&self.saves.shelf, attempt.play.deal.listing.id);
        let cannot = |fault: FileError| fault.at("autosave in", self.saves.place());
        let (text, usual) = (attempt.text().map_err(cannot)?, format!("{ATTEMPT_PREFIX}{game}"));
        let _lock = shelf.lock(Key::Save(&usual), PATIENCE).map_err(cannot)?;
        let write = |name: String| {
            shelf.write(Key::Save(&name), &text, Writing::default())?;
            Ok(AttemptFile { name, digest: hash(&text) })
        };
        let own = attempt.file.as_ref().filter(|file| self.is_intact(file));
        let written = match own.map(|file| write(file.name.clone())) {
            Some(Ok(file)) => Ok(file),
            _ => write(numbered(&usual).find(|it| !shelf.holds(Key::Save(it))).unwrap_or(usual)),
        };
        (attempt.file, attempt.is_unsaved) = (Some(written.map_err(cannot)?), false);
        Ok(())
    }

    fn is_intact(&self, file: &AttemptFile) -> bool {
        self.saves.digest(&Location::Name(file.name.clone())) == Some(file.digest)
    }

    /// Looks at the file of an unfinished attempt. One that is merely gone or spoilt is written again.
    pub fn look_back(&self, attempt: &mut Attempt) -> Option<Elsewhere> {
        attempt.file.take_if(|file| !self.is_intact(file))?;
        let (mut kept, _) = self.survey(Some(attempt.play.deal.listing.id));
        kept.retain(|it| attempt.record.leads_to(&it.record));
        let later = kept.iter().find_map(|it| self.open(&it.file.as_ref()?.0.name).ok());
        match later {
            Some(same) if same.record.trail == attempt.record.trail => attempt.file = same.file,
            Some(later) => return Some(Elsewhere::Continued(later.into())),
            None if has_ended(&attempt.record, &self.scores.book()) => {
                return Some(Elsewhere::Finished);
            }
            None => attempt.is_unsaved = true,
        }
        None
    }

    /// Deletes the files of `kept` that are unchanged. One that will not go does no harm.
    pub fn discard<'a>(&self, kept: impl IntoIterator<Item = &'a Kept>) -> usize {
        let delete = |(file, _): &&(AttemptFile, Moment)| {
            self.saves.delete(&Location::Name(file.name.clone()), Some(file.digest)).is_ok()
        };
        kept.into_iter().flat_map(|it| &it.file).filter(delete).count()
    }

    /// Deletes the files of finished attempts, once the book is written. The file of the `latest`
    /// result stays, for `undo` and because the book's backup lacks it.
    pub fn tidy(&self, latest: &Record) {
        let (kept, _) = self.survey(None);
        if self.scores.is_written() {
            self.discard(kept.iter().filter(|it| it.is_finished && it.record != *latest));
        }
    }

    /// Deletes the oldest unfinished daily that can no longer keep up a streak, and tells which.
    pub fn make_room(&self, today: NaiveDate) -> Option<Kept> {
        let (kept, _) = self.survey(None);
        let is_stale = |date: NaiveDate| (today - date).num_days() > 1;
        let stale =
            kept.into_iter().filter(|it| !it.is_finished && it.record.daily.is_some_and(is_stale));
        stale.min_by_key(|it| it.record.daily).filter(|oldest| self.discard([oldest]) > 0)
    }
}

impl Kept {
    pub fn of(save: &Save, file: Option<(AttemptFile, Moment)>, book: &Book) -> Self {
        let record = upgrade::record(save, book);
        let is_finished =
            record.is_over() || has_ended(&record, book) || upgrade::has_ended(save, &record, book);
        Self { listing: save.deal.listing, record, turn: save.turn(), file, is_finished }
    }

    pub fn of_open(attempt: &Attempt, book: &Book) -> Self {
        let Attempt { play, record, .. } = attempt;
        let (listing, turn) = (play.deal.listing, play.timeline.cursor());
        let is_finished = record.is_over() || has_ended(record, book);
        Self { listing, record: record.clone(), turn, file: None, is_finished }
    }
}

/// Whether a result continues this moment.
pub fn has_ended(moment: &Record, book: &Book) -> bool {
    book.at(moment.puzzle()).iter().any(|result| result.is_over() && moment.leads_to(result))
}
