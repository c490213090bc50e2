//! The liars' cases: a night of comings and goings, told by people who may each lie once.
//!
//! 1. From one time to the next, a passenger stays put or moves one car.
//! 2. At the time of the theft the thief was alone in the sleeping car, and lies about that time.
//! 3. Nobody lies about more than one time.
//! 4. No two passengers lie about the same time.
//! 5. Facts are true.
//!
//! `judge` says exactly what follows from these. `proof` finds the part of that which a person can
//! follow, and `weave` deals plots in which the two agree.

mod draft;
mod hour;
mod inference;
mod judge;
mod leeway;
mod night;
mod opening;
mod papers;
mod plot;
mod proof;
mod twist;
mod validate;
mod weave;

use parlour::Rng;
use serde::{Deserialize, Serialize};

use super::Suspect;
pub use draft::{any, shuffled};
pub use hour::Hour;
pub use inference::{Finding, Ground, Inference};
pub use judge::{Charge, Judge, grounds};
pub use night::{Car, Company, Fact, Night, Seat, Setting, Statement, Time};
pub use papers::{Line, Lines, Papers};
pub use plot::Plot;
pub use proof::{Argument, Proof, Sleuth};
use twist::Twist;
use weave::Grade;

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
    pub cast: Vec<Role>,
    pub plot: Plot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Role {
    pub who: Suspect,
    /// Chooses among the passenger's ways of putting things, secrets and motives.
    pub take: u8,
}

/// One for each mixture of opener, turn of phrase, way to crack, secret, motive and revelation.
const TAKES: u32 = 3 * 3 * 2 * 2 * 3 * 2;

impl Size {
    fn grade(self) -> Grade {
        match self {
            Self::Short => Grade {
                seats: 5,
                times: 5,
                exhibits: 4,
                links: &[3..=3, 2..=4, 3..=6],
                clashing: 6,
                twists: &[Twist::Straight, Twist::Pincer, Twist::Sighting],
            },
            Self::Full => Grade {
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
        self.grade().links.len() - 1
    }
}

impl Mystery {
    /// The cast is drawn apart from the plot and listed in a fixed order, so it gives nothing away.
    pub fn deal(size: Size, rng: &mut Rng) -> Self {
        let mut passengers = shuffled(Suspect::CAST, rng);
        passengers.truncate(size.grade().seats.into());
        passengers.sort();
        let cast =
            passengers.iter().map(|&who| Role { who, take: rng.below(TAKES) as u8 }).collect();
        Self { size, cast, plot: weave::weave(&size.grade(), rng) }
    }

    pub fn passengers(&self) -> impl Iterator<Item = Suspect> + Clone {
        self.cast.iter().map(|role| role.who)
    }

    pub fn passenger(&self, seat: Seat) -> Suspect {
        self.cast[seat.index()].who
    }

    pub fn seat(&self, who: Suspect) -> Option<Seat> {
        self.plot.setting.seats().find(|seat| self.passenger(*seat) == who)
    }

    pub fn thief(&self) -> Suspect {
        self.passenger(self.plot.thief)
    }
}
