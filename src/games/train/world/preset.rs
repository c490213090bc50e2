//! What sets the cases apart, as data. Released seeds depend on all of it, so it is frozen.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::scenery::{REVISED, REVISED_WHEN_SHORT};
use super::{Item, Place, Prop};
use crate::games::mystery::{Car, Hour, PlotPreset, Suspect, Twist};
use crate::games::train::case::Clue;

pub struct CasePreset {
    /// Every place that the train has at some time of the night.
    pub places: &'static [Place],
    /// The places whose special action is wanted on every night.
    pub jobs: &'static [Place],
    /// The items that every night has. An errand brings its own.
    pub items: &'static [Item],
    /// Props that replace those of the same id. The first list wins.
    pub scenery: &'static [&'static [Prop]],
    /// The ids of props that are left out.
    pub absent_scenery: &'static [&'static str],
    /// How many errands are dealt.
    pub errands: Range<usize>,
    /// If not, the thief still has it.
    pub hides_sapphire: bool,
    /// The clues that it takes to know the time of the theft.
    pub time_clues: &'static [Clue],
    pub start: Hour,
    /// Who sits in the observation car, until the stop at the junction sets it alight.
    pub stargazer: Option<Suspect>,
}

/// Which of the liars' cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Size {
    Short,
    Full,
}

pub const CLASSIC: CasePreset = CasePreset {
    places: &Place::ALL,
    jobs: &Place::ALL,
    items: &Item::CLASSIC,
    scenery: &[],
    absent_scenery: &[],
    errands: 0..0,
    hides_sapphire: true,
    time_clues: &[Clue::Clock, Clue::Log],
    start: Hour::MIDNIGHT,
    stargazer: Some(Suspect::Salesman),
};

const FULL: CasePreset = CasePreset {
    jobs: &[Place::Observation],
    items: &[Item::Cocoa, Item::Biscuit, Item::Key, Item::Shovel],
    scenery: &[REVISED],
    // Among liars, the timetable is the porter's own.
    absent_scenery: &["timetable"],
    errands: 4..6,
    start: Hour::new(1, 0),
    stargazer: None,
    ..CLASSIC
};

const SHORT: CasePreset = CasePreset {
    places: &[Place::Diner, Place::Saloon, Place::Sleeper, Place::Pantry],
    jobs: &[],
    items: &[Item::Cocoa, Item::Biscuit],
    scenery: &[REVISED_WHEN_SHORT, REVISED],
    errands: 0..0,
    hides_sapphire: false,
    time_clues: &[],
    ..FULL
};

const SHORT_PLOT: PlotPreset = PlotPreset {
    seats: 5,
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
    exhibits: 6,
    links: &[3..=3, 2..=5, 2..=6, 3..=7],
    clashing: 7,
    twists: &[Twist::Pincer, Twist::Pincer, Twist::Sighting],
    ..SHORT_PLOT
};

impl CasePreset {
    pub fn has(&self, place: Place) -> bool {
        self.places.contains(&place)
    }

    pub fn has_errands(&self) -> bool {
        !self.errands.is_empty()
    }
}

impl Size {
    pub fn preset(self) -> &'static CasePreset {
        match self {
            Self::Short => &SHORT,
            Self::Full => &FULL,
        }
    }

    pub fn plot(self) -> &'static PlotPreset {
        match self {
            Self::Short => &SHORT_PLOT,
            Self::Full => &FULL_PLOT,
        }
    }
}
