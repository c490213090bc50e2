//! `scores`, `daily`, `calendar` and `share`: the words for what is worked out from the results.

mod calendar;
mod chart;
mod daily;
mod share;
mod tables;

use super::keeper::Keeper;
use super::table::Table;
use crate::engine::Registry;
use crate::keep::{Known, Stamp};

pub(crate) use calendar::Calendar;
pub(crate) use daily::Daily;

/// How things stand at one moment.
pub(super) struct Scoreboard<'a> {
    pub known: Known,
    registry: &'a Registry,
    now: Stamp,
}

impl<'a> Scoreboard<'a> {
    /// It has the unfinished attempts at one `game`, or at all.
    pub fn new(keeper: &Keeper, table: &'a Table, game: Option<&str>) -> Self {
        let (known, now) = (keeper.players_attempts(table).known(game), keeper.host.clock.stamp());
        Self { known, registry: &table.registry, now }
    }
}
