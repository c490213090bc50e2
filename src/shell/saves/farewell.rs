//! What a person is told on leaving the program.

use super::Saver;
use crate::engine::{Playthrough, Reply, Status};
use crate::shell::table::{Session, Table};
use crate::storage::Location;

impl Saver {
    /// Has the next [`Saver::keep`] write again any autosave that was lost or spoilt meanwhile.
    pub fn check_autosaves(&self, table: &mut Table) {
        self.catch_up(table);
        for Session { slot, unsaved, .. } in table.sessions_mut() {
            *unsaved |= slot.as_ref().is_some_and(|slot| !self.store.is_intact(slot));
        }
    }

    /// Tells how to come back. `flags` are those that the next run needs to find the same saves.
    pub fn farewell(&self, table: &Table, flags: &str, reply: &mut Reply) {
        let left_behind = table.stranded.iter().chain(&table.set_aside);
        for Session { play, .. } in left_behind.filter(|session| session.unsaved) {
            let (title, seed) = (play.deal.listing.title, &play.deal.seed);
            reply.error(format_args!(
                "The game set aside, {title} (seed {seed}), could not be autosaved."
            ));
        }
        let Some(session @ Session { play, .. }) = &table.session else { return };
        let program = table.registry.program;
        match (play.game().status(), session.autosave()) {
            (Status::Playing, _) if session.unsaved => {
                reply.error("This game could not be autosaved.");
            }
            (Status::Playing, Some(autosave)) => {
                if let Some(resume) = self.way_back(play, autosave) {
                    reply.say(format_args!(
                        "Your game is kept. `{program} {resume}{flags}` picks it up."
                    ));
                }
            }
            (Status::Lost, Some(autosave)) if !session.unsaved => reply.say(format_args!(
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
