//! Everything that is kept: saves, autosaves, scores and history.
//!
//! Each kind has a module that knows when it may be replaced. They reach the world only through a
//! [`Shelf`], which keeps text by key: on the [`Disk`](disk::Disk), in [`Memory`], or in a browser.

mod archive;
pub(crate) mod disk;
mod error;
mod history;
pub(crate) mod limits;
mod memory;
mod saves;
mod scores;
pub(crate) mod seen;
mod shelf;
pub(crate) mod text;

pub use error::Error;

pub(crate) use archive::{Archiver, Contents};
pub(crate) use error::{FileError, shown};
pub(crate) use history::History;
pub(crate) use memory::Memory;
pub(crate) use saves::{Fingerprint, Location, SaveStore, Slot, Visit, as_argument};
pub(crate) use scores::ScoreStore;
pub(crate) use shelf::{Backup, Key, Listed, Lock, Moment, Shelf};
