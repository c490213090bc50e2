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

use std::cell::RefCell;

use crate::engine::Registry;

pub use error::Error;

pub(crate) use autosave::{Slot, Visit};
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
    parsed_scores: RefCell<scores::Parsed>,
    /// How many lines this run has added to the history.
    lines_added: usize,
}

impl Store {
    pub fn new(shelf: Box<dyn Shelf>, registry: Registry) -> Self {
        Self { shelf, registry, parsed_scores: RefCell::default(), lines_added: 0 }
    }

    /// The games whose saves it can open.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// See [`Shelf::is_small`].
    pub fn is_small(&self) -> bool {
        self.shelf.is_small()
    }

    /// "Cannot `deed`" what is kept under `key`, and then why.
    fn cannot(&self, deed: &str, key: Key<'_>, fault: impl Into<Fault>) -> Error {
        fault.into().at(deed, self.shelf.place(key))
    }
}
