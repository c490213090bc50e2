//! Lets a front end have a deal made on another thread.
//!
//! A command that is about to deal stops short, with nothing changed. The front end has the deal
//! made, and then gives the same command again.

use super::rule;
use crate::engine::{AnyGame, Deal, Refusal, Reply, Seed};

/// What [`Deal::begin`] made and said.
pub(crate) struct Dealt {
    pub deal: Deal,
    pub game: Box<dyn AnyGame>,
    pub opening: Reply,
}

#[derive(Default)]
pub(super) enum Deferral {
    /// A deal is made on the spot.
    #[default]
    Off,
    /// The next command is to stop if it comes to a deal.
    Armed,
    Stopped(Deal),
    Ready(Box<Dealt>),
}

impl Deferral {
    /// Refuses the command, if it is to stop at `deal`.
    pub fn check(&mut self, deal: &Deal) -> Result<(), Refusal> {
        if !matches!(self, Self::Armed) {
            return Ok(());
        }
        *self = Self::Stopped(deal.clone());
        Err(Refusal::new(rule::PLAY, "The game is being dealt."))
    }

    /// Ends a command, and tells whether it was played. After one that was, it is too late to stop.
    pub fn conclude(&mut self) -> bool {
        let is_played = !matches!(self, Self::Stopped(_));
        if is_played {
            *self = Self::Off;
        }
        is_played
    }

    /// The seed that the command had the first time, so that it does not draw another.
    pub fn seed(&self) -> Option<&Seed> {
        if let Self::Ready(dealt) = self { Some(&dealt.deal.seed) } else { None }
    }

    /// As [`Deal::begin`]. What is ready may be another deal, as when midnight came in between.
    pub fn begin(&mut self, deal: &Deal, reply: &mut Reply) -> Box<dyn AnyGame> {
        let is_wanted = |it: &Deal| {
            (it.listing.id, &it.seed, &it.options) == (deal.listing.id, &deal.seed, &deal.options)
        };
        match std::mem::take(self) {
            Self::Ready(dealt) if is_wanted(&dealt.deal) => {
                reply.append(dealt.opening);
                dealt.game
            }
            _ => deal.begin(reply),
        }
    }
}
