//! Scores: keeps the score book up with each open game, and tells the player what the book made
//! of it. Dailies, streaks and shared results are all read from that book.

mod daily;
mod share;
mod streak;
mod tables;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::host::Host;
use super::saves::Warnings;
use super::table::{Session, Table};
use crate::engine::{Deal, Playthrough, Registry, Reply, Status};
use crate::save::{Entered, Exposure, Help, Record, Report, ScoreBook, Summary};
use crate::storage::{Error, Location, SaveStore, ScoreStore, seen};
use share::helped_by;

pub(crate) use daily::Daily;
pub(super) use daily::Standing;

/// So many of the newest saves are searched for a deal that was seen outside the score book.
const SAVES_SEARCHED: usize = 200;
/// No one reads more of a script's games than this, and a bot is not to wait for the disk.
const MOST_LISTED: usize = 100;

pub(super) struct Scorer {
    pub store: ScoreStore,
    /// They show which attempts are still kept, and which deals were seen outside the book.
    saves: SaveStore,
    host: Host,
    /// What the score book could not take yet, oldest first.
    pub unentered: Vec<Report>,
    /// How many deals this run has listed as seen by a script.
    deals_listed: usize,
}

impl Scorer {
    pub fn new(registry: Registry, host: Host) -> Self {
        let store = ScoreStore::new(host.shelf.clone(), registry.title);
        let saves = SaveStore { shelf: host.shelf.clone(), registry };
        Self { store, saves, host, unentered: Vec::new(), deals_listed: 0 }
    }

    /// Brings the book up to date with every open game.
    pub fn keep(&mut self, table: &mut Table, warnings: &mut Warnings, reply: &mut Reply) {
        let was_waiting = self.has_result_waiting();
        if self.enter_waiting(warnings, reply).is_some() && was_waiting {
            reply.aside("Your result is now in the score book.");
        }
        for session in table.sessions_mut() {
            self.keep_score(session, warnings, reply);
            if session.is_playing() && session.take_news_of_copy() {
                reply.aside("This game has gone on in two places, so a win now counts as helped.");
            }
        }
    }

    /// Whether a person is playing, who may have seen this deal at a terminal or through a script.
    pub fn has_seen(&self, deal: &Deal) -> bool {
        let has_it =
            |book: Rc<ScoreBook>| book.attempts_at(deal.listing.id, &deal.seed).count() > 0;
        self.host.attended && (self.book().is_ok_and(has_it) || seen::has(&*self.host.shelf, deal))
    }

    fn keep_score(&mut self, session: &mut Session, warnings: &mut Warnings, reply: &mut Reply) {
        let has_ended = session.take_ending();
        let has_won = has_ended && session.play.game().status() == Status::Won;
        let play = &session.play;
        if has_won
            && !play.helped
            && (seen::has(&*self.host.shelf, &play.deal) || self.is_in_another_save(play))
        {
            session.mark(Help::SeenBefore);
        }
        let entered = self.enter(session, warnings, reply).filter(|_| has_ended);
        match entered {
            Some(Entered { record, is_news: true }) if record.daily.is_some() => {
                self.offer_lines(&record, reply);
            }
            Some(Entered { is_news: false, .. }) if has_won => {
                reply.aside("Your first result at this deal stands, and this win is not scored.");
            }
            Some(Entered { record, .. }) if has_won && record.helped => {
                reply.aside(format_args!("This win is scored as {}.", helped_by(&record)));
            }
            _ => {}
        }
        if has_ended {
            self.tell_of_waiting_result(reply);
        }
    }

    /// The score book, as it will be once it has taken every report.
    pub fn book(&self) -> Result<Rc<ScoreBook>, Error> {
        let mut book = self.store.book()?;
        for report in &self.unentered {
            Rc::make_mut(&mut book).enter(report.clone());
        }
        Ok(book)
    }

    pub fn has_result_waiting(&self) -> bool {
        self.unentered.iter().any(|report| report.record.status != Status::Playing)
    }

