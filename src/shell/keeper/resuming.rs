//! Unfinished games: what a player calls one, and `resume`.

use std::collections::BTreeSet;

use super::Keeper;
use crate::engine::{Deal, Listing, Refusal, Reply, Seed, Status};
use crate::keep::{Kept, Record};
use crate::shell::input::{Guide, Request, game_named, line};
use crate::shell::rule;
use crate::shell::table::Table;

/// An unfinished game, and what `resume` and `delete` call it.
pub(crate) struct Unfinished {
    pub name: String,
    pub kept: Kept,
}

impl Keeper {
    /// The unfinished games that have been begun, newest first: `all`, or the newest of each deal.
    pub fn unfinished(&self, table: &Table, all: bool) -> Vec<Unfinished> {
        let (kept, mut deals) = (self.players_attempts(table).unfinished(None), BTreeSet::new());
        let begun = kept.iter().filter(|it| !it.record.is_blank());
        let listed = begun.filter(|it| deals.insert((it.record.puzzle(), &it.record.table)) || all);
        let name = |it: &Kept| name_among(&it.record, &kept, str::to_owned);
        listed.map(|it| Unfinished { name: name(it), kept: it.clone() }).collect()
    }

    /// The game that `argument` names by its seed, if it does. A finished one comes last.
    pub fn named(&self, argument: &str, table: &Table) -> Result<Option<Kept>, Refusal> {
        let guide = Guide { registry: &table.registry, current: None };
        let Ok(request) = Request::parse(argument, guide) else { return Ok(None) };
        let Some(seed) = request.value("seed") else { return Ok(None) };
        let today = Seed::of_date(self.host.clock.today());
        let seed = if seed.eq_ignore_ascii_case("today") { Ok(today) } else { seed.parse() };
        let game = game_named(&table.registry, &request.game, "resume")?.map(|game| game.id);
        let mut kept = self.attempts(table).list(game);
        kept.retain(|it| {
            Ok(&it.record.seed) == seed.as_ref() && it.is_finished == it.record.is_over()
        });
        kept.sort_by_key(|it| it.is_finished);
        let fits = |it: &&Kept| {
            request.options.iter().all(|(name, value)| match name.as_str() {
                "seed" => true,
                "attempt" => value.parse() == Ok(number_among(&it.record, &kept)),
                _ => format!("{} ", it.record.deal).contains(&format!("--{name} {value}")),
            })
        };
        let none = "There is no such unfinished game. `saves all` lists what there is.";
        kept.iter().find(fits).cloned().map(Some).ok_or(Refusal::new(rule::NO_RESUME, none))
    }

    /// The save that `resume` would load, if `argument` names one and no game.
    pub fn save_to_resume(&self, argument: &str, table: &Table) -> Option<String> {
        let (saves, name) = (&self.store.saves, line::unquoted(argument));
        // A save comes before a game of the same name, since a bare `save` makes just such a one.
        let is_save = saves.find(name).is_ok_and(|it| saves.shelf.holds(it.key()));
        let is_game = name.is_empty()
            || table.registry.called(name).is_some()
            || !matches!(self.named(argument, table), Ok(None));
        (is_save || !is_game).then(|| name.into())
    }

    pub fn resume(
        &self,
        argument: &str,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let game = table.registry.called(line::unquoted(argument));
        if let Some(name) = self.save_to_resume(argument, table) {
            self.load(&name, table, reply)?;
            if table.aside.is_empty() {
                self.offer_unfinished(game, table, reply);
            }
            return Ok(());
        }
        let kept = match self.named(argument, table)? {
            Some(kept) => kept,
            None => self.likeliest_other(game, table, reply)?,
        };
        reply.fire(rule::RESUME);
        self.take_up(&kept, table, reply)
    }

    /// Makes one of the listed games the current one.
    pub fn take_up(
        &self,
        kept: &Kept,
        table: &mut Table,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let attempt = self.attempts(table).resume(kept);
        let attempt = attempt.map_err(|error| Refusal::new(rule::LOAD_REFUSED, error))?;
        table.take_up(attempt, "Resumed", reply);
        Ok(())
    }

