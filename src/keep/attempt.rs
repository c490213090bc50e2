//! An attempt that is open: its game, its record, and how far its file has kept up with them.

use serde::{Deserialize, Serialize};

use super::format::Trail;
use super::stopwatch::Stopwatch;
use super::{FileError, Help, Moment, Record, Save, Stamp};
use crate::engine::{Effect, Playthrough, Status, hash};

#[derive(Clone)]
pub struct Attempt {
    pub play: Playthrough,
    pub record: Record,
    /// The tag of this window's leg of its trail.
    leg: u32,
    pub file: Option<AttemptFile>,
    /// It has changed since it was last written.
    pub is_unsaved: bool,
    pub stopwatch: Stopwatch,
}

/// An attempt's file, as this window last saw it.
#[derive(Clone, Serialize, Deserialize)]
pub struct AttemptFile {
    pub name: String,
    pub digest: u64,
}

impl Attempt {
    /// A game that has just been dealt. `luck` is a number that no other attempt has.
    pub fn begin(play: Playthrough, luck: u64, now: Stamp) -> Self {
        let record = Record::new(play.deal.listing.id, &play.deal.seed, String::new());
        let mut attempt = Self::resume(play, Record { begun: Some(now), ..record }, luck);
        attempt.branch(luck);
        attempt.settle_daily();
        attempt
    }

    /// Goes on with an attempt that was kept.
    pub fn resume(play: Playthrough, record: Record, luck: u64) -> Self {
        let stopwatch = Stopwatch::default();
        Self { play, record, leg: luck as u32, file: None, is_unsaved: false, stopwatch }
    }

    /// Makes a new attempt of this one, and leaves its file as it is.
    pub fn branch(&mut self, luck: u64) {
        (self.record.id, self.record.trail) = (format!("{luck:016x}"), Trail::default());
        (self.leg, self.file) = (luck as u32, None);
        self.step();
    }

    pub fn is_playing(&self) -> bool {
        self.play.game().status() == Status::Playing
    }

    /// Takes note of what a command did to the game.
    pub fn note(&mut self, effect: Effect) {
        if effect.moved {
            self.record.unmoved &= effect.pencil;
            self.step();
            // An option that was left out may be the first thing that a game asks for.
            if self.play.timeline.cursor() == 1 {
                self.settle_daily();
            }
        }
        if effect.helped {
            self.note_help(if effect.hint { Help::Hint } else { Help::Answer });
        }
    }

    /// Takes note of help, unless it comes after the ending.
    pub fn note_help(&mut self, help: Help) {
        if (self.is_playing() || !self.record.is_over()) && self.record.mark(help) {
            self.step();
        }
    }

    /// Notes that the player is at this game. Only a daily is timed.
    pub fn tick(&mut self, now: impl Fn() -> Moment) {
        if self.record.day().is_some() && !self.record.is_over() {
            self.stopwatch.tick(now());
        }
    }

    /// Brings the record up to date after a command, and tells whether that ended the game.
    pub fn settle(&mut self, now: impl Fn() -> Stamp) -> bool {
        if self.is_unsaved && !self.record.is_over() {
            self.record.begun.get_or_insert_with(&now);
            // Only now, so that a record never differs from its file by time alone.
            let spent = std::mem::take(&mut self.stopwatch.seconds);
            self.record.seconds = self.record.seconds.saturating_add(spent);
        }
        let has_ended = !self.record.is_over() && !self.is_playing();
        if has_ended {
            self.record.end(self.play.game(), Some(now()));
        } else if self.record.is_over() && self.is_playing() {
            self.begin_again(now());
        }
        has_ended
    }

    /// A result stands, so play after an ending is a new attempt.
    pub fn begin_again(&mut self, now: Stamp) {
        let Record { game, seed, id, helped, help, trail, .. } = self.record.clone();
        let record = Record::new(&game, &seed, String::new());
        self.record = Record { begun: Some(now), unmoved: false, helped, help, ..record };
        self.branch(hash(&format!("{id} {} {trail:?}", self.leg)));
    }

    /// Fills in the deal's command and table. That can take a deal or two, so it waits for a need.
    pub fn describe(&mut self) {
        let command = self.play.command();
        if self.record.deal != command {
            (self.record.deal, self.record.table) = (command, self.play.difficulty());
        }
    }

    /// A save that holds the whole attempt.
    pub fn save(&self) -> Result<Save, FileError> {
        Ok(Save::of(&self.play, &self.record)?.with_record(&self.record))
    }

    /// The text of its file.
    pub fn text(&self) -> Result<String, FileError> {
        Ok(self.save()?.encode_on_one_line()? + "\n")
    }

    pub fn step(&mut self) {
        self.record.trail.step(self.leg);
        self.is_unsaved = true;
    }

    fn settle_daily(&mut self) {
        let dates = self.play.daily_date().zip(self.record.begun.map(|it| it.date_naive()));
        if let Some((date, dealt_on)) = dates.filter(|_| self.record.daily.is_none()) {
            (self.record.daily, self.record.late) =
                ((date == dealt_on).then_some(date), date < dealt_on);
        }
    }
}
