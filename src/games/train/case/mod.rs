//! The crime: the classic case, and the hiding places that it shares with the full one.

pub mod classic;
mod hideout;

use parlour::Rng;

pub use classic::{Alias, ClassicCase, Clue, Defence, Dossier, Habit, Landmark};
pub use hideout::Hideout;

pub fn shuffled_array<T, const N: usize>(mut things: [T; N], rng: &mut Rng) -> [T; N] {
    rng.shuffle(&mut things);
    things
}
