//! The score book: a record of each attempt that a person made, and the rules for entering one.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::format::{Format, pretty};
use super::{Flaw, Help, Record, SCORES_BYTES, Stage};
use crate::engine::{Seed, Status};

const SCORES: Format = Format { tag: "parlour-scores", noun: "score book", version: 2 };

#[derive(Serialize, Deserialize)]
pub(crate) struct ScoreBook {
    format: String,
    version: u32,
    /// Oldest first.
    pub records: Vec<Record>,
}

/// What the book made of an entry.
pub(crate) struct Entered {
    /// The attempt as the book now has it.
    pub record: Record,
    /// The book has changed.
    pub is_news: bool,
}

impl ScoreBook {
    pub fn empty() -> Self {
        Self { format: SCORES.tag.into(), version: SCORES.version, records: Vec::new() }
    }

    pub fn decode(text: &str, title: &'static str) -> Result<Self, Flaw> {
        let Self { version, mut records, .. } = SCORES.read(text, title)?;
        if version == 1 {
            records.iter_mut().for_each(Record::read_command);
        }
        Ok(Self { records, ..Self::empty() })
    }

    pub fn encode(&self) -> Result<String, Flaw> {
        Some(pretty(self)?).filter(|text| text.len() <= SCORES_BYTES).ok_or(Flaw::BookFull)
    }

    /// The attempts that have played a deal or peeked at it.
    pub fn attempts_at(&self, game: &str, seed: &Seed) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |it| it.stage > Stage::Dealt && it.is_of_deal(game, seed))
    }

    /// The attempts that count as daily games, with their dates. No game has two on one date.
    pub fn dailies(&self) -> impl Iterator<Item = (NaiveDate, &Record)> {
        let begun = self.records.iter().filter(|record| record.stage > Stage::Dealt);
        begun.filter_map(|record| Some((record.daily?, record)))
    }

    /// Enters how an attempt stands. `came_from` is the autosave in which it was last kept.
    pub fn enter(&mut self, mut news: Record, came_from: Option<&str>) -> Entered {
        let mut place = self.records.iter().rposition(|known| known.is_same_attempt(&news));
        if let Some(known) = place.map(|place| &self.records[place]).filter(|it| it.stands()) {
            let goes_on = news.stage == Stage::Played && news.status == Status::Playing;
            if known.status == Status::Won || !goes_on {
                return Entered { record: known.clone(), is_news: false };
            }
            // Play after a loss is a second attempt. If it took no undo, it took a copy.
            place = None;
            if !news.helped {
                news.mark(Help::Copy);
            }
        }
        let known = place.map(|place| &self.records[place]);
        let mut others = (news.seed.iter())
            .flat_map(|seed| self.attempts_at(&news.game, seed))
            .filter(|other| known.is_none_or(|known| !std::ptr::eq(*other, known)))
            .peekable();
        let is_first = others.peek().is_none();
        let is_repeat = others.any(|other| other.id != news.id);
        drop(others);

        if is_repeat {
            news.mark(Help::SeenBefore);
        }
        if !is_first && known.is_none_or(|known| known.stage == Stage::Dealt) {
            news.daily = None;
        }
        let mut record = match known {
            Some(known) => known.followed_by(news, came_from),
            None => news,
        };
        record.daily.take_if(|date| Some(*date) != record.begun.map(|begun| begun.date_naive()));

        // A bare deal is worth a record only to tell when a daily game was begun.
        let is_news =
            known.map_or(record.stage > Stage::Dealt || record.daily.is_some(), |it| *it != record);
        match place {
            Some(place) => self.records[place] = record.clone(),
            None => self.records.extend(is_news.then(|| record.clone())),
        }
        Entered { record, is_news }
    }
}

impl Record {
    pub fn is_same_attempt(&self, other: &Self) -> bool {
        let is_same_deal = |seed| self.is_of_deal(&other.game, seed);
        self.id == other.id && other.seed.as_ref().is_some_and(is_same_deal)
    }

    /// A win is final, and so is a loss without help.
    fn stands(&self) -> bool {
        self.status == Status::Won || (self.status == Status::Lost && !self.helped)
    }

    /// This record, brought up to date. Help is never forgotten, and only a move changes a result.
    fn followed_by(&self, news: Self, came_from: Option<&str>) -> Self {
        let mut record = self.clone();
        record.stage = self.stage.max(news.stage);
        if news.stage > Stage::Dealt {
            record.helped |= news.helped;
            record.help.extend(news.help);
            record.daily = self.daily.and(news.daily);
        }
        if news.stage == Stage::Played {
            (record.deal, record.table) = (news.deal, news.table);
            (record.status, record.result) = (news.status, news.result);
        }
        if came_from.zip(self.autosave.as_deref()).is_some_and(|(theirs, ours)| theirs != ours) {
            record.mark(Help::Copy);
        }
        record.autosave = news.autosave.or(record.autosave);
        record
    }
}
