//! The shell: a line in, a reply out. It holds the game in play and knows no screen.
//!
//! `dispatch` cuts a line into commands, `commands` carries out the shell's own, and `front` opens
//! and closes a sitting. Those three hold the methods of [`Shell`], and no other part knows of it.

mod commands;
mod dealer;
mod deferral;
mod dispatch;
mod episode;
mod front;
mod host;
mod input;
mod keeper;
mod question;
mod recorder;
mod response;
mod rule;
mod scores;
mod stakes;
mod strict;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::Path;

use crate::engine::board::Board;
use crate::engine::{Commands, Layout, Playthrough, Registry, Reply, Status};
use crate::keep::{Attempt, Error, History, Save};
use dealer::Dealer;
use deferral::Deferral;
use input::Guide;
use keeper::Keeper;
use question::Question;
use recorder::{Recorder, Trace};
use scores::Scoreboard;
use stakes::Stakes;
use table::Table;

pub use episode::Episode;
pub use response::Response;

pub(crate) use deferral::Dealt;
pub(crate) use dispatch::Outcome;
pub(crate) use front::Opening;
pub(crate) use host::{Clock, Entry, Host, Recording};
pub(crate) use input::line::{clean, option_name, without_closing_marks};
pub(crate) use input::verbs::reaches_game;
pub(crate) use input::{Request, SHELL, rules_of};
pub(crate) use scores::{Calendar, Daily};
pub(crate) use strict::Conduct;

/// A shell to drive from code, as in a game's tests.
///
/// It writes nothing to the disk: its saves live in memory. It has no luck and no calendar either,
/// so name a seed.
///
/// ```
/// let mut shell = parlour::Shell::new(parlour::games());
/// shell.send("play key --seed 7");
/// let last = shell.solution().unwrap().iter().map(|command| shell.send(command)).last();
/// assert_eq!(last.unwrap().status, Some(parlour::Status::Won));
/// ```
pub struct Shell {
    registry: Registry,
    host: Host,
    table: Table,
    keeper: Keeper,
    history: History,
    recorder: Recorder,
    question: Option<Question>,
    deferral: Deferral,
    pub(crate) conduct: Conduct,
}

impl Shell {
    /// A shell in its lobby.
    pub fn new(registry: Registry) -> Self {
        Self::hosted(registry, Host::sealed(Path::new("")))
    }

    /// Plays a line as if it were typed.
    pub fn send(&mut self, line: &str) -> Response {
        let mut reply = Reply::new();
        let outcome = self.play_line(&clean(line), &mut reply);
        self.response(&reply, outcome, false)
    }

    /// What Tab offers after `typed`: whole commands, or a verb and a space where more must follow.
    /// Each stands for the last command of the line.
    pub fn complete(&self, typed: &str) -> Vec<String> {
        self.completions(typed).1
    }

    /// Commands that win the current game from here, if its solver finds any.
    pub fn solution(&self) -> Option<Vec<String>> {
        self.current()?.game().solve()
    }

    /// The boards of the current game, if there is one.
    pub fn boards(&self) -> Vec<Board> {
        self.current().map(|play| play.game().boards()).unwrap_or_default()
    }

    /// The text of a save of the current game, if there is a game and it can be saved.
    pub fn export(&self) -> Option<String> {
        let Attempt { play, record, .. } = self.table.current.as_ref()?;
        Save::of(play, record).and_then(|mut save| save.encode()).ok()
    }

    /// Makes the game in the text of a save the current one.
    ///
    /// # Errors
    /// If the text is no sound save. The current game is then untouched.
    pub fn import(&mut self, save: &str) -> Result<(), Error> {
        let save = Save::open(save, &self.registry)
            .map_err(|fault| Error::new(format!("Cannot load the saved state: {fault}")))?;
        self.table.lay(self.keeper.store.resume(save).0);
        Ok(())
    }

    pub(crate) fn hosted(registry: Registry, host: Host) -> Self {
        Self {
            table: Table::new(registry.clone(), host.attended),
            keeper: Keeper::new(registry.clone(), host.clone()),
            history: History::new(host.shelf.clone()),
            recorder: Recorder::new(host.record),
            question: None,
            deferral: Deferral::Off,
            conduct: Conduct::Free,
            registry,
            host,
        }
    }

