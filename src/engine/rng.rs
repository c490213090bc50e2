//! Randomness that is the same on every platform and in every release.
//!
//! Only the raw ChaCha8 stream comes from `rand`. Its ranges and shuffles have changed between
//! versions, which would deal other games from the same seeds, so those are written here.

use rand::rngs::ChaCha8Rng;
use rand::{Rng as _, SeedableRng};

use super::Seed;

/// A place in a game's stream of random numbers. A clone draws the same numbers again.
#[derive(Clone, Debug)]
pub struct Rng {
    key: u64,
    position: u64,
    /// The block of the stream that holds `position`, if a word has been drawn from it. To keep it
    /// saves a tenth of the cost of dealing a mystery.
    block: Option<[u32; BLOCK]>,
}

const BLOCK: usize = 16;

impl PartialEq for Rng {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.position) == (other.key, other.position)
    }
}

impl Eq for Rng {}

impl Rng {
    /// The numbers that `--seed` with this number gives, for tests and for trying moves out.
    pub fn seeded(seed: u64) -> Self {
        Self::new(&Seed::Number(seed))
    }

    pub(crate) fn new(seed: &Seed) -> Self {
        Self::at(seed, 0)
    }

    pub(crate) fn at(seed: &Seed, position: u64) -> Self {
        Self { key: seed.key(), position, block: None }
    }

    /// A random number that belongs to `word` under `seed`. It comes from a stream of its own.
    pub(crate) fn lot(seed: &Seed, word: &str) -> u64 {
        stream(seed.key() ^ super::seed::hash(word), 0).next_u64()
    }

    /// How many 32-bit words have been drawn.
    pub(crate) fn position(&self) -> u64 {
        self.position
    }

    fn next_word(&mut self) -> u32 {
        let place = self.position % BLOCK as u64;
        let word = self.block.get_or_insert_with(|| {
            let mut stream = stream(self.key, self.position - place);
            std::array::from_fn(|_| stream.next_u32())
        })[place as usize];
        self.position = self.position.wrapping_add(1);
        self.block.take_if(|_| place as usize == BLOCK - 1);
        word
    }

    /// A number from 0 up to but not including `bound`, each as likely as any other.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Words past the last whole multiple of `bound` would favour the small numbers.
        let fair_words = (1 << 32) / u64::from(bound) * u64::from(bound);
        loop {
            let word = self.next_word();
            if u64::from(word) < fair_words {
                return word % bound;
            }
        }
    }

    /// One of `items`, each as likely as any other.
    ///
    /// # Panics
    /// If `items` is empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.index(items.len())]
    }

    /// Puts `items` in a random order, each order as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// As [`Rng::below`], for a place among `length` things.
    ///
    /// # Panics
    /// If `length` is 0.
    pub fn index(&mut self, length: usize) -> usize {
        self.below(u32::try_from(length).unwrap_or(u32::MAX)) as usize
    }
}

/// `ChaCha8Rng` cannot be cloned, so it is set up afresh for each block.
fn stream(key: u64, position: u64) -> ChaCha8Rng {
    let mut seed = [0; 32];
    seed[..8].copy_from_slice(&key.to_le_bytes());
    let mut stream = ChaCha8Rng::from_seed(seed);
    stream.set_word_pos(position.into());
    stream
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_chacha8_stream_of_the_zero_key() {
        let mut rng = Rng::seeded(0);
        let bytes = [rng.next_word(), rng.next_word()].map(u32::to_le_bytes);
        assert_eq!(bytes, [[0x3e, 0x00, 0xef, 0x2f], [0x89, 0x5f, 0x40, 0xd6]]);
    }

    /// The answers come from a separate implementation of ChaCha8.
    #[test]
    fn below_pick_and_shuffle_give_their_known_answers() {
        let mut rng = Rng::seeded(u64::MAX);
        assert_eq!([100; 4].map(|bound| rng.below(bound)), [43, 49, 32, 85]);
        assert_eq!(*rng.pick(b"abcdef"), b'e');
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        rng.shuffle(&mut items);
        assert_eq!(items, [7, 4, 2, 0, 5, 1, 3, 6]);
    }

    #[test]
    fn a_stored_position_goes_on_with_the_same_numbers() {
        let mut first = Rng::seeded(9);
        first.shuffle(&mut [0; 100]);
        let mut second = Rng::at(&Seed::Number(9), first.position());
        assert_eq!(first.below(1_000_000), second.below(1_000_000));
    }

    #[test]
    fn a_large_bound_is_not_biased() {
        let mut rng = Rng::seeded(1);
        let low = (0..3000).filter(|_| rng.below(3 << 30) < 1 << 30).count();
        assert!((900..1100).contains(&low), "a bare remainder gives about 1500, this gave {low}");
    }
}
