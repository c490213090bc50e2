//! Saves: those that the player asks for, and the autosave of each open game.

mod deleting;
mod farewell;
mod resuming;
mod saving;
mod warnings;

use super::host::Host;
use super::table::{Session, Table};
use crate::engine::Reply;
use crate::save::{Help, Summary};
use crate::storage::{Location, SaveStore, Visit};

pub(super) use warnings::Warnings;

pub(super) struct Saver {
    pub store: SaveStore,
    pub host: Host,
}

impl Saver {
    /// Autosaves each open game that has changed. A failed write is tried again after the next
    /// command.
    pub fn keep(&self, table: &mut Table, warnings: &mut Warnings, reply: &mut Reply) {
        // The current game comes last, so that its autosave is the newest.
        for session in table.sessions_mut().filter(|session| session.unsaved) {
            self.autosave(session, warnings, reply);
        }
        if let Some(session) = &mut table.set_aside {
            if session.unsaved && !session.known_at_risk {
                let outlook =
                    "It lasts only until you leave, unless you `resume` it and `save FILE.json`.";
                reply.warn("The game set aside is not autosaved.", outlook);
            }
            session.known_at_risk = session.unsaved;
        }
        if table.sessions_mut().all(|session| !session.unsaved) {
            warnings.all_autosaved(reply);
        }
    }

    fn autosave(&self, session: &mut Session, warnings: &mut Warnings, reply: &mut Reply) {
        match self.store.revisit(&mut session.slot, &session.play.id) {
            Visit::AsLeft => {}
            Visit::Overtaken => session.mark(Help::Copy),
            // The score book knows whether another copy took it away, so it must be asked again.
            Visit::Gone => session.attempt.entered = None,
        }
        match self.store.autosave(&session.play, &mut session.slot) {
            Ok(passed_over) => {
                session.unsaved = false;
                for error in passed_over {
                    warnings.once(error, "Another autosave is used instead.", reply);
                }
            }
            Err(error) => warnings.autosave_failed(error, reply),
        }
    }

    /// The autosave in which another window has gone on with a game that has stood still here.
    pub fn later_copy(&self, session: &Session) -> Option<Location> {
        let Session { play, slot, unsaved, .. } = session;
        let slot = slot.as_ref().filter(|slot| !unsaved && !self.store.is_intact(slot))?;
        let is_later = |(save, kept): &(Location, Summary)| {
            // A copy that this game left behind in a slot it could not write has the same id too.
            let is_ahead = kept.moves > play.timeline.cursor() || (kept.helped && !play.helped);
            kept.id == play.id && (is_ahead || *save == slot.location)
        };
        self.store.autosaves_of(play.deal.listing.id).find(is_later).map(|(save, _)| save)
    }

    /// Brings each open game up to where another window has taken it.
    pub fn catch_up(&self, table: &mut Table) {
        for session in table.sessions_mut() {
            if let Some(later) = self.later_copy(session) {
                // Its lock goes first, as the later copy may be in the same slot.
                session.slot = None;
                if let Ok((latest, _)) = self.open_save(&later, false) {
                    *session = latest;
                }
            }
        }
    }
}
