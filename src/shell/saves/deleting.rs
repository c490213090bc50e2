//! `delete`, which asks first.

use super::Saver;
use super::saving::told;
use crate::engine::{Refusal, Reply};
use crate::shell::question::{Held, Question};
use crate::shell::rule;
use crate::shell::table::{Session, Table};
use crate::storage::{Fingerprint, Location};

impl Saver {
    pub fn ask_to_delete(&self, name: &str, table: &mut Table) -> Result<Question, Refusal> {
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
        let question = format!("The save \"{save}\" {holds}. Delete it for good?");
        Ok(Question::new(question, Held::Deletion(save, seen)))
    }

    pub fn delete(
        &self,
        save: &Location,
        seen: Fingerprint,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        self.ensure_not_in_use(save, table)?;
        self.store.delete(save, seen).map_err(refused)?;
        reply.fire(rule::DELETE);
        reply.say(format_args!("The save \"{save}\" is deleted."));
        table.set_aside.take_if(|session| session.autosave() == Some(save));
        if let Some(session) = table.session.as_mut()
            && session.slot.take_if(|slot| slot.location == *save).is_some()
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
        let holds_it = |session: &mut Session| {
            session.slot.as_ref().is_some_and(|it| it.location == *save && !it.is_shared())
        };
        let is_in_use = || self.store.claim(save).is_ok_and(|slot| slot.is_shared());
        match save.is_autosave() && !table.sessions_mut().any(holds_it) && is_in_use() {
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
