//! Tells whether one moment of an attempt continues another, with no clock and no list of moves.

use serde::{Deserialize, Serialize};

/// The way that an attempt has come, as legs. A leg is one window's unbroken stretch of play: a
/// random tag, and how many changes that window made. No window can part from itself, so a trail
/// that holds another's last leg has passed through that moment.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Trail(pub Vec<(u32, u32)>);

impl Trail {
    /// Counts a change, made on the leg with this `tag`.
    pub fn step(&mut self, tag: u32) {
        match self.0.last_mut() {
            Some((last, steps)) if *last == tag => *steps = steps.saturating_add(1),
            _ => self.0.push((tag, 1)),
        }
    }

    /// Whether `later` is this moment, or has passed through it.
    pub fn leads_to(&self, later: &Self) -> bool {
        let Some((tag, steps)) = self.0.last() else { return false };
        later.0.iter().any(|(theirs, taken)| theirs == tag && taken >= steps)
    }

    /// Takes in the legs of `other` that this lacks.
    pub fn join(&mut self, other: &Self) {
        let lacking: Vec<_> = other.0.iter().filter(|leg| !self.0.contains(leg)).collect();
        self.0.extend(lacking);
    }

    /// Whether anything has happened since the deal, which is the first step.
    pub fn has_left_the_deal(&self) -> bool {
        !matches!(self.0[..], [] | [(_, 0..=1)])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
