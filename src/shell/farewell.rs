//! What a person is told on leaving the program.

use super::table::{Session, Table};
use super::{Keeper, Shell};
use crate::engine::{Playthrough, Reply, Status};
use crate::storage::Location;

impl Shell {
    /// Tells a departing player how to come back. `flags` are those that find the same saves again.
    pub(crate) fn farewell(&mut self, flags: &str, reply: &mut Reply) {
        if self.keeper.attended {
            self.keeper.farewell(&mut self.table, flags, reply);
        }
    }
}

impl Keeper {
    /// Makes a last try at keeping each open game, and tells a departing player how to come back.
    /// `flags` are those that the next run needs to find the same store.
    fn farewell(&mut self, table: &mut Table, flags: &str, reply: &mut Reply) {
        self.catch_up(table);
        for Session { keeping, .. } in table.sessions_mut() {
            keeping.unsaved |=
                keeping.slot.as_ref().is_some_and(|slot| !self.store.is_intact(slot));
        }
        self.keep(table, reply);

        if self.has_result_waiting() {
            reply.error("A result could not be entered in the score book.");
        }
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
