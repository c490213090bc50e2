//! Which of a game's boards a screen shows: the first, until the player turns to another.

use super::board::Board;
use super::{Item, Reply};

#[derive(Default)]
pub(crate) struct Spotlight {
    /// The attempt in play, and the board that it puts first.
    lead: Option<(String, &'static str)>,
    chosen: Option<String>,
}

impl Spotlight {
    /// Turns to any board that `reply` has drawn, or to the first if that has changed.
    pub fn follow(&mut self, reply: &Reply, attempt: Option<&str>, boards: &[Board]) {
        let lead = attempt.map(String::from).zip(boards.first().map(|board| board.name));
        if lead != self.lead {
            (self.lead, self.chosen) = (lead, None);
        }
        for (.., item) in reply.items() {
            if let Some(Item::Board(name)) = item {
                self.turn_to(name);
            }
        }
    }

    pub fn turn_to(&mut self, name: &str) {
        self.chosen = Some(name.into());
    }

    pub fn pick(&self, boards: Vec<Board>) -> Option<Board> {
        let chosen = boards.iter().position(|it| Some(it.name) == self.chosen.as_deref());
        boards.into_iter().nth(chosen.unwrap_or(0))
    }
}
