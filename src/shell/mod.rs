//! The shell: a line in, a reply out. It holds the game in play and knows no screen.

mod attempt;
#[cfg(feature = "web")]
mod bookmark;
mod complete;
mod customs;
mod daily;
mod deleting;
mod dispatch;
#[cfg(feature = "cli")]
mod farewell;
#[cfg(any(feature = "cli", feature = "web"))]
mod front;
mod help;
mod host;
mod keeper;
mod line;
mod moves;
mod question;
mod recorder;
mod response;
mod resuming;
mod routing;
pub(crate) mod rule;
mod saving;
mod scores;
mod sentence;
mod share;
mod stakes;
mod starting;
mod streak;
mod strict;
mod table;
#[cfg(test)]
mod tests;
mod typos;
mod verbs;
mod warnings;

use std::fmt;

use crate::engine::{Playthrough, Registry, Reply, Status};
use crate::storage::Store;
use help::Guide;
use keeper::Keeper;
use question::Question;
use recorder::{Recorder, Trace};
use starting::Dealer;
use strict::Conduct;
use table::Table;
use verbs::Word;

pub use response::Response;

#[cfg(feature = "web")]
pub(crate) use bookmark::Bookmark;
pub(crate) use dispatch::Outcome;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use front::Opening;
pub(crate) use help::SHELL;
pub(crate) use host::{Clock, Entry, Host, Recording};
#[cfg(feature = "web")]
pub(crate) use line::without_closing_marks;
pub(crate) use line::{clean, option_name};
pub(crate) use starting::Request;
pub(crate) use verbs::reaches_game;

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
    dealer: Dealer,
    table: Table,
    keeper: Keeper,
    recorder: Recorder,
    conduct: Conduct,
    question: Option<Question>,
}

impl Shell {
    pub(crate) fn hosted(registry: Registry, host: Host) -> Self {
        let store = Store::new(host.shelf, registry.clone());
        Self {
            dealer: Dealer { luck: host.luck, clock: host.clock.clone() },
            table: Table::new(registry.program, host.attended),
            keeper: Keeper::new(store, host.clock, host.attended),
            recorder: Recorder::new(host.record),
            conduct: Conduct::Free,
            question: None,
            registry,
        }
    }

    pub(crate) fn current(&self) -> Option<&Playthrough> {
        self.table.current()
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
        if let Some(session) = self.table.session_mut() {
            session.play.timeline.conversation = Default::default();
        }
    }

    fn guide(&self) -> Guide<'_> {
        Guide { registry: &self.registry, current: self.table.current() }
    }

    /// Ends a command's turn. What the disk has to say comes last, to keep it out of recordings.
    fn conclude(&mut self, typed: &str, trace: &Trace, mark: usize, reply: &mut Reply) {
        let own = self.question.as_ref().map(|question| question.text.clone());
        if let Some(question) = own.or_else(|| self.table.question()) {
            reply.question(question);
        }
        if matches!(trace, Trace::State) {
            // A save does not keep what was just said, so a recording must not lean on it.
            self.forget_conversation();
        }
        self.recorder.take_down(typed, trace, &self.table, mark, reply);
        self.keeper.keep(&mut self.table, reply);
    }
}

impl fmt::Debug for Shell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.current().map(Playthrough::command);
        f.debug_struct("Shell").field("game", &game).finish_non_exhaustive()
    }
}
