//! Deals a mystery: a cast, and a plot that is one chain of deductions.

mod draft;
mod generator;
mod opening;
mod plot;
mod twist;
mod validate;

use parlour::Rng;
use serde::{Deserialize, Serialize};

use super::cast::Suspect;
use super::logic::Seat;
pub use draft::{Draft, LinkKind, Requirements, any, shuffled};
use generator::Preset;
pub use plot::Plot;
pub use twist::{Pincer, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Size {
    Short,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mystery {
    pub size: Size,
    /// By seat.
    pub cast: Vec<CastMember>,
    pub plot: Plot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CastMember {
    pub who: Suspect,
    /// Chooses among the passenger's ways of putting things, secrets and motives.
    pub take: u8,
}

/// One for each mixture of opener, turn of phrase, way to crack, secret, motive and revelation.
const TAKES: u32 = 3 * 3 * 2 * 2 * 3 * 2;

impl Size {
    fn preset(self) -> Preset {
        match self {
            Self::Short => Preset {
                seats: 5,
                times: 5,
                exhibits: 4,
                links: &[3..=3, 2..=4, 3..=6],
                clashing: 6,
                twists: &[Twist::Straight, Twist::Pincer, Twist::Sighting],
            },
            Self::Full => Preset {
                seats: 6,
                times: 6,
                exhibits: 6,
                links: &[3..=3, 2..=5, 2..=6, 3..=7],
                clashing: 7,
                twists: &[Twist::Pincer, Twist::Pincer, Twist::Sighting],
            },
        }
    }

    /// How many confessions it takes before the thief can be proved.
    pub fn confessions(self) -> usize {
        self.preset().links.len() - 1
    }
}

impl Mystery {
    /// The cast is drawn apart from the plot and listed in a fixed order, so it gives nothing away.
    pub fn deal(size: Size, rng: &mut Rng) -> Self {
        let mut passengers = shuffled(Suspect::CAST, rng);
        passengers.truncate(size.preset().seats.into());
        passengers.sort();
        let cast = passengers
            .iter()
            .map(|&who| CastMember { who, take: rng.below(TAKES) as u8 })
            .collect();
        Self { size, cast, plot: generator::generate(&size.preset(), rng) }
    }

    pub fn passengers(&self) -> impl Iterator<Item = Suspect> + Clone {
        self.cast.iter().map(|member| member.who)
    }

    pub fn passenger(&self, seat: Seat) -> Suspect {
        self.cast[seat.index()].who
    }

    pub fn seat(&self, who: Suspect) -> Option<Seat> {
        self.plot.givens.seats().find(|seat| self.passenger(*seat) == who)
    }

    pub fn thief(&self) -> Suspect {
        self.passenger(self.plot.thief)
    }
}
