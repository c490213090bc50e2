//! Deals a mystery: a cast, and a plot that is one chain of deductions.

mod draft;
mod generator;
mod graded;
mod opening;
mod plot;
mod preset;
mod twist;
mod validate;

use parlour::Rng;
use serde::{Deserialize, Serialize};

use super::cast::{Cast, Suspect};
pub use draft::{Draft, LinkKind, any, shuffled};
pub use graded::{Demands, Evidence, GradedPreset, Trap};
pub use plot::Plot;
pub use preset::PlotPreset;
pub use twist::{Pincer, Twist};

/// Far more than any seed has been seen to need.
const MOST_ATTEMPTS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mystery {
    pub cast: Cast,
    pub plot: Plot,
}

impl Mystery {
    /// The cast is drawn apart from the plot, so it gives nothing away.
    pub fn deal(preset: &PlotPreset, rng: &mut Rng) -> Self {
        Self { cast: Cast::deal(preset.seats, rng), plot: generator::generate(preset, rng) }
    }

    /// As [`Mystery::deal`], but each step takes an argument.
    pub fn deal_graded(preset: &GradedPreset, evidence: Evidence, rng: &mut Rng) -> Self {
        Self {
            cast: Cast::deal(preset.seats(), rng),
            plot: graded::generate(preset, evidence, rng),
        }
    }

    pub fn thief(&self) -> Suspect {
        self.cast.name(self.plot.thief)
    }
}

/// The first plot that `attempt` comes up with. So that no seed can take for ever, one that has had
/// no luck for very long goes on with the draws of seed 0, which the tests show to be enough.
fn persist(rng: &mut Rng, mut attempt: impl FnMut(&mut Rng) -> Option<Plot>) -> Plot {
    let mut search = |rng: &mut Rng| (0..MOST_ATTEMPTS).find_map(|_| attempt(rng));
    search(rng).or_else(|| search(&mut Rng::seeded(0))).expect("the preset can be dealt")
}
