//! Sets of the ways to put the passengers in four cars. In base four, a bit's number spells out the
//! cars.

use std::ops::{BitAnd, Not};
use std::sync::LazyLock;

const MOST_PASSENGERS: usize = 7;

#[derive(Clone)]
pub struct Seatings(Vec<u64>);

impl Seatings {
    /// For three passengers or more, who fill a word.
    pub fn all(passengers: usize) -> Self {
        Self(vec![u64::MAX; 1 << (2 * (passengers - 3))])
    }

    /// Those of these that have `who` in `car`.
    pub fn with(&self, who: usize, car: usize) -> Self {
        self & &SETS[who][car]
    }

    pub fn without(&self, who: usize, car: usize) -> Self {
        Self(self.0.iter().zip(&SETS[who][car].0).map(|(ours, theirs)| ours & !theirs).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|word| *word == 0)
    }

    /// Those that have just `count` in `car`.
    pub fn holding(passengers: usize, car: usize, count: usize) -> Self {
        let all = Self::all(passengers);
        // For each number, the seatings that have so many there of the passengers so far.
        let mut sets = vec![!&all; count + 1];
        sets[0] = all;
        for who in 0..passengers {
            for number in (0..=count).rev() {
                let stays = sets[number].without(who, car);
                sets[number] = match number.checked_sub(1) {
                    Some(fewer) => !&(&!&stays & &!&sets[fewer].with(who, car)),
                    None => stays,
                };
            }
        }
        sets.swap_remove(count)
    }

    /// Each passenger stays put or moves one car.
    pub fn a_step_on(self) -> Self {
        self.a_step_with(&[], &[])
    }

    /// As that, but the door behind each `locked` car is shut, and those who are `still` stay.
    pub fn a_step_with(mut self, locked: &[usize], still: &[usize]) -> Self {
        for who in (0..3 + self.0.len().ilog(4) as usize).filter(|who| !still.contains(who)) {
            let (words, bits) = ((1 << (2 * who)) / 64, (1 << (2 * who)) % 64);
            let free = |end, side: usize| {
                locked
                    .iter()
                    .fold(self.without(who, end), |left, car| left.without(who, car + side))
                    .0
            };
            let [forward, back] = [free(0, 1), free(3, 0)];
            self.0.iter_mut().zip(&forward[words..]).for_each(|(to, from)| *to |= from >> bits);
            self.0[words..].iter_mut().zip(&back).for_each(|(to, from)| *to |= from << bits);
        }
        self
    }
}

/// For each passenger and car, the seatings that have the one in the other.
static SETS: LazyLock<[[Seatings; 4]; MOST_PASSENGERS]> = LazyLock::new(|| {
    let set = |who: usize, car: usize| {
        let has = |word: usize, bit: &usize| (word * 64 + bit) >> (2 * who) & 3 == car;
        let word = |word| (0..64).filter(|bit| has(word, bit)).map(|bit| 1 << bit).sum();
        Seatings((0..Seatings::all(MOST_PASSENGERS).0.len()).map(word).collect())
    };
    std::array::from_fn(|who| std::array::from_fn(|car| set(who, car)))
});

impl BitAnd for &Seatings {
    type Output = Seatings;

    fn bitand(self, other: Self) -> Seatings {
        Seatings(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours & theirs).collect())
    }
}

impl Not for &Seatings {
    type Output = Seatings;

    fn not(self) -> Seatings {
        Seatings(self.0.iter().map(|word| !word).collect())
    }
}
