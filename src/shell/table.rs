//! The table: the game in play, and the one set aside.

use super::attempt::Attempt;
use super::keeper::Keeping;
use super::rule;
use crate::engine::{Played, Playthrough, Refusal, Reply, Status};
use crate::save::{Help, Stage};

pub(super) struct Table {
    /// The name of the program, for the commands that deal a game again.
    pub program: &'static str,
    /// A person is playing, whose prompt may show the game's status.
    pub attended: bool,
    /// What `again` repeats.
    pub last_command: String,
    /// What `oops` corrects: the last command, normalised, if it was refused.
    pub last_refused: Option<String>,
    session: Option<Session>,
    /// The unfinished game that the current one took the place of.
    set_aside: Option<Session>,
    /// The game that was set aside before that one, until the keeper has seen to it.
    displaced: Option<Session>,
}

/// A game on the table.
pub(super) struct Session {
    pub play: Playthrough,
    pub keeping: Keeping,
    pub attempt: Attempt,
}

impl Table {
    pub fn new(program: &'static str, attended: bool) -> Self {
        Self {
            program,
            attended,
            last_command: String::new(),
            last_refused: None,
            session: None,
            set_aside: None,
            displaced: None,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.session.as_mut()
    }

    pub fn current(&self) -> Option<&Playthrough> {
        self.session().map(|session| &session.play)
    }

    /// `None` in the lobby.
    pub fn status(&self) -> Option<Status> {
        self.current().map(|play| play.game().status())
    }

    /// What the game is waiting to hear.
    pub fn question(&self) -> Option<String> {
        self.current()?.game().question()
    }

    pub fn set_aside(&self) -> Option<&Session> {
        self.set_aside.as_ref()
    }

    pub fn set_aside_mut(&mut self) -> Option<&mut Session> {
        self.set_aside.as_mut()
    }

    /// The game set aside, and then the current one.
    pub fn sessions_mut(&mut self) -> impl Iterator<Item = &mut Session> {
        self.set_aside.iter_mut().chain(&mut self.session)
    }

    pub fn take_set_aside_if(&mut self, wanted: impl FnOnce(&Session) -> bool) -> Option<Session> {
        self.set_aside.take_if(|session| wanted(session))
    }

    /// Takes the current game, or else the one set aside, if it is the one wanted.
    pub fn take_if(&mut self, wanted: impl Fn(&Session) -> bool) -> Option<Session> {
        self.session.take_if(|session| wanted(session)).or_else(|| self.take_set_aside_if(wanted))
    }

    pub fn take_displaced(&mut self) -> Option<Session> {
        self.displaced.take()
    }

    /// Takes the current game off the table, keeping it for `resume` if it is unfinished.
    pub fn make_way(&mut self, reply: &mut Reply) {
        if let Some(session) = self.session.take()
            && session.is_playing()
            && session.play.has_progress()
        {
            reply.fire(rule::SET_ASIDE);
            reply.say("Your unfinished game is set aside. `resume` goes back to it.");
            reply.gap();
            self.displaced = self.set_aside.replace(session);
        }
    }

    /// Gives the current game up for good.
    pub fn clear(&mut self) {
        self.last_command.clear();
        self.session = None;
    }

    /// Makes `session` the current game, in place of any other.
    pub fn lay(&mut self, session: Session) {
        self.last_command.clear();
        self.session = Some(session);
    }
}

impl Session {
    pub fn new(play: Playthrough) -> Self {
        Self { attempt: Attempt::of(&play), play, keeping: Keeping::default() }
    }

    pub fn is_playing(&self) -> bool {
        self.play.game().status() == Status::Playing
    }

    /// Takes note of what a command did to the game.
    pub fn note(&mut self, played: Played) {
        if played.moved {
            self.note_move();
        }
        if played.helped {
            self.note_help(if played.hint { Help::Hint } else { Help::Answer });
        }
    }

    pub fn note_move(&mut self) {
        self.attempt.reach(Stage::Played);
        self.keeping.unsaved = true;
    }

    /// Takes note of help that was given just now.
    pub fn note_help(&mut self, help: Help) {
        self.mark(help);
        self.attempt.reach(Stage::Peeked);
        self.keeping.unsaved = true;
    }

    /// Makes a win count as helped.
    pub fn mark(&mut self, help: Help) {
        self.play.helped = true;
        self.attempt.help.insert(help);
    }
}

/// The game, or a refusal if there is none. It is no method, so that it borrows no more.
pub(super) fn needed<S>(session: Option<S>) -> Result<S, Refusal> {
    session.ok_or_else(|| {
        Refusal::new(
            rule::NO_GAME,
            "No game is open. `games` lists them, and `play GAME` starts one.",
        )
    })
}
