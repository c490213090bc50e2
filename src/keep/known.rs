//! What is worked out from the records: which games count, how a daily stands, and the streaks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::NaiveDate;

use super::{Book, Kept, Record, Stamp, Streak};
use crate::engine::Seed;

/// The results, and the attempts that have none yet.
pub struct Known {
    pub(super) book: Arc<Book>,
    pub(super) unfinished: Vec<Kept>,
}

impl Known {
    /// The attempts at one game and seed.
    pub fn at(&self, puzzle: (&str, &Seed)) -> impl Iterator<Item = &Record> {
        let unfinished = self.open().filter(move |it| it.puzzle() == puzzle);
        unfinished.chain(self.book.at(puzzle).iter().filter(|it| self.is_last_word(it)))
    }

    fn open(&self) -> impl Iterator<Item = &Record> {
        self.unfinished.iter().map(|it| &it.record)
    }

    fn all(&self) -> impl Iterator<Item = &Record> {
        self.book.records().iter().filter(|it| self.is_last_word(it)).chain(self.open())
    }

    /// An unfinished record in the book gives way to its attempt's file, and to its result.
    fn is_last_word(&self, record: &Record) -> bool {
        let is_its = |it: &Record| {
            it.id == record.id && record.begun.is_none_or(|_| it.begun == record.begun)
        };
        record.is_over()
            || !(self.open().any(is_its)
                || self.book.at(record.puzzle()).iter().any(|it| it.is_over() && is_its(it)))
    }

    /// Whether `game` has ever been dealt here.
    pub fn has_met(&self, game: &str) -> bool {
        self.all().any(|it| it.game == game)
    }

    /// The attempts at `game` that count as played. Unfinished ones that began as one count once.
    pub fn played(&self, game: &str) -> impl Iterator<Item = &Record> {
        let mut counted = BTreeSet::new();
        let played = self.all().filter(move |it| it.game == game && !it.unmoved);
        played.filter(move |it| it.is_over() || counted.insert((&it.deal, it.begun.ok_or(&it.id))))
    }

    /// The attempt with this record, if it is unfinished and can be gone on with.
    pub fn kept(&self, record: &Record) -> Option<&Kept> {
        self.unfinished.iter().find(|it| it.record == *record)
    }

    pub fn has_result(&self, record: &Record) -> bool {
        self.book.holds(record)
    }

    /// The attempt that counts as a date's daily: an unaided win, or else the first to end, or else
    /// one that is begun, with no help if possible.
    pub fn daily(&self, game: &str, date: NaiveDate) -> Option<Record> {
        let seed = Seed::of_date(date);
        let dailies = self.at((game, &seed)).filter(|it| it.daily == Some(date));
        dailies.min_by_key(|it| rank(it)).cloned()
    }

    /// The attempt that a calendar shows for a date: its daily, or else one that was played late.
    pub fn day(&self, game: &str, date: NaiveDate) -> Option<Record> {
        self.by_day(self.at((game, &Seed::of_date(date)))).remove(&date).cloned()
    }

    /// As [`Known::day`], for every date that has one.
    pub fn days(&self, game: &str) -> BTreeMap<NaiveDate, &Record> {
        self.by_day(self.all().filter(|it| it.game == game))
    }

    fn by_day<'a>(
        &self,
        records: impl Iterator<Item = &'a Record>,
    ) -> BTreeMap<NaiveDate, &'a Record> {
        let shown = records.filter(|it| it.is_over() || !it.is_blank() && self.kept(it).is_some());
        let mut days: Vec<_> = shown.filter_map(|it| Some((it.day()?, it))).collect();
        days.sort_by_key(|(date, it)| (*date, it.late, rank(it)));
        days.dedup_by_key(|(date, _)| *date);
        days.into_iter().collect()
    }

    /// The streak that a win of any of `games` keeps up.
    pub fn streak(&self, games: &[&str], now: Stamp) -> Streak {
        let is_lost = |game: &&str, date| {
            self.daily(game, date).is_some_and(|it| it.is_over() && !it.is_unaided_win())
        };
        let dailies =
            self.all().filter(|it| it.daily.is_some() && games.contains(&it.game.as_str()));
        let hopeful = dailies.filter(|it| {
            it.is_over() || it.daily.is_some_and(|date| !is_lost(&it.game.as_str(), date))
        });
        let mut streak = Streak::of(hopeful, now);
        if games.iter().all(|game| is_lost(game, now.date_naive())) {
            streak.days = 0;
        }
        streak
    }
}

/// Of several attempts at a daily, the least counts.
fn rank(record: &Record) -> impl Ord + use<> {
    match record.is_over() {
        true => (false, !record.is_unaided_win(), record.ended.or(record.begun), record.helped),
        false => (true, record.is_blank(), None, record.helped),
    }
}
