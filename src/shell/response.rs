//! The shell as a program sees it: the public methods, and the parts of an answer.

use std::path::Path;

use super::table::Session;
use super::{Host, Shell, clean};
use crate::engine::{Commands, Layout, Registry, Reply, Score, Status};
use crate::save::{decode, encode};
use crate::storage::Error;

/// The answer to a line.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Response {
    /// What the player would read, not wrapped.
    pub text: String,
    /// How the current game stands, or `None` if there is none.
    pub status: Option<Status>,
    /// Whether a command of the line was refused.
    pub error: bool,
    /// Game commands that would be accepted now, or the answers to `delete`. There is at least one
    /// during play.
    pub actions: Vec<String>,
    /// The ids of the rules that the line fired.
    pub rules: Vec<&'static str>,
    /// The result, once the game has ended. Before that, par could give something away.
    pub score: Option<Score>,
    /// Whether a win of the current game counts as helped.
    pub helped: bool,
    /// Whether the program ends with this answer.
    pub exit: bool,
}

/// `helped` is not compared, so that a move gets an equal answer when it is undone and made again.
impl PartialEq for Response {
    fn eq(&self, other: &Self) -> bool {
        let Self { text, status, error, actions, rules, score, helped: _, exit } = self;
        (text, actions, rules) == (&other.text, &other.actions, &other.rules)
            && (*status, *error, *score, *exit)
                == (other.status, other.error, other.score, other.exit)
    }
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
        Response {
            text: Layout::UNWRAPPED.passage(reply.lines()),
            status: self.status(),
            error: outcome.refused,
            actions: self.actions().to_vec(),
            rules: reply.rules().to_vec(),
            score: self.final_score(),
            helped: self.is_helped(),
            exit: outcome.exit,
        }
    }

    /// Commands that win the current game from here, if its solver finds any.
    pub fn solution(&self) -> Option<Vec<String>> {
        self.current()?.game().solve()
    }

    /// The text of a save of the current game, if there is a game and it can be saved.
    pub fn export(&self) -> Option<String> {
        encode(self.current()?).ok().map(|encoded| encoded.text)
    }

    /// Makes the game in the text of a save the current one.
    ///
    /// # Errors
    /// If the text is no sound save. The current game is then untouched.
    pub fn import(&mut self, save: &str) -> Result<(), Error> {
        let loaded = decode(save, &self.registry)
            .map_err(|fault| Error::new(format!("Cannot load the saved state: {fault}")))?;
        self.table.lay(Session::new(loaded.play));
        Ok(())
    }

    pub(crate) fn final_score(&self) -> Option<Score> {
        self.current()?.final_score()
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.current().is_some_and(|play| play.helped)
    }

    pub(crate) fn actions(&self) -> Commands {
        match self.current().map(|play| play.game()) {
            _ if self.is_asking() => Commands::from_iter(["yes", "no"]),
            Some(game) if self.is_strict() => game.unaided_actions(),
            Some(game) => game.actions(),
            None => Commands::default(),
        }
    }
}
