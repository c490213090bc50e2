//! The attempts' files. Each is written after every change, and goes once its result is safe.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::attempt::AttemptFile;
use super::location::{ATTEMPT_PREFIX, numbered};
use super::saves::Saves;
use super::scores::{PATIENCE, Scores};
use super::{
    Attempt, Book, Error, FileError, Help, Key, Listed, Location, Moment, Record, Save, Shelf,
    Stamp, Writing, upgrade,
};
use crate::engine::{Listing, Registry, Status, flag, hash, quoted_for_sh};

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
    /// Which it is, where one seed has several. They are numbered as they were begun.
    pub number: Option<usize>,
    /// `None` if it is only in memory.
    pub file: Option<AttemptFile>,
    pub written: Moment,
    /// It has ended, or has gone on from here to an ending.
    pub is_finished: bool,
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
                Ok((save, file)) => {
                    kept.push(Kept { file: Some(file), written, ..Kept::of(&save, &book) })
                }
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
        let record = &mut ended.record;
        let mut left = std::mem::take(&mut record.left);
        if record.status == Status::Won {
            let (kept, _) = self.survey(Some(&record.game));
            kept.iter()
                .filter(|it| it.record.deal == record.deal)
                .for_each(|it| left.join(&it.record.left));
            record.trail.join(&left);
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

    /// Where an attempt now stands, if another window or a merge has taken it further. Once only its
    /// result is left, that is a new attempt. A file that is merely gone or spoilt is written again.
    pub fn look_back(&self, attempt: &mut Attempt, now: impl Fn() -> Stamp) -> Option<Attempt> {
        attempt.file.take_if(|file| !self.is_intact(file))?;
        let (mut kept, _) = self.survey(Some(&attempt.record.game));
        kept.retain(|it| attempt.record.leads_to(&it.record));
        match kept.iter().find_map(|it| self.open(&it.file.as_ref()?.name).ok()) {
            Some(same) if same.record.trail == attempt.record.trail => {
                (attempt.file, attempt.record.seconds) = (same.file, same.record.seconds);
            }
            Some(later) => return Some(later),
            None if self.scores.book().ends(&attempt.record) => {
                attempt.record.mark(Help::SeenBefore);
                attempt.begin_again(now());
                attempt.is_unsaved = false;
                return Some(attempt.clone());
            }
            None => attempt.is_unsaved = true,
        }
        None
    }

    /// Deletes an attempt's file if it is unchanged, and tells whether it did.
    pub fn discard(&self, kept: &Kept) -> bool {
        let delete =
            |it: &AttemptFile| self.saves.delete(&Location::Name(it.name.clone()), Some(it.digest));
        kept.file.as_ref().is_some_and(|file| delete(file).is_ok())
    }

    /// Deletes the files of finished attempts, but for those to `spare`, once the book is written.
    pub fn tidy(&self, spare: impl Fn(&Record) -> bool) {
        let (mut kept, _) = self.survey(None);
        kept.retain(|it| it.is_finished && !spare(&it.record) && self.scores.is_written());
        kept.iter().for_each(|it| _ = self.discard(it));
    }

    /// Deletes the oldest unfinished daily that can no longer keep up a streak, and tells which.
    pub fn make_room(&self, today: chrono::NaiveDate) -> Option<Kept> {
        let is_stale =
            |it: &Kept| it.record.daily.is_some_and(|date| (today - date).num_days() > 1);
        let stale = self.survey(None).0.into_iter().filter(|it| !it.is_finished && is_stale(it));
        stale.min_by_key(|it| it.record.daily).filter(|oldest| self.discard(oldest))
    }
}

impl Kept {
    pub fn of(save: &Save, book: &Book) -> Self {
        let mut kept = Self::new(save.deal.listing, upgrade::record(save, book), save.turn(), book);
        kept.is_finished |= upgrade::has_ended(save, &kept.record, book);
        kept
    }

    pub fn new(listing: Listing, record: Record, turn: usize, book: &Book) -> Self {
        let (is_finished, written) = (record.is_over() || book.ends(&record), Moment::default());
        Self { listing, record, turn, number: None, file: None, written, is_finished }
    }

    /// What `resume` and `delete` call it, such as `key --seed 7`.
    pub fn name(&self) -> String {
        let seed = flag("seed", &quoted_for_sh(&self.record.seed.to_string()));
        let number = self.number.map(|number| format!(" --attempt {number}"));
        format!("{}{seed}{}", self.record.game, number.unwrap_or_default())
    }
}
