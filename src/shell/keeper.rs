//! The keeper: what is kept unasked while a person plays.

use std::rc::Rc;

use super::host::Clock;
use super::table::{Session, Table};
use super::warnings::Warnings;
use crate::engine::Reply;
use crate::save::{Help, Report, Summary};
use crate::storage::{Location, Slot, Store, Visit};

pub(super) struct Keeper {
    pub(super) store: Store,
    pub(super) clock: Rc<dyn Clock>,
    /// A person is playing, so games are autosaved and scored.
    pub(super) attended: bool,
    /// What the score book could not take yet, oldest first.
    pub(super) unentered: Vec<Report>,
    /// Unfinished games that have left the table but could not be autosaved, oldest first.
    pub(super) stranded: Vec<Session>,
    pub(super) warnings: Warnings,
    /// How many deals this run has listed as seen by a script.
    pub(super) deals_listed: usize,
}

/// How far the store has kept up with a game.
#[derive(Default)]
pub(super) struct Keeping {
    pub slot: Option<Slot>,
    /// It has changed since it was last autosaved.
    pub unsaved: bool,
    /// The player knows that it was set aside unsaved.
    known_at_risk: bool,
    /// The player knows that it has gone on in another window.
    #[cfg(feature = "web")]
    pub known_behind: bool,
}

impl Keeping {
    pub fn autosave(&self) -> Option<&Location> {
        self.slot.as_ref().map(|slot| &slot.location)
    }
}

impl Keeper {
    pub fn new(store: Store, clock: Rc<dyn Clock>, attended: bool) -> Self {
        let warnings = Warnings::default();
        Self {
            store,
            clock,
            attended,
            unentered: Vec::new(),
            stranded: Vec::new(),
            warnings,
            deals_listed: 0,
        }
    }

    /// The name of every save.
    pub fn names(&self) -> Vec<String> {
        self.store.names()
    }

    /// Brings the store up to date with every open game. A failed write is tried again after the
    /// next command.
    pub fn keep(&mut self, table: &mut Table, reply: &mut Reply) {
        let displaced = table.take_displaced();
        let program = table.program;
        if !self.attended {
            if let Some(session) = table.session_mut() {
                self.watch_script(session, program, reply);
            }
            return;
        }
        let was_waiting = self.has_result_waiting();
        if self.enter_waiting(reply).is_some() && was_waiting {
            reply.aside("Your result is now in the score book.");
        }
        let mut stranded = std::mem::take(&mut self.stranded);
        stranded.extend(displaced.filter(|session| session.keeping.unsaved));
        // The current game comes last, so that its autosave is the newest.
        for session in stranded.iter_mut().chain(table.sessions_mut()) {
            let was_helped = session.play.helped;
            self.autosave(session, reply);
            self.keep_score(session, program, reply);
            if !was_helped && session.is_playing() && session.attempt.help.contains(&Help::Copy) {
                reply.aside("This game has gone on in two places, so a win now counts as helped.");
            }
        }
        stranded.retain(|session| session.keeping.unsaved);
        self.stranded = stranded;

        if let Some(Session { keeping, .. }) = table.set_aside_mut() {
            if keeping.unsaved && !keeping.known_at_risk {
                self.warnings.set_aside_unsaved(reply);
            }
            keeping.known_at_risk = keeping.unsaved;
        }
        if self.stranded.is_empty() && table.sessions_mut().all(|it| !it.keeping.unsaved) {
            self.warnings.all_autosaved(reply);
        }
    }

    fn autosave(&mut self, session: &mut Session, reply: &mut Reply) {
        if !session.keeping.unsaved {
            return;
        }
        match self.store.revisit(&mut session.keeping.slot, &session.play.id) {
            Visit::AsLeft => {}
            Visit::Overtaken => session.mark(Help::Copy),
            // The score book knows whether another copy took it away.
            Visit::Gone => session.attempt.report_again(),
        }
        match self.store.autosave(&session.play, &mut session.keeping.slot) {
            Ok(passed_over) => {
                session.keeping.unsaved = false;
                for error in passed_over {
                    self.warnings.once(error, "Another autosave is used instead.", reply);
                }
            }
            Err(error) => self.warnings.autosave_failed(error, reply),
        }
    }

    /// The autosave in which another window has gone on with a game that has stood still here.
    pub fn later_copy(&self, Session { play, keeping, .. }: &Session) -> Option<Location> {
        keeping.slot.as_ref().filter(|slot| !keeping.unsaved && !self.store.is_intact(slot))?;
        let is_later = |save: &Location, kept: Summary| {
            // A copy that this game left behind in a slot it could not write has the same id too.
            let is_ahead = kept.moves > play.timeline.cursor() || (kept.helped && !play.helped);
            kept.id == play.id && (is_ahead || keeping.autosave() == Some(save))
        };
        (self.autosaves().filter(|save| save.is_autosave_of(play.deal.listing.id)))
            .find(|save| self.store.summary(save).is_ok_and(|kept| is_later(save, kept)))
    }

    /// Brings each open game up to where another window has taken it.
    pub fn catch_up(&self, table: &mut Table) {
        for session in table.sessions_mut() {
            if let Some(later) = self.later_copy(session) {
                // Its lock goes first, as the later copy may be in the same slot.
                session.keeping.slot = None;
                if let Ok((latest, _)) = self.open_save(&later, false) {
                    *session = latest;
                }
            }
        }
    }
}
