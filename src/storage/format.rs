//! The save format. Released saves must open for ever: add fields with defaults, and change none.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Fault;
use super::limits::{MIB, SAVE_BYTES, STATE_BYTES};
use crate::engine::{
    AnyGame, Deal, Journal, Listing, Options, Playthrough, Registry, Reply, Rng, Seed, Status,
    Timeline,
};

pub(super) const SAVE: Format = Format { tag: "parlour-save", noun: "save", version: 1 };

/// A kind of JSON file, known by its `format` and `version` fields.
pub(super) struct Format {
    pub tag: &'static str,
    pub noun: &'static str,
    pub version: u32,
}

impl Format {
    /// The version of `text`, if it is a whole file of this kind.
    pub fn version_of(&self, text: &str) -> Result<u64, Fault> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }
        match serde_json::from_str::<Header>(text.trim_end()) {
            Ok(header) if header.format == self.tag => Ok(header.version),
            Err(_) if text.trim().is_empty() => Err(Fault::damaged("the file is empty")),
            Err(error) if error.is_eof() => Err(Fault::damaged("it is cut short")),
            Err(error) if text.contains(self.tag) => Err(Fault::damaged(error)),
            _ => Err(Fault::Foreign(self.noun)),
        }
    }

    /// Parses `text`. The version is read first, since a newer file may have any shape.
    pub fn read<'a, T: Deserialize<'a>>(&self, text: &'a str) -> Result<T, Fault> {
        check_version("format", self.version_of(text)?, self.version)?;
        serde_json::from_str(text).map_err(Fault::damaged)
    }
}

fn check_version(what: &'static str, found: u64, known: u32) -> Result<(), Fault> {
    match found {
        0 => Err(Fault::damaged(format!("there is no {what} version 0"))),
        _ if found > known.into() => Err(Fault::TooNew { what, found, known }),
        _ => Ok(()),
    }
}

#[derive(Serialize, Deserialize)]
struct SaveFile<'a> {
    format: String,
    version: u32,
    game: String,
    state_version: u32,
    #[serde(default)]
    id: String,
    #[serde(default)]
    helped: bool,
    options: Box<RawValue>,
    rng: StoredRng,
    state: Box<RawValue>,
    #[serde(default)]
    journal: StoredJournal<'a>,
}

/// Both are strings, because jq and JavaScript round numbers above 2^53.
#[derive(Serialize, Deserialize)]
struct StoredRng {
    seed: Seed,
    position: String,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredJournal<'a> {
    /// Where the moves begin, if not at the deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Start>,
    cursor: usize,
    moves: Cow<'a, Journal>,
}

#[derive(Serialize, Deserialize)]
struct Start {
    position: String,
    state: Box<RawValue>,
}

/// The text of a save, and whether its journal had to be left out to keep within the limit.
pub(crate) struct Encoded {
    pub text: String,
    pub lost_journal: bool,
}

pub(crate) fn encode(play: &Playthrough) -> Result<Encoded, Fault> {
    encode_within(play, SAVE_BYTES)
}

fn encode_within(play: &Playthrough, limit: usize) -> Result<Encoded, Fault> {
    let position = |game: &dyn AnyGame| game.rng().position().to_string();
    let start = |game: &dyn AnyGame| {
        Ok::<_, Fault>(Start { position: position(game), state: nested(game.state(), 3)? })
    };
    let mut file = SaveFile {
        format: SAVE.tag.into(),
        version: SAVE.version,
        game: play.deal.listing.id.into(),
        state_version: play.deal.listing.state_version,
        id: play.id.clone(),
        helped: play.helped,
        options: nested(serde_json::to_string_pretty(&play.deal.options), 1)?,
        rng: StoredRng { seed: play.deal.seed.clone(), position: position(play.game()) },
        state: nested(play.game().state(), 1)?,
        journal: StoredJournal {
            start: play.starts_late.then(|| start(play.timeline.start())).transpose()?,
            cursor: play.timeline.cursor(),
            moves: Cow::Borrowed(play.timeline.journal()),
        },
    };
    let mut text = pretty(&file)?;
    let lost_journal = text.len() > limit;
    if lost_journal {
        file.journal = StoredJournal { start: Some(start(play.game())?), ..Default::default() };
        text = pretty(&file)?;
    }
    Ok(Encoded { text, lost_journal })
}

/// A save for a transcript's `# state:` line.
pub(crate) fn encode_on_one_line(play: &Playthrough) -> Result<String, Fault> {
    Ok(encode(play)?.text.lines().map(str::trim_start).collect())
}

pub(super) fn pretty(file: &impl Serialize) -> Result<String, Fault> {
    Ok(serde_json::to_string_pretty(file).map_err(std::io::Error::from)? + "\n")
}

