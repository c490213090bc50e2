//! The table: the game in play, and those that have made way for it.

mod moves;
mod session;

use super::rule;
use crate::engine::{Playthrough, Refusal, Registry, Reply, Status};

pub(super) use moves::GAME_OVER;
pub(super) use session::Session;

pub(super) struct Table {
    /// The program, for the commands that deal a game again.
    pub registry: Registry,
    /// A person is playing, whose games are autosaved and whose prompt may show their status.
    pub attended: bool,
    /// What `again` repeats.
    pub last_command: String,
    /// What `oops` corrects: the last command, normalised, if it was refused.
    pub last_refused: Option<String>,
    pub session: Option<Session>,
    /// The unfinished game that the current one took the place of.
    pub set_aside: Option<Session>,
    /// Those set aside before it that could not be autosaved, oldest first.
    pub stranded: Vec<Session>,
}

impl Table {
    pub fn new(registry: Registry, attended: bool) -> Self {
        Self {
            registry,
            attended,
            last_command: String::new(),
            last_refused: None,
            session: None,
            set_aside: None,
            stranded: Vec::new(),
        }
    }

    pub fn current(&self) -> Option<&Playthrough> {
        self.session.as_ref().map(|session| &session.play)
    }

    /// `None` in the lobby.
    pub fn status(&self) -> Option<Status> {
        self.current().map(|play| play.game().status())
    }

    /// What the game is waiting to hear.
    pub fn question(&self) -> Option<String> {
        self.current()?.game().question()
    }

    /// Every open game, with the current one last.
    pub fn sessions_mut(&mut self) -> impl Iterator<Item = &mut Session> {
        self.stranded.iter_mut().chain(&mut self.set_aside).chain(&mut self.session)
    }

    pub fn take_stranded(&mut self, is_wanted: impl Fn(&Session) -> bool) -> Option<Session> {
        self.stranded.iter().position(is_wanted).map(|place| self.stranded.remove(place))
    }

    /// Takes any open game that is the one wanted.
    pub fn take(&mut self, is_wanted: impl Fn(&Session) -> bool) -> Option<Session> {
        let stranded = self.take_stranded(&is_wanted);
        let current = stranded.or_else(|| self.session.take_if(|it| is_wanted(it)));
        current.or_else(|| self.set_aside.take_if(|it| is_wanted(it)))
    }

    /// Takes the current game off the table, keeping it for `resume` if it is unfinished.
    pub fn make_way(&mut self, reply: &mut Reply) {
        if let Some(session) = self.session.take()
            && session.is_playing()
            && session.play.has_progress()
        {
            reply.fire(rule::SET_ASIDE);
            reply.say("Your unfinished game is set aside. `resume` goes back to it.");
            reply.offers.push("resume".into());
            reply.gap();
            let displaced = self.set_aside.replace(session);
            self.stranded.extend(displaced.filter(|it| self.attended && it.unsaved));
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

    /// Puts a game from elsewhere on the table, under a heading that begins with `news`.
    pub fn take_up(&mut self, session: Session, news: &str, reply: &mut Reply) {
        self.make_way(reply);
        if session.is_playing() && session.slot.as_ref().is_some_and(|slot| slot.is_shared()) {
            reply.aside(
                "This game is open in another window too. Go on in just one of them: if you move in \
                 both, a win counts as helped.",
            );
        }
        let deal = &session.play.deal;
        reply.title(
            format_args!("{news}: {}", deal.listing.title),
            format_args!("seed {}", deal.seed),
        );
        reply.gap();
        self.lay(session);
        self.show(reply);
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
