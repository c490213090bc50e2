//! Keeps the score book up with each open game, and tells the player what the book made of it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::daily::date_of;
use super::share::helped_by;
use super::{Keeper, table::Session};
use crate::engine::{Deal, Playthrough, Reply, Status};
use crate::save::{Entered, Help, Record, Report, ScoreBook, Stage, Summary};
use crate::storage::{Error, Location};

/// So many of the newest saves are searched for a deal that was seen outside the score book.
const SAVES_SEARCHED: usize = 200;
/// No one reads more of a script's games than this, and a bot is not to wait for the disk.
const MOST_LISTED: usize = 100;

/// What has happened to a game since it came to the table.
pub(super) struct Attempt {
    stage: Stage,
    pub help: BTreeSet<Help>,
    /// The autosave that it was resumed from, or that the book last heard of.
    pub came_from: Option<String>,
    /// It was asked for with `daily`, so that even a script gets its lines to share.
    pub is_daily: bool,
    /// It is among the deals that scripts have seen.
    is_listed: bool,
    /// How it stood after the last command.
    status: Status,
    entered: Option<Progress>,
}

/// The book need hear of a game only when one of these changes, and not at every move.
#[derive(PartialEq)]
struct Progress {
    stage: Stage,
    status: Status,
    help: usize,
    command: String,
    autosave: Option<String>,
}

impl Attempt {
    pub fn of(play: &Playthrough) -> Self {
        Self {
            stage: Stage::Dealt,
            help: BTreeSet::new(),
            came_from: None,
            is_daily: false,
            is_listed: false,
            status: play.game().status(),
            entered: None,
        }
    }

    pub fn report_again(&mut self) {
        self.entered = None;
    }

    pub fn reach(&mut self, stage: Stage) {
        self.stage = self.stage.max(stage);
    }
}

impl Session {
    fn progress(&self) -> Progress {
        Progress {
            stage: self.attempt.stage,
            status: self.play.game().status(),
            help: self.attempt.help.len(),
            command: self.play.command(),
            autosave: self.keeping.autosave().map(|save| save.as_str().into()),
        }
    }

    /// Whether the last command ended the game. It says so once.
    fn take_ending(&mut self) -> bool {
        let status = self.play.game().status();
        std::mem::replace(&mut self.attempt.status, status) != status && status != Status::Playing
    }

    /// The game as it stands, before the book has had its say.
    pub fn record(&self) -> Record {
        let daily = date_of(&self.play.deal.seed).filter(|_| self.play.has_daily_options());
        Record { help: self.attempt.help.clone(), daily, ..Record::of(&self.play) }
    }
}

impl Keeper {
    /// Whether a person is playing, who may have seen this deal at a terminal or through a script.
    pub fn has_seen(&mut self, deal: &Deal) -> bool {
        let has_it =
            |book: Rc<ScoreBook>| book.attempts_at(deal.listing.id, &deal.seed).count() > 0;
        self.attended && (self.book().is_ok_and(has_it) || self.store.was_seen_by_script(deal))
    }

    pub(super) fn keep_score(&mut self, session: &mut Session, program: &str, reply: &mut Reply) {
        let has_ended = session.take_ending();
        let has_won = has_ended && session.play.game().status() == Status::Won;
        let play = &session.play;
        if has_won
            && !play.helped
            && (self.store.was_seen_by_script(&play.deal) || self.is_in_another_save(play))
        {
            session.mark(Help::SeenBefore);
        }
        let entered = self.enter(session, reply).filter(|_| has_ended);
        match entered {
            Some(Entered { record, is_news: true }) if record.daily.is_some() => {
                self.offer_lines(&record, program, reply);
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
    pub(super) fn book(&self) -> Result<Rc<ScoreBook>, Error> {
        let mut book = self.store.scores()?;
        for report in &self.unentered {
            Rc::make_mut(&mut book).enter(report.clone());
        }
        Ok(book)
    }

    pub(super) fn has_result_waiting(&self) -> bool {
        self.unentered.iter().any(|report| report.record.status != Status::Playing)
    }

    pub(super) fn tell_of_waiting_result(&self, reply: &mut Reply) {
        if self.has_result_waiting() {
            reply.aside(
                "Your result is not in the score book yet. Keep this window open: it is entered as \
                 soon as the book can be written.",
            );
        }
    }

    /// Hands the book what it has not taken yet, and tells what it made of the last of that.
    pub(super) fn enter_waiting(&mut self, reply: &mut Reply) -> Option<Entered> {
        self.unentered.first()?;
        let written = self.store.enter_scores(&self.unentered);
        let outlook = "Play goes on, and is scored as soon as it can be.";
        let written = written.map_err(|error| self.warnings.once(error, outlook, reply)).ok()?;
        if let Some(news) = written.restored {
            reply.aside(format_args!("{news} Its very last entry may be lost."));
        }
        self.unentered.clear();
        written.last
    }

    /// A script is not scored, but what it has seen is no longer new to its reader.
    pub(super) fn watch_script(&mut self, session: &mut Session, program: &str, reply: &mut Reply) {
        let attempt = &mut session.attempt;
        if attempt.stage > Stage::Dealt && !attempt.is_listed && self.deals_listed < MOST_LISTED {
            self.store.note_seen_by_script(&session.play.deal);
            (attempt.is_listed, self.deals_listed) = (true, self.deals_listed + 1);
        }
        if session.attempt.is_daily && session.take_ending() {
            self.offer_lines(&session.record(), program, reply);
        }
    }

    /// Tells the book of any progress. If that fails, it is tried again after the next command.
    fn enter(&mut self, session: &mut Session, reply: &mut Reply) -> Option<Entered> {
        let date = date_of(&session.play.deal.seed);
        if date.is_some_and(|date| date > self.clock.today()) {
            // Even its opening is more than others will have had time to think about.
            session.attempt.reach(Stage::Peeked);
        }
        let progress = session.progress();
        let is_blank = progress.stage == Stage::Dealt && !session.play.has_progress();
        if (is_blank && date.is_none()) || session.attempt.entered.as_ref() == Some(&progress) {
            return None;
        }
        let record = Record {
            stage: progress.stage,
            begun: Some(self.clock.stamp()),
            autosave: progress.autosave.clone(),
            ..session.record()
        };
        let report = Report { record, came_from: session.attempt.came_from.clone() };
        self.unentered.push(report.clone());
        let entered = self.enter_waiting(reply).unwrap_or_else(|| {
            self.unentered.pop();
            let foreseen =
                Rc::unwrap_or_clone(self.book().unwrap_or_default()).enter(report.clone());
            self.unentered.extend(foreseen.is_news.then_some(report));
            foreseen
        });
        if entered.is_news && progress.stage == Stage::Dealt && entered.record.daily.is_some() {
            self.drop_stale_dailies(session.play.deal.listing, reply);
        }

        session.play.helped |= entered.record.helped;
        session.attempt.help.extend(&entered.record.help);
        session.attempt.came_from = progress.autosave.or(session.attempt.came_from.take());
        session.attempt.entered = Some(session.progress());
        Some(entered)
    }

    /// A save of the same deal may be all that is left of an earlier attempt.
    fn is_in_another_save(&self, play: &Playthrough) -> bool {
        let gives_away = |save: Location| {
            self.store.summary(&save).is_ok_and(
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
        let newest = self.names().into_iter().take(SAVES_SEARCHED).map(Location::Name);
        newest
            .filter(|it| !it.is_autosave() || it.is_autosave_of(play.deal.listing.id))
            .any(gives_away)
    }
}
