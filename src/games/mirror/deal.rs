//! Hides the mirrors. Seeds depend on the order of the draws here.

use parlour::Rng;
use parlour::kit::Cell;

use super::optics::{Mirror, Slant};
use super::window::GRID;

/// `count` mirrors in reading order, each box as likely as any other.
pub fn mirrors(count: usize, rng: &mut Rng) -> Vec<Mirror> {
    let mut free: Vec<Cell> = GRID.cells().collect();
    let mut mirrors: Vec<Mirror> = (0..count)
        .map(|_| {
            let cell = free.remove(rng.index(free.len()));
            Mirror { cell, slant: *rng.pick(&Slant::BOTH) }
        })
        .collect();
    mirrors.sort_by_key(|mirror| mirror.cell);
    mirrors
}
