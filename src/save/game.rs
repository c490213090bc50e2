//! A whole game as the text of a save.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::error::abridged;
use super::format::{Format, check_version, pretty};
use super::{ARCHIVE, FormatError, SAVE_BYTES, STATE_BYTES};
use crate::engine::{
    AnyGame, Commands, Deal, Listing, Options, Playthrough, Registry, Reply, Rng, Seed, Status,
    Timeline,
};

pub(crate) const SAVE: Format = Format { tag: "parlour-save", noun: "save", version: 1 };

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
    /// The deal itself, where making it again would be slow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deal: Option<Start>,
    cursor: usize,
    moves: Cow<'a, Commands>,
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

pub(crate) fn encode(play: &Playthrough) -> Result<Encoded, FormatError> {
    encode_within(play, SAVE_BYTES)
}

fn encode_within(play: &Playthrough, limit: usize) -> Result<Encoded, FormatError> {
    let position = |game: &dyn AnyGame| game.rng().position().to_string();
    let start = |game: &dyn AnyGame| {
        Ok::<_, FormatError>(Start { position: position(game), state: nested(game.state(), 3)? })
    };
    let keeps_deal = !play.starts_late && play.game().is_slow_to_deal();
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
            deal: keeps_deal.then(|| start(play.timeline.start())).transpose()?,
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
pub(crate) fn encode_on_one_line(play: &Playthrough) -> Result<String, FormatError> {
    Ok(encode(play)?.text.lines().map(str::trim_start).collect())
}

/// Indents JSON to sit `depth` levels down in the file.
fn nested(json: serde_json::Result<String>, depth: usize) -> Result<Box<RawValue>, FormatError> {
    let indent = format!("\n{}", "  ".repeat(depth));
    let raw = json.and_then(|json| RawValue::from_string(json.replace('\n', &indent)));
    let raw = raw.map_err(FormatError::Unwritable)?;
    within_limit(&raw)?;
    Ok(raw)
}

fn within_limit(raw: &RawValue) -> Result<&str, FormatError> {
    Some(raw.get()).filter(|json| json.len() <= STATE_BYTES).ok_or(FormatError::StateTooLarge)
}

pub(crate) struct Loaded {
    pub play: Playthrough,
    /// The journal did not lead to the state, so its moves cannot be undone.
    pub lost_journal: bool,
}

pub(crate) fn decode(text: &str, registry: &Registry) -> Result<Loaded, FormatError> {
    let (file, deal, game) = open(text, registry)?;
    let StoredJournal { start, deal: dealt, cursor, moves } = file.journal;
    let had_moves = moves.len() > 0;
    let first = match start.as_ref().or(dealt.as_ref()) {
        Some(start) => restore(&deal, file.state_version, &start.state, &start.position).ok(),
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
            id: shortened(&file.id),
            helped: file.helped,
        },
    })
}

fn shortened(id: &str) -> String {
    id.chars().take(32).collect()
}

/// What a list of saves shows. It is quicker to get than the game, as no move is replayed.
pub(crate) struct Summary {
    pub listing: Listing,
    pub seed: Seed,
    pub status: Status,
    pub moves: usize,
    pub has_progress: bool,
    pub id: String,
    pub helped: bool,
}

pub(crate) fn summarise(text: &str, registry: &Registry) -> Result<Summary, FormatError> {
    let (SaveFile { journal, id, helped, .. }, Deal { listing, seed, .. }, game) =
        open(text, registry)?;
    let has_progress = journal.start.is_some() || journal.moves.len() > 0;
    let (status, moves, id) = (game.status(), journal.cursor, shortened(&id));
    Ok(Summary { listing, seed, status, moves, has_progress, id, helped })
}

fn open<'a>(
    text: &'a str,
    registry: &Registry,
) -> Result<(SaveFile<'a>, Deal, Box<dyn AnyGame>), FormatError> {
    let file: SaveFile<'_> = SAVE.read(text, registry.title).map_err(|error| {
        ARCHIVE.version_of(text, registry.title).map_or(error, |_| FormatError::IsArchive)
    })?;
    let listing =
        registry.get(&file.game).ok_or_else(|| FormatError::UnknownGame(file.game.clone()))?;
    check_version(registry.title, "state", file.state_version.into(), listing.state_version)?;
    let options: Options = serde_json::from_str(within_limit(&file.options)?)
        .map_err(|_| FormatError::damaged("its options cannot be read"))?;
    options
        .validate(listing.options)
        .map_err(|cause| unfit(listing, file.state_version, &cause))?;
    let deal = Deal { listing, seed: file.rng.seed.clone(), options };
    let game = restore(&deal, file.state_version, &file.state, &file.rng.position)?;
    Ok((file, deal, game))
}

fn restore(
    deal: &Deal,
    version: u32,
    state: &RawValue,
    position: &str,
) -> Result<Box<dyn AnyGame>, FormatError> {
    let position = position
        .parse()
        .map_err(|_| FormatError::damaged("the RNG's position is not a whole number"))?;
    (deal.listing.restore)(within_limit(state)?, version, Rng::at(&deal.seed, position))
        .map_err(|cause| unfit(deal.listing, version, &cause))
}

/// What the game will not have is no sign of damage, if the game has changed since.
fn unfit(listing: Listing, version: u32, cause: &str) -> FormatError {
    match version < listing.state_version {
        true => FormatError::TooOld {
            found: version,
            known: listing.state_version,
            cause: abridged(cause),
        },
        false => FormatError::damaged(cause),
    }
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
            timeline.play("hint", crate::engine::Context::none(), &mut Reply::new());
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
