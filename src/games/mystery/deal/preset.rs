//! How large and how hard a plot is to be.

use std::ops::RangeInclusive;

use super::Twist;
use crate::games::mystery::logic::Car;

/// Each game has its own. What a seed deals depends on every field, so a released one is frozen.
pub struct PlotPreset {
    /// From four to seven. There are as many times: with fewer, not every liar could have one.
    pub seats: u8,
    pub exhibits: usize,
    /// The cars in which the theft may take place.
    pub scenes: &'static [Car],
    /// How many lines each step may take: the lies that must be confessed, and last the thief.
    pub links: &'static [RangeInclusive<u32>],
    /// How many of the arguments of one step may begin by supposing something.
    pub most_suppositions: usize,
    /// How many passengers must be able to be the thief at the start.
    pub fewest_suspects: usize,
    /// How many statements that can be confronted must clash with another at the start, so that
    /// guessing is hopeless.
    pub clashing: usize,
    /// One of these is drawn.
    pub twists: &'static [Twist],
}

impl PlotPreset {
    /// How many confessions it takes before the thief can be proved.
    pub fn confessions(&self) -> usize {
        self.links.len() - 1
    }
}
