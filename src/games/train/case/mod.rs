//! The cast and the crime: dealing each kind of case, and reasoning about it.

pub mod classic;
mod hideout;
pub mod liars;
mod suspect;

use parlour::Rng;

pub use hideout::Hideout;
pub use suspect::Suspect;

pub fn shuffled<T, const N: usize>(mut things: [T; N], rng: &mut Rng) -> [T; N] {
    rng.shuffle(&mut things);
    things
}