    pub fn tell_of_waiting_result(&self, reply: &mut Reply) {
        if self.has_result_waiting() {
            reply.aside(
                "Your result is not in the score book yet. Keep this window open: it is entered as \
                 soon as the book can be written.",
            );
        }
    }

    /// Hands the book what it has not taken yet, and tells what it made of the last of that.
    fn enter_waiting(&mut self, warnings: &mut Warnings, reply: &mut Reply) -> Option<Entered> {
        self.unentered.first()?;
        let written = self.store.enter(&self.unentered);
        let outlook = "Play goes on, and is scored as soon as it can be.";
        let written = written.map_err(|error| warnings.once(error, outlook, reply)).ok()?;
        if let Some(news) = written.restored {
            reply.aside(format_args!("{news} Its very last entry may be lost."));
        }
        self.unentered.clear();
        written.last
    }

    /// A script is not scored, but what it has seen is no longer new to its reader.
    pub fn watch_script(&mut self, session: &mut Session, reply: &mut Reply) {
        if session.exposure() > Exposure::Dealt
            && !session.attempt.is_listed
            && self.deals_listed < MOST_LISTED
        {
            seen::note(&*self.host.shelf, &session.play.deal);
            (session.attempt.is_listed, self.deals_listed) = (true, self.deals_listed + 1);
        }
        if session.attempt.is_daily && session.take_ending() {
            self.offer_lines(&session.record(), reply);
        }
    }

    /// Tells the book of any progress. If that fails, it is tried again after the next command.
    fn enter(
        &mut self,
        session: &mut Session,
        warnings: &mut Warnings,
        reply: &mut Reply,
    ) -> Option<Entered> {
        let date = session.play.deal.seed.date();
        if date.is_some_and(|date| date > self.host.clock.today()) {
            // Even its opening is more than others will have had time to think about.
            session.reach(Exposure::Peeked);
        }
        let (stage, progress) = (session.exposure(), session.progress());
        let is_blank = stage == Exposure::Dealt && !session.play.has_progress();
        if (is_blank && date.is_none()) || session.attempt.entered.as_ref() == Some(&progress) {
            return None;
        }
        let record = Record {
            stage,
            begun: Some(self.host.clock.stamp()),
            autosave: session.autosave_name(),
            ..session.record()
        };
        let report = Report { record, came_from: session.attempt.came_from.clone() };
        self.unentered.push(report.clone());
        let entered = self.enter_waiting(warnings, reply).unwrap_or_else(|| {
            self.unentered.pop();
            let foreseen =
                Rc::unwrap_or_clone(self.book().unwrap_or_default()).enter(report.clone());
            self.unentered.extend(foreseen.is_news.then_some(report));
            foreseen
        });
        if entered.is_news && stage == Exposure::Dealt && entered.record.daily.is_some() {
            self.drop_stale_dailies(session.play.deal.listing, reply);
        }

        // Backwards, so that a second copy is news even if it comes with other help.
        entered.record.help.iter().rev().for_each(|help| session.mark(*help));
        session.play.helped |= entered.record.helped;
        session.attempt.came_from = session.autosave_name().or(session.attempt.came_from.take());
        session.attempt.entered = Some(session.progress());
        Some(entered)
    }

    /// A save of the same deal may be all that is left of an earlier attempt.
    fn is_in_another_save(&self, play: &Playthrough) -> bool {
        let gives_away = |save: Location| {
            self.saves.summary(&save).is_ok_and(
                |Summary { listing, seed, id, has_progress, helped, .. }| {
                    let is_same_deal =
                        listing.id == play.deal.listing.id && seed.key() == play.deal.seed.key();
                    // An autosave with no move is marked if its deal was seen, and that may be by `play`.
                    is_same_deal
                        && id != play.id
                        && (has_progress || (helped && !save.is_autosave()))
                },
            )
        };
        let newest = self.saves.names().into_iter().take(SAVES_SEARCHED).map(Location::Name);
        newest
            .filter(|it| !it.is_autosave() || it.is_autosave_of(play.deal.listing.id))
            .any(gives_away)
    }
}
