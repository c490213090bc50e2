//! The formats: from values to text and back, with no I/O.
//!
//! What has been written must open for ever: add fields with defaults, and change none.

mod book;
mod json;
mod packed;
mod record;
mod save;
mod trail;

pub(crate) use book::{BOOK, Book};
pub(crate) use json::{BACKUP, pretty};
pub(crate) use record::{Figures, Help, Record, Stamp};
pub(crate) use save::Save;
pub(crate) use trail::Trail;
