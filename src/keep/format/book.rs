//! The score book: a set of results. To add one twice, or in any order, makes no difference.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::json::{Format, compact};
use super::{Record, packed};
use crate::engine::Seed;
use crate::keep::FileError;
use crate::keep::limits::SCORES_BYTES;

pub const BOOK: Format = Format { tag: "parlour-scores", noun: "score book", version: 4 };

/// Packing is too slow to do for every result, so it waits for this many.
const MOST_LOOSE: usize = 200;

#[derive(Clone, Default)]
pub struct Book {
    /// In order, and each once.
    records: Vec<Record>,
    /// The text into which records were last packed.
    packed: Option<String>,
    /// The records that are not in that text, if there is one.
    loose: Vec<Record>,
}

impl Book {
    /// Reads a book whose records have the form `R`.
    pub fn decode<R: DeserializeOwned + Into<Record>>(text: &str) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct File<'a, R> {
            #[serde(borrow)]
            packed: Option<&'a RawValue>,
            records: Vec<R>,
        }
        if text.len() > SCORES_BYTES {
            return Err(FileError::TooLarge(SCORES_BYTES));
        }
        let file: File<'_, R> = serde_json::from_str(text).map_err(FileError::damaged)?;
        let mut book = Self::default();
        if let Some(packed) = file.packed {
            book.add(packed::unpack::<R>(packed.get())?);
            book.packed = Some(packed.get().into());
        }
        book.add(file.records.into_iter().map(R::into));
        Ok(book)
    }

    /// The book as people can read it, with a record on each line.
    pub fn encode(&self) -> Result<String, FileError> {
        let text = encoded("", &self.records)?;
        let full = "the book is full. Move it and its backup away to begin a new one.";
        if text.len() > SCORES_BYTES { Err(FileError::Other(full.into())) } else { Ok(text) }
    }

    /// The book in as little room as it can take.
    pub fn encode_packed(&mut self) -> Result<String, FileError> {
        let loose = if self.packed.is_some() { &self.loose } else { &self.records };
        if loose.len() > MOST_LOOSE {
            (self.packed, self.loose) = (Some(packed::pack(&self.records)?), Vec::new());
        }
        match &self.packed {
            Some(packed) => encoded(&format!("\"packed\":{packed},"), &self.loose),
            None => encoded("", &self.records),
        }
    }

    /// Adds the records that the book lacks.
    pub fn add(&mut self, records: impl IntoIterator<Item = Record>) {
        let new: Vec<_> = records.into_iter().filter(|record| !self.holds(record)).collect();
        if self.packed.is_some() {
            self.loose.extend_from_slice(&new);
        }
        if !new.is_empty() {
            self.records.extend(new);
            self.records.sort();
            self.records.dedup();
        }
    }

    pub fn holds(&self, record: &Record) -> bool {
        self.records.binary_search(record).is_ok()
    }

    /// Whether a result continues this moment.
    pub fn ends(&self, moment: &Record) -> bool {
        self.at(moment.puzzle()).iter().any(|result| result.is_over() && moment.leads_to(result))
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The records of one game and seed.
    pub fn at(&self, puzzle: (&str, &Seed)) -> &[Record] {
        let rest = &self.records[self.records.partition_point(|it| it.puzzle() < puzzle)..];
        &rest[..rest.partition_point(|it| it.puzzle() == puzzle)]
    }
}

fn encoded(packed: &str, records: &[Record]) -> Result<String, FileError> {
    let Format { tag, version, .. } = BOOK;
    let lines = records.iter().map(compact).collect::<Result<Vec<_>, _>>()?.join(",\n");
    Ok(format!(
        "{{\"format\":\"{tag}\",\"version\":{version},{packed}\"records\":[\n{lines}\n]}}\n"
    ))
}
