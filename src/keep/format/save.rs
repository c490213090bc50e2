//! A whole game as the text of a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Record;
use super::json::{BACKUP, Format, check_version, pretty};
use crate::engine::{
    AnyGame, Commands, Deal, Listing, Options, Playthrough, Registry, Reply, Rng, Seed, Timeline,
};
use crate::keep::FileError;
use crate::keep::error::abridged;
use crate::keep::limits::{SAVE_BYTES, STATE_BYTES};

const SAVE: Format = Format { tag: "parlour-save", noun: "save", version: 1 };

#[derive(Serialize, Deserialize)]
struct SaveFile {
    format: String,
    version: u32,
    game: String,
    state_version: u32,
    #[serde(default)]
    id: String,
    #[serde(default)]
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<Record>,
    options: Box<RawValue>,
    rng: StoredRng,
    state: Box<RawValue>,
    #[serde(default)]
    journal: StoredJournal,
}

/// Both are strings, because jq and JavaScript round numbers above 2^53.
#[derive(Serialize, Deserialize)]
struct StoredRng {
    seed: Seed,
    position: String,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredJournal {
    /// Where the moves begin, if not at the deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Start>,
    /// The deal itself, where making it again would be slow.
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<Start>,
    cursor: usize,
    moves: Arc<Commands>,
}

#[derive(Serialize, Deserialize)]
struct Start {
    position: String,
    state: Box<RawValue>,
}

/// A sound save. It is quick to open, as none of its moves is played until [`Save::replay`].
pub struct Save {
    file: SaveFile,
    pub deal: Deal,
    pub game: Box<dyn AnyGame>,
}

impl Save {
    /// A save of `play`, which takes only its id and whether it had help from `record`.
    pub fn of(play: &Playthrough, record: &Record) -> Result<Self, FileError> {
        let Playthrough { deal, timeline, starts_late } = play;
        let keeps_deal = !starts_late && play.game().is_slow_to_deal();
        let position = play.game().rng().position().to_string();
        let file = SaveFile {
            format: SAVE.tag.into(),
            version: SAVE.version,
            game: deal.listing.id.into(),
            state_version: deal.listing.state_version,
            id: record.id.clone(),
            helped: record.helped,
            attempt: None,
            options: nested(serde_json::to_string_pretty(&deal.options), 1)?,
            rng: StoredRng { seed: deal.seed.clone(), position },
            state: nested(play.game().state(), 1)?,
            journal: StoredJournal {
                start: starts_late.then(|| Start::of(timeline.start())).transpose()?,
                deal: keeps_deal.then(|| Start::of(timeline.start())).transpose()?,
                cursor: timeline.cursor(),
                moves: timeline.journal().clone(),
            },
        };
        Ok(Self { file, deal: deal.clone(), game: play.game().duplicate() })
    }

    pub fn open(text: &str, registry: &Registry) -> Result<Self, FileError> {
        let title = registry.title;
        SAVE.check(text, title).map_err(|fault| {
            let advice = "it is a backup of everything, and no single save. `merge` opens it.";
            BACKUP.version_of(text, title).map_or(fault, |_| FileError::Other(advice.into()))
        })?;
        let file: SaveFile = serde_json::from_str(text).map_err(FileError::damaged)?;
        let listing =
            registry.get(&file.game).ok_or_else(|| FileError::UnknownGame(file.game.clone()))?;
        check_version(title, "state", file.state_version.into(), listing.state_version)?;
        let options: Options = serde_json::from_str(within_limit(&file.options)?)
            .map_err(|_| FileError::damaged("its options cannot be read"))?;
        let checked = options.validate(listing.options);
        checked.map_err(|cause| unfit(listing, file.state_version, &cause))?;
        let deal = Deal { listing, seed: file.rng.seed.clone(), options };
        let game = restore(&deal, file.state_version, &file.state, &file.rng.position)?;
        Ok(Self { file, deal, game })
    }

    /// Has the save hold all of `record`, so that its attempt can go on elsewhere.
    pub fn with_record(mut self, record: &Record) -> Self {
        self.file.attempt = Some(record.clone());
        self
    }

    /// The record that it holds, unless an edit has made another game of it.
    pub fn record(&self) -> Option<Record> {
        let bare = self.bare_record();
        let fits = |it: &&Record| it.puzzle() == bare.puzzle() && it.status == self.game.status();
        let record = self.file.attempt.as_ref().filter(fits).filter(|it| !it.trail.is_empty())?;
        Some(Record { id: bare.id, helped: bare.helped || record.helped, ..record.clone() })
    }

