//! `daily`: how each game's deal of the day stands.

use chrono::{Days, NaiveDate};

use super::Scoreboard;
use super::share::{outcome, time_taken};
use crate::engine::{Listing, Reply, Seed};
use crate::keep::Record;
use crate::shell::rule;

/// One game's daily of today, in words.
pub(crate) struct Daily {
    pub game: Listing,
    pub news: String,
    pub streak: Option<String>,
    /// The attempt that counts, if one has been begun.
    pub attempt: Option<Record>,
    /// Yesterday's was not begun, though the one before was.
    pub is_one_behind: bool,
}

impl Scoreboard<'_> {
    pub fn dailies(&self) -> Vec<Daily> {
        let today = self.now.date_naive();
        let daily = |&game: &Listing| {
            let attempt = self.known.daily(game.id, today).filter(|it| !it.is_blank());
            let is_seen =
                || self.known.at((game.id, &Seed::of_date(today))).any(Record::has_shown_more);
            let news = match &attempt {
                Some(it) if it.is_over() => outcome(it),
                Some(it) if it.helped => "Begun, with help.".into(),
                Some(_) => "Begun.".into(),
                None if is_seen() => "Only practice, since its deal was seen before.".into(),
                None => "Not played yet.".into(),
            };
            let streak = self.known.streak(&[game.id], self.now);
            let streak = (streak.best > 0).then(|| format!("Streak: {streak}."));
            let was_begun = |days| self.known.day(game.id, today - Days::new(days)).is_some();
            Daily { game, news, streak, attempt, is_one_behind: was_begun(2) && !was_begun(1) }
        };
        self.registry.listings().iter().map(daily).collect()
    }

    pub fn list_dailies(&self, reply: &mut Reply) {
        let (today, dailies) = (self.now.date_naive(), self.dailies());
        reply.fire(rule::DAILY);
        reply.heading(format_args!("The daily games for {today}"));
        reply.gap();
        let next =
            dailies.iter().find(|daily| daily.attempt.as_ref().is_none_or(|it| !it.is_over()));
        for Daily { game: Listing { id, .. }, news, streak, is_one_behind, .. } in &dailies {
            let yesterdays = today.pred_opt().and_then(|date| self.known.daily(id, date));
            let way_back = (yesterdays.and_then(|it| self.known.kept(&it)))
                .map(|_| format!("`daily {id} yesterday` finishes yesterday's."))
                .or(is_one_behind
                    .then(|| format!("`daily {id} yesterday` plays the one that you missed.")));
            let sentences = [Some(news), streak.as_ref(), way_back.as_ref()].into_iter().flatten();
            reply.entry(id, sentences.cloned().collect::<Vec<_>>().join(" "));
        }
        reply.gap();
        let streak = self.known.streak(&self.registry.ids().collect::<Vec<_>>(), self.now);
        reply.say(format_args!("Streak in any game: {streak}."));
        reply.say("Only a first attempt counts, and a streak needs a win without help.");
        match next.map(|daily| daily.game.id) {
            Some(id) => reply.say(format_args!("To play one, give its name, as in `daily {id}`.")),
            None => reply.say("That is all for today. There are new games tomorrow."),
        }
        reply.say("`calendar` shows the days before, and you can play any that you missed.");
        self.offer_dailies(reply);
    }

    /// Answers `daily GAME` for a day that has its `result`.
    pub fn tell_played(&self, game: Listing, date: NaiveDate, result: &Record, reply: &mut Reply) {
        let time = time_taken(result);
        match date == self.now.date_naive() {
            true => reply.say(format_args!(
                "You have played today's game.{time} There is a new one tomorrow, and `{}` deals \
                 another now.",
                game.like_the_daily(date)
            )),
            false => reply.say(format_args!("You have played that day's game.{time}")),
        }
        reply.say(format_args!("`calendar {}` shows any days that you missed.", game.id));
        self.lines_to_paste(result, reply);
        self.offer_dailies(reply);
    }

    fn offer_dailies(&self, reply: &mut Reply) {
        reply.offers.extend(self.registry.ids().map(|id| format!("daily {id}")));
    }
}
