//! Times as the clock has them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Givens, Time};

/// Minutes on a twelve-hour dial. It displays as `11.15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hour(u16);

const DIAL: u16 = 12 * 60;
const QUARTER: u16 = 15;

impl Hour {
    pub const MIDNIGHT: Self = Self(0);

    pub const fn new(hour: u8, minute: u8) -> Self {
        Self((hour as u16 * 60 + minute as u16) % DIAL)
    }

    pub fn plus(self, minutes: u16) -> Self {
        Self((self.0 % DIAL + minutes % DIAL) % DIAL)
    }
}

impl Givens {
    /// The last time is midnight.
    pub fn hour(self, time: Time) -> Hour {
        Hour::MIDNIGHT.plus(DIAL - QUARTER * u16::from(self.times - 1 - time.0))
    }

    pub fn hours(self) -> impl Iterator<Item = Hour> {
        self.times().map(move |time| self.hour(time))
    }

    pub fn time(self, hour: Hour) -> Option<Time> {
        self.times().find(|time| self.hour(*time) == hour)
    }
}

impl fmt::Display for Hour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", (self.0 / 60 + 11) % 12 + 1, self.0 % 60)
    }
}
