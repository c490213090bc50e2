//! `resume`: finding the unfinished game that the player most likely means.

use super::Saver;
use super::saving::{load_refused, told};
use crate::engine::{Deal, Listing, Refusal, Reply, Status};
use crate::save::Summary;
use crate::shell::rule;
use crate::shell::table::{Session, Table};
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

impl Saver {
    pub fn resume(&self, name: &str, table: &mut Table, reply: &mut Reply) -> Result<(), Refusal> {
        self.catch_up(table);
        if name.is_empty() {
            return self.resume_newest(None, table, reply);
        }
        let (found, game) = (self.store.find(name), self.store.registry.called(name));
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
        &self,
        game: Option<Listing>,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let fits = |session: &Session| game.is_none_or(|it| it.id == session.play.deal.listing.id);
        // Whatever is stranded could be reached in no other way, so a game's name leads there first.
        let may_be_stranded = game.is_some() || table.set_aside.is_none();
        let stranded = table.take_stranded(|session| may_be_stranded && fits(session));
        if let Some(session) = stranded.or_else(|| table.set_aside.take_if(|it| fits(it))) {
            reply.fire(rule::RESUME);
            table.take_up(session, "Resumed", reply);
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
        let is_there = |session: &Session| session.autosave() == Some(location);
        if let Some(session) = table.take(is_there) {
            reply.fire(rule::LOAD);
            table.take_up(session, &format!("Loaded {location}"), reply);
            return Ok(());
        }
        // A save made by hand can be gone back to at will, whatever the command is called.
        let by_hand = !location.is_autosave();
        self.bring_back(location, by_hand, table, reply)?;
        if by_hand && table.set_aside.is_none() {
            self.offer_unfinished(namesake, table, reply);
        }
        Ok(())
    }

    /// Makes an unfinished game of `deal` the current one, if there is one with a move in it.
    pub fn resume_deal(&self, deal: &Deal, table: &mut Table, reply: &mut Reply) -> bool {
        self.catch_up(table);
        let is_it = |it: &Session| it.is_playing() && it.play.has_progress() && it.play.is_of(deal);
        let kept = self.store.autosaves_of(deal.listing.id);
        let kept = kept.filter(|(_, summary)| summary.seed.key() == deal.seed.key());
        let kept = kept.filter_map(|(save, _)| Some(self.open_save(&save, false).ok()?.0));
        let found =
            table.take(is_it).or_else(|| kept.filter(is_it).min_by_key(|it| it.play.helped));
        found.map(|session| table.take_up(session, "Resumed", reply)).is_some()
    }

    /// Points a person to the newest unfinished game, or to the newest of one `game`.
    pub fn offer_unfinished(&self, game: Option<Listing>, table: &Table, reply: &mut Reply) {
        if !self.host.attended {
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
        reply.offers.push(format!("resume{name}"));
    }

    /// The autosave that a bare `resume` would open in a new run.
    pub(super) fn resumed_next(&self) -> Option<Location> {
        self.unfinished(self.store.autosaves()).best.map(|(location, _)| location)
    }

    /// The autosaves of `game`, or of any, but for that of the game in play.
    fn other_autosaves(
        &self,
        game: Option<Listing>,
        table: &Table,
    ) -> impl Iterator<Item = Location> {
        let current = table.session.as_ref().and_then(|session| session.autosave());
        self.store.autosaves().filter(move |save| {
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
    let in_play =
        table.session.as_ref().filter(|it| it.is_playing()).map(|it| it.play.deal.listing.id);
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
