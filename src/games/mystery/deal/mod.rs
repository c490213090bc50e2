//! Deals a mystery: a cast, and a plot that is one chain of deductions.

mod draft;
mod generator;
mod opening;
mod plot;
mod preset;
mod twist;
mod validate;

use parlour::Rng;
use serde::{Deserialize, Serialize};

use super::cast::{Cast, Suspect};
pub use draft::{Draft, LinkKind, any, shuffled};
pub use plot::Plot;
pub use preset::PlotPreset;
pub use twist::{Pincer, Twist};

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

    pub fn thief(&self) -> Suspect {
        self.cast.name(self.plot.thief)
    }
}
