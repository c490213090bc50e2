//! The five levels. Released seeds depend on all of it, so it is frozen.

use parlour::Date;
use serde::{Deserialize, Serialize};

use crate::games::mystery::Trap::*;
use crate::games::mystery::{Demands, GradedPreset, Trap};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Level(u32);

/// A trap that is listed twice is tried twice, since it is hard to set.
const GENTLE_OPENING: &[Trap] = &[Outvoted, Outvoted, TwoLies, TwoLies, TooFar, EitherWay];
const FAIR_OPENING: &[Trap] =
    &[Outvoted, Outvoted, TwoLies, TwoLies, TooFar, TooFar, EitherWay, TwoFacts];
const OPENING: &[Trap] =
    &[Outvoted, TwoLies, TooFar, TooFar, EitherWay, EitherWay, TwoFacts, Cornered];
const DEEP: &[Trap] = &[TwoFacts, Witness, Cornered];
/// Of the deep traps, those that take three lines.
const SQUEEZE: &[Trap] = &[TwoFacts, Witness];
const CORNERED: &[Trap] = &[Cornered];
const ANY: &[Trap] = &[Blunt, TwoFacts, Witness, Cornered];
const BLUNT: &[Trap] = &[Blunt];

const NEVER: &[bool] = &[false];
const SOMETIMES: &[bool] = &[true, false, false];
const OFTEN: &[bool] = &[true, false];

const PRESETS: [GradedPreset; 5] = [
    GradedPreset {
        exhibits: 2,
        traps: &[GENTLE_OPENING, BLUNT, BLUNT],
        plain: Demands::new(4..=4, NEVER, 32),
        with_evidence: Demands::new(4..=4, NEVER, 1),
    },
    GradedPreset {
        exhibits: 3,
        traps: &[FAIR_OPENING, SQUEEZE, BLUNT, BLUNT],
        plain: Demands::new(4..=4, SOMETIMES, 12),
        with_evidence: Demands { exhibits: 3, misses: 3, ..Demands::new(4..=4, SOMETIMES, 64) },
    },
    GradedPreset {
        exhibits: 4,
        traps: &[OPENING, ANY, DEEP, SQUEEZE, BLUNT],
        plain: Demands::new(4..=5, SOMETIMES, 6),
        with_evidence: Demands {
            long_steps: 1,
            exhibits: 5,
            misses: 6,
            ..Demands::new(4..=5, SOMETIMES, 56)
        },
    },
    GradedPreset {
        exhibits: 4,
        traps: &[OPENING, CORNERED, DEEP, SQUEEZE, SQUEEZE],
        plain: Demands::new(6..=6, OFTEN, 20),
        with_evidence: Demands {
            long_steps: 2,
            exhibits: 5,
            misses: 7,
            ..Demands::new(5..=6, SOMETIMES, 64)
        },
    },
    GradedPreset {
        exhibits: 5,
        traps: &[OPENING, DEEP, DEEP, CORNERED, SQUEEZE, SQUEEZE],
        plain: Demands::new(6..=7, OFTEN, 15),
        with_evidence: Demands {
            long_steps: 2,
            exhibits: 5,
            misses: 4,
            ..Demands::new(6..=7, SOMETIMES, 64)
        },
    },
];

impl Level {
    pub const EASIEST: Self = Self(1);
    pub const USUAL: Self = Self(2);
    pub const HARDEST: Self = Self(PRESETS.len() as u32);

    pub const fn number(self) -> u32 {
        self.0
    }

    pub fn preset(self) -> &'static GradedPreset {
        &PRESETS[self.0 as usize - 1]
    }

    /// The week gets harder.
    pub fn of_daily(date: Date) -> &'static str {
        ["1", "2", "2", "3", "3", "4", "5"][date.weekday() as usize - 1]
    }
}

impl TryFrom<u32> for Level {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        let levels = Self::EASIEST.0..=Self::HARDEST.0;
        levels.contains(&number).then_some(Self(number)).ok_or("there is no such level")
    }
}
