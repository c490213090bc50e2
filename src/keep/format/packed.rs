//! Records in a fifth of the room, for a browser's storage.
//!
//! Most of a record is the same from day to day. So each is written as a row of what differs, and
//! the number of a template that holds the rest. Nothing is lost.

use std::collections::BTreeMap;
use std::mem::take;

use chrono::TimeDelta;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json::compact;
use super::{Record, Trail};
use crate::keep::FileError;
use crate::keep::limits::SCORES_BYTES;

/// Stands for the seed in a template's command, which can hold no control character otherwise.
const SEED: &str = "\t";

/// The template, the id, the seconds from 1970 to its beginning, the seed, the result's `taken` and
/// `par`, the seconds to its end with its trail, and those spent on it. The seed is empty if it is the
/// daily's date.
#[derive(Serialize, Deserialize)]
struct Row(
    usize,
    String,
    i64,
    String,
    u32,
    u32,
    #[serde(default)] Option<(i64, Trail)>,
    #[serde(default)] u32,
);

pub fn pack(records: &[Record]) -> Result<String, FileError> {
    let (mut numbers, mut templates, mut rows) = (BTreeMap::new(), Vec::new(), Vec::new());
    for record in records {
        let (template, mut row) = split(record.clone());
        row.0 = *numbers.entry(compact(&template)?).or_insert_with(|| {
            templates.push(template);
            templates.len() - 1
        });
        rows.push(row);
    }
    Ok(format!("{{\"templates\":{},\"rows\":{}}}", compact(&templates)?, compact(&rows)?))
}

/// Unpacks records whose templates have the form `R`.
pub fn unpack<R: DeserializeOwned + Into<Record>>(text: &str) -> Result<Vec<Record>, FileError> {
    #[derive(Deserialize)]
    struct Packed<'a> {
        #[serde(borrow)]
        templates: Vec<&'a RawValue>,
        rows: Vec<Row>,
    }
    let Packed { templates, rows } = serde_json::from_str(text).map_err(FileError::damaged)?;
    // Each row copies its template, so a small text could fill any memory.
    let size = |row: &Row| templates.get(row.0).map_or(0, |it| it.get().len() as u64);
    if rows.iter().map(size).sum::<u64>() > SCORES_BYTES as u64 {
        return Err(FileError::TooLarge(SCORES_BYTES));
    }
    let read = |template: &&RawValue| serde_json::from_str(template.get()).map(R::into);
    let templates: Vec<Record> =
        templates.iter().map(read).collect::<Result<_, _>>().map_err(FileError::damaged)?;
    let records = rows.into_iter().map(|row| joined(templates.get(row.0)?.clone(), row));
    records.collect::<Option<_>>().ok_or(FileError::damaged("a packed record makes no sense"))
}

/// A template has no id, seed, figures, trail or time spent, and began and ended when 1970 began.
fn split(mut template: Record) -> (Record, Row) {
    let mut seed = take(&mut template.seed).to_string();
    template.deal = template.deal.replacen(&seed, SEED, 1);
    if template.daily.is_some_and(|date| date.to_string() == seed) {
        seed.clear();
    }
    let figures = template.result.as_mut().map(|it| (take(&mut it.taken), take(&mut it.par)));
    let (taken, par) = figures.unwrap_or_default();
    let begun = template.begun.map_or(0, |begun| begun.timestamp());
    let begun = shift_beginning(&mut template, -begun).map_or(0, |()| begun);
    let ending = template.ended.as_mut().map(|ended| {
        let seconds = ended.timestamp();
        *ended -= TimeDelta::seconds(seconds);
        (seconds - begun, take(&mut template.trail))
    });
    let row = Row(
        0,
        take(&mut template.id),
        begun,
        seed,
        taken,
        par,
        ending,
        take(&mut template.seconds),
    );
    (template, row)
}

fn joined(mut record: Record, row: Row) -> Option<Record> {
    let Row(_, id, begun, seed, taken, par, ending, spent) = row;
    shift_beginning(&mut record, begun)?;
    let seed = if seed.is_empty() { record.daily?.to_string() } else { seed };
    record.deal = record.deal.replacen(SEED, &seed, 1);
    (record.id, record.seed, record.seconds) = (id, seed.parse().ok()?, spent);
    if let Some(result) = &mut record.result {
        (result.taken, result.par) = (taken, par);
    }
    if let Some((length, trail)) = ending {
        let seconds = TimeDelta::try_seconds(begun.checked_add(length)?)?;
        (record.ended, record.trail) = (Some(record.ended?.checked_add_signed(seconds)?), trail);
    }
    Some(record)
}

/// Moves a record in time, and its daily's date along with it. If it cannot, it changes nothing.
fn shift_beginning(record: &mut Record, seconds: i64) -> Option<()> {
    let Some(begun) = record.begun else { return Some(()) };
    let moved = begun.checked_add_signed(TimeDelta::try_seconds(seconds)?)?;
    if let Some(date) = record.daily {
        let [from, to] = [begun, moved].map(|it| it.naive_utc().checked_add_offset(*it.offset()));
        record.daily = Some(date.checked_add_signed(to?.date() - from?.date())?);
    }
    record.begun = Some(moved);
    Some(())
}
