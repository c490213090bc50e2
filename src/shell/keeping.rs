//! What happens unasked while a person plays: autosaves and scores.

use super::Shell;
use crate::engine::{Reply, Status};
use crate::storage::{Error, Record, ScoreBook};

impl Shell {
    /// Brings the disk up to date with the current game. A failed write is tried again after the
    /// next command.
    pub(super) fn keep(&mut self, reply: &mut Reply) {
        let due = |session: &&mut super::Session| self.host.attended && session.unsaved;
        let Some(session) = self.session.as_mut().filter(due) else { return };
        let autosaved = self.host.store.autosave(&session.play, &mut session.slot, &self.registry);
        session.unsaved = autosaved.is_err();

        let mut scored = Ok(());
        let status = Some(session.play.game().status());
        if let Some(data_dir) = self.host.store.data_dir()
            && session.play.has_progress()
            && session.scored != status
        {
            scored = ScoreBook { data_dir }.enter(Record::of(&session.play));
            session.scored = status.filter(|_| scored.is_ok());
        }
        if let Err(error) = autosaved.and(scored) {
            self.warn(&error, reply);
        }
    }

    /// Says that something cannot be kept. One fault tends to stop every kind of write, so only the
    /// first is told.
    pub(crate) fn warn(&mut self, error: &Error, reply: &mut Reply) {
        if !std::mem::replace(&mut self.warned, true) {
            reply.gap();
            reply.error(format_args!(
                "Warning: {error} Play goes on, but may not be kept; `save FILE.json` saves elsewhere."
            ));
        }
    }

    /// Tells a departing player how to come back.
    pub(crate) fn farewell(&self, reply: &mut Reply) {
        let Some(session) = &self.session else { return };
        let program = self.registry.program;
        match (session.play.game().status(), &session.slot) {
            (Status::Playing, _) if session.unsaved => {
                reply.error("This game could not be autosaved.")
            }
            (Status::Playing, Some(_)) => {
                reply.say(format_args!("Your game is kept. `{program} resume` picks it up."));
            }
            (Status::Lost, Some(slot)) if !session.unsaved => reply.say(format_args!(
                "To take back your last move, run `{program} resume {}` and type `undo`.",
                slot.location
            )),
            _ => {}
        }
    }
}
