//! `save`, `load` and `saves`.

use super::Saver;
use crate::engine::{Refusal, Reply, Status};
use crate::save::{Exposure, Help, Loaded, Summary};
use crate::shell::rule;
use crate::shell::table::{Session, Table, needed};
use crate::storage::{Error, Listed, Location};

impl Saver {
    pub fn save(&self, name: &str, table: &Table, reply: &mut Reply) -> Result<(), Refusal> {
        let play = needed(table.current())?;
        let refused = |error| Refusal::new(rule::SAVE_REFUSED, error);
        let name = if name.is_empty() { play.deal.listing.id } else { name };
        let location = self.store.locate(name).map_err(refused)?;
        let saved = self.store.save(&location, play).map_err(refused)?;
        reply.fire(rule::SAVE);
        reply.say(format_args!("Saved. `load {}` brings it back.", location.argument()));
        if let Some(backup) = saved.backup {
            reply.fire(rule::BACKUP);
            reply.say(format_args!(
                "The save that it replaced is kept as a backup: `load {}`.",
                backup.argument()
            ));
        }
        if saved.lost_journal {
            reply.say("The game is too long for a save to hold its moves, so undo starts afresh.");
        }
        Ok(())
    }

    pub fn load(&self, name: &str, table: &mut Table, reply: &mut Reply) -> Result<(), Refusal> {
        self.bring_back(&self.save_to_load(name).map_err(load_refused)?, true, table, reply)
    }

    pub fn save_to_load(&self, name: &str) -> Result<Location, Error> {
        if name.is_empty() { self.newest_save() } else { self.store.find(name) }
    }

    fn newest_save(&self) -> Result<Location, Error> {
        let mut saves = self.store.list()?.into_iter().map(|save| Location::Name(save.name));
        saves.find(|save| !save.is_autosave() && !save.is_backup()).ok_or_else(|| {
            Error::new("Nothing is saved yet. `save` makes a save, and `resume` opens an autosave.")
        })
    }

    pub fn bring_back(
        &self,
        location: &Location,
        is_help: bool,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let (session, lost_journal) = self.open_save(location, is_help).map_err(load_refused)?;
        reply.fire(rule::LOAD);
        table.take_up(session, &format!("Loaded {location}"), reply);
        if lost_journal {
            reply.fire(rule::LOST_JOURNAL);
            reply.gap();
            reply.say("The moves in this save do not lead to its state, so they cannot be undone.");
        }
        Ok(())
    }

    /// The game in a save, and whether its moves are lost.
    pub(super) fn open_save(
        &self,
        location: &Location,
        is_help: bool,
    ) -> Result<(Session, bool), Error> {
        // Claimed before it is read.
        let ours = self.host.attended && location.is_autosave();
        let slot = ours.then(|| self.store.claim(location).ok()).flatten();
        let Loaded { play, lost_journal } = self.store.load(location)?;
        let mut session = Session::new(play);
        if is_help {
            // Whatever it shows of its deal has been seen, with or without a move.
            session.mark(Help::Load);
            session.reach(Exposure::Peeked);
        } else {
            session.attempt.came_from = Some(location.as_str().into());
        }
        session.slot = slot.filter(|slot| !(is_help && slot.is_shared()));
        Ok((session, lost_journal))
    }

    pub fn list(&self, reply: &mut Reply) -> Result<(), Refusal> {
        let saves = self.store.list().map_err(|error| Refusal::new(rule::SAVES, error))?;
        reply.fire(rule::SAVES);
        let place = self.store.place();
        match saves.is_empty() {
            true => reply.say(format_args!("There are no saves in {place} yet.")),
            false => reply.say(format_args!("Saves in {place}, newest first:")),
        }
        for Listed { name, written } in saves {
            let date = written
                .map(|moment| self.host.clock.local(moment).format("; saved %F %R").to_string());
            let (save, date) = (Location::Name(name), date.unwrap_or_default());
            reply.offers.push(format!("load {}", save.argument()));
            match self.store.summary(&save) {
                Ok(summary) => reply.entry(save, format_args!("{}{date}", told(&summary))),
                Err(fault) => reply.entry(save, format_args!("Cannot be loaded: {fault}")),
            }
        }
        Ok(())
    }
}

pub(super) fn told(Summary { listing, seed, status, moves, .. }: &Summary) -> String {
    let stage = match status {
        Status::Playing => "at",
        Status::Won => "finished, won at",
        Status::Lost => "finished, lost at",
    };
    format!("{} (seed {seed}), {stage} turn {moves}", listing.title)
}

pub(super) fn load_refused(error: Error) -> Refusal {
    Refusal::new(rule::LOAD_REFUSED, error)
}
