//! Streaks: runs of dates on which a daily game was won without help.

use std::collections::BTreeMap;
use std::fmt;

use chrono::NaiveDate;

use super::{Record, Stamp};
use crate::engine::Status;
use crate::kit::counted;

/// Clocks go forward by this much in spring, which is no journey.
const SUMMER_TIME_SECONDS: i32 = 60 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// The run that can still go on.
    pub days: usize,
    pub best: usize,
}

impl Streak {
    /// `dailies` are those of one game, or of all for a streak that any game keeps up.
    pub fn of<'a>(dailies: impl Iterator<Item = &'a Record>, now: Stamp) -> Self {
        let (mut won, mut open) = (BTreeMap::<NaiveDate, Stamp>::new(), Vec::new());
        for record in dailies.filter(|record| !record.helped) {
            match (record.status, record.begun) {
                (Status::Won, Some(begun)) => _ = won.insert(begun.date_naive(), begun),
                (Status::Playing, Some(begun)) => open.push(begun),
                _ => {}
            }
        }
        // How many days each run has, and when the last of them was begun.
        let mut runs: Vec<(usize, Stamp)> = Vec::new();
        for begun in won.into_values() {
            let run = runs.pop_if(|(_, last)| is_in_time(*last, begun));
            runs.push((run.map_or(1, |(days, _)| days + 1), begun));
        }
        // A game begun before midnight holds the run open while it is played.
        let is_alive = |last: Stamp| {
            let bridges = |begun: &Stamp| is_in_time(last, *begun) && is_in_time(*begun, now);
            is_in_time(last, now) || open.iter().any(bridges)
        };
        let days = runs.iter().find(|(_, last)| is_alive(*last)).map_or(0, |(days, _)| *days);
        Self { days, best: runs.iter().map(|(days, _)| *days).max().unwrap_or(0) }
    }
}

/// Whether `next` is no later than the day after `last`. A traveller can lose a date between one
/// day's game and the next, and may go by the clock of either.
fn is_in_time(last: Stamp, next: Stamp) -> bool {
    let clock_change = next.offset().local_minus_utc() - last.offset().local_minus_utc();
    let has_flown_east = clock_change > SUMMER_TIME_SECONDS;
    let next = if has_flown_east { next.with_timezone(last.offset()) } else { next };
    (next.date_naive() - last.date_naive()).num_days() <= 1
}

impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", counted(self.days, "day"))?;
        if self.best > self.days { write!(f, " (best {})", self.best) } else { Ok(()) }
    }
}
