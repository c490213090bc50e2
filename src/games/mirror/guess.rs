//! Where the player thinks the mirrors are, and whether that is so.

use std::fmt;

use parlour::kit::Cell;
use serde::{Deserialize, Serialize};

use super::optics::{Answers, Beam, Mirror, Slant};
use super::window::Window;

/// A cell named in a guess or a mark, with the slant if the player gave one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub cell: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slant: Option<Slant>,
}

impl Spot {
    /// The mirrors that it could stand for.
    fn mirrors(self) -> impl Iterator<Item = Mirror> {
        (Slant::BOTH.into_iter())
            .filter(move |slant| self.slant.is_none_or(|given| given == *slant))
            .map(move |slant| Mirror { cell: self.cell, slant })
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { cell, slant: None }
    }
}

impl From<Mirror> for Spot {
    fn from(Mirror { cell, slant }: Mirror) -> Self {
        Self { cell, slant: Some(slant) }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell.fmt(f)?;
        self.slant.map_or(Ok(()), |slant| write!(f, "{}", slant.symbol()))
    }
}

/// The boxes that a guess stands for: one for each choice of its missing slants.
pub struct Guess(Vec<Vec<Mirror>>);

/// What the beams shone so far have to say against a guess.
pub enum Objection {
    /// This beam, counted from 1, fits no choice of slants.
    Beam(usize, Beam),
    /// Each beam fits some choice of slants, but no choice fits them all.
    Together,
}

impl Guess {
    pub fn new(spots: &[Spot]) -> Self {
        let mut boxes = vec![Vec::new()];
        for spot in spots {
            boxes = (boxes.iter())
                .flat_map(|so_far| spot.mirrors().map(move |next| [&so_far[..], &[next]].concat()))
                .collect();
        }
        Self(boxes)
    }

    pub fn names(&self, mirrors: &[Mirror]) -> bool {
        self.0.iter().any(|guessed| mirrors.iter().all(|mirror| guessed.contains(mirror)))
    }

    /// The box that gives just these answers, if the guess stands for one.
    pub fn answering(&self, answers: Answers) -> Option<&[Mirror]> {
        let beams = Window::ALL.map(|entry| Beam { entry, exit: answers.exit(entry) });
        self.0.iter().map(Vec::as_slice).find(|guessed| beams.iter().all(|it| it.fits(guessed)))
    }

    /// It is not shown the real box, so it cannot give anything away.
    pub fn objection(&self, beams: &[Beam]) -> Option<Objection> {
        let fits = |beams: &[Beam]| {
            self.0.iter().any(|guessed| beams.iter().all(|beam| beam.fits(guessed)))
        };
        match (1..).zip(beams).find(|(_, beam)| !fits(&[**beam])) {
            Some((number, beam)) => Some(Objection::Beam(number, *beam)),
            None if fits(beams) => None,
            None => Some(Objection::Together),
        }
    }
}