    /// As much of a record as any save holds.
    pub fn bare_record(&self) -> Record {
        let SaveFile { game, id, helped, rng, .. } = &self.file;
        let record = Record::new(game, &rng.seed, id.chars().take(32).collect());
        let deal = format!("play {game} --seed {}", rng.seed);
        Record { deal, helped: *helped, unmoved: !self.has_progress(), ..record }
    }

    /// The moves that have been played, and not undone.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        (0..self.turn()).map_while(|turn| self.file.journal.moves.get(turn))
    }

    pub fn turn(&self) -> usize {
        self.file.journal.cursor
    }

    pub fn has_progress(&self) -> bool {
        self.file.journal.start.is_some() || self.file.journal.moves.len() > 0
    }

    /// Its text. A journal that would take it past the limit is left out, and the turn is then 0.
    pub fn encode(&mut self) -> Result<String, FileError> {
        self.encode_within(SAVE_BYTES)
    }

    /// As [`Save::encode`], on one line with no end.
    pub fn encode_on_one_line(mut self) -> Result<String, FileError> {
        Ok(self.encode()?.lines().map(str::trim_start).collect())
    }

    fn encode_within(&mut self, limit: usize) -> Result<String, FileError> {
        let text = pretty(&self.file)?;
        if text.len() <= limit {
            return Ok(text);
        }
        let start = Some(Start::of(self.game.as_ref())?);
        self.file.journal = StoredJournal { start, ..Default::default() };
        pretty(&self.file)
    }

    /// The game with its past, and whether its moves are lost because they do not lead to its state.
    pub fn replay(self) -> (Playthrough, bool) {
        let Self { file, deal, game } = self;
        let StoredJournal { start, deal: dealt, cursor, moves } = file.journal;
        let had_moves = moves.len() > 0;
        let first = match start.as_ref().or(dealt.as_ref()) {
            Some(start) => restore(&deal, file.state_version, &start.state, &start.position).ok(),
            None => Some(deal.begin(&mut Reply::muted())),
        };
        let rebuilt = first
            .and_then(|first| Timeline::rebuild(first, moves, cursor, file.state_version, &*game));
        let is_lost = rebuilt.is_none();
        let timeline = rebuilt.unwrap_or_else(|| Timeline::new(game));
        let starts_late = start.is_some() || is_lost;
        (Playthrough { deal, timeline, starts_late }, is_lost && had_moves)
    }
}

impl Start {
    fn of(game: &dyn AnyGame) -> Result<Self, FileError> {
        Ok(Self { position: game.rng().position().to_string(), state: nested(game.state(), 3)? })
    }
}

/// Indents JSON to sit `depth` levels down in the file.
fn nested(json: serde_json::Result<String>, depth: usize) -> Result<Box<RawValue>, FileError> {
    let indent = format!("\n{}", "  ".repeat(depth));
    let raw = json.and_then(|json| RawValue::from_string(json.replace('\n', &indent)));
    let raw = raw.map_err(FileError::Unwritable)?;
    within_limit(&raw)?;
    Ok(raw)
}

fn within_limit(raw: &RawValue) -> Result<&str, FileError> {
    Some(raw.get()).filter(|json| json.len() <= STATE_BYTES).ok_or(FileError::StateTooLarge)
}

fn restore(
    deal: &Deal,
    version: u32,
    state: &RawValue,
    position: &str,
) -> Result<Box<dyn AnyGame>, FileError> {
    let position = position
        .parse()
        .map_err(|_| FileError::damaged("the RNG's position is not a whole number"))?;
    (deal.listing.restore)(within_limit(state)?, version, Rng::at(&deal.seed, position))
        .map_err(|cause| unfit(deal.listing, version, &cause))
}

/// What the game will not have is no sign of damage, if the game has changed since.
fn unfit(listing: Listing, found: u32, cause: &str) -> FileError {
    match listing.state_version {
        known if found < known => FileError::TooOld { found, known, cause: abridged(cause) },
        _ => FileError::damaged(cause),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_past_the_limit_keeps_its_state_and_drops_its_journal() {
        let mut shell = crate::Shell::new(crate::games());
        shell.send(&format!("play key --seed 1{}", "; h".repeat(1000)));
        let mut save = Save::open(&shell.export().unwrap(), &crate::games()).unwrap();
        let text = save.encode_within(8000).unwrap();
        let (play, _) = Save::open(&text, &crate::games()).unwrap().replay();
        assert!(text.len() <= 8000 && play.game().same_as(&*save.game));
        assert_eq!(play.timeline.cursor(), 0);
    }
}
