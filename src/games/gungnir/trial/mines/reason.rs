//! Finds safe cells from the numbers on show, in two steps that a hint can spell out.
//!
//! A number that touches only as many closed cells as it counts has a mine in each of them. A
//! number whose mines are all found that way has none in its other cells. Opening more cells never
//! spoils either step, so a field that yields to them does so in any order of play.

use parlour::kit::Cell;

use super::Cells;

/// An open cell's number, and the closed cells that it speaks of.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub cell: Cell,
    pub count: usize,
    pub closed: Cells,
}

/// Why some cells are safe.
pub struct Proof {
    pub safe: Cells,
    /// The number beside them that has all its mines.
    pub satisfied: Clue,
    /// The numbers that show where those mines are.
    pub witnesses: Vec<Clue>,
}

/// What the player can see. It has no way to reach the mines.
pub struct View(Vec<Clue>);

impl View {
    pub fn new(numbers: impl Iterator<Item = (Cell, usize)>, closed: Cells) -> Self {
        let clue = |(cell, count)| Clue { cell, count, closed: Cells::around(cell) & closed };
        Self(numbers.map(clue).collect())
    }

    pub fn proof(&self) -> Option<Proof> {
        let full = || self.0.iter().filter(|clue| clue.closed.len() == clue.count);
        let mines = full().fold(Cells::default(), |mines, clue| mines | clue.closed);
        let satisfied = *self.0.iter().find(|clue| {
            (clue.closed & mines).len() == clue.count && !(clue.closed - mines).is_empty()
        })?;

        let mut unproved = satisfied.closed & mines;
        let mut witnesses = Vec::new();
        while !unproved.is_empty() {
            // The smallest number that proves the most keeps the hint short.
            let witness = full().min_by_key(|clue| ((unproved - clue.closed).len(), clue.count))?;
            witnesses.push(*witness);
            unproved = unproved - witness.closed;
        }
        Some(Proof { safe: satisfied.closed - mines, satisfied, witnesses })
    }
}
