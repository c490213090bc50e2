//! `save`, `load`, `saves` and `delete`.

use chrono::Datelike;

use super::Keeper;
use super::resuming::told;
use crate::engine::{Refusal, Reply};
use crate::keep::{Error, Kept, Listed, Loading, Location, Moment, Save};
use crate::shell::input::line;
use crate::shell::question::{Deletion, Held, Question};
use crate::shell::rule;
use crate::shell::table::{Table, needed};

impl Keeper {
    pub fn save(&self, name: &str, table: &mut Table, reply: &mut Reply) -> Result<(), Refusal> {
        let (attempt, saves) = (needed(table.current.as_mut())?, &self.store.saves);
        let refused = |error| Refusal::new(rule::SAVE_REFUSED, error);
        let name = if name.is_empty() { attempt.play.deal.listing.id } else { name };
        let location = saves.locate(name).map_err(refused)?;
        attempt.describe();
        let mut save = attempt.save().map_err(|fault| refused(fault.at("save to", name)))?;
        let backup = saves.write(&location, &mut save).map_err(refused)?;
        reply.fire(rule::SAVE);
        reply.say(format_args!("Saved. `load {}` brings it back.", location.argument()));
        if let Some(backup) = backup {
            reply.fire(rule::BACKUP);
            reply.say(format_args!(
                "The save that it replaced is kept as a backup: `load {}`.",
                backup.argument()
            ));
        }
        if save.turn() < attempt.play.timeline.cursor() {
            reply.say("The game is too long for a save to hold its moves, so undo starts afresh.");
        }
        Ok(())
    }

    /// The save of this name, or else the newest that was made by hand, and what loading it does.
    pub fn loading(&self, name: &str, table: &Table) -> Result<(Location, Loading), Error> {
        let mut saves = self.store.saves.names().into_iter().map(Location::Name);
        let none =
            "Nothing is saved yet. `save` makes a save, and `resume` opens an unfinished game.";
        let location = match name {
            "" => saves.find(|save| !save.is_backup()).ok_or(Error::new(none))?,
            _ => self.store.saves.find(name)?,
        };
        self.attempts(table).load(&location).map(|loading| (location, loading))
    }

    pub fn load(&self, name: &str, table: &mut Table, reply: &mut Reply) -> Result<(), Refusal> {
        let loading = self.loading(name, table);
        let (location, Loading { attempt, is_help, lost_journal }) =
            loading.map_err(|error| Refusal::new(rule::LOAD_REFUSED, error))?;
        reply.fire(rule::LOAD);
        if is_help {
            reply.aside("You have played on past this save, so a win from it counts as helped.");
        }
        table.take_up(attempt, &format!("Loaded {location}"), reply);
        if lost_journal {
            reply.fire(rule::LOST_JOURNAL);
            reply.gap();
            reply.say("The moves in this save do not lead to its state, so they cannot be undone.");
        }
        Ok(())
    }

    pub fn list(&self, which: &str, table: &Table, reply: &mut Reply) -> Result<(), Refusal> {
        let (saves, all) = (&self.store.saves, which.eq_ignore_ascii_case("all"));
        if !all && !which.is_empty() {
            return Err(Refusal::new(rule::USAGE, "Type `saves`, or `saves all`."));
        }
        let listed = saves.list().map_err(|error| Refusal::new(rule::SAVES, error))?;
        reply.fire(rule::SAVES);
        self.list_unfinished(all, table, reply);
        // An attempt's file is named only if it is damaged, so that it can be deleted.
        let rows = listed.into_iter().filter_map(|Listed { name, written }| {
            let (save, date) = (Location::Name(name), self.dated("saved", written));
            match saves.open(&save) {
                Ok(_) if save.is_attempt() => None,
                Ok(it) => Some((save, told_of(&it) + &date)),
                Err(fault) => Some((save, format!("Cannot be loaded: {fault}"))),
            }
        });
        let rows: Vec<_> = rows.collect();
        match rows.is_empty() {
            true => reply.say(format_args!("There are no saves in {} yet.", saves.place())),
            false => reply.say(format_args!("Saves in {}, newest first:", saves.place())),
        }
        for (save, row) in rows {
            reply.offers.push(format!("load {}", save.argument()));
            reply.entry(save, row);
        }
        Ok(())
    }

