//! Autosaves. Each open game holds a slot of its own, and takes over only what no one would miss.

use super::{Error, FileError, Fingerprint, Location, Lock, SaveStore};
use crate::engine::{Playthrough, Status};
use crate::save::{decode, encode, summarise};

/// A game with this many autosaves takes over one that is of little worth, rather than add another.
const FEW: u64 = 3;
/// How many of a game's last slots are looked into, so that a new game starts as fast beside a
/// thousand.
const LOOKED_INTO: u64 = 8;
/// So few moves after a `load` are soon played again.
const DETOUR_MOVES: usize = 3;

/// An open game's autosave.
pub(crate) struct Slot {
    pub location: Location,
    /// What its game last wrote there, or found there.
    pub seen: Fingerprint,
    /// The right to write there. `None` while another window has the same game open.
    lock: Option<Lock>,
}

impl Slot {
    pub fn is_shared(&self) -> bool {
        self.lock.is_none()
    }
}

/// What a game finds when it comes back to its slot.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Visit {
    AsLeft,
    /// Another copy of the same game has moved there.
    Overtaken,
    /// It was deleted, moved or taken over by another game.
    Gone,
}

/// What would be lost with an autosave.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Nothing,
    Little,
    Much,
}

impl SaveStore {
    /// The slot of an autosave, with its lock unless an open game holds that.
    pub fn claim(&self, location: &Location) -> Result<Slot, FileError> {
        let lock = self.shelf.claim(location.as_str())?;
        Ok(Slot { location: location.clone(), seen: self.fingerprint(location), lock })
    }

    /// Whether the slot still has what its game put there.
    pub fn is_intact(&self, slot: &Slot) -> bool {
        self.fingerprint(&slot.location) == slot.seen
    }

    /// Looks into the slot of the playthrough `id`, and gives it up if it now holds something else.
    pub fn revisit(&self, slot: &mut Option<Slot>, id: &str) -> Visit {
        let Some(ours) = slot.as_mut().filter(|slot| !self.is_intact(slot)) else {
            return Visit::AsLeft;
        };
        ours.seen = self.fingerprint(&ours.location);
        let is_same_game = self.summary(&ours.location).is_ok_and(|kept| kept.id == id);
        slot.take_if(|slot| matches!(slot.seen, Fingerprint::Text(_)));
        if is_same_game { Visit::Overtaken } else { Visit::Gone }
    }

    /// Writes `play` to its slot, or failing that to another. Returns what was wrong with the slots
    /// that it had to pass over.
    pub fn autosave(
        &self,
        play: &Playthrough,
        slot: &mut Option<Slot>,
    ) -> Result<Vec<Error>, Error> {
        let game = play.deal.listing.id;
        let text = encode(play).map_err(|error| FileError::from(error).at("autosave", game))?.text;
        let mut passed_over = Vec::new();

        if let Some(shared) = slot.as_mut().filter(|slot| slot.is_shared()) {
            shared.lock = self.shelf.claim(shared.location.as_str()).ok().flatten();
        }
        if let Some(slot) = slot.as_mut().filter(|slot| !slot.is_shared()) {
            match self.fill(slot, &text) {
                Ok(()) => return Ok(passed_over),
                Err(fault) => passed_over.push(self.unfit(&slot.location, fault)),
            }
        }

        let first_free = self.first_free(game);
        let mut spare = self.spare_slots(play, first_free).into_iter();
        let mut fresh = first_free - 1;
        loop {
            let (location, expected) = spare.next().unwrap_or_else(|| {
                fresh += 1;
                (Location::autosave(game, fresh), Fingerprint::Absent)
            });
            let mut claimed = match self.claim(&location) {
                Ok(claimed) if !claimed.is_shared() && claimed.seen == expected => claimed,
                Ok(_) => continue,
                Err(fault) => {
                    passed_over.push(self.unfit(&location, fault));
                    continue;
                }
            };
            match self.fill(&mut claimed, &text) {
                Ok(()) => {
                    // The game has moved house. That is how the other window finds out, and should
                    // it fail, the score book still tells that window at its ending.
                    if let Some(left) = slot.replace(claimed).filter(Slot::is_shared) {
                        let _ = self.delete(&left.location, left.seen);
                    }
                    return Ok(passed_over);
                }
                // No file was in the way, so every other slot would fail too.
                Err(fault) if expected == Fingerprint::Absent => {
                    return Err(fault.at("autosave in", self.place()));
                }
                Err(fault) => passed_over.push(self.unfit(&location, fault)),
            }
        }
    }

