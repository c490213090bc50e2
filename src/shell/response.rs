//! The shell as a program sees it: the public methods, and the answer that `--json` prints.

use std::path::Path;

use super::{Host, Outcome, Session, Shell, clean};
use crate::engine::{Layout, Registry, Reply, Status};
use crate::storage::{Error, decode, encode};

/// The answer to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// What the player would read, not wrapped.
    pub text: String,
    /// How the current game stands, or `None` if there is none.
    pub status: Option<Status>,
    /// Whether a command of the line was refused.
    pub error: bool,
    /// Game commands that would be accepted now. There is at least one during play.
    pub actions: Vec<String>,
    /// The ids of the rules that the line fired.
    pub rules: Vec<&'static str>,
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
        self.response(&reply, outcome, Layout::UNWRAPPED)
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
        self.last_command.clear();
        self.session = Some(Session::new(loaded.play));
        Ok(())
    }

    pub(crate) fn response(&self, reply: &Reply, outcome: Outcome, layout: Layout) -> Response {
        let mut text = layout.text(reply.lines());
        text.pop();
        Response {
            text,
            status: self.status(),
            error: outcome.refused,
            actions: self.current().map(|play| play.game().actions()).unwrap_or_default(),
            rules: reply.rules().to_vec(),
        }
    }
}
