//! `daily`: the deal of each game whose seed is today's date.
//!
//! Nothing is kept for it alone. How a day stands, and every streak, is read from the score book.

use chrono::NaiveDate;

use super::saving::take_up;
use super::share::outcome;
use super::streak::Streak;
use super::table::{Session, Table};
use super::{Keeper, Request, Shell, Trace, Word, rule};
use crate::engine::{Listing, Refusal, Reply, Seed, Status};
use crate::save::{Record, ScoreBook};
use crate::storage::Location;

/// How one game's daily stands.
pub(super) enum Standing<'a> {
    Unplayed,
    /// Its deal was first seen in some way that does not count.
    Spoilt,
    Begun(&'a Record),
    Finished(&'a Record),
}

impl<'a> Standing<'a> {
    pub fn of(game: Listing, date: NaiveDate, book: &'a ScoreBook) -> Self {
        match book.dailies().find(|(day, record)| *day == date && record.game == game.id) {
            Some((_, record)) if record.status == Status::Playing => Self::Begun(record),
            Some((_, record)) => Self::Finished(record),
            None if book.attempts_at(game.id, &seed_of(date)).next().is_some() => Self::Spoilt,
            None => Self::Unplayed,
        }
    }
}

fn seed_of(date: NaiveDate) -> Seed {
    Seed::Word(date.to_string())
}

/// The date whose daily games have this seed.
pub(super) fn date_of(seed: &Seed) -> Option<NaiveDate> {
    let Seed::Word(word) = seed else { return None };
    word.parse().ok().filter(|date| seed_of(*date) == *seed)
}

impl Shell {
    pub(super) fn daily(&mut self, name: &str, reply: &mut Reply) -> Result<Trace, Refusal> {
        let Some(game) = self.registry.named(name, "daily")? else {
            self.keeper.list_dailies(reply)?;
            return Ok(Trace::LeftOut(Word::Daily));
        };
        reply.fire(rule::DAILY);
        let today = self.dealer.clock.today();
        // A script is always dealt the game. A damaged book is warned of once play begins.
        let book = self.keeper.attended.then(|| self.keeper.store.scores().ok()).flatten();
        match book.as_ref().map_or(Standing::Unplayed, |book| Standing::of(game, today, book)) {
            Standing::Finished(record) => {
                reply.say(format_args!(
                    "You have played today's game. There is a new one tomorrow, and `play {}` \
                     deals another now.",
                    game.id
                ));
                self.keeper.offer_lines(record, self.table.program, reply);
                return Ok(Trace::LeftOut(Word::Daily));
            }
            Standing::Begun(record) if self.keeper.go_back_to(record, &mut self.table, reply) => {
                return Ok(Trace::State);
            }
            Standing::Begun(_) => {
                reply.aside("Your first attempt is no longer kept, so this one is only practice.");
            }
            Standing::Spoilt => reply.aside("Today's game is only practice for you."),
            Standing::Unplayed => {}
        }
        let options = game.options.iter().filter_map(|it| Some((it.name.into(), it.daily?.into())));
        let options = options.chain([("seed".into(), today.to_string())]).collect();
        self.play(&Request { game: game.id.into(), options }, reply)?;
        if let Some(session) = self.table.session_mut() {
            session.attempt.is_daily = true;
        }
        Ok(Trace::accepted(Word::Play, &self.table))
    }
}

impl Keeper {
    fn list_dailies(&self, reply: &mut Reply) -> Result<(), Refusal> {
        let book = self.store.scores().map_err(|error| Refusal::new(rule::DAILY, error))?;
        let (today, games) = (self.clock.today(), self.store.registry().listings());
        reply.fire(rule::DAILY);
        reply.heading(format_args!("The daily games for {today}"));
        reply.gap();
        let mut next = None;
        for &game in games {
            let standing = Standing::of(game, today, &book);
            if matches!(standing, Standing::Unplayed | Standing::Begun(_)) {
                next.get_or_insert(game.id);
            }
            let mut news = match standing {
                Standing::Unplayed => "Not played yet.".into(),
                Standing::Spoilt => "Only practice, since its deal was seen before.".into(),
                Standing::Begun(record) if record.helped => "Begun, with help.".into(),
                Standing::Begun(_) => "Begun.".into(),
                Standing::Finished(record) => outcome(record),
            };
            let streak = self.streak(Some(game.id), &book);
            if streak.best > 0 {
                news += &format!(" Streak: {streak}.");
            }
            let yesterday = today.pred_opt().map(|date| Standing::of(game, date, &book));
            if let Some(Standing::Begun(record)) = yesterday
                && let Some(autosave) = self.autosave_of(record)
            {
                news += &format!(" `resume {autosave}` finishes yesterday's.");
            }
            reply.entry(game.id, news);
        }
        reply.gap();
        reply.say(format_args!("Streak in any game: {}.", self.streak(None, &book)));
        reply.say("Only a first attempt counts, and a streak needs a win without help.");
        match next {
            Some(id) => reply.say(format_args!("Type `daily` and a name, as in `daily {id}`.")),
            None => reply.say("That is all for today. There are new games tomorrow."),
        }
        Ok(())
    }

    /// The streak in one game, or in any.
    pub(super) fn streak(&self, game: Option<&str>, book: &ScoreBook) -> Streak {
        let dailies = book.dailies().map(|(_, record)| record);
        Streak::of(dailies.filter(|it| game.is_none_or(|id| id == it.game)), self.clock.stamp())
    }

    /// Makes an unfinished attempt the current game, if it is still kept anywhere.
    fn go_back_to(&mut self, record: &Record, table: &mut Table, reply: &mut Reply) -> bool {
        let is_it = |session: &Session| session.record().is_same_attempt(record);
        let stranded = self.stranded.iter().position(is_it).map(|at| self.stranded.remove(at));
        if let Some(session) = stranded.or_else(|| table.take_if(is_it)) {
            take_up(session, "Resumed", table, reply);
            return true;
        }
        let autosave = self.autosave_of(record);
        autosave.is_some_and(|autosave| self.bring_back(&autosave, false, table, reply).is_ok())
    }

    /// The autosave of an attempt, unless it is deleted or another game has taken it over.
    fn autosave_of(&self, record: &Record) -> Option<Location> {
        let named = self.names().into_iter().find(|name| record.autosave.as_ref() == Some(name));
        named
            .map(Location::Name)
            .filter(|it| self.store.summary(it).is_ok_and(|it| it.id == record.id))
    }
}
