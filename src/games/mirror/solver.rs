//! Reasons from beams to boxes, for `hint`, `walkthrough` and par.

use std::sync::OnceLock;

use super::MOST_MIRRORS;
use super::action::Action;
use super::guess::{Guess, Spot};
use super::optics::{Answers, Beam, Mirror, Slant};
use super::window::{GRID, WINDOW_COUNT, Window};

/// A box that the game could have dealt.
pub struct Candidate {
    pub mirrors: Vec<Mirror>,
    pub answers: Answers,
}

/// Every box with `count` mirrors. The list is made when first needed, so that play without hints
/// does not wait for it.
pub fn catalogue(count: usize) -> &'static [Candidate] {
    static CATALOGUES: [OnceLock<Vec<Candidate>>; MOST_MIRRORS] =
        [const { OnceLock::new() }; MOST_MIRRORS];
    CATALOGUES[count - 1].get_or_init(|| {
        let mut boxes = vec![Vec::new()];
        for _ in 0..count {
            boxes = boxes.iter().flat_map(|mirrors| with_one_more(mirrors)).collect();
        }
        let answered = |mirrors: Vec<Mirror>| Candidate { answers: Answers::of(&mirrors), mirrors };
        boxes.into_iter().map(answered).collect()
    })
}

/// Adding only after the last mirror makes each box once.
fn with_one_more(mirrors: &[Mirror]) -> impl Iterator<Item = Vec<Mirror>> {
    (GRID.cells())
        .filter(|cell| mirrors.last().is_none_or(|last| last.cell < *cell))
        .flat_map(|cell| Slant::BOTH.map(|slant| Mirror { cell, slant }))
        .map(move |mirror| [mirrors, &[mirror]].concat())
}

/// The boxes that fit some beams. The real box is always one of them.
pub struct Candidates(Vec<&'static Candidate>);

pub enum Advice {
    Shine(Window),
    /// A guess that wins whichever candidate is the real box.
    Guess(Vec<Spot>),
}

impl Candidates {
    pub fn new(count: usize, beams: &[Beam]) -> Self {
        let mut candidates = Self(catalogue(count).iter().collect());
        beams.iter().for_each(|beam| candidates.learn(*beam));
        candidates
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn advice(&self) -> Advice {
        self.sure_guess().map_or_else(|| Advice::Shine(self.most_telling()), Advice::Guess)
    }

    fn learn(&mut self, beam: Beam) {
        self.0.retain(|candidate| candidate.answers.exit(beam.entry) == beam.exit);
    }

    /// A guess that wins against them all wins against the first, so only the cells of the first
    /// and of its twins are worth trying.
    fn sure_guess(&self) -> Option<Vec<Spot>> {
        let first = self.0.first()?;
        (self.0.iter())
            .filter(|candidate| candidate.answers == first.answers)
            .map(|twin| twin.mirrors.iter().map(|mirror| mirror.cell.into()).collect::<Vec<_>>())
            .find(|spots| {
                let guess = Guess::new(spots);
                self.0.iter().all(|candidate| guess.answering(candidate.answers).is_some())
            })
    }

    /// The first window that leaves the fewest candidates on average. An exit shared by `n` of them
    /// comes up `n` times and leaves `n`, hence the squares. Unlike entropy, whole numbers give the
    /// same par on every platform.
    fn most_telling(&self) -> Window {
        let mut tallies = [[0_u64; WINDOW_COUNT]; WINDOW_COUNT];
        for candidate in &self.0 {
            for (tally, exit) in tallies.iter_mut().zip(candidate.answers.exits()) {
                tally[exit.index()] += 1;
            }
        }
        let left_over = |entry: &Window| tallies[entry.index()].iter().map(|n| n * n).sum::<u64>();
        Window::ALL.into_iter().min_by_key(left_over).expect("the box has windows")
    }
}

/// What the hints would advise after `beams`, up to the winning guess. Candidates that are not all
/// twins differ at some window, so each beam leaves fewer.
pub fn follow_hints(mirrors: &[Mirror], beams: &[Beam]) -> Vec<Action> {
    let mut candidates = Candidates::new(mirrors.len(), beams);
    let mut actions = Vec::new();
    loop {
        match candidates.advice() {
            Advice::Shine(window) => {
                candidates.learn(Beam::through(mirrors, window));
                actions.push(Action::Shine(window));
            }
            Advice::Guess(spots) => {
                actions.push(Action::Guess(spots));
                return actions;
            }
        }
    }
}

pub fn par(mirrors: &[Mirror]) -> usize {
    follow_hints(mirrors, &[]).iter().filter(|action| matches!(action, Action::Shine(_))).count()
}
