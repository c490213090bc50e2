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

/// How many unfinished dailies of each game a small shelf keeps.
const UNFINISHED_KEPT: usize = 10;

/// How one game's daily stands.
pub(super) enum Standing<'a> {
    Unplayed,
    /// It was dealt on its date, and left with no move.
    Dealt(&'a Record),
    /// Its deal was first seen in some way that does not count.
    Spoilt,
    Begun(&'a Record),
    Finished(&'a Record),
}

impl<'a> Standing<'a> {
    pub fn of(game: &str, date: NaiveDate, book: &'a ScoreBook) -> Self {
        match book.dailies().find(|(day, record)| *day == date && record.game == game) {
            Some((_, record)) if record.status == Status::Playing => Self::Begun(record),
            Some((_, record)) => Self::Finished(record),
            None if book.attempts_at(game, &seed_of(date)).next().is_some() => Self::Spoilt,
            None => (book.bare_daily(game, date))
                .map_or(Self::Unplayed, |place| Self::Dealt(&book.records[place])),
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
    pub(super) fn daily(&mut self, asked: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        let Some(game) = self.registry.named(&asked.game, "daily")? else {
            self.keeper.list_dailies(reply)?;
            return Ok(Trace::LeftOut(Word::Daily));
        };
        let today = self.dealer.clock.today();
        let options = game.options.iter().filter_map(|it| Some((it.name.into(), it.daily?.into())));
        let options = options.chain([("seed".into(), today.to_string())]).collect();
        let request = Request { game: game.id.into(), options };
        for (name, value) in &asked.options {
            let is_today = name == "seed" && value.eq_ignore_ascii_case("today");
            if !is_today && !request.value(name).is_some_and(|it| it.eq_ignore_ascii_case(value)) {
                let reason = format!(
                    "The daily is the same for everyone, so `--{name}` cannot change it. \
                     `daily {0}` deals it, and `play {0}` takes options.",
                    game.id
                );
                return Err(Refusal::new(rule::BAD_PLAY, reason));
            }
        }
        reply.fire(rule::DAILY);
        // A script is always dealt the game. A damaged book is warned of once play begins.
        let book = self.keeper.attended.then(|| self.keeper.book().ok()).flatten();
        match book.as_ref().map_or(Standing::Unplayed, |book| Standing::of(game.id, today, book)) {
            Standing::Finished(record) => {
                reply.say(format_args!(
                    "You have played today's game. There is a new one tomorrow, and `{}` \
                     deals another now.",
                    game.like_the_daily()
                ));
                self.keeper.offer_lines(record, self.table.program, reply);
                self.keeper.tell_of_waiting_result(reply);
                return Ok(Trace::LeftOut(Word::Daily));
            }
            Standing::Begun(record) if self.keeper.go_back_to(record, &mut self.table, reply) => {
                return Ok(Trace::State);
            }
            Standing::Begun(_) => {
                reply.aside("Your first attempt is no longer kept, so this one is only practice.");
            }
            Standing::Spoilt => reply.aside("Today's game is only practice for you."),
            Standing::Unplayed | Standing::Dealt(_) => {}
        }
        self.play(&request, reply)?;
        if let Some(session) = self.table.session_mut() {
            session.attempt.is_daily = true;
        }
        Ok(Trace::accepted(Word::Play, &self.table))
    }
}

impl Keeper {
    fn list_dailies(&self, reply: &mut Reply) -> Result<(), Refusal> {
        let book = self.book().map_err(|error| Refusal::new(rule::DAILY, error))?;
        let (today, games) = (self.clock.today(), self.store.registry().listings());
        reply.fire(rule::DAILY);
        reply.heading(format_args!("The daily games for {today}"));
        reply.gap();
        let mut next = None;
        for &game in games {
            let standing = Standing::of(game.id, today, &book);
            if matches!(standing, Standing::Unplayed | Standing::Dealt(_) | Standing::Begun(_)) {
                next.get_or_insert(game.id);
            }
            let mut news = match standing {
                Standing::Unplayed | Standing::Dealt(_) => "Not played yet.".into(),
                Standing::Spoilt => "Only practice, since its deal was seen before.".into(),
                Standing::Begun(record) if record.helped => "Begun, with help.".into(),
                Standing::Begun(_) => "Begun.".into(),
                Standing::Finished(record) => outcome(record),
            };
            let streak = self.streak(Some(game.id), &book);
            if streak.best > 0 {
                news += &format!(" Streak: {streak}.");
            }
            let way_back = match today.pred_opt().map(|date| Standing::of(game.id, date, &book)) {
                Some(Standing::Begun(it)) => self.autosave_of(it).map(|it| format!("resume {it}")),
                Some(Standing::Dealt(record)) => Some(record.deal.clone()),
                _ => None,
            };
            if let Some(command) = way_back {
                news += &format!(" `{command}` finishes yesterday's.");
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
        self.tell_of_waiting_result(reply);
        Ok(())
    }

    /// The streak in one game, or in any.
    pub(super) fn streak(&self, game: Option<&str>, book: &ScoreBook) -> Streak {
        let yesterday = self.clock.today().pred_opt();
        let only_dealt =
            self.store.registry().ids().filter_map(|id| match Standing::of(id, yesterday?, book) {
                Standing::Dealt(record) => Some(record),
                _ => None,
            });
        let dailies = book.dailies().map(|(_, record)| record).chain(only_dealt);
        Streak::of(dailies.filter(|it| game.is_none_or(|id| id == it.game)), self.clock.stamp())
    }

    /// On a small shelf, lets go of all but the newest of a game's abandoned dailies.
    pub(super) fn drop_stale_dailies(&mut self, game: Listing, reply: &mut Reply) {
        let Some(book) = self.store.is_small().then(|| self.book().ok()).flatten() else { return };
        let is_daily = |save: &Location| {
            let kept = self.store.summary(save).ok().filter(|it| it.status == Status::Playing);
            kept.is_some_and(|kept| book.dailies().any(|(_, record)| record.id == kept.id))
        };
        let dailies = self.autosaves().filter(|it| it.is_autosave_of(game.id) && is_daily(it));
        let stale = dailies.skip(UNFINISHED_KEPT).filter_map(|save| self.store.claim(&save).ok());
        let mut stale: Vec<_> = stale.filter(|slot| !slot.is_shared()).collect();
        stale.retain(|slot| self.store.delete(&slot.location, slot.seen).is_ok());
        if !stale.is_empty() {
            reply.aside(format_args!(
                "To make room, only your last {UNFINISHED_KEPT} unfinished dailies of this game are \
                 kept. The score book still has the others."
            ));
        }
    }

    /// Makes an unfinished attempt the current game, if it is still kept anywhere.
    fn go_back_to(&mut self, record: &Record, table: &mut Table, reply: &mut Reply) -> bool {
        let is_it = |session: &Session| session.record().is_same_attempt(record);
        self.catch_up(table);
        if let Some(session) = self.take_open(is_it, table) {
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
