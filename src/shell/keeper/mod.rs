//! Keeps the shelf up with the open games, and words what [`crate::keep`] decides about them.

mod backup;
mod resuming;
mod saving;
mod warnings;

use super::host::Host;
use super::table::Table;
use crate::engine::{Registry, Reply, Status};
use crate::keep::{Attempt, Attempts, Error, Kept, Store};

pub(super) use warnings::Warnings;

const REPAIRED: &str = "If anything is missing, `merge` a backup of your own.";

pub(super) struct Keeper {
    pub store: Store,
    pub host: Host,
    pub warnings: Warnings,
}

impl Keeper {
    pub fn new(registry: Registry, host: Host) -> Self {
        let store = Store::new(host.shelf.clone(), registry, host.luck);
        Self { store, host, warnings: Warnings::default() }
    }

    pub fn attempts<'a>(&'a self, table: &'a Table) -> Attempts<'a> {
        // A save that has only been loaded is no attempt until it moves.
        let current = table.current.as_ref().filter(|it| it.is_unsaved || it.file.is_some());
        Attempts { store: &self.store, open: table.aside.iter().chain(current).collect() }
    }

    /// As [`Keeper::attempts`], less the copies that a script plays.
    pub fn players_attempts<'a>(&'a self, table: &'a Table) -> Attempts<'a> {
        let mut attempts = self.attempts(table);
        attempts.open.retain(|_| self.host.attended);
        attempts
    }

    /// Writes all that has changed, and tells whether the current game has just ended. What cannot
    /// be written is tried again after the next command.
    pub fn keep(&mut self, table: &mut Table, reply: &mut Reply) -> bool {
        table.aside.iter_mut().for_each(|it| it.stopwatch.stop());
        self.tick(table);
        let has_ended =
            table.current.as_mut().is_some_and(|it| it.settle(|| self.host.clock.stamp()));
        if self.host.attended {
            self.write_attempts(table, has_ended, reply);
        }
        if !self.store.scores.is_written() {
            self.write_book(has_ended, reply);
        }
        if let Some(ended) = table.current.as_ref().filter(|_| has_ended && self.host.attended) {
            // Its own file stays, for `undo` and because the book's backup lacks its result.
            self.store.tidy(|it| *it == ended.record);
        }
        has_ended
    }

    /// Notes that a person is at the current game.
    pub fn tick(&self, table: &mut Table) {
        if let Some(attempt) = table.current.as_mut().filter(|_| self.host.attended) {
            attempt.tick(|| self.host.clock.now());
        }
    }

    fn write_attempts(&mut self, table: &mut Table, has_ended: bool, reply: &mut Reply) {
        if let Some(ended) = table.current.as_mut().filter(|_| has_ended) {
            self.store.enter(ended);
        }
        // The current game comes last, so that its file is the newest.
        for attempt in table.open_mut().filter(|attempt| attempt.is_unsaved) {
            if let Err(error) = self.with_room(reply, || self.store.write(attempt)) {
                self.warnings.autosave_failed(error, reply);
            }
        }
        if table.open().all(|attempt| !attempt.is_unsaved) {
            self.warnings.all_autosaved(reply);
        }
    }

    fn write_book(&mut self, has_ended: bool, reply: &mut Reply) {
        match self.with_room(reply, || self.store.scores.write()) {
            Ok(Some(repair)) => reply.warn(repair, REPAIRED),
            Ok(None) if has_ended => {}
            Ok(None) => reply.aside("Your result is now in the score book."),
            Err(error) => {
                self.warnings.once(
                    error,
                    "Play goes on, and is scored as soon as it can be.",
                    reply,
                );
            }
        }
    }

    pub fn tell_of_waiting_result(&self, reply: &mut Reply) {
        if !self.store.scores.waiting().is_empty() {
            reply.aside(
                "Your result is not in the score book yet. Keep this window open, or `backup`: it \
                 is entered as soon as the book can be written.",
            );
        }
    }

    /// Only a browser that is full loses anything unasked, and then only what is least missed.
    fn with_room<T>(
        &self,
        reply: &mut Reply,
        mut write: impl FnMut() -> Result<T, Error>,
    ) -> Result<T, Error> {
        loop {
            let written = write();
            let is_full = written.as_ref().is_err_and(Error::is_for_want_of_room);
            let dropped = is_full.then(|| self.store.make_room(self.host.clock.today()));
            let Some(kept) = dropped.flatten() else { return written };
            reply.aside(format_args!(
                "This browser's storage is full, so your oldest unfinished daily is deleted: {}, {}.",
                kept.listing.title, kept.record.seed
            ));
        }
    }

    /// Brings the current game up to where it has gone elsewhere. If it had, this says so.
    pub fn catch_up(&self, table: &mut Table, reply: &mut Reply) -> bool {
        let Some(ours) = table.current.as_mut().filter(|it| it.is_playing()) else { return false };
        let Some(later) = self.store.look_back(ours, || self.host.clock.stamp()) else {
            return false;
        };
        reply.say(match later.file {
            Some(_) => "This game has gone on elsewhere. Here is where it now stands.",
            None => "This game has been finished elsewhere. To go on here counts as help.",
        });
        table.lay(later);
        reply.gap();
        table.show(reply);
        true
    }

    /// Tells how to come back. `flags` are those that the next run needs to find the same saves.
    pub fn farewell(&self, table: &Table, flags: &str, reply: &mut Reply) {
        if !self.store.scores.waiting().is_empty() {
            reply.error("A result could not be entered in the score book.");
        }
        for Attempt { play, .. } in table.open().filter(|it| it.is_unsaved && it.is_playing()) {
            let (title, seed) = (play.deal.listing.title, &play.deal.seed);
            reply.error(format_args!("{title} (seed {seed}) could not be autosaved."));
        }
        let listed = self.attempts(table).list(None);
        let is_current = |it: &&Kept| table.current.iter().any(|ours| ours.record == it.record);
        let Some(kept) = listed.iter().find(is_current).filter(|it| it.file.is_some()) else {
            return;
        };
        let resume =
            format!("`{} {}{flags}`", table.registry.program, resuming::way_back(kept, &listed));
        match kept.record.status {
            Status::Playing => reply.say(format_args!("Your game is kept. {resume} picks it up.")),
            Status::Lost => {
                reply.say(format_args!(
                    "To take back your last move, run {resume} and type `undo`."
                ));
            }
            Status::Won => {}
        }
    }
}
