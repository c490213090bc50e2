//! Sets of the 4,096 ways to put six passengers in four cars. In base four, a bit's number spells
//! out the cars.

use std::array::from_fn;
use std::ops::{BitAnd, Not};
use std::sync::LazyLock;

#[derive(Clone, Copy)]
pub struct Seatings([u64; 64]);

impl Seatings {
    pub const ALL: Self = Self([u64::MAX; 64]);

    pub fn with(who: usize, car: usize) -> Self {
        static SETS: LazyLock<[[Seatings; 4]; 6]> = LazyLock::new(|| {
            let word = |who: usize, car, word: usize| {
                (0..64)
                    .filter(|bit| (word * 64 + bit) >> (2 * who) & 3 == car)
                    .map(|bit| 1 << bit)
                    .sum()
            };
            from_fn(|who| from_fn(|car| Seatings(from_fn(|place| word(who, car, place)))))
        });
        SETS[who][car]
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 64]
    }

    /// Each passenger stays put or moves one car.
    pub fn a_step_on(self) -> Self {
        (0..6).fold(self, |now, who| {
            let (words, bits) = ((1 << (2 * who)) / 64, (1 << (2 * who)) % 64);
            let [forward, back] = [0, 3].map(|end| (now & !Self::with(who, end)).0);
            Self(from_fn(|place| {
                let from_behind = forward.get(place + words).map_or(0, |word| word >> bits);
                let from_ahead = place.checked_sub(words).map_or(0, |place| back[place] << bits);
                now.0[place] | from_behind | from_ahead
            }))
        })
    }
}

impl BitAnd for Seatings {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|place| self.0[place] & other.0[place]))
    }
}

impl Not for Seatings {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
