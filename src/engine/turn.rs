//! What a game may use while it plays one move.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use super::{Reply, Rng, Rule};

/// Lends a move the random numbers and the [`Reply`], whose methods it has too.
#[derive(Debug)]
pub struct Turn<'a> {
    reply: &'a mut Reply,
    rng: &'a mut Rng,
    pub(super) refused: bool,
    pub(super) quit: bool,
    pub(super) helped: bool,
}

impl<'a> Turn<'a> {
    pub(crate) fn new(reply: &'a mut Reply, rng: &'a mut Rng) -> Self {
        Self { reply, rng, refused: false, quit: false, helped: false }
    }

    /// The game's only source of chance.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// Refuses the move under `rule`. Whatever the move has changed is put back.
    pub fn refuse(&mut self, rule: Rule, reason: impl Display) {
        self.reply.fire(rule);
        self.reply.error(reason);
        self.refused = true;
    }

    /// Ends the program after this move. The game itself stays unfinished.
    pub fn quit(&mut self) {
        self.quit = true;
    }

    /// Notes that the solution was given away, so that a win is scored as helped.
    pub fn mark_helped(&mut self) {
        self.helped = true;
    }
}

impl Deref for Turn<'_> {
    type Target = Reply;

    fn deref(&self) -> &Reply {
        self.reply
    }
}

impl DerefMut for Turn<'_> {
    fn deref_mut(&mut self) -> &mut Reply {
        self.reply
    }
}
