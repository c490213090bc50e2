//! Everything that is kept: saves, autosaves, scores, history and word lists.
//!
//! A [`Store`] knows what is kept and when it may be replaced. It reaches the world only through a
//! [`Shelf`], which keeps text by key: on the [`Disk`], or in [`Memory`].

mod autosave;
pub(crate) mod disk;
mod error;
mod history;
pub(crate) mod limits;
mod location;
mod memory;
mod saves;
mod scores;
mod seen;
mod shelf;
pub(crate) mod text;
mod words;

use crate::engine::Registry;

pub use error::Error;

pub(crate) use autosave::Slot;
#[cfg(feature = "cli")]
pub(crate) use disk::Disk;
pub(crate) use error::{Fault, shown};
pub(crate) use location::{Location, as_argument};
pub(crate) use memory::Memory;
pub(crate) use saves::Fingerprint;
pub(crate) use shelf::{Backup, Key, Listed, Lock, Moment, Shelf};
pub(crate) use words::{Sifted, Wanted};

pub(crate) struct Store {
    shelf: Box<dyn Shelf>,
    registry: Registry,
}

impl Store {
    pub fn new(shelf: Box<dyn Shelf>, registry: Registry) -> Self {
        Self { shelf, registry }
    }

    /// The games whose saves it can open.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// "Cannot `deed`" what is kept under `key`, and then why.
    fn cannot(&self, deed: &str, key: Key<'_>, fault: impl Into<Fault>) -> Error {
        fault.into().at(deed, self.shelf.place(key))
    }
}
