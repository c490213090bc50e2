//! Everything that is kept in files: saves, scores, history and word lists.
//!
//! Every file is read through [`text`] and replaced through [`durable`], so each kind of fault is
//! dealt with in one place.

mod autosave;
mod durable;
mod error;
mod files;
mod format;
mod history;
pub(crate) mod limits;
mod location;
mod scores;
mod store;
pub(crate) mod text;
mod words;

pub use error::Error;

pub(crate) use autosave::Slot;
pub(crate) use error::{Fault, shown};
pub(crate) use format::{Loaded, Summary, decode, encode, encode_on_one_line};
pub(crate) use history::History;
pub(crate) use location::{Location, expand_home};
pub(crate) use scores::{Record, ScoreBook};
pub(crate) use store::Store;
