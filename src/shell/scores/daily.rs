//! `daily`: the deal of each game whose seed is today's date.
//!
//! Nothing is kept for it alone. How a day stands, and every streak, is read from the score book.

use chrono::NaiveDate;

use super::Scorer;
use super::share::outcome;
use super::streak::Streak;
use crate::engine::{Listing, Refusal, Reply, Seed, Status};
use crate::save::{Record, ScoreBook};
use crate::shell::rule;
use crate::storage::Location;

/// How many unfinished dailies of each game a small shelf keeps.
const UNFINISHED_KEPT: usize = 10;

/// How one game's daily stands.
pub enum Standing<'a> {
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
            None if book.attempts_at(game, &Seed::of_date(date)).next().is_some() => Self::Spoilt,
            None => (book.bare_daily(game, date))
                .map_or(Self::Unplayed, |place| Self::Dealt(&book.records[place])),
        }
    }
}

/// One game's daily of today, in words.
pub(crate) struct Daily {
    pub game: Listing,
    pub news: String,
    pub streak: Option<String>,
    pub is_begun: bool,
    pub is_finished: bool,
    /// It can still count.
    is_open: bool,
    /// The command that finishes yesterday's.
    way_back: Option<String>,
}

impl Scorer {
    pub fn dailies(&self, book: &ScoreBook) -> Vec<Daily> {
        let today = self.host.clock.today();
        let daily = |&game: &Listing| {
            let standing = Standing::of(game.id, today, book);
            let news = match standing {
                Standing::Unplayed | Standing::Dealt(_) => "Not played yet.".into(),
                Standing::Spoilt => "Only practice, since its deal was seen before.".into(),
                Standing::Begun(record) if record.helped => "Begun, with help.".into(),
                Standing::Begun(_) => "Begun.".into(),
                Standing::Finished(record) => outcome(record),
            };
            let way_back = match today.pred_opt().map(|date| Standing::of(game.id, date, book)) {
                Some(Standing::Begun(it)) => self.autosave_of(it).map(|it| format!("resume {it}")),
                Some(Standing::Dealt(record)) => Some(record.deal.clone()),
                _ => None,
            };
            let streak = self.streak(Some(game.id), book);
            Daily {
                game,
                news,
                streak: (streak.best > 0).then(|| format!("Streak: {streak}.")),
                is_begun: matches!(standing, Standing::Begun(_)),
                is_finished: matches!(standing, Standing::Finished(_)),
                is_open: !matches!(standing, Standing::Spoilt | Standing::Finished(_)),
                way_back,
            }
        };
        self.saves.registry.listings().iter().map(daily).collect()
    }

    pub fn list_dailies(&self, reply: &mut Reply) -> Result<(), Refusal> {
        let book = self.book().map_err(|error| Refusal::new(rule::DAILY, error))?;
        reply.fire(rule::DAILY);
        reply.heading(format_args!("The daily games for {}", self.host.clock.today()));
        reply.gap();
        let dailies = self.dailies(&book);
        let next = dailies.iter().find(|daily| daily.is_open).map(|daily| daily.game.id);
        for Daily { game, news, streak, way_back, .. } in dailies {
            let way_back = way_back.map(|command| format!("`{command}` finishes yesterday's."));
            let sentences: Vec<_> = [Some(news), streak, way_back].into_iter().flatten().collect();
            reply.entry(game.id, sentences.join(" "));
        }
        reply.gap();
        reply.say(format_args!("Streak in any game: {}.", self.streak(None, &book)));
        reply.say("Only a first attempt counts, and a streak needs a win without help.");
        match next {
            Some(id) => reply.say(format_args!("Type `daily` and a name, as in `daily {id}`.")),
            None => reply.say("That is all for today. There are new games tomorrow."),
        }
        self.tell_of_waiting_result(reply);
        self.offer_dailies(reply);
        Ok(())
    }

    pub fn offer_dailies(&self, reply: &mut Reply) {
        reply.offers.extend(self.saves.registry.ids().map(|id| format!("daily {id}")));
    }

    /// The streak in one game, or in any.
    pub(super) fn streak(&self, game: Option<&str>, book: &ScoreBook) -> Streak {
        let yesterday = self.host.clock.today().pred_opt();
        let only_dealt =
            self.saves.registry.ids().filter_map(|id| match Standing::of(id, yesterday?, book) {
                Standing::Dealt(record) => Some(record),
                _ => None,
            });
        let dailies = book.dailies().map(|(_, record)| record).chain(only_dealt);
        Streak::of(
            dailies.filter(|it| game.is_none_or(|id| id == it.game)),
            self.host.clock.stamp(),
        )
    }

    /// On a small shelf, lets go of all but the newest of a game's abandoned dailies.
    pub(super) fn drop_stale_dailies(&self, game: Listing, reply: &mut Reply) {
        let book = self.host.shelf.is_small().then(|| self.book().ok()).flatten();
        let Some(book) = book else { return };
        let dailies = self.saves.autosaves_of(game.id).filter(|(_, kept)| {
            kept.status == Status::Playing && book.dailies().any(|(_, it)| it.id == kept.id)
        });
        let stale =
            dailies.skip(UNFINISHED_KEPT).filter_map(|(save, _)| self.saves.claim(&save).ok());
        let mut stale: Vec<_> = stale.filter(|slot| !slot.is_shared()).collect();
        stale.retain(|slot| self.saves.delete(&slot.location, slot.seen).is_ok());
        if !stale.is_empty() {
            reply.aside(format_args!(
                "To make room, only your last {UNFINISHED_KEPT} unfinished dailies of this game are \
                 kept. The score book still has the others."
            ));
        }
    }

    /// The autosave of an attempt, unless it is deleted or another game has taken it over.
    pub fn autosave_of(&self, record: &Record) -> Option<Location> {
        let save =
            self.saves.autosaves().find(|it| record.autosave.as_deref() == Some(it.as_str()))?;
        self.saves.summary(&save).is_ok_and(|kept| kept.id == record.id).then_some(save)
    }
}
