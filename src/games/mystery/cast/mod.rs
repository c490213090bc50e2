//! The passengers, their lines, and the cars that they move among.

mod carriage;
mod part;
mod suspect;

use parlour::Rng;
use serde::{Deserialize, Serialize};

use super::logic::Seat;
pub use carriage::Carriage;
pub use part::{Part, Secrets};
pub use suspect::Suspect;

/// The passengers of one mystery, by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast(pub Vec<CastMember>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CastMember {
    pub who: Suspect,
    /// Chooses among the passenger's ways of putting things, secrets and motives.
    pub take: u8,
}

/// One for each mixture of opener, turn of phrase, way to crack, secret, motive and revelation.
const TAKES: u32 = 3 * 3 * 2 * 2 * 3 * 2;

impl Cast {
    /// They sit in a fixed order, so a seat gives nothing away.
    pub fn deal(seats: u8, rng: &mut Rng) -> Self {
        let mut passengers = Suspect::ALL;
        rng.shuffle(&mut passengers);
        let seated = &mut passengers[..seats.into()];
        seated.sort();
        Self(seated.iter().map(|&who| CastMember { who, take: rng.below(TAKES) as u8 }).collect())
    }

    /// These, each with the first way of putting things.
    pub fn of(passengers: &[Suspect]) -> Self {
        Self(passengers.iter().map(|&who| CastMember { who, take: 0 }).collect())
    }

    pub fn passengers(&self) -> impl Iterator<Item = Suspect> + Clone {
        self.0.iter().map(|member| member.who)
    }

    pub fn name(&self, seat: Seat) -> Suspect {
        self.0[seat.index()].who
    }

    pub fn seat(&self, who: Suspect) -> Option<Seat> {
        self.passengers().position(|seated| seated == who).map(|seat| Seat(seat as u8))
    }
}
