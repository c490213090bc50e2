//! Everything that is kept: attempts, saves, results, backups and the history.
//!
//! Parlour is played alone, with its solver at hand, so scores are on the player's honour. This
//! protects an honest player from accidents, and spends nothing on catching a cheat. It reaches the
//! world only through a [`Shelf`].

mod attempt;
mod attempts;
pub(crate) mod backup;
mod bookmark;
mod error;
mod format;
mod history;
mod known;
pub(crate) mod limits;
mod location;
mod saves;
mod scores;
pub(crate) mod shelf;
mod stopwatch;
mod store;
mod streak;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod upgrade;

pub use error::Error;

pub(crate) use attempt::Attempt;
pub(crate) use attempts::{Attempts, Loading};
pub(crate) use bookmark::Bookmark;
pub(crate) use error::{FileError, shown};
pub(crate) use format::{BACKUP, Book, Figures, Help, Record, Save, Stamp};
pub(crate) use history::History;
pub(crate) use known::Known;
pub(crate) use location::{Location, as_argument};
pub(crate) use shelf::{Key, Listed, Memory, Moment, Shelf, Writing};
pub(crate) use store::{Kept, Store};
pub(crate) use streak::Streak;
