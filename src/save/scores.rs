//! The score book: a record of each attempt that a person made, and the rules for entering one.

use std::borrow::Cow;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::format::{Format, pretty};
use super::merge::merged;
use super::packed::Packed;
use super::{Exposure, FormatError, Help, Record, SCORES_BYTES};
use crate::engine::{Seed, Status};

const SCORES: Format = Format { tag: "parlour-scores", noun: "score book", version: 3 };
/// A book with nothing packed keeps this version, so that release 1.1 can read it too.
const UNPACKED_VERSION: u32 = 2;
/// The newest records are the ones that change, so from this many to twice as many stay unpacked.
const RECENT: usize = 100;

#[derive(Serialize, Deserialize)]
struct BookFile<'a> {
    format: String,
    version: u32,
    /// The records that come before `records`.
    #[serde(borrow, default, skip_serializing_if = "Option::is_none")]
    packed: Option<&'a RawValue>,
    records: Cow<'a, [Record]>,
}

#[derive(Clone, Default)]
pub(crate) struct ScoreBook {
    /// Oldest first.
    pub records: Vec<Record>,
    /// How many of the oldest records were last packed, and into what. Packing is too slow to do
    /// again for every entry.
    packed: Option<(usize, Box<RawValue>)>,
}

/// How an attempt stands, for the book to enter.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Report {
    pub record: Record,
    /// The autosave in which the attempt was last kept.
    pub came_from: Option<String>,
}

/// What the book made of an entry.
pub(crate) struct Entered {
    /// The attempt as the book now has it.
    pub record: Record,
    /// The book has changed.
    pub is_news: bool,
}

impl ScoreBook {
    pub fn decode(text: &str, title: &'static str) -> Result<Self, FormatError> {
        let file: BookFile<'_> = SCORES.read(text, title)?;
        let mut book = Self::default();
        if let Some(raw) = file.packed {
            let packed: Packed = serde_json::from_str(raw.get()).map_err(FormatError::damaged)?;
            book.records =
                packed.unpack().ok_or(FormatError::damaged("a packed record makes no sense"))?;
            book.packed = Some((book.records.len(), raw.to_owned()));
        }
        book.records.extend(file.records.into_owned());
        if file.version == 1 {
            book.records.iter_mut().for_each(Record::read_command);
        }
        Ok(book)
    }

    /// The book as people can read it.
    pub fn encode(&self) -> Result<String, FormatError> {
        let text = pretty(&BookFile::of(None, &self.records))?;
        Some(text).filter(|text| text.len() <= SCORES_BYTES).ok_or(FormatError::BookFull)
    }

    /// The book in as little room as it can take.
    pub fn encode_packed(&mut self) -> Result<String, FormatError> {
        let count = |book: &Self| book.packed.as_ref().map_or(0, |(count, _)| *count);
        if self.records.len() - count(self) > 2 * RECENT {
            let old = &self.records[..self.records.len() - RECENT];
            let packed = to_raw_value(&Packed::of(old)).map_err(FormatError::Unwritable)?;
            self.packed = Some((old.len(), packed));
        }
        let packed = self.packed.as_ref().map(|(_, packed)| &**packed);
        let file = BookFile::of(packed, &self.records[count(self)..]);
        Ok(serde_json::to_string(&file).map_err(FormatError::Unwritable)? + "\n")
    }

    /// Takes in `other`, and tells whether that changed anything. Each of `autosaves` is the id of
    /// an attempt and the name under which it is now kept.
    pub fn merge(&mut self, other: &Self, autosaves: &[(String, String)]) -> bool {
        let mut records = merged(&self.records, &other.records);
        for (id, name) in autosaves {
            let record = records.iter_mut().rfind(|record| record.id == *id);
            record.into_iter().for_each(|record| record.autosave = Some(name.clone()));
        }
        let is_news = records != self.records;
        if is_news {
            *self = Self { records, packed: None };
        }
        is_news
    }

    /// How many attempts have been won or lost.
    pub fn results(&self) -> usize {
        self.records.iter().filter(|record| record.status != Status::Playing).count()
    }

    /// The attempts that have played a deal or peeked at it.
    pub fn attempts_at(&self, game: &str, seed: &Seed) -> impl Iterator<Item = &Record> {
        self.records
            .iter()
            .filter(move |it| it.stage > Exposure::Dealt && it.is_of_deal(game, seed))
    }