    /// Where in `typed` the offers of [`Shell::complete`] begin, and what they are.
    pub(crate) fn completions(&self, typed: &str) -> (usize, Vec<String>) {
        self.guide().completions(typed, || self.keeper.store.saves.names())
    }

    /// `reply`, and how things stand after it. `plain` has sentences in place of drawings.
    pub(crate) fn response(&self, reply: &Reply, outcome: Outcome, plain: bool) -> Response {
        let play = self.current();
        Response {
            text: Layout { plain, ..Layout::UNWRAPPED }.passage(reply.lines()),
            game: play.map(|play| play.deal.listing.id),
            seed: play.map(|play| play.deal.seed.to_string()),
            status: self.status(),
            error: outcome.refused,
            actions: self.actions().to_vec(),
            rules: reply.rules().to_vec(),
            score: play.and_then(Playthrough::final_score),
            helped: self.table.current.as_ref().is_some_and(|it| it.record.helped),
            exit: outcome.exit,
        }
    }

    pub(crate) fn actions(&self) -> Commands {
        match self.current().map(|play| play.game()) {
            _ if self.is_asking() => Commands::from_iter(["yes", "no"]),
            Some(game) if self.is_strict() => game.unaided_actions(),
            Some(game) => game.actions(),
            None => Commands::default(),
        }
    }

    pub(crate) fn current(&self) -> Option<&Playthrough> {
        self.table.play()
    }

    /// `None` in the lobby.
    pub(crate) fn status(&self) -> Option<Status> {
        self.table.status()
    }

    /// Whether a question of the shell's own is waiting.
    pub(crate) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Forgets what pronouns stand for, and any question about a noun.
    pub(crate) fn forget_conversation(&mut self) {
        if let Some(attempt) = &mut self.table.current {
            attempt.play.timeline.conversation = Default::default();
        }
    }

    fn guide(&self) -> Guide<'_> {
        Guide { registry: &self.registry, current: self.table.play() }
    }

    fn dealer(&self) -> Dealer<'_> {
        Dealer { guide: self.guide(), host: &self.host, drawn: self.deferral.seed() }
    }

    /// `None` for a script, which has no daily to lose.
    fn stakes(&self) -> Option<Stakes<'_>> {
        let stakes = || Stakes { dealer: self.dealer(), keeper: &self.keeper, table: &self.table };
        self.host.attended.then(stakes)
    }

    fn is_strict(&self) -> bool {
        self.conduct != Conduct::Free
    }

    /// Ends a command's turn. What the disk has to say comes last, to keep it out of recordings.
    fn conclude(&mut self, typed: &str, trace: &Trace, mark: usize, reply: &mut Reply) {
        if !self.deferral.conclude() {
            return;
        }
        let own = self.question.as_ref().map(|question| question.text.clone());
        if let Some(question) = own.or_else(|| self.table.question()) {
            reply.question(question);
        }
        if matches!(trace, Trace::State) {
            // A save does not keep what was just said, so a recording must not lean on it.
            self.forget_conversation();
        }
        self.recorder.take_down(typed, trace, &self.table, mark, reply);
        self.keep(reply);
    }

    /// Brings the shelf up to date, and tells what became of a result.
    fn keep(&mut self, reply: &mut Reply) {
        let has_ended = self.keeper.keep(&mut self.table, reply);
        let ended = self.table.current.as_ref().filter(|_| has_ended).map(|it| &it.record);
        if let Some(ended) = ended.filter(|it| self.host.attended || it.daily.is_some()) {
            Scoreboard::new(&self.keeper, &self.table, Some(&ended.game)).tell_result(ended, reply);
            self.keeper.tell_of_waiting_result(reply);
        }
    }
}

impl fmt::Debug for Shell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.current().map(Playthrough::command);
        f.debug_struct("Shell").field("game", &game).finish_non_exhaustive()
    }
}
