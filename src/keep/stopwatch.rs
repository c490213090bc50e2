//! Counts the time that a player spends on a daily, less time away.

use super::Moment;

/// A longer gap between two commands is taken for time away, and none of it counts.
const LONGEST_THOUGHT_SECONDS: u32 = 10 * 60;

/// It is stopped until it is first told the time, so the time between sittings never counts.
#[derive(Clone, Default)]
pub struct Stopwatch {
    last: Option<Moment>,
    /// What it has counted, and no record has yet.
    pub seconds: u32,
}

impl Stopwatch {
    /// Notes that the player is at the game.
    pub fn tick(&mut self, now: Moment) {
        let gap = self.last.replace(now).map(|last| now.timestamp() - last.timestamp());
        let gap = gap.and_then(|gap| u32::try_from(gap).ok());
        self.seconds += gap.filter(|gap| *gap <= LONGEST_THOUGHT_SECONDS).unwrap_or(0);
    }

    pub fn stop(&mut self) {
        self.last = None;
    }
}
