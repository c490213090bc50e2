//! The keeper: what is kept unasked while a person plays, and what is said of it on leaving.

use std::rc::Rc;

use super::deleting::Deletion;
use super::host::Clock;
use super::table::{Session, Table};
use super::warnings::Warnings;
use crate::engine::{Playthrough, Reply, Status};
use crate::storage::{Error, Location, Slot, Store};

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

    /// The lines typed in earlier runs.
    pub fn recall(&mut self, reply: &mut Reply) -> Vec<String> {
        let (lines, damage) = self.store.history();
        self.warn(damage, "What could be read of it is kept.", reply);
        lines
    }

    pub fn remember(&mut self, line: &str, reply: &mut Reply) {
        let failure = self.store.add_to_history(line).err();
        self.warn(failure, "Play goes on.", reply);
    }

    fn warn(&mut self, error: Option<Error>, outlook: &str, reply: &mut Reply) {
        if let Some(error) = error {
            self.warnings.once(error, outlook, reply);
        }
    }

    /// Makes a last try at keeping each open game, and tells a departing player how to come back.
    /// `flags` are those that the next run needs to find the same store.
    pub fn farewell(&mut self, table: &mut Table, flags: &str, reply: &mut Reply) {
        for Session { keeping, .. } in table.sessions_mut() {
            keeping.unsaved |= keeping.slot.take_if(|slot| !self.store.is_intact(slot)).is_some();
        }
        self.keep(table, reply);

        let left_behind = self.stranded.iter().chain(table.set_aside());
        for Session { play, .. } in left_behind.filter(|session| session.keeping.unsaved) {
            let (title, seed) = (play.deal.listing.title, &play.deal.seed);
            reply.error(format_args!(
                "The game set aside, {title} (seed {seed}), could not be autosaved."
            ));
        }
        let Some(Session { play, keeping, .. }) = table.session() else { return };
        let program = table.program;
        match (play.game().status(), keeping.autosave()) {
            (Status::Playing, _) if keeping.unsaved => {
                reply.error("This game could not be autosaved.");
            }
            (Status::Playing, Some(autosave)) => {
                if let Some(resume) = self.way_back(play, autosave) {
                    reply.say(format_args!(
                        "Your game is kept. `{program} {resume}{flags}` picks it up."
                    ));
                }
            }
            (Status::Lost, Some(autosave)) if !keeping.unsaved => reply.say(format_args!(
                "To take back your last move, run `{program} resume {autosave}{flags}` and type \
                 `undo`."
            )),
            _ => {}
        }
    }

    /// The subcommand that goes back to `play`, unless it has no move and a real game comes first.
    fn way_back(&self, play: &Playthrough, autosave: &Location) -> Option<String> {
        match self.resumed_next().as_ref() == Some(autosave) {
            true => Some("resume".into()),
            false => play.has_progress().then(|| format!("resume {autosave}")),
        }
    }
}