    fn list_unfinished(&self, all: bool, table: &Table, reply: &mut Reply) {
        let games = self.players_attempts(table).shown(all);
        let Some(newest) = games.first() else { return };
        reply.say(format_args!("Unfinished games, newest first. Try `resume {}`.", newest.name()));
        for kept @ Kept { listing, turn, .. } in &games {
            let help = if kept.record.helped { ", helped" } else { "" };
            let date = self.dated("played", kept.written);
            reply.entry(kept.name(), format_args!("{}, at turn {turn}{help}{date}", listing.title));
            reply.offers.push(format!("resume {}", kept.name()));
        }
        if !all && self.players_attempts(table).shown(true).len() > games.len() {
            reply.say("`saves all` lists the other moments of those deals too.");
        }
        reply.gap();
    }

    fn dated(&self, deed: &str, moment: Moment) -> String {
        let date = self.host.clock.local(moment).format("%F %R");
        if moment.year() > 1970 { format!("; {deed} {date}") } else { String::new() }
    }

    pub fn ask_to_delete(&self, argument: &str, table: &Table) -> Result<Question, Refusal> {
        if argument.is_empty() {
            let usage = "Delete which save? Type `delete NAME`, with a name that `saves` lists.";
            return Err(Refusal::new(rule::USAGE, usage));
        }
        let (saves, name) = (&self.store.saves, line::unquoted(argument));
        let file = self.named(argument, table).and_then(|kept| kept.ok()?.file);
        let (save, called) = match (file, saves.find(name).map_err(undeleted)) {
            (Some(file), _) => (Location::Name(file.name), format!("The game \"{name}\"")),
            (None, save) => save.map(|save| (save.clone(), format!("The save \"{save}\"")))?,
        };
        if let Location::File(_) = save {
            return Err(undeleted("`delete` removes only what `saves` lists, and no other file."));
        }
        if !saves.shelf.holds(save.key()) {
            let reason =
                format!("There is no save called \"{save}\". `saves` lists what there is.");
            return Err(undeleted(reason));
        }
        let holds = saves.open(&save).map(|it| format!("holds {}", told_of(&it)));
        let question =
            format!("{called} {}. Delete it for good?", holds.unwrap_or("cannot be loaded".into()));
        let digest = saves.digest(&save);
        Ok(Question::new(question, Held::Deletion(Deletion { save, digest, called })))
    }

    pub fn delete(
        &self,
        deletion: Deletion,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let Deletion { save, digest, called } = deletion;
        self.store.saves.delete(&save, digest).map_err(undeleted)?;
        reply.fire(rule::DELETE);
        reply.say(format_args!("{called} is deleted."));
        table.aside.retain(|it| it.file.as_ref().is_none_or(|file| file.name != save.as_str()));
        if let Some(current) = table.current.as_mut().filter(|it| it.is_playing())
            && current.file.take_if(|file| file.name == save.as_str()).is_some()
        {
            reply.say("The game goes on, and your next move autosaves it afresh.");
        }
        let backup = save.backup();
        if self.store.saves.shelf.holds(backup.key()) {
            reply.say(format_args!("Its backup stays, until you `delete {}`.", backup.argument()));
        }
        Ok(())
    }
}

fn told_of(save: &Save) -> String {
    told(save.deal.listing, &save.deal.seed, save.game.status(), save.turn())
}

fn undeleted(reason: impl std::fmt::Display) -> Refusal {
    Refusal::new(rule::DELETE_REFUSED, reason)
}
