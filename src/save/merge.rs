//! Makes one score book of two. To merge a book again changes nothing.

use std::collections::{HashMap, HashSet};

use super::{Exposure, Help, Record};
use crate::engine::{Seed, Status};

/// `ours` and `theirs` in the order that they were begun, with each attempt once.
pub fn merged(ours: &[Record], theirs: &[Record]) -> Vec<Record> {
    let attempt =
        |it: &Record| (it.id.clone(), it.game.clone(), it.seed.as_ref().map(Seed::key), it.begun);
    let mut records = ours.to_vec();
    let mut places: HashMap<_, _> = records.iter().map(attempt).zip(0..).collect();
    for record in theirs {
        let place = *places.entry(attempt(record)).or_insert(records.len());
        match records.get_mut(place) {
            Some(known) => *known = combined(known, record),
            None => records.push(record.clone()),
        }
    }
    records.sort_by_key(|record| record.begun);
    keep_one_daily(&mut records);
    records
}

/// One attempt, as far as either book has followed it. Help is never forgotten.
fn combined(ours: &Record, theirs: &Record) -> Record {
    let progress = |it: &Record| (it.stands(), it.status != Status::Playing, it.stage);
    let further = if progress(theirs) > progress(ours) { theirs } else { ours };
    let mut record = Record { autosave: ours.autosave.clone(), ..further.clone() };
    for copy in [ours, theirs] {
        // What a copy did with an attempt that has ended elsewhere does not touch that result.
        if copy.stands() || !further.stands() {
            record.helped |= copy.helped;
            record.help.extend(&copy.help);
        }
    }
    record
}

/// Where a daily was played in both places, the first attempt to have a result is the one that counts.
fn keep_one_daily(records: &mut [Record]) {
    let mut dailies: Vec<_> =
        records.iter_mut().filter(|it| it.daily.is_some() && it.stage > Exposure::Dealt).collect();
    dailies.sort_by_key(|record| record.status == Status::Playing);
    let mut counted = HashSet::new();
    for record in dailies {
        if !counted.insert((record.game.clone(), record.daily)) {
            record.daily = None;
            record.mark(Help::SeenBefore);
        }
    }
}
