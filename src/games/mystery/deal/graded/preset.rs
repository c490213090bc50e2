//! What a level asks of a plot. What a seed deals depends on every field, so a released one is frozen.

use std::ops::RangeInclusive;

use super::{Evidence, Trap};

pub struct GradedPreset {
    pub exhibits: usize,
    /// The traps to choose from for each lie that must be confessed, and for the two that the
    /// accusation uncovers. There is one more passenger than that, and as many times as passengers.
    pub traps: &'static [&'static [Trap]],
    /// Only a plain case takes its steps from the `traps`. It has no decoys.
    pub plain: Demands,
    pub with_evidence: Demands,
}

#[derive(Clone)]
pub struct Demands {
    /// How many lines the accusation may take.
    pub accusation: RangeInclusive<u32>,
    /// One of these is drawn: whether the accusation breaks the alibi, or clears everybody else.
    pub breaks_alibi: &'static [bool],
    /// How many of the steps between the first and the last are planned to take four lines.
    pub long_steps: usize,
    /// How many exhibits there are to be, with decoys for those that no step needs.
    pub exhibits: usize,
    /// How many mistakes a player must make who goes by habit.
    pub misses: usize,
    /// How many others must look as much like the first liar. With `None`, not even the thief needs one.
    pub rivals: Option<usize>,
    /// After so many scripts less is asked, and after twice as many less again, so that no deal takes long.
    pub choosy_for: usize,
}

/// For so many more scripts the thief must have a rival, once the first liar needs none.
const LAST_TRIES: usize = 12;
const RIVALS: usize = 2;

impl GradedPreset {
    pub fn seats(&self) -> u8 {
        self.traps.len() as u8 + 1
    }

    /// How many must confess before the thief can be proved.
    pub fn confessions(&self) -> usize {
        self.traps.len() - 2
    }

    /// A case with evidence has as many as its steps need.
    pub fn exhibits_with(&self, evidence: Evidence) -> RangeInclusive<usize> {
        if evidence == Evidence::Plain {
            self.exhibits..=self.exhibits
        } else {
            0..=self.exhibits + 1
        }
    }
}

impl Demands {
    pub const fn new(
        accusation: RangeInclusive<u32>,
        breaks_alibi: &'static [bool],
        choosy_for: usize,
    ) -> Self {
        Self {
            accusation,
            breaks_alibi,
            long_steps: 0,
            exhibits: 0,
            misses: 0,
            rivals: Some(RIVALS),
            choosy_for,
        }
    }

    /// What is still asked, once so many scripts have failed.
    pub(super) fn after(&self, scripts: usize) -> Self {
        let rivals = RIVALS.saturating_sub(scripts / self.choosy_for);
        Self {
            long_steps: self.long_steps.min(rivals.max(1)),
            rivals: (scripts < RIVALS * self.choosy_for + LAST_TRIES).then_some(rivals),
            ..self.clone()
        }
    }
}