/// Indents JSON to sit `depth` levels down in the file.
fn nested(json: serde_json::Result<String>, depth: usize) -> Result<Box<RawValue>, Fault> {
    let indent = format!("\n{}", "  ".repeat(depth));
    let raw = json.and_then(|json| RawValue::from_string(json.replace('\n', &indent)));
    let raw = raw.map_err(std::io::Error::from)?;
    within_limit(&raw)?;
    Ok(raw)
}

fn within_limit(raw: &RawValue) -> Result<&str, Fault> {
    Some(raw.get()).filter(|json| json.len() <= STATE_BYTES).ok_or_else(|| {
        Fault::Other(format!(
            "its state is too large: the limit is {} MiB. Use an earlier save.",
            STATE_BYTES / MIB
        ))
    })
}

pub(crate) struct Loaded {
    pub play: Playthrough,
    /// The journal did not lead to the state, so its moves cannot be undone.
    pub lost_journal: bool,
}

pub(crate) fn decode(text: &str, registry: &Registry) -> Result<Loaded, Fault> {
    let (file, deal, game) = open(text, registry)?;
    let StoredJournal { start, cursor, moves } = file.journal;
    let had_moves = moves.len() > 0;
    let first = match &start {
        Some(start) => restore(&deal, &start.state, &start.position).ok(),
        None => Some(deal.begin(&mut Reply::new())),
    };
    let rebuilt =
        first.and_then(|first| Timeline::rebuild(first, moves.into_owned(), cursor, game.as_ref()));
    Ok(Loaded {
        lost_journal: rebuilt.is_none() && had_moves,
        play: Playthrough {
            deal,
            starts_late: start.is_some() || rebuilt.is_none(),
            timeline: rebuilt.unwrap_or_else(|| Timeline::new(game)),
            id: file.id.chars().take(32).collect(),
            helped: file.helped,
        },
    })
}

/// What a list of saves shows. It is quicker to get than the game, as no move is replayed.
pub(crate) struct Summary {
    pub listing: Listing,
    pub seed: Seed,
    pub status: Status,
    pub moves: usize,
    pub has_progress: bool,
}

pub(super) fn summarise(text: &str, registry: &Registry) -> Result<Summary, Fault> {
    let (SaveFile { journal, .. }, Deal { listing, seed, .. }, game) = open(text, registry)?;
    let has_progress = journal.start.is_some() || journal.moves.len() > 0;
    Ok(Summary { listing, seed, status: game.status(), moves: journal.cursor, has_progress })
}

fn open<'a>(
    text: &'a str,
    registry: &Registry,
) -> Result<(SaveFile<'a>, Deal, Box<dyn AnyGame>), Fault> {
    let file: SaveFile<'_> = SAVE.read(text)?;
    let listing = registry.get(&file.game).ok_or_else(|| {
        Fault::Other(format!(
            "it holds a game called \"{:.40}\", which this program does not have. Open it with \
             the program that wrote it.",
            file.game
        ))
    })?;
    check_version("state", file.state_version.into(), listing.state_version)?;
    let options: Options = serde_json::from_str(within_limit(&file.options)?)
        .map_err(|_| Fault::damaged("its options cannot be read"))?;
    options.validate(listing.options).map_err(Fault::damaged)?;
    let deal = Deal { listing, seed: file.rng.seed.clone(), options };
    let game = restore(&deal, &file.state, &file.rng.position)?;
    Ok((file, deal, game))
}

fn restore(deal: &Deal, state: &RawValue, position: &str) -> Result<Box<dyn AnyGame>, Fault> {
    let position =
        position.parse().map_err(|_| Fault::damaged("the RNG's position is not a whole number"))?;
    (deal.listing.restore)(within_limit(state)?, Rng::at(&deal.seed, position))
        .map_err(Fault::damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_past_the_limit_keeps_its_state_and_drops_its_journal() {
        let registry = crate::games::games();
        let listing = registry.get("key").unwrap();
        let deal = Deal { listing, seed: Seed::Number(1), options: Options::default() };
        let mut timeline = Timeline::new(deal.begin(&mut Reply::new()));
        for _ in 0..1000 {
            timeline.play("hint", &mut Reply::new());
        }
        let play =
            Playthrough { deal, timeline, starts_late: false, id: "1".into(), helped: false };

        let encoded = encode_within(&play, 8000).unwrap();
        assert!(encoded.lost_journal && encoded.text.len() <= 8000);
        let loaded = decode(&encoded.text, &registry).unwrap();
        assert!(loaded.play.game().same_as(play.game()));
        assert_eq!(loaded.play.timeline.cursor(), 0);
    }
}
