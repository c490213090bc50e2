//! The keeper: what is kept unasked while a person plays.

use std::rc::Rc;

use super::deleting::Deletion;
use super::host::Clock;
use super::table::{Session, Table};
use super::warnings::Warnings;
use crate::engine::Reply;
use crate::storage::{Location, Slot, Store};

pub(super) struct Keeper {
    pub(super) store: Store,
    pub(super) clock: Rc<dyn Clock>,
    /// A person is playing, so games are autosaved and scored.
    pub(super) attended: bool,
    pub(super) deletion: Option<Deletion>,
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
            deletion: None,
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
        let mut stranded = std::mem::take(&mut self.stranded);
        stranded.extend(displaced.filter(|session| session.keeping.unsaved));
        // The current game comes last, so that its autosave is the newest.
        for session in stranded.iter_mut().chain(table.sessions_mut()) {
            self.autosave(session, reply);
            self.keep_score(session, program, reply);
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

    fn autosave(&mut self, Session { play, keeping, .. }: &mut Session, reply: &mut Reply) {
        if keeping.unsaved {
            match self.store.autosave(play, &mut keeping.slot) {
                Ok(passed_over) => {
                    keeping.unsaved = false;
                    for error in passed_over {
                        self.warnings.once(error, "Another autosave is used instead.", reply);
                    }
                }
                Err(error) => self.warnings.autosave_failed(error, reply),
            }
        }
    }
}