    /// The game last set aside, or else the newest but the current one.
    fn likeliest_other(
        &self,
        game: Option<Listing>,
        table: &Table,
        reply: &mut Reply,
    ) -> Result<Kept, Refusal> {
        let (id, others) = (game.map(|game| game.id), self.others(game, table));
        let set_aside =
            |it: &&Kept| table.aside.last().is_some_and(|last| last.record.leads_to(&it.record));
        let found = others.iter().find(set_aside).or_else(|| likeliest(&others));
        let (_, damaged) = self.store.survey(id);
        let damage =
            damaged.into_iter().next().map(|(at, why)| self.store.saves.unloadable(&at, why));
        match (found, damage) {
            (Some(found), damage) => {
                damage.into_iter().for_each(|error| reply.warn(error, "Another game is resumed."));
                reply.gap();
                Ok(found.clone())
            }
            (None, Some(error)) => Err(Refusal::new(rule::LOAD_REFUSED, error)),
            (None, None) => Err(nothing_to_resume(id, table)),
        }
    }

    /// The unfinished games, but for the one in play.
    fn others(&self, game: Option<Listing>, table: &Table) -> Vec<Kept> {
        let mut kept = self.attempts(table).unfinished(game.map(|game| game.id));
        kept.retain(|it| {
            table.current.as_ref().is_none_or(|ours| !it.record.leads_to(&ours.record))
        });
        kept
    }

    /// Makes an unfinished game of `deal` the current one, if one has been begun.
    pub fn resume_deal(&self, deal: &Deal, table: &mut Table, reply: &mut Reply) -> bool {
        let attempts = self.attempts(table);
        let mut kept = attempts.unfinished(Some(deal.listing.id));
        kept.retain(|it| it.record.seed == deal.seed && !it.record.is_blank());
        kept.sort_by_key(|it| it.record.helped);
        let found = kept.iter().flat_map(|it| attempts.resume(it)).find(|it| it.play.is_of(deal));
        found.map(|attempt| table.take_up(attempt, "Resumed", reply)).is_some()
    }

    /// Points a person to the newest unfinished game, or to the newest of one `game`.
    pub fn offer_unfinished(&self, game: Option<Listing>, table: &Table, reply: &mut Reply) {
        let others = if self.host.attended { self.others(None, table) } else { Vec::new() };
        let fits =
            |it: &&Kept| !it.record.is_blank() && game.is_none_or(|game| game.id == it.listing.id);
        let Some(kept) = others.iter().find(fits) else { return };
        let command = match likeliest(&others).is_some_and(|it| it.record == kept.record) {
            true => "resume".into(),
            false => format!("resume {}", name_among(&kept.record, &others, str::to_owned)),
        };
        let game = told(kept.listing, &kept.record.seed, kept.record.status, kept.turn);
        reply.gap();
        reply.say(format_args!("You left a game unfinished: {game}. `{command}` picks it up."));
        reply.offers.push(command);
    }
}

/// The newest that has been begun, or else the newest.
pub fn likeliest(unfinished: &[Kept]) -> Option<&Kept> {
    unfinished.iter().min_by_key(|it| it.record.is_blank())
}

/// Such as `key --seed 7`, with `--attempt 2` if that is not enough.
pub fn name_among(record: &Record, unfinished: &[Kept], quoted: fn(&str) -> String) -> String {
    let seed = quoted(&record.seed.to_string());
    let has_twin =
        unfinished.iter().any(|it| it.record.puzzle() == record.puzzle() && it.record != *record);
    let number = has_twin.then(|| format!(" --attempt {}", number_among(record, unfinished)));
    let number = number.unwrap_or_default();
    format!(
        "{} --seed{}{seed}{number}",
        record.game,
        if seed.starts_with("--") { '=' } else { ' ' }
    )
}

/// Attempts at one seed are numbered as they were begun, so that a move changes no number.
fn number_among(record: &Record, kept: &[Kept]) -> usize {
    let order = |it: &Record| (it.is_over(), it.begun, it.id.clone(), it.trail.clone());
    let twins = kept.iter().map(|it| &it.record).filter(|it| it.puzzle() == record.puzzle());
    1 + twins.filter(|it| order(it) < order(record)).count()
}

fn nothing_to_resume(game: Option<&str>, table: &Table) -> Refusal {
    let in_play = table.current.as_ref().filter(|it| it.is_playing()).map(|it| &*it.record.game);
    let what = match game {
        None => "unfinished game".into(),
        Some(id) if in_play == game => format!("other game of `{id}`"),
        Some(id) => format!("unfinished game of `{id}`"),
    };
    let play = game.unwrap_or("GAME");
    let reason = format_args!(
        "There is no {what} to resume. `saves` lists the saves, and `play {play}` starts a game."
    );
    Refusal::new(rule::NO_RESUME, reason)
}

pub fn told(game: Listing, seed: &Seed, status: Status, turn: usize) -> String {
    let stage = match status {
        Status::Playing => "at",
        Status::Won => "finished, won at",
        Status::Lost => "finished, lost at",
    };
    format!("{} (seed {seed}), {stage} turn {turn}", game.title)
}