    /// The attempts that count as daily games, with their dates. No game has two on one date.
    pub fn dailies(&self) -> impl Iterator<Item = (NaiveDate, &Record)> {
        let begun = self.records.iter().filter(|record| record.stage > Exposure::Dealt);
        begun.filter_map(|record| Some((record.daily?, record)))
    }

    /// Where the book has a daily that was dealt on its date and left with no move.
    pub fn bare_daily(&self, game: &str, date: NaiveDate) -> Option<usize> {
        let is_it = |it: &Record| it.daily == Some(date) && it.game == game;
        self.records.iter().rposition(|record| record.stage == Exposure::Dealt && is_it(record))
    }

    pub fn enter(&mut self, Report { record: mut news, came_from }: Report) -> Entered {
        let mut place = self.records.iter().rposition(|known| known.is_same_attempt(&news));
        // An ending that was only loaded is not this player's, unless the attempt's own autosave
        // holds it: then the book missed it at the time.
        let is_own = |known: &Record| came_from.is_some() && known.autosave == came_from;
        if news.status != Status::Playing && place.is_some_and(|at| is_own(&self.records[at])) {
            news.stage = Exposure::Played;
        }
        if news.stage < Exposure::Played {
            (news.status, news.result, news.marks) = (Status::Playing, None, None);
        }
        // To deal a daily again before any move is to go on with it.
        place = place.or_else(|| self.bare_daily(&news.game, news.daily?));
        if let Some(known) = place.map(|place| &self.records[place]).filter(|it| it.stands()) {
            let goes_on = news.stage == Exposure::Played && news.status == Status::Playing;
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
        if !is_first && known.is_none_or(|known| known.stage == Exposure::Dealt) {
            news.daily = None;
        }
        let mut record = match known {
            Some(known) => known.followed_by(news, came_from.as_deref()),
            None => news,
        };
        record.daily.take_if(|date| Some(*date) != record.begun.map(|begun| begun.date_naive()));

        // A bare deal is worth a record only to tell when a daily game was begun.
        let is_news = known
            .map_or(record.stage > Exposure::Dealt || record.daily.is_some(), |it| *it != record);
        match place {
            _ if !is_news => {}
            Some(place) => {
                self.packed.take_if(|(count, _)| place < *count);
                self.records[place] = record.clone();
            }
            None => self.records.push(record.clone()),
        }
        Entered { record, is_news }
    }
}

impl<'a> BookFile<'a> {
    fn of(packed: Option<&'a RawValue>, records: &'a [Record]) -> Self {
        let version = if packed.is_some() { SCORES.version } else { UNPACKED_VERSION };
        Self { format: SCORES.tag.into(), version, packed, records: records.into() }
    }
}

impl Record {
    pub fn is_same_attempt(&self, other: &Self) -> bool {
        let is_same_deal = |seed| self.is_of_deal(&other.game, seed);
        self.id == other.id && other.seed.as_ref().is_some_and(is_same_deal)
    }

    /// A win is final, and so is a loss without help.
    pub fn stands(&self) -> bool {
        self.status == Status::Won || (self.status == Status::Lost && !self.helped)
    }

    /// This record, brought up to date. Help is never forgotten, and only a move changes a result.
    fn followed_by(&self, news: Self, came_from: Option<&str>) -> Self {
        let mut record = Self { id: news.id, ..self.clone() };
        record.stage = self.stage.max(news.stage);
        if news.stage > Exposure::Dealt {
            record.helped |= news.helped;
            record.help.extend(news.help);
            record.daily = self.daily.and(news.daily);
        }
        if news.stage == Exposure::Played {
            (record.deal, record.table) = (news.deal, news.table);
            (record.status, record.result, record.marks) = (news.status, news.result, news.marks);
        }
        // If it is now kept elsewhere, another copy has moved since this one parted from it.
        let is_behind = self.stage > Exposure::Dealt
            && came_from.zip(self.autosave.as_deref()).is_some_and(|(theirs, ours)| theirs != ours);
        match is_behind {
            true if news.stage == Exposure::Dealt => return record,
            true => record.mark(Help::Copy),
            false => {}
        }
        record.autosave = news.autosave.or(record.autosave);
        record
    }
}
