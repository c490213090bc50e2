//! `resume`: finding the unfinished game that the player means.

use super::Keeper;
use crate::engine::{Deal, Listing, Refusal, Reply, Seed, Status};
use crate::keep::Kept;
use crate::shell::input::{Guide, Request, game_named, line};
use crate::shell::rule;
use crate::shell::table::Table;

impl Keeper {
    /// The game that `argument` names by its seed, if it does. A finished one comes last.
    pub fn named(&self, argument: &str, table: &Table) -> Option<Result<Kept, Refusal>> {
        let request = Request::parse(argument, Guide { registry: &table.registry, current: None });
        let request = request.ok().filter(|request| request.value("seed").is_some())?;
        let fits = |it: &Kept| {
            request.options.iter().all(|(name, value)| match (name.as_str(), value.as_str()) {
                ("seed", "today") => it.record.seed == Seed::of_date(self.host.clock.today()),
                ("seed", _) => value.parse().as_ref() == Ok(&it.record.seed),
                ("attempt", _) => value.parse() == Ok(it.number.unwrap_or(1)),
                _ => it.record.deal.contains(&format!("--{name} {value}")),
            })
        };
        let none = "There is no such unfinished game. `saves all` lists what there is.";
        Some(game_named(&table.registry, &request.game, "resume").and_then(|game| {
            let kept = self.attempts(table).list(game.map(|game| game.id)).into_iter().filter(fits);
            let kept = kept.filter(|it| !it.is_finished || it.record.is_over());
            kept.min_by_key(|it| it.is_finished).ok_or(Refusal::new(rule::NO_RESUME, none))
        }))
    }

    /// Whether `resume` would take `argument` for a save, and not for a game.
    pub fn names_a_save(&self, argument: &str, table: &Table) -> bool {
        let (saves, name) = (&self.store.saves, line::unquoted(argument));
        let is_game = name.is_empty() || table.registry.called(name).is_some();
        // A save comes before a game of the same name, since a bare `save` makes just such a one.
        saves.find(name).is_ok_and(|it| saves.shelf.holds(it.key()))
            || !is_game && self.named(argument, table).is_none()
    }

    pub fn resume(&self, what: &str, table: &mut Table, reply: &mut Reply) -> Result<(), Refusal> {
        let game = table.registry.called(line::unquoted(what)).map(|game| game.id);
        if self.names_a_save(what, table) {
            self.load(line::unquoted(what), table, reply)?;
            if table.aside.is_empty() {
                self.offer_unfinished(game, table, reply);
            }
            return Ok(());
        }
        let kept = self.named(what, table).unwrap_or_else(|| self.likeliest(game, table, reply))?;
        self.take_up(&kept, table, reply).map(|()| reply.fire(rule::RESUME))
    }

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

    fn likeliest(
        &self,
        id: Option<&str>,
        table: &Table,
        reply: &mut Reply,
    ) -> Result<Kept, Refusal> {
        let damaged = self.store.survey(id).1.into_iter().next();
        let damage = damaged.map(|(file, fault)| self.store.saves.unloadable(&file, fault));
        match (self.others(id, table).into_iter().next(), damage) {
            (Some(found), damage) => {
                damage.into_iter().for_each(|error| reply.warn(error, "Another game is resumed."));
                reply.gap();
                Ok(found)
            }
            (None, Some(error)) => Err(Refusal::new(rule::LOAD_REFUSED, error)),
            (None, None) => {
                let kind = id.map(|id| format!(" of `{id}`")).unwrap_or_default();
                let reason = format_args!(
                    "There is no unfinished game{kind} to go back to. `saves` lists the saves, and \
                     `play {}` starts a game.",
                    id.unwrap_or("GAME")
                );
                Err(Refusal::new(rule::NO_RESUME, reason))
            }
        }
    }

    /// The unfinished games besides the one in play. The one last set aside comes first.
    fn others(&self, game: Option<&str>, table: &Table) -> Vec<Kept> {
        let mut kept = self.attempts(table).unfinished(game);
        kept.retain(|it| table.current.iter().all(|ours| !it.record.leads_to(&ours.record)));
        kept.sort_by_key(|it| {
            table.aside.last().is_none_or(|last| !last.record.leads_to(&it.record))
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
    pub fn offer_unfinished(&self, game: Option<&str>, table: &Table, reply: &mut Reply) {
        let others = if self.host.attended { self.others(None, table) } else { Vec::new() };
        let fits = |it: &&Kept| !it.record.is_blank() && game.is_none_or(|id| id == it.listing.id);
        let Some(kept) = others.iter().find(fits) else { return };
        let command = way_back(kept, &others);
        let game = told(kept.listing, &kept.record.seed, kept.record.status, kept.turn);
        reply.gap();
        reply.say(format_args!("You left a game unfinished: {game}. `{command}` picks it up."));
        reply.offers.push(command);
    }
}

/// The shortest command that resumes `kept`, which is one of those `listed`.
pub fn way_back(kept: &Kept, listed: &[Kept]) -> String {
    match listed.iter().find(|it| !it.is_finished) {
        Some(first) if first.record == kept.record => "resume".into(),
        _ => format!("resume {}", kept.name()),
    }
}

pub fn told(game: Listing, seed: &Seed, status: Status, turn: usize) -> String {
    let stage = match status {
        Status::Playing => "at",
        Status::Won => "finished, won at",
        Status::Lost => "finished, lost at",
    };
    format!("{} (seed {seed}), {stage} turn {turn}", game.title)
}
