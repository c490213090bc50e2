//! `save`, `load`, `resume` and `saves`.

use super::{Session, Shell, Trace, Word, needed, rule};
use crate::engine::{Refusal, Reply, Status};
use crate::storage::{Error, Loaded, Location, Summary, shown};

const NO_RESUME: &str = "There is no unfinished game to resume. `saves` lists the saves, and \
    `play GAME` starts a game.";

/// What the autosaves of other games than the current one have for `resume`.
struct Unfinished {
    newest: Option<(Location, Summary)>,
    /// Why a still newer one cannot be loaded.
    unreadable: Option<Error>,
}

impl Shell {
    pub(super) fn save(&mut self, name: &str, reply: &mut Reply) -> Result<Trace, Refusal> {
        let play = &needed(self.session.as_ref())?.play;
        let refused = |error| Refusal::new(rule::SAVE_REFUSED, error);
        let name = if name.is_empty() { play.deal.listing.id } else { name };
        let location = Location::parse(name).map_err(refused)?;
        let saved = self.host.store.save(&location, play).map_err(refused)?;
        reply.fire(rule::SAVE);
        reply.say(format_args!("Saved. `load {location}` brings it back."));
        if let Some(backup) = saved.backup {
            reply.fire(rule::BACKUP);
            reply.say(format_args!(
                "The save that it replaced is kept as a backup: `load {backup}`."
            ));
        }
        if saved.lost_journal {
            reply.say("The game is too long for a save to hold its moves, so undo starts afresh.");
        }
        Ok(Trace::LeftOut(Word::Save))
    }

    pub(super) fn load(&mut self, name: &str, reply: &mut Reply) -> Result<Trace, Refusal> {
        let location = if name.is_empty() { self.newest_save() } else { self.locate(name) };
        self.bring_back(&location.map_err(load_refused)?, true, reply)
    }

    pub(super) fn resume(&mut self, name: &str, reply: &mut Reply) -> Result<Trace, Refusal> {
        if !name.is_empty() {
            return self.resume_named(name, reply);
        }
        if let Some(session) = self.set_aside.take() {
            reply.fire(rule::RESUME);
            self.take_up(session, "Resumed", reply);
            return Ok(Trace::State);
        }
        let Unfinished { newest, unreadable } = self.unfinished();
        let Some((location, _)) = newest else {
            return Err(unreadable.map_or(Refusal::new(rule::NO_RESUME, NO_RESUME), load_refused));
        };
        reply.fire(rule::RESUME);
        if let Some(error) = unreadable {
            reply.error(format_args!("Warning: {error} An older game is resumed instead."));
            reply.gap();
        }
        self.bring_back(&location, false, reply)
    }

    fn resume_named(&mut self, name: &str, reply: &mut Reply) -> Result<Trace, Refusal> {
        let location = self.locate(name).map_err(load_refused)?;
        // A save made by hand can be gone back to at will, whatever the command is called.
        let by_hand = !location.is_autosave();
        let trace = self.bring_back(&location, by_hand, reply)?;
        // `resume key` may have been meant as "my game of key", rather than the save of that name.
        if by_hand && self.set_aside.is_none() {
            self.offer_unfinished(reply);
        }
        Ok(trace)
    }

    pub(super) fn offer_unfinished(&self, reply: &mut Reply) {
        if self.host.attended
            && let Some((_, summary)) = self.unfinished().newest
        {
            reply.gap();
            reply.say(format_args!(
                "You left a game unfinished: {}. `resume` picks it up.",
                told(&summary)
            ));
        }
    }

    fn unfinished(&self) -> Unfinished {
        let store = &self.host.store;
        let current = self.session.as_ref().and_then(|session| session.slot.as_ref());
        let mut autosaves = store.list().unwrap_or_default();
        autosaves
            .retain(|save| save.is_autosave() && current.is_none_or(|slot| slot.location != *save));
        let mut unreadable = None;
        let newest =
            autosaves.into_iter().find_map(|save| match store.summary(&save, &self.registry) {
                Ok(summary) => (summary.status == Status::Playing).then_some((save, summary)),
                Err(fault) => {
                    unreadable.get_or_insert(fault.at("load", &save.path(store.folder())));
                    None
                }
            });
        Unfinished { newest, unreadable }
    }

    fn newest_save(&self) -> Result<Location, Error> {
        let mut saves = self.host.store.list()?.into_iter();
        saves.find(|save| !save.is_autosave() && !save.is_backup()).ok_or_else(|| {
            Error::new("Nothing is saved yet. `save` makes a save, and `resume` opens an autosave.")
        })
    }

    fn locate(&self, name: &str) -> Result<Location, Error> {
        Location::parse(name).map(|location| self.host.store.find(location))
    }

    fn bring_back(
        &mut self,
        location: &Location,
        helped: bool,
        reply: &mut Reply,
    ) -> Result<Trace, Refusal> {
        // Claimed before it is read. If another game holds the slot, this one gets its own later.
        let ours = self.host.attended && location.is_autosave();
        let slot = ours.then(|| self.host.store.claim(location).ok().flatten()).flatten();
        let Loaded { mut play, lost_journal } =
            self.host.store.load(location, &self.registry).map_err(load_refused)?;
        play.helped |= helped;
        reply.fire(rule::LOAD);
        let session = Session { slot, ..Session::new(play) };
        self.take_up(session, &format!("Loaded {location}"), reply);
        if lost_journal {
            reply.fire(rule::LOST_JOURNAL);
            reply.gap();
            reply.say("The moves in this save do not lead to its state, so they cannot be undone.");
        }
        Ok(Trace::State)
    }

    fn take_up(&mut self, session: Session, news: &str, reply: &mut Reply) {
        self.make_way(reply);
        let deal = &session.play.deal;
        reply.heading(format_args!("{news}: {} (seed {})", deal.listing.title, deal.seed));
        reply.gap();
        self.session = Some(session);
        self.show(reply);
    }

    pub(super) fn saves(&self, reply: &mut Reply) -> Result<Trace, Refusal> {
        let store = &self.host.store;
        let saves = store.list().map_err(|error| Refusal::new(rule::SAVES, error))?;
        reply.fire(rule::SAVES);
        let folder = shown(store.folder());
        match saves.is_empty() {
            true => reply.say(format_args!("There are no saves in {folder} yet.")),
            false => reply.say(format_args!("Saves in {folder}, newest first:")),
        }
        for save in saves {
            match store.summary(&save, &self.registry) {
                Ok(summary) => reply.entry(save, told(&summary)),
                Err(fault) => reply.entry(save, format_args!("Cannot be loaded: {fault}")),
            }
        }
        Ok(Trace::LeftOut(Word::Saves))
    }
}

fn told(Summary { listing, seed, status, moves, .. }: &Summary) -> String {
    let stage = match status {
        Status::Playing => "at",
        Status::Won => "won at",
        Status::Lost => "lost at",
    };
    format!("{} (seed {seed}), {stage} turn {moves}", listing.title)
}

fn load_refused(error: Error) -> Refusal {
    Refusal::new(rule::LOAD_REFUSED, error)
}
