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

/// The `clues` are what the player can see, so this has no way to reach the mines.
pub fn proof(clues: &[Clue]) -> Option<Proof> {
    let full = || clues.iter().filter(|clue| clue.closed.len() == clue.count);
    let mines = full().fold(Cells::default(), |mines, clue| mines | clue.closed);
    let satisfied = *clues.iter().find(|clue| {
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
