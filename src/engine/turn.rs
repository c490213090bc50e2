//! What a game may use while it plays one move.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use super::{Date, Reply, Rng, Rule};

/// Lends a move the random numbers and the [`Reply`], whose methods it has too.
#[derive(Debug)]
pub struct Turn<'a> {
    reply: &'a mut Reply,
    rng: &'a mut Rng,
    pub(super) date: Option<Date>,
    pub(super) refused: bool,
    pub(crate) quit: bool,
    pub(crate) helped: bool,
}

impl<'a> Turn<'a> {
    pub(crate) fn new(reply: &'a mut Reply, rng: &'a mut Rng) -> Self {
        Self { reply, rng, date: None, refused: false, quit: false, helped: false }
    }

    /// Lends `play` a turn that nobody hears, so that a solver can try moves on a copy of the game.
    /// Gives `None` if the turn was refused. Nothing is put back then, so throw the copy away.
    pub fn scratch<T>(rng: &mut Rng, play: impl FnOnce(&mut Turn<'_>) -> T) -> Option<T> {
        let mut unheard = Reply::muted();
        let mut turn = Turn::new(&mut unheard, rng);
        let result = play(&mut turn);
        (!turn.refused).then_some(result)
    }

    /// The game's only source of chance.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// In [`Game::new`](crate::Game::new), the date that the seed spells, as a daily's does. With it a
    /// game can see that two dailies close together do not repeat a story.
    pub fn date(&self) -> Option<Date> {
        self.date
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

    /// Notes that the solution or a free hint was given, so that a win is scored as helped. A move
    /// that is spelt `hint` and changes nothing counts as help without this.
    pub fn mark_helped(&mut self) {
        self.helped = true;
    }
}

/// All that `play` says on a turn of its own, with its drawings told in sentences too, and then the
/// ids of the rules that it fires. Two states that overhear alike look alike to a player.
#[cfg(test)]
pub fn overhear(rng: &mut Rng, play: impl FnOnce(&mut Turn<'_>)) -> String {
    use super::Layout;

    let mut reply = Reply::new();
    play(&mut Turn::new(&mut reply, rng));
    let texts =
        [false, true].map(|plain| Layout { plain, ..Layout::UNWRAPPED }.text(reply.lines()));
    texts.concat() + &reply.rules().join(" ")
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
