//! Writes all that a player has to one file, and merges such a file with what is here.
//!
//! A merge is a union, and each piece of it stands alone. So order, repeats and interruptions make
//! no difference.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::format::{Book, pretty};
use super::limits::{MIB, SAVE_BYTES, SAVES_IN_A_BACKUP};
use super::location::{ATTEMPT_PREFIX, first_name, numbered, partner, tamed};
use super::saves::PATIENCE;
use super::{
    Attempts, BACKUP, Error, FileError, Kept, Key, Listed, Location, Moment, Record, Save, Store,
    Writing, text, upgrade,
};
use crate::engine::{Seed, folded, hash};

#[derive(Serialize, Deserialize)]
struct BackupFile {
    format: String,
    version: u32,
    scores: Box<RawValue>,
    /// Oldest first.
    saves: Vec<NamedSave>,
}

/// It is kept as text, so that even one that cannot be loaded here is not lost.
#[derive(Serialize, Deserialize)]
struct NamedSave {
    name: String,
    written: Option<Moment>,
    text: String,
}

/// What was written or merged.
#[derive(Default)]
pub struct Contents {
    pub results: usize,
    pub saves: usize,
    pub unfinished: usize,
    /// Each save that had to take another name: its own, and the new one.
    pub renamed: Vec<(String, String)>,
    /// Each save that was merged as it is, though it cannot be loaded here.
    pub unloadable: Vec<String>,
    /// What was done about a damaged score book.
    pub repair: Option<String>,
    /// Why each thing that is left out could not be read or written.
    pub left_out: Vec<Error>,
}

/// Writes a backup to a new `file`. It has the moves and results that the shelf would not take, too.
pub fn write(attempts: &Attempts<'_>, file: &str, now: Moment) -> Result<Contents, Error> {
    let Store { saves, scores, .. } = attempts.store;
    let cannot = |fault| saves.shelf.cannot("back up to", Key::File(file), fault);
    if saves.shelf.holds(Key::File(file)) {
        let why = "there is such a file already, and it is left as it is. Choose another name.";
        return Err(cannot(FileError::Other(why.into())));
    }
    let unfinished = attempts.shown(true).len();
    let (mut book, mut named) = (Book::clone(&scores.book()), Vec::new());
    let mut contents = Contents { results: results_in(&book), unfinished, ..Contents::default() };
    let listed = saves.list().map_err(|error| contents.left_out.push(error)).unwrap_or_default();
    contents.left_out.extend(scores.check().err());
    for Listed { name, written } in listed.into_iter().rev() {
        let location = Location::Name(name.clone());
        match saves.read(&location) {
            Ok(text) => {
                contents.saves += usize::from(!location.is_attempt());
                named.push(NamedSave { name, written: Some(written), text });
            }
            Err(fault) => contents.left_out.push(saves.shelf.cannot("read", location.key(), fault)),
        }
    }
    for attempt in attempts.open.iter().filter(|it| it.is_unsaved) {
        let name = format!("{ATTEMPT_PREFIX}{}", attempt.record.game);
        named.push(NamedSave { name, written: Some(now), text: attempt.text().map_err(cannot)? });
    }
    let scores = RawValue::from_string(book.encode_packed().map_err(cannot)?);
    let scores = scores.map_err(|error| cannot(FileError::Unwritable(error)))?;
    let is_crowded = named.len() > SAVES_IN_A_BACKUP;
    let backup =
        BackupFile { format: BACKUP.tag.into(), version: BACKUP.version, scores, saves: named };
    let text = pretty(&backup).map_err(cannot)?;
    if is_crowded || text.len() > SAVE_BYTES {
        return Err(cannot(past_the_limit()));
    }
    // It may hold a save that is private.
    let how = Writing { is_private: true, ..Writing::default() };
    saves.shelf.write(Key::File(file), &text, how).map_err(cannot)?;
    Ok(contents)
}

/// Adds what is in a backup to `store`.
pub fn merge(store: &Store, file: &str) -> Result<Contents, Error> {
    let Store { saves, scores, .. } = store;
    let cannot = |fault| saves.shelf.cannot("merge", Key::Stream(file), fault);
    let text = saves.shelf.read(Key::Stream(file), SAVE_BYTES).map_err(cannot)?;
    let (theirs, named) = decode(&text, saves.registry.title).map_err(cannot)?;
    scores.check()?;
    let lock = saves.shelf.lock(Key::History, PATIENCE).map_err(cannot)?;
    let mut union = Union::of(store)?;
    let results_before = results_in(&scores.book());
    scores.enter(theirs.records().to_vec());
    union.take_in(named, &theirs);
    drop(lock);
    if !scores.is_written() {
        // Twice, so that the book's backup has these results too.
        match scores.write().and_then(|repair| scores.write().map(|_| repair)) {
            Ok(repair) => union.contents.repair = repair,
            Err(error) => union.contents.left_out.push(error),
        }
    }
    store.tidy(Record::is_over);
    let results = results_in(&scores.book()).saturating_sub(results_before);
    Ok(Contents { results, ..union.contents })
}

fn decode(text: &str, title: &'static str) -> Result<(Book, Vec<NamedSave>), FileError> {
    BACKUP.check(text, title)?;
    let BackupFile { scores, saves, .. } =
        serde_json::from_str(text).map_err(FileError::damaged)?;
    if saves.len() > SAVES_IN_A_BACKUP {
        return Err(past_the_limit());
    }
    Ok((upgrade::book(scores.get(), title)?, saves))
}

fn past_the_limit() -> FileError {
    FileError::Other(format!(
        "a backup holds at most {} MiB, and {SAVES_IN_A_BACKUP} saves. `delete` some, and back up again.",
        SAVE_BYTES / MIB
    ))
}

