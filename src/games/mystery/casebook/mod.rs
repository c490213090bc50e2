//! What the player has to go on, and what they have made of it.

mod extract;
mod guess;
mod mentions;
mod pencil;

use super::cast::{Carriage, Cast, Suspect};
use super::logic::{Car, Hour, Papers, Seat, Time};
pub use extract::Extract;
pub use guess::Guess;
pub use mentions::{Mentions, digits};
pub use pencil::{Jotting, Jottings, Opinion, Pencilling};

/// A view of a game's notebook, with the names that it takes to put it into words. It has no plot,
/// so whatever is said from it alone can give nothing away.
pub struct Casebook<'a> {
    pub cast: &'a Cast,
    /// From the front.
    pub cars: [Carriage; 4],
    pub papers: Papers,
    pub jottings: &'a Jottings,
}

impl Casebook<'_> {
    pub fn name(&self, who: Seat) -> Suspect {
        self.cast.name(who)
    }

    pub fn hour(&self, time: Time) -> Hour {
        self.papers.givens.hour(time)
    }

    pub fn theft(&self) -> Hour {
        self.hour(self.papers.givens.theft)
    }

    pub fn carriage(&self, car: Car) -> Carriage {
        self.cars[car.index()]
    }

    pub fn scene(&self) -> Carriage {
        self.carriage(self.papers.givens.scene)
    }

    /// The number of what `who` said about `hour`.
    pub fn said(&self, who: Suspect, hour: Hour) -> Option<usize> {
        self.papers.said(self.cast.seat(who)?, self.papers.givens.time(hour)?)
    }
}
