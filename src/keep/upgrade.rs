//! Converts what releases 1.0 to 1.2 stored, as it is read. Nothing else knows their forms.
//!
//! Their score books had a record for each attempt, finished or not, and their saves had none. So a
//! book keeps those records, and a save finds its own among them.

use serde::Deserialize;
use serde_json::Value;

use super::format::{BOOK, Book, Trail};
use super::{FileError, Help, Moment, Record, Save};
use crate::engine::{Seed, Status, hash};

/// How many of a save's last moves its trail is made from.
const LEGS: usize = 256;

/// A record in a book of version 1, 2 or 3.
#[derive(Deserialize)]
struct OldRecord {
    seed: Option<Seed>,
    /// `dealt`, `peeked` or `played`.
    stage: Option<String>,
    #[serde(flatten)]
    record: Record,
}

impl From<OldRecord> for Record {
    fn from(OldRecord { seed, stage, mut record }: OldRecord) -> Self {
        record.seed = seed.unwrap_or_default();
        match stage.as_deref() {
            // Version 1 tells the seed and the options only by its command.
            None => {
                let rest = record.deal.split_once(" --seed").unwrap_or_default().1;
                let rest = rest.strip_prefix([' ', '=']).unwrap_or(rest);
                let (seed, options) = rest.split_once(' ').unwrap_or((rest, ""));
                record.seed = seed.trim_matches('"').parse().unwrap_or_default();
                record.table = options.into();
            }
            Some(stage) => record.unmoved = stage != "played",
        }
        // The only peek that was not marked as help was at a daily before its date.
        if stage.as_deref() == Some("peeked") && !record.helped {
            record.mark(Help::Early);
        }
        record
    }
}

/// Reads a score book of any version.
pub fn book(text: &str, title: &'static str) -> Result<Book, FileError> {
    if BOOK.check(text, title)? == u64::from(BOOK.version) {
        return Book::decode::<Record>(text);
    }
    // Its packed text has the old form, and must not be written again.
    let mut book = Book::default();
    book.add(Book::decode::<OldRecord>(text)?.records().iter().cloned());
    Ok(book)
}

/// The record of the attempt in `save`.
pub fn record(save: &Save, book: &Book) -> Record {
    if let Some(record) = save.record() {
        return record;
    }
    let (bare, status) = (save.bare_record(), save.game.status());
    let entries = || book.at(bare.puzzle()).iter().filter(|it| it.id == bare.id);
    let entry = |status| entries().filter(|it| it.status == status).max_by_key(|it| it.begun);
    if let Some(result) = entry(status).filter(|it| it.is_over() && it.ended.is_none()) {
        return result.clone();
    }
    let mut record = entry(Status::Playing).unwrap_or(&bare).clone();
    (record.helped, record.unmoved) = (record.helped || bare.helped, bare.unmoved);
    record.trail = trail(save, &record);
    if status != Status::Playing {
        // If the book has it as unfinished, then it missed the ending.
        record.end(&*save.game, record.begun.filter(|_| entry(status).is_none()));
    }
    record
}

/// A leg for each move, whose tag stands for all the moves up to it. Help counts as a step on each.
fn trail(save: &Save, record: &Record) -> Trail {
    let mut digest = hash(&record.id);
    let mut legs = vec![(digest as u32, record.helped.into())];
    for command in save.moves() {
        digest = hash(&format!("{digest} {command}"));
        legs.push((digest as u32, record.helped.into()));
    }
    Trail(legs.split_off(legs.len().saturating_sub(LEGS)))
}

/// Whether a `save` that has stood still since those releases has been played to its end in one.
pub fn has_ended(save: &Save, moment: &Record, book: &Book) -> bool {
    // An `undo` after the ending kept the id, but made it helped.
    let is_its_ending = |it: &Record| {
        it.is_over() && it.id == moment.id && it.trail.is_empty() && (!moment.helped || it.helped)
    };
    let is_won_or_unaided = |it: &Record| it.status == Status::Won || !it.helped;
    book.at(moment.puzzle()).iter().any(|it| is_its_ending(it) && is_won_or_unaided(it))
        && moment.trail == trail(save, moment)
}

/// A date for a save in a backup that kept only their order: when its attempt began, or else 1970.
pub fn date(save: Option<&Save>, place: usize, book: &Book) -> Moment {
    let bare = save.map(Save::bare_record);
    let begun =
        bare.and_then(|bare| book.at(bare.puzzle()).iter().find(|it| it.id == bare.id)?.begun);
    let order = chrono::TimeDelta::milliseconds(place as i64);
    begun
        .and_then(|begun| begun.to_utc().checked_add_signed(order))
        .unwrap_or(Moment::UNIX_EPOCH + order)
}

/// A tab's place, in today's form.
pub fn bookmark(old: Value, book: &Book) -> Value {
    if old.get("save").is_none() {
        return old;
    }
    // Each attempt's last report stands, but it began with its first.
    let mut waiting: Vec<Record> = Vec::new();
    for report in old["unentered"].as_array().into_iter().flatten() {
        let Ok(mut news) = OldRecord::deserialize(&report["record"]).map(Record::from) else {
            continue;
        };
        let earlier = book.at(news.puzzle()).iter().chain(&waiting).find(|it| it.id == news.id);
        news.begun = earlier.map_or(news.begun, |it| it.begun);
        news.daily.take_if(|date| Some(*date) != news.begun.map(|begun| begun.date_naive()));
        waiting.retain(|it| it.id != news.id || it.is_over());
        waiting.push(news);
    }
    let text = old["save"].as_str().unwrap_or_default();
    let digest = old["seen"]["Text"].as_u64().unwrap_or(hash(text));
    let file =
        old["autosave"].as_str().map(|name| serde_json::json!({"name": name, "digest": digest}));
    let game = serde_json::json!({"text": text, "file": file, "is_unsaved": old["unsaved"]});
    serde_json::json!({"games": [game], "waiting": waiting})
}
