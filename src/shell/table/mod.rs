//! The table: the game in play, and those that have made way for it.

mod moves;

use super::rule;
use crate::engine::{Playthrough, Refusal, Registry, Reply, Status};
use crate::keep::Attempt;

pub(super) use moves::GAME_OVER;

pub(super) struct Table {
    /// The program, for the commands that deal a game again.
    pub registry: Registry,
    /// A person is playing, whose games are autosaved and whose prompt may show their status.
    pub attended: bool,
    /// The player has typed `board off`.
    pub hides_board: bool,
    /// What `again` repeats.
    pub last_command: String,
    /// What `oops` corrects: the last command, normalised, if it was refused.
    pub last_refused: Option<String>,
    pub current: Option<Attempt>,
    /// The unfinished game that the current one took the place of. Before it come any that a person
    /// set aside earlier, and that could not be autosaved.
    pub aside: Vec<Attempt>,
}

impl Table {
    pub fn new(registry: Registry, attended: bool) -> Self {
        Self {
            registry,
            attended,
            hides_board: false,
            last_command: String::new(),
            last_refused: None,
            current: None,
            aside: Vec::new(),
        }
    }

    pub fn play(&self) -> Option<&Playthrough> {
        self.current.as_ref().map(|attempt| &attempt.play)
    }

    /// `None` in the lobby.
    pub fn status(&self) -> Option<Status> {
        self.play().map(|play| play.game().status())
    }

    /// What the game is waiting to hear.
    pub fn question(&self) -> Option<String> {
        self.play()?.game().question()
    }

    /// Every open game, with the current one last.
    pub fn open(&self) -> impl Iterator<Item = &Attempt> {
        self.aside.iter().chain(&self.current)
    }

    pub fn open_mut(&mut self) -> impl Iterator<Item = &mut Attempt> {
        self.aside.iter_mut().chain(&mut self.current)
    }

    /// Takes the current game off the table, keeping it for `resume` if it is unfinished.
    pub fn make_way(&mut self, reply: &mut Reply) {
        if let Some(attempt) = self.current.take()
            && attempt.is_playing()
            && attempt.play.has_progress()
        {
            reply.fire(rule::SET_ASIDE);
            reply.say("Your unfinished game is set aside. `resume` goes back to it.");
            reply.offers.push("resume".into());
            reply.gap();
            self.aside.retain(|it| self.attended && it.is_unsaved);
            self.aside.push(attempt);
        }
    }

    /// Gives the current game up for good.
    pub fn clear(&mut self) {
        self.last_command.clear();
        self.current = None;
    }

    /// Makes `attempt` the current game, in place of any other.
    pub fn lay(&mut self, attempt: Attempt) {
        self.last_command.clear();
        self.current = Some(attempt);
    }

    /// Puts a game from elsewhere on the table, under a heading that begins with `news`.
    pub fn take_up(&mut self, attempt: Attempt, news: &str, reply: &mut Reply) {
        self.aside.retain(|it| !it.record.leads_to(&attempt.record));
        self.current.take_if(|it| it.record.leads_to(&attempt.record));
        self.make_way(reply);
        let deal = &attempt.play.deal;
        reply.title(
            format_args!("{news}: {}", deal.listing.title),
            format_args!("seed {}", deal.seed),
        );
        reply.gap();
        self.lay(attempt);
        self.show(reply);
    }
}

/// The game, or a refusal if there is none. It is no method, so that it borrows no more.
pub(super) fn needed<G>(game: Option<G>) -> Result<G, Refusal> {
    let reason = "No game is open. `games` lists them, and `play GAME` starts one.";
    game.ok_or_else(|| Refusal::new(rule::NO_GAME, reason))
}
