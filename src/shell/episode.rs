//! One deal, for an agent that is not trusted with the rest of the shell.

use std::path::Path;

use super::input::line::clean;
use super::{Conduct, Host, Opening, Outcome, Request, Response, Shell, rule};
use crate::engine::board::Board;
use crate::engine::{Proof, Registry, Reply, Status};
use crate::keep::Error;

/// One deal of one game, played as under `--episodic`: a command at a time, with no help, no disk
/// and no other game. To quit is to lose. A clone goes on from the same point by itself.
///
/// ```
/// let (mut episode, _) = parlour::Episode::deal(parlour::games(), "key", &[("seed", "7")])?;
/// assert!(episode.step("library; search").error);
/// let last = episode.solution().unwrap().iter().map(|command| episode.step(command)).last();
/// assert_eq!(last.unwrap().status, Some(parlour::Status::Won));
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Debug)]
pub struct Episode {
    shell: Shell,
}

impl Episode {
    /// Deals `game`, and gives its opening too. The `options` are names without their dashes, and
    /// values. The seed is one of them, and a flag's value is empty.
    ///
    /// # Errors
    /// If there is no such game or option, or a value will not do, or an option names a file.
    pub fn deal(
        registry: Registry,
        game: &str,
        options: &[(&str, &str)],
    ) -> Result<(Self, Response), Error> {
        let known = registry.called(game).map_or(&[][..], |listing| listing.options);
        let is_given = |name| options.iter().any(|(given, _)| *given == name);
        if let Some(file) = known.iter().find(|it| it.names_a_file() && is_given(it.name)) {
            return Err(Error::new(format!(
                "An episode reads no file. Leave `{}` out.",
                file.name
            )));
        }
        let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let (mut episode, mut reply) = (Self::undealt(registry), Reply::new());
        episode.shell.open(&Opening::Play(Request { game: game.into(), options }), &mut reply)?;
        let opening = episode.shell.response(&reply, Outcome::default(), false);
        Ok((episode, opening))
    }

    /// Plays one command. The answer always has a `status`. After the end, every line is refused.
    pub fn step(&mut self, command: &str) -> Response {
        let mut reply = Reply::new();
        let refusal = match command.trim() {
            _ if self.shell.status() != Some(Status::Playing) => {
                Some((rule::GAME_OVER, "This game is over."))
            }
            "" => Some((rule::STRICT, "That action is empty. Send one command.")),
            lines if lines.contains(['\n', '\r']) => Some((
                rule::STRICT,
                "That action has several lines, so none was played. Send one command.",
            )),
            _ => None,
        };
        let outcome = match refusal {
            None => self.shell.play_line(&clean(command), &mut reply),
            Some((rule, reason)) => {
                reply.fire(rule);
                reply.error(reason);
                Outcome { refused: true, exit: false }
            }
        };
        let response = self.shell.response(&reply, outcome, false);
        // A game that is given up is taken off the table.
        Response { status: response.status.or(Some(Status::Lost)), ..response }
    }

    /// As [`Shell::solution`].
    pub fn solution(&self) -> Option<Vec<String>> {
        self.shell.solution()
    }

    /// The next step with its argument, in a game that can [give one](crate::Game::proof).
    pub fn proof(&self) -> Option<Proof> {
        self.shell.current()?.game().proof()
    }

    /// As [`Shell::boards`].
    pub fn boards(&self) -> Vec<Board> {
        self.shell.boards()
    }

    fn undealt(registry: Registry) -> Self {
        let mut shell = Shell::hosted(registry, Host::sealed(Path::new("")));
        shell.conduct = Conduct::Episodic;
        Self { shell }
    }
}

impl Clone for Episode {
    fn clone(&self) -> Self {
        let mut copy = Self::undealt(self.shell.registry.clone());
        let (ours, theirs) = (&self.shell.table, &mut copy.shell.table);
        theirs.current.clone_from(&ours.current);
        theirs.last_command.clone_from(&ours.last_command);
        theirs.last_refused.clone_from(&ours.last_refused);
        copy
    }
}
