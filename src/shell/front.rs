//! What only a front end asks of the shell: how a sitting opens, goes on after a reload, and ends.

use super::Shell;
use super::deferral::{Dealt, Deferral};
use super::host::Recording;
use super::input::Request;
use super::input::line::check;
use super::input::verbs::Word;
use super::question::Held;
use super::recorder::Trace;
use super::scores::{Daily, Scoreboard};
use crate::engine::{Deal, Refusal, Reply, Status, normalised};
use crate::keep::{Bookmark, Error, Kept};

/// How a program begins.
pub(crate) enum Opening {
    Lobby,
    Play(Request),
    /// As `Play`, in place of a lobby.
    FrontGame(Request),
    /// As `Play`, but a game of that deal goes on if there is one.
    Link(Request),
    Daily(Request),
    /// With what would follow `resume` on a line.
    Resume(String),
}

impl Shell {
    pub(crate) fn open(&mut self, opening: &Opening, reply: &mut Reply) -> Result<(), Error> {
        self.question = None;
        let done = match opening {
            Opening::Lobby => {
                self.guide().welcome(self.is_strict(), reply);
                self.keeper.offer_unfinished(None, &self.table, reply);
                return Ok(());
            }
            Opening::Play(request) | Opening::FrontGame(request) => {
                self.ask_or_play(request, reply)
            }
            Opening::Link(request) => self.follow_link(request, reply),
            Opening::Daily(request) => self.daily(request, reply),
            Opening::Resume(argument) => self.ask_or_resume(argument, reply),
        };
        let trace = done.map_err(|refusal| Error::new(refusal.reason.unwrap_or_default()))?;
        self.conclude("", &trace, 0, reply);
        if matches!(opening, Opening::FrontGame(_)) {
            self.keeper.offer_unfinished(None, &self.table, reply);
        }
        Ok(())
    }

