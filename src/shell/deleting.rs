//! `delete`, and the question that it asks first.
//!
//! Only the very next command can answer. Any other is played as usual, and deletes nothing.

use super::saving::told;
use super::{Keeper, Table, rule};
use crate::engine::{Refusal, Reply};
use crate::kit::{NO, YES};
use crate::storage::{Fingerprint, Location};

/// A save that the player has been asked about.
pub(super) struct Deletion {
    save: Location,
    seen: Fingerprint,
    question: String,
}

impl Keeper {
    pub fn delete(&mut self, name: &str, table: &mut Table) -> Result<(), Refusal> {
        if name.is_empty() {
            let usage = "Delete which save? Type `delete NAME`, with a name that `saves` lists.";
            return Err(Refusal::new(rule::USAGE, usage));
        }
        let save = self.store.find(name).map_err(refused)?;
        if let Location::File(_) = save {
            return Err(refused("`delete` removes only what `saves` lists, and no other file."));
        }
        let seen = self.store.fingerprint(&save);
        if seen == Fingerprint::Absent {
            return Err(refused(format!(
                "There is no save called \"{save}\". `saves` lists what there is."
            )));
        }
        self.ensure_not_in_use(&save, table)?;
        let summary = self.store.summary(&save);
        let holds = summary.map_or("cannot be loaded".into(), |it| format!("holds {}", told(&it)));
        let question = format!("The save \"{save}\" {holds}. Delete it for good? (yes/no)");
        self.deletion = Some(Deletion { save, seen, question });
        Ok(())
    }

    /// What `delete` is waiting to hear.
    pub fn question(&self) -> Option<&str> {
        self.deletion.as_ref().map(|deletion| deletion.question.as_str())
    }

    /// Acts on a normalised `line` if it answers the question, and drops the question if not.
    pub fn hear(
        &mut self,
        line: &str,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Option<Result<(), Refusal>> {
        self.deletion.as_ref()?;
        if YES.contains(&line) {
            let Deletion { save, seen, .. } = self.deletion.take()?;
            return Some(self.carry_out(&save, seen, table, reply));
        }
        self.drop_question(reply);
        NO.contains(&line).then_some(Ok(()))
    }

    pub fn drop_question(&mut self, reply: &mut Reply) {
        if let Some(Deletion { save, .. }) = self.deletion.take() {
            reply.fire(rule::NOT_DELETED);
            reply.say(format_args!("The save \"{save}\" is not deleted."));
            reply.gap();
        }
    }

    fn carry_out(
        &mut self,
        save: &Location,
        seen: Fingerprint,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        self.ensure_not_in_use(save, table)?;
        self.store.delete(save, seen).map_err(refused)?;
        reply.fire(rule::DELETE);
        reply.say(format_args!("The save \"{save}\" is deleted."));
        table.take_set_aside_if(|session| session.keeping.autosave() == Some(save));
        if let Some(session) = table.session_mut()
            && session.keeping.slot.take_if(|slot| slot.location == *save).is_some()
            && session.is_playing()
        {
            reply.say("The game goes on, and your next move autosaves it afresh.");
        }
        let backup = save.backup();
        if self.store.holds(&backup) {
            reply.say(format_args!("Its backup stays, until you `delete {}`.", backup.argument()));
        }
        Ok(())
    }

    /// Another copy of the program would go on telling its player that the game is kept.
    fn ensure_not_in_use(&self, save: &Location, table: &mut Table) -> Result<(), Refusal> {
        let is_ours = table.sessions_mut().any(|session| session.keeping.autosave() == Some(save));
        match save.is_autosave() && !is_ours && matches!(self.store.claim(save), Ok(None)) {
            true => Err(refused(format!(
                "Cannot delete {save}: its game is open in another window. Leave that first."
            ))),
            false => Ok(()),
        }
    }
}

fn refused(reason: impl std::fmt::Display) -> Refusal {
    Refusal::new(rule::DELETE_REFUSED, reason)
}