    fn fill(&self, slot: &mut Slot, text: &str) -> Result<(), FileError> {
        self.shelf.write(slot.location.key(), text, None)?;
        slot.seen = Fingerprint::of(text);
        Ok(())
    }

    fn unfit(&self, location: &Location, fault: FileError) -> Error {
        self.shelf.cannot("autosave to", location.key(), fault)
    }

    /// The number of an empty slot that is the first or follows a full one. It is found by doubling
    /// and halving, without a list of them all.
    pub fn first_free(&self, game: &str) -> u64 {
        let is_full = |number| self.holds(&Location::autosave(game, number));
        let (mut full, mut free) = (0, 1);
        while free < u32::MAX.into() && is_full(free) {
            (full, free) = (free, free * 2);
        }
        while free - full > 1 {
            let middle = full.midpoint(free);
            *(if is_full(middle) { &mut full } else { &mut free }) = middle;
        }
        free
    }

    /// The slots just before `first_free` that `play` may take over, the least missed first, and
    /// what is in each.
    fn spare_slots(&self, play: &Playthrough, first_free: u64) -> Vec<(Location, Fingerprint)> {
        let most = if first_free > FEW { Worth::Little } else { Worth::Nothing };
        let weighed = |number| {
            let location = Location::autosave(play.deal.listing.id, number);
            let (worth, seen) = match self.read(&location) {
                Ok(text) => (self.worth(&text, play), Fingerprint::of(&text)),
                Err(fault) if fault.is_missing() => (Worth::Nothing, Fingerprint::Absent),
                Err(_) => return None,
            };
            (worth <= most).then_some((worth, (location, seen)))
        };
        let numbers = first_free.saturating_sub(LOOKED_INTO).max(1)..first_free;
        let mut spare: Vec<_> = numbers.filter_map(weighed).collect();
        spare.sort_by_key(|(worth, _)| *worth);
        spare.into_iter().map(|(_, slot)| slot).collect()
    }

    /// The worth of the autosave in `text`, to a player who has `play`.
    fn worth(&self, text: &str, play: &Playthrough) -> Worth {
        let Ok(summary) = summarise(text, &self.registry) else { return Worth::Much };
        match summary.status {
            _ if !summary.has_progress => Worth::Nothing,
            Status::Won => Worth::Nothing,
            // `undo` could still save it.
            Status::Lost => Worth::Little,
            Status::Playing if summary.seed != play.deal.seed => Worth::Much,
            Status::Playing => decode(text, &self.registry)
                .map_or(Worth::Much, |kept| worth_beside(&kept.play, play)),
        }
    }
}

/// The worth of one unfinished line of play, beside another with the same seed.
fn worth_beside(kept: &Playthrough, play: &Playthrough) -> Worth {
    // A game played without help cannot be had back from one with it.
    if (play.helped && !kept.helped) || !kept.timeline.start().same_as(play.timeline.start()) {
        return Worth::Much;
    }
    let (theirs, ours) = (kept.timeline.journal(), play.timeline.journal());
    let played = 0..play.timeline.cursor();
    let shared = played.take_while(|turn| theirs.get(*turn) == ours.get(*turn)).count();
    // A loaded game seeks its slot after one move. Only the moves before that are in a save.
    let saved = shared.min(play.timeline.cursor().saturating_sub(1));
    if shared == theirs.len() {
        Worth::Nothing
    } else if kept.id == play.id && theirs.len() - saved <= DETOUR_MOVES {
        Worth::Little
    } else {
        Worth::Much
    }
}
