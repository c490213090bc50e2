//! The score book: one record for each game that was played at a terminal.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::format::{Format, pretty};
use super::limits::SCORES_BYTES;
use super::{Error, Fault, durable, text};
use crate::engine::{Playthrough, Status};

const SCORES: Format = Format { tag: "parlour-scores", noun: "score book", version: 1 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    id: String,
    pub game: String,
    /// The command that deals it.
    pub deal: String,
    pub status: Status,
    pub helped: bool,
    pub result: Option<Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub label: String,
    pub taken: u32,
    pub par: u32,
}

impl Record {
    pub fn of(play: &Playthrough) -> Self {
        let status = play.game().status();
        let score = (status == Status::Won).then(|| play.game().score()).flatten();
        Self {
            id: play.id.clone(),
            game: play.deal.listing.id.into(),
            deal: play.command(),
            status,
            helped: play.helped,
            result: score.map(|score| Tally {
                label: score.label.into(),
                taken: score.taken,
                par: score.par,
            }),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct ScoreFile {
    format: String,
    version: u32,
    records: Vec<Record>,
}

pub(crate) struct ScoreBook<'a> {
    pub data_dir: &'a Path,
}

impl ScoreBook<'_> {
    pub fn records(&self) -> Result<Vec<Record>, Error> {
        self.read().map(|(records, _)| records).map_err(|fault| fault.at("read", &self.path()))
    }

    /// Enters a game, in place of its earlier record. A win, once entered, stands.
    pub fn enter(&self, record: Record) -> Result<(), Error> {
        self.try_to_enter(record).map_err(|fault| fault.at("keep scores in", &self.path()))
    }

    fn try_to_enter(&self, record: Record) -> Result<(), Fault> {
        let _lock = durable::lock(self.data_dir, "scores")?;
        let (mut records, former) = self.read()?;
        match records.iter_mut().find(|known| known.id == record.id && known.game == record.game) {
            Some(known) if known.status == Status::Won || *known == record => return Ok(()),
            Some(known) => *known = record,
            None => records.push(record),
        }
        let text =
            pretty(&ScoreFile { format: SCORES.tag.into(), version: SCORES.version, records })?;
        if text.len() > SCORES_BYTES {
            return Err(Fault::Other("the book is full. Move it away to begin a new one.".into()));
        }
        let backup = self.data_dir.join("scores.bak.json");
        match former {
            Some(former) => durable::replace(&[(&backup, &former), (&self.path(), &text)]),
            None => durable::replace(&[(&self.path(), &text)]),
        }
    }

    /// The records, and the text that they came from.
    fn read(&self) -> Result<(Vec<Record>, Option<String>), Fault> {
        match text::read_ordinary(&self.path(), SCORES_BYTES) {
            Ok(text) => Ok((SCORES.read::<ScoreFile>(&text)?.records, Some(text))),
            Err(fault) if fault.is_missing() => Ok((Vec::new(), None)),
            Err(fault) => Err(fault),
        }
    }

    fn path(&self) -> PathBuf {
        self.data_dir.join("scores.json")
    }
}
