//! What the shell borrows from the program around it: a shelf, a clock and luck.

use std::path::Path;
use std::sync::Arc;

use chrono::{FixedOffset, NaiveDate, NaiveDateTime, SubsecRound};

use crate::engine::Lines;
use crate::keep::{Error, Memory, Moment, Shelf, Stamp};

#[derive(Clone)]
pub(crate) struct Host {
    pub shelf: Arc<dyn Shelf>,
    /// A person is playing, so games are autosaved and scored.
    pub attended: bool,
    pub luck: fn() -> u64,
    pub clock: Arc<dyn Clock>,
    /// Opens a recording, where that is allowed.
    pub record: Option<OpenRecording>,
}

pub(super) type OpenRecording = fn(&Path) -> Result<Box<dyn Recording>, Error>;

impl Host {
    /// For replays and tests, which must come out the same every time and write nothing. Paths are
    /// read relative to `base`.
    pub fn sealed(base: &Path) -> Self {
        const MILLENNIUM: Moment = Moment::from_timestamp_nanos(946_684_800_000_000_000);
        Self {
            shelf: Arc::new(Memory::new(base)),
            attended: false,
            luck: || 1,
            clock: Arc::new(Stopped(MILLENNIUM)),
            record: None,
        }
    }
}

pub(crate) trait Clock: Send + Sync {
    fn now(&self) -> Moment;

    /// A moment as the player's own clock and calendar showed it.
    fn local(&self, moment: Moment) -> NaiveDateTime;

    fn today(&self) -> NaiveDate {
        self.local(self.now()).date()
    }

    /// This second, in the player's time zone.
    fn stamp(&self) -> Stamp {
        let now = self.now().trunc_subsecs(0);
        let ahead = (self.local(now) - now.naive_utc()).num_seconds();
        let zone = ahead.try_into().ok().and_then(FixedOffset::east_opt);
        zone.map_or(now.fixed_offset(), |zone| now.with_timezone(&zone))
    }
}

/// A clock at Greenwich that always shows one moment.
struct Stopped(Moment);

impl Clock for Stopped {
    fn now(&self) -> Moment {
        self.0
    }

    fn local(&self, moment: Moment) -> NaiveDateTime {
        moment.naive_utc()
    }
}

/// Takes down a transcript.
pub(crate) trait Recording: Send + Sync {
    /// Where it goes, for the player to read.
    fn place(&self) -> String;

    fn write(&mut self, entry: Entry<'_>) -> Result<(), Error>;
}

pub(crate) enum Entry<'a> {
    Command(&'a str, Lines<'a>),
    /// A game that came from outside the recording, as a save on one line.
    State(&'a str),
    /// The name of a command whose answer depended on the player's disk.
    LeftOut(&'static str),
    /// What follows is played under `--strict`.
    Strict,
}