    /// Does `deed`, unless its first command deals a game. Then nothing is played, and this gives
    /// the deal. Once that is `dealt`, the deed is to be done again.
    pub(crate) fn deferring<T>(
        &mut self,
        dealt: Option<Dealt>,
        deed: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, Box<Deal>> {
        let before = (self.question.clone(), self.table.last_refused.clone());
        self.deferral = dealt.map(Box::new).map_or(Deferral::Armed, Deferral::Ready);
        let done = deed(self);
        let Deferral::Stopped(deal) = std::mem::take(&mut self.deferral) else { return Ok(done) };
        (self.question, self.table.last_refused) = before;
        Err(Box::new(deal))
    }

    fn follow_link(&mut self, request: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        let deal = self.dealer().deal(request, &mut Reply::muted())?;
        match self.keeper.resume_deal(&deal, &mut self.table, reply) {
            true => Ok(Trace::State),
            false => self.ask_or_play(request, reply),
        }
    }

    fn ask_or_play(&mut self, request: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        match self.stakes().and_then(|stakes| stakes.warning_of_deal(request)) {
            Some(warning) => Ok(self.hold(&warning, Held::Deal(request.clone()))),
            None => self.play(request, reply),
        }
    }

    fn ask_or_resume(&mut self, name: &str, reply: &mut Reply) -> Result<Trace, Refusal> {
        let held = Held::Command(format!("resume {name}"));
        match self.stakes().and_then(|stakes| stakes.warning_of_command(Word::Resume, name)) {
            Some(warning) => Ok(self.hold(&warning, held)),
            None => self.keeper.resume(name, &mut self.table, reply).map(|()| Trace::State),
        }
    }

    /// Makes a last try at keeping each open game, and tells a departing player how to come back.
    /// `flags` are those that the next run needs to find the same saves.
    pub(crate) fn farewell(&mut self, flags: &str, reply: &mut Reply) {
        self.keeper.catch_up(&mut self.table, &mut Reply::muted());
        // The time since the last move counts too.
        self.step_away();
        if let Some(attempt) = self.table.current.as_mut().filter(|it| it.file.is_some()) {
            attempt.is_unsaved |= attempt.stopwatch.seconds > 0;
        }
        self.keep(reply);
        self.keeper.farewell(&self.table, flags, reply);
    }

    /// What the prompt says of the game, unless a question of the shell's own is waiting.
    pub(crate) fn short_status(&self) -> Option<String> {
        self.current().filter(|_| !self.is_asking())?.game().short_status()
    }

    /// An ending has the screen to itself, and prints any board that it has.
    pub(crate) fn wants_live_board(&self) -> bool {
        !self.table.hides_board && self.status() == Some(Status::Playing)
    }

    /// The last command of a half-typed line, unless it is the shell's. One that is a move already
    /// is spelt as the game spells it. Nothing is played.
    pub(crate) fn spelt(&self, typed: &str) -> Option<String> {
        let (guide, line) = (self.guide(), normalised(typed.rsplit(';').next()?));
        let game = guide.game().filter(|_| guide.shell_verb(&line).is_none())?;
        let spelt = check(typed).ok().and_then(|()| game.spell(&line, guide.context()));
        Some(spelt.unwrap_or(line))
    }

    pub(crate) fn start_recording(&mut self, path: &std::path::Path) -> Result<(), Error> {
        self.recorder.start(path)?;
        if self.is_strict() { self.recorder.note_strictness() } else { Ok(()) }
    }

    /// Takes down all play from here on, whatever `record` is told.
    pub(crate) fn keep_log(&mut self, log: Box<dyn Recording>) {
        self.recorder.log = Some(log);
    }

    /// The lines that a person typed in earlier runs.
    pub(crate) fn recall(&mut self, reply: &mut Reply) -> Vec<String> {
        let (lines, damage) = self.history.latest();
        if let Some(damage) = damage {
            self.keeper.warnings.once(damage, "What could be read of it is kept.", reply);
        }
        lines
    }

    /// Adds a line to those that a later run recalls.
    pub(crate) fn remember(&mut self, line: &str, reply: &mut Reply) {
        if let Err(error) = self.history.add(line) {
            self.keeper.warnings.once(error, "Play goes on.", reply);
        }
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let unsaved = self.table.aside.iter().filter(|it| it.is_unsaved);
        Bookmark::of(unsaved.chain(&self.table.current), &self.keeper.store)
    }

    /// Takes up the games of a bookmark, and tells whether it could.
    pub(crate) fn reopen(&mut self, bookmark: serde_json::Value, reply: &mut Reply) -> bool {
        let mut games = Bookmark::open(bookmark, &self.keeper.store).unwrap_or_default();
        let Some(current) = games.pop() else { return false };
        self.table.aside = games;
        self.table.lay(current);
        if !self.keeper.catch_up(&mut self.table, reply)
            && let Some(current) = self.table.current.take()
        {
            self.table.take_up(current, "Resumed", reply);
        }
        self.conclude("", &Trace::State, 0, reply);
        self.keeper.tell_of_waiting_result(reply);
        true
    }

    /// Brings the game up to where another window has taken it, and tells whether one had.
    pub(crate) fn catch_up(&mut self, reply: &mut Reply) -> bool {
        self.keeper.tick(&mut self.table);
        let is_behind = self.keeper.catch_up(&mut self.table, reply);
        if is_behind {
            self.question = None;
            self.stay(reply);
        }
        is_behind
    }

    /// Stops counting the time spent on a daily, until the next command or [`Shell::catch_up`].
    pub(crate) fn step_away(&mut self) {
        self.keeper.tick(&mut self.table);
        self.table.open_mut().for_each(|attempt| attempt.stopwatch.stop());
    }

    /// Why a game cannot be dealt as `request` asks, if it cannot.
    pub(crate) fn check_deal(&self, request: &Request) -> Result<(), String> {
        let deal = self.dealer().deal(request, &mut Reply::muted());
        deal.map(drop).map_err(|refusal| refusal.reason.unwrap_or_default())
    }

    pub(crate) fn today(&self) -> chrono::NaiveDate {
        self.host.clock.today()
    }

    pub(crate) fn dailies(&self) -> Result<Vec<Daily>, Error> {
        self.keeper.store.scores.check()?;
        Ok(Scoreboard::new(&self.keeper, &self.table, None).dailies())
    }

    /// The days in a row on which any daily has been won.
    pub(crate) fn streak(&self) -> usize {
        let games: Vec<_> = self.registry.ids().collect();
        self.keeper.attempts(&self.table).known(None).streak(&games, self.host.clock.stamp()).days
    }

    pub(crate) fn has_met(&self, game: &str) -> bool {
        self.keeper.attempts(&self.table).known(Some(game)).has_met(game)
    }

    pub(crate) fn unfinished(&self) -> Vec<Kept> {
        self.keeper.attempts(&self.table).shown(false)
    }

    /// Tells one attempt from the next.
    pub(crate) fn attempt_id(&self) -> Option<&str> {
        self.table.current.as_ref().map(|it| it.record.id.as_str())
    }

    /// Goes on after `quit`, from a state that a recording can name.
    pub(crate) fn stay(&mut self, reply: &mut Reply) {
        self.conclude("", &Trace::State, reply.mark(), reply);
    }
}
