//! `resume`: finding the unfinished game that the player most likely means.

use super::saving::{load_refused, take_up, told};
use super::table::{Session, Table};
use super::{Keeper, rule};
use crate::engine::{Deal, Listing, Refusal, Reply, Status};
use crate::save::Summary;
use crate::storage::{Error, Location};

/// The lobby looks no further back for a game to offer, so that it opens as fast beside any number.
const OFFERED_FROM: usize = 20;

/// What some autosaves have for `resume`.
#[derive(Default)]
struct Unfinished {
    /// The newest with a move in it, or failing that the newest.
    best: Option<(Location, Summary)>,
    /// Why one that might have come first cannot be loaded.
    unreadable: Option<Error>,
}

impl Keeper {
    pub fn resume(
        &mut self,
        name: &str,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        self.catch_up(table);
        if name.is_empty() {
            return self.resume_newest(None, table, reply);
        }
        let (found, game) = (self.store.find(name), self.store.registry().called(name));
        // A save comes before a game of the same name, since a bare `save` makes just such a one.
        match found {
            Ok(location) if game.is_none() || self.store.holds(&location) => {
                self.resume_save(&location, game, table, reply)
            }
            Err(error) if game.is_none() => Err(load_refused(error)),
            _ => self.resume_newest(game, table, reply),
        }
    }

    fn resume_newest(
        &mut self,
        game: Option<Listing>,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let fits = |session: &Session| game.is_none_or(|it| it.id == session.play.deal.listing.id);
        // Whatever is stranded could be reached in no other way, so a game's name leads there first.
        let stranded = self.stranded.iter().position(fits);
        let stranded = stranded.filter(|_| game.is_some() || table.set_aside().is_none());
        let open = stranded.map(|place| self.stranded.remove(place));
        if let Some(session) = open.or_else(|| table.take_set_aside_if(fits)) {
            reply.fire(rule::RESUME);
            take_up(session, "Resumed", table, reply);
            return Ok(());
        }

        let Unfinished { best, unreadable } = self.unfinished(self.other_autosaves(game, table));
        let Some((location, _)) = best else {
            return Err(unreadable.map_or_else(|| nothing_to_resume(game, table), load_refused));
        };
        reply.fire(rule::RESUME);
        if let Some(error) = unreadable {
            reply.error(format_args!("Warning: {error} An older game is resumed instead."));
            reply.gap();
        }
        self.bring_back(&location, false, table, reply)
    }

    /// `namesake` is the game that the save shares its name with.
    fn resume_save(
        &self,
        location: &Location,
        namesake: Option<Listing>,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        // A second copy of an open game would need a second autosave.
        let is_there = |session: &Session| session.keeping.autosave() == Some(location);
        if let Some(session) = table.take_if(is_there) {
            reply.fire(rule::LOAD);
            take_up(session, &format!("Loaded {location}"), table, reply);
            return Ok(());
        }
        // A save made by hand can be gone back to at will, whatever the command is called.
        let by_hand = !location.is_autosave();
        self.bring_back(location, by_hand, table, reply)?;
        if by_hand && table.set_aside().is_none() {
            self.offer_unfinished(namesake, table, reply);
        }
        Ok(())
    }

    /// Makes an unfinished game of `deal` the current one, if there is one with a move in it.
    pub fn resume_deal(&mut self, deal: &Deal, table: &mut Table, reply: &mut Reply) -> bool {
        self.catch_up(table);
        let is_it = |it: &Session| it.is_playing() && it.play.has_progress() && it.play.is_of(deal);
        let has_seed = |save: &Location| {
            self.store.summary(save).is_ok_and(|kept| kept.seed.key() == deal.seed.key())
        };
        let kept = self.autosaves().filter(|it| it.is_autosave_of(deal.listing.id) && has_seed(it));
        let kept: Vec<Location> = kept.collect();
        let Some(session) = self.take_open(is_it, table).or_else(|| {
            let sessions = kept.iter().filter_map(|save| Some(self.open_save(save, false).ok()?.0));
            sessions.filter(is_it).min_by_key(|session| session.play.helped)
        }) else {
            return false;
        };
        take_up(session, "Resumed", table, reply);
        true
    }

    /// Takes a game that is open in this window, if it is the one wanted.
    pub(super) fn take_open(
        &mut self,
        is_it: impl Fn(&Session) -> bool,
        table: &mut Table,
    ) -> Option<Session> {
        let stranded = self.stranded.iter().position(&is_it).map(|at| self.stranded.remove(at));
        stranded.or_else(|| table.take_if(is_it))
    }

    /// Points a person to the newest unfinished game, or to the newest of one `game`.
    pub fn offer_unfinished(&self, game: Option<Listing>, table: &Table, reply: &mut Reply) {
        if !self.attended {
            return;
        }
        let newest = self.other_autosaves(game, table).take(OFFERED_FROM);
        let best = self.unfinished(newest).best.filter(|(_, summary)| summary.has_progress);
        let Some((location, summary)) = best else { return };
        let name = match game.is_none() || self.resumed_next().as_ref() == Some(&location) {
            true => String::new(),
            false => format!(" {}", location.argument()),
        };
        reply.gap();
        reply.say(format_args!(
            "You left a game unfinished: {}. `resume{name}` picks it up.",
            told(&summary)
        ));
    }

    /// The autosave that a bare `resume` would open in a new run.
    pub(super) fn resumed_next(&self) -> Option<Location> {
        self.unfinished(self.autosaves()).best.map(|(location, _)| location)
    }

    /// Newest first.
    pub(super) fn autosaves(&self) -> impl Iterator<Item = Location> {
        self.names().into_iter().map(Location::Name).filter(Location::is_autosave)
    }

    /// Those of `game`, or of any, but for that of the game in play.
    fn other_autosaves(
        &self,
        game: Option<Listing>,
        table: &Table,
    ) -> impl Iterator<Item = Location> {
        let current = table.session().and_then(|session| session.keeping.autosave());
        self.autosaves().filter(move |save| {
            Some(save) != current && game.is_none_or(|game| save.is_autosave_of(game.id))
        })
    }

    fn unfinished(&self, autosaves: impl Iterator<Item = Location>) -> Unfinished {
        let mut found = Unfinished::default();
        for save in autosaves {
            match self.store.summary(&save) {
                Ok(summary) if summary.status != Status::Playing => {}
                Ok(summary) if summary.has_progress => {
                    return Unfinished { best: Some((save, summary)), ..found };
                }
                Ok(summary) => found.best = found.best.or(Some((save, summary))),
                Err(fault) => {
                    found.unreadable.get_or_insert_with(|| self.store.unloadable(&save, fault));
                }
            }
        }
        found
    }
}

fn nothing_to_resume(game: Option<Listing>, table: &Table) -> Refusal {
    let in_play = table.session().filter(|it| it.is_playing()).map(|it| it.play.deal.listing.id);
    let (what, id) = match game {
        None => ("unfinished game".into(), "GAME"),
        Some(Listing { id, .. }) if in_play == Some(id) => (format!("other game of `{id}`"), id),
        Some(Listing { id, .. }) => (format!("unfinished game of `{id}`"), id),
    };
    Refusal::new(
        rule::NO_RESUME,
        format_args!(
            "There is no {what} to resume. `saves` lists the saves, and `play {id}` starts a game."
        ),
    )
}
