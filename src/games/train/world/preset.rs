//! What sets the cases apart, as data. Released seeds depend on all of it, so it is frozen.

use serde::{Deserialize, Serialize};

use crate::games::mystery::{Car, PlotPreset, Twist};

/// Which of the liars' cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Size {
    Short,
    Full,
}

const SHORT_PLOT: PlotPreset = PlotPreset {
    seats: 5,
    times: 5,
    exhibits: 4,
    // The last car is the pantry.
    scenes: &[Car(0), Car(1), Car(2)],
    links: &[3..=3, 2..=4, 3..=6],
    most_suppositions: 2,
    fewest_suspects: 3,
    clashing: 6,
    twists: &[Twist::Straight, Twist::Pincer, Twist::Sighting],
};

const FULL_PLOT: PlotPreset = PlotPreset {
    seats: 6,
    times: 6,
    exhibits: 6,
    links: &[3..=3, 2..=5, 2..=6, 3..=7],
    clashing: 7,
    twists: &[Twist::Pincer, Twist::Pincer, Twist::Sighting],
    ..SHORT_PLOT
};

impl Size {
    pub fn plot(self) -> &'static PlotPreset {
        match self {
            Self::Short => &SHORT_PLOT,
            Self::Full => &FULL_PLOT,
        }
    }
}
