//! Records in a tenth of the room, for a browser's storage.
//!
//! Most of a record is the same from day to day. So each is written as a row of what differs, and
//! the number of a template that holds the rest. Nothing is lost.

use chrono::{DateTime, NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

use super::Record;
use crate::engine::Seed;

/// Stands for the seed in a template's command, which can hold no control character otherwise.
const SEED: &str = "\t";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Packed {
    /// Records with no id, seed or figures, that were begun when 1970 was.
    templates: Vec<Record>,
    rows: Vec<Row>,
}

/// The template, the id, the seconds since 1970, the seed, and the result's `taken` and `par`. The
/// seed is empty if it is the daily's date.
#[derive(Serialize, Deserialize)]
struct Row(usize, String, i64, Option<String>, u32, u32);

impl Packed {
    pub fn of(records: &[Record]) -> Self {
        let mut packed = Self::default();
        records.iter().for_each(|record| packed.push(record.clone()));
        packed
    }

    fn push(&mut self, mut template: Record) {
        let (id, mut seed) =
            (std::mem::take(&mut template.id), template.seed.take().map(String::from));
        if let Some(seed) = &mut seed {
            template.deal = template.deal.replacen(seed.as_str(), SEED, 1);
            if template.daily.is_some_and(|date| date.to_string() == *seed) {
                seed.clear();
            }
        }
        let (taken, par) = template.result.as_mut().map_or((0, 0), |result| {
            (std::mem::take(&mut result.taken), std::mem::take(&mut result.par))
        });
        let seconds = template.begun.map_or(0, |begun| begun.timestamp());
        let seconds = shift(&mut template, -seconds).map_or(0, |()| seconds);
        let number =
            self.templates.iter().rposition(|known| *known == template).unwrap_or_else(|| {
                self.templates.push(template);
                self.templates.len() - 1
            });
        self.rows.push(Row(number, id, seconds, seed, taken, par));
    }

    /// `None` if a row makes no sense.
    pub fn unpack(self) -> Option<Vec<Record>> {
        let record = |Row(number, id, seconds, seed, taken, par)| {
            let mut record = Record { id, ..self.templates.get::<usize>(number)?.clone() };
            shift(&mut record, seconds)?;
            if let Some(seed) = seed {
                let seed = if String::is_empty(&seed) { record.daily?.to_string() } else { seed };
                record.deal = record.deal.replacen(SEED, &seed, 1);
                record.seed = Some(seed.parse::<Seed>().ok()?);
            }
            if let Some(result) = &mut record.result {
                (result.taken, result.par) = (taken, par);
            }
            Some(record)
        };
        self.rows.into_iter().map(record).collect()
    }
}

/// Moves a record in time, and its daily's date along with it. If it cannot, it changes nothing.
fn shift(record: &mut Record, seconds: i64) -> Option<()> {
    let Some(begun) = record.begun else { return Some(()) };
    let moved: DateTime<_> = begun.checked_add_signed(TimeDelta::try_seconds(seconds)?)?;
    let days = moved.date_naive() - begun.date_naive();
    let daily: Option<NaiveDate> = match record.daily {
        Some(date) => Some(date.checked_add_signed(days)?),
        None => None,
    };
    (record.begun, record.daily) = (Some(moved), daily);
    Some(())
}
