//! Reasons from beams to boxes, for `hint`, `walkthrough` and par.

use std::collections::BTreeMap;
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
#[derive(Clone, Default)]
pub struct Candidates(Vec<&'static Candidate>);

pub enum Advice {
    Shine(Window),
    /// A guess that wins whichever candidate is the real box.
    Guess(Vec<Spot>),
}

impl Candidates {
    pub fn new(count: usize, beams: &[Beam]) -> Self {
        // As far as the beams are those that the hints would ask for, the work is done already.
        let (fork, _) =
            Fork::follow(count, |entry| beams.iter().find_map(|it| it.other_end(entry)));
        let mut candidates = fork.candidates.clone();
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

/// A point in the tree of the hints' choices. The tree is the same for every game, so it is kept, and
/// each fork is worked out when a game first comes to it.
struct Fork {
    candidates: Candidates,
    /// `None` where the hints say to guess.
    branches: OnceLock<Option<Branches>>,
}

/// The window that the hints choose, and the fork for each exit that its beam may take.
type Branches = (Window, Vec<(Window, Fork)>);

impl Fork {
    /// Follows the hints for as long as `exit_of` knows where their beams come out. Gives the last
    /// fork, and the number of beams that lead to it.
    fn follow(count: usize, exit_of: impl Fn(Window) -> Option<Window>) -> (&'static Self, usize) {
        static ROOTS: [OnceLock<Fork>; MOST_MIRRORS] = [const { OnceLock::new() }; MOST_MIRRORS];
        let root = || Self::among(Candidates(catalogue(count).iter().collect()));
        let (mut fork, mut beams) = (ROOTS[count - 1].get_or_init(root), 0);
        while let Some((entry, branches)) = fork.branches.get_or_init(|| fork.branch())
            && let Some(exit) = exit_of(*entry)
            && let Some((_, next)) = branches.iter().find(|(way, _)| *way == exit)
        {
            (fork, beams) = (next, beams + 1);
        }
        (fork, beams)
    }

    fn among(candidates: Candidates) -> Self {
        Self { candidates, branches: OnceLock::new() }
    }

    fn branch(&self) -> Option<Branches> {
        let Advice::Shine(entry) = self.candidates.advice() else { return None };
        let mut by_exit = BTreeMap::<Window, Candidates>::new();
        for candidate in &self.candidates.0 {
            by_exit.entry(candidate.answers.exit(entry)).or_default().0.push(candidate);
        }
        Some((entry, by_exit.into_iter().map(|(exit, left)| (exit, Self::among(left))).collect()))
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

/// How many beams the hints take to find this box.
pub fn par(mirrors: &[Mirror]) -> usize {
    let (_, beams) = Fork::follow(mirrors.len(), |entry| Some(Beam::through(mirrors, entry).exit));
    beams
}