fn results_in(book: &Book) -> usize {
    book.records().iter().filter(|record| record.is_over()).count()
}

/// The saves and attempts that are here, as those of a backup join them.
struct Union<'a> {
    store: &'a Store,
    /// The names in use, in a form that a disk which ignores case would not confuse.
    names: BTreeSet<String>,
    /// For each name that was taken, the numbers after it that are yet to be tried.
    spare_names: BTreeMap<String, Box<dyn Iterator<Item = String>>>,
    /// The saves that none in the backup has been matched with, by their first name and content.
    unmatched: BTreeMap<(String, u64), Vec<String>>,
    /// The record and the name of each attempt, by its seed.
    attempts: BTreeMap<Seed, Vec<(Record, String)>>,
    contents: Contents,
}

impl<'a> Union<'a> {
    fn of(store: &'a Store) -> Result<Self, Error> {
        let (mut names, mut unmatched) = (BTreeSet::new(), BTreeMap::<_, Vec<_>>::new());
        for Listed { name, .. } in store.saves.list()? {
            names.insert(folded(&name));
            if let Ok(text) = store.saves.read(&Location::Name(name.clone())) {
                unmatched.entry(identity(&tamed(&name), &text)).or_default().push(name);
            }
        }
        let mut attempts = BTreeMap::<_, Vec<_>>::new();
        for Kept { record, file, .. } in store.survey(None).0 {
            attempts
                .entry(record.seed.clone())
                .or_default()
                .extend(file.map(|it| (record, it.name)));
        }
        let (spare_names, contents) = Default::default();
        Ok(Self { store, names, spare_names, unmatched, attempts, contents })
    }

    fn take_in(&mut self, mut named: Vec<NamedSave>, their_book: &Book) {
        let (saves, book) = (&self.store.saves, self.store.scores.book());
        // Twins are first matched by their own names, lest one be mistaken for the other.
        named.retain(|NamedSave { name, text, .. }| {
            let twins = self.unmatched.get_mut(&identity(&tamed(name), text));
            twins.is_none_or(|twins| twins.extract_if(.., |it| it == name).count() == 0)
        });
        // A save from elsewhere must not pass for the backup of one of ours, nor ours for its backup.
        self.names.extend(self.unmatched.values().flatten().map(|name| folded(&partner(name))));
        let mut results = Vec::new();
        for (place, NamedSave { name, written, text }) in named.into_iter().enumerate() {
            let save = Save::open(&text, &saves.registry).ok();
            let date = written.unwrap_or_else(|| upgrade::date(save.as_ref(), place, their_book));
            let taken = match save {
                Some(save) if Location::Name(name.clone()).is_attempt() => {
                    let Kept { record, is_finished, .. } = Kept::of(&save, &book);
                    results.extend(record.ended.map(|_| record.clone()));
                    if is_finished { Ok(()) } else { self.take_attempt(save, record, date) }
                }
                _ => self.take_save(&name, &text, date, save.is_some()),
            };
            let cannot = |fault| saves.shelf.cannot("save to", Key::Save(&tamed(&name)), fault);
            self.contents.left_out.extend(taken.map_err(cannot).err());
        }
        self.store.scores.enter(results);
    }

    /// A later moment replaces one that it continues. Where an attempt went two ways, both are kept.
    fn take_attempt(&mut self, save: Save, record: Record, date: Moment) -> Result<(), FileError> {
        let ours = self.attempts.get(&record.seed).map_or(&[][..], Vec::as_slice);
        if ours.iter().any(|(it, _)| record.leads_to(it)) {
            return Ok(());
        }
        let earlier =
            ours.iter().find(|(it, _)| it.leads_to(&record)).map(|(_, name)| name.clone());
        let name =
            earlier.unwrap_or_else(|| self.free_name(&format!("{ATTEMPT_PREFIX}{}", record.game)));
        self.write(&name, &(save.with_record(&record).encode_on_one_line()? + "\n"), date)?;
        let ours = self.attempts.entry(record.seed.clone()).or_default();
        ours.retain(|(_, other)| *other != name);
        self.contents.unfinished += usize::from(!record.is_blank());
        ours.push((record, name));
        Ok(())
    }

    fn take_save(
        &mut self,
        name: &str,
        text: &str,
        date: Moment,
        is_sound: bool,
    ) -> Result<(), FileError> {
        let (tame, text) = (tamed(name), text::from_bytes(text.as_bytes())?);
        if self.unmatched.get_mut(&identity(&tame, &text)).and_then(Vec::pop).is_some() {
            return Ok(());
        }
        let free = self.free_name(&tame);
        self.write(&free, &text, date)?;
        self.contents.unloadable.extend((!is_sound).then(|| free.clone()));
        self.contents.saves += 1;
        self.contents.renamed.extend((free != name).then(|| (name.into(), free)));
        Ok(())
    }

    fn free_name(&mut self, name: &str) -> String {
        let spare = self.spare_names.entry(name.into()).or_insert_with(|| Box::new(numbered(name)));
        spare.find(|it| self.names.insert(folded(it))).unwrap_or_default()
    }

    fn write(&self, name: &str, text: &str, date: Moment) -> Result<(), FileError> {
        let how = Writing { date: Some(date), is_private: true, backup: None };
        self.store.saves.shelf.write(Key::Save(name), text, how)
    }
}

/// What a save is known by in a merge.
fn identity(name: &str, text: &str) -> (String, u64) {
    (folded(first_name(name)), hash(&text.split_whitespace().collect::<Vec<_>>().join(" ")))
}
