//! The one way to the outside: a place that keeps text by key.

#[cfg(not(target_family = "wasm"))]
pub mod disk;
pub mod files;
mod memory;

use std::fs::File;
use std::time::Duration;

use super::{Error, FileError};

#[cfg(not(target_family = "wasm"))]
pub use disk::replace;
pub use memory::Memory;

/// A page has no file to replace.
#[cfg(target_family = "wasm")]
pub fn replace(_: &std::path::Path, _: &[u8]) -> Result<(), FileError> {
    Err(FileError::NotAFile)
}

pub type Moment = chrono::DateTime<chrono::Utc>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key<'a> {
    /// A save or an attempt, by its name.
    Save(&'a str),
    /// The score book or a copy of it, by its name.
    Book(&'a str),
    History,
    /// An ordinary file, by the path that the player gave.
    File(&'a str),
    /// As [`Key::File`], but only for reading, and it may be a pipe.
    Stream(&'a str),
}

/// How something is to be written.
#[derive(Clone, Copy, Default)]
pub struct Writing<'a> {
    /// Where what is there now is to go. It keeps its date, and stays as private as it was.
    pub backup: Option<Key<'a>>,
    /// Its date, if that is not now.
    pub date: Option<Moment>,
    /// If it is new, only its owner may read it.
    pub is_private: bool,
}

/// A save or an attempt, as a list of them has it.
pub struct Listed {
    pub name: String,
    /// A moment in 1970 is no date, and only gives the order.
    pub written: Moment,
}

pub trait Shelf: Send + Sync {
    /// Where the saves are, for the player to read.
    fn saves_place(&self) -> String;

    /// Where `key` is, for the player to read.
    fn place(&self, key: Key<'_>) -> String;

    /// What makes a path of a name. Only the player's own disk may differ from system to system.
    fn separators(&self) -> &'static [char] {
        &['/']
    }

    /// Whether it is a browser's. That holds only a few megabytes, and its files are downloads.
    fn is_in_a_browser(&self) -> bool {
        false
    }

    /// Whether a write to `key` would take the place of anything, readable or not.
    fn holds(&self, key: Key<'_>) -> bool;

    /// The text under `key`, if it has at most `limit` bytes. Each line ends in `\n` and in no space.
    fn read(&self, key: Key<'_>, limit: usize) -> Result<String, FileError>;

    /// Replaces what is under `key`. Whatever goes wrong, that and its backup are left whole.
    fn write(&self, key: Key<'_>, text: &str, how: Writing<'_>) -> Result<(), FileError>;

    /// Adds a whole line, or nothing.
    fn append(&self, key: Key<'_>, line: &str) -> Result<(), FileError> {
        let former = self.read(key, usize::MAX).unwrap_or_default();
        self.write(key, &format!("{former}{line}\n"), Writing::default())
    }

    fn remove(&self, key: Key<'_>) -> Result<(), FileError>;

    /// Every save and attempt, in any order.
    fn saves(&self) -> Result<Vec<Listed>, FileError>;

    /// Keeps other copies of the program off the whole shelf, between a read and a write of `key`,
    /// until what it gives is dropped. A shelf that cannot lock gives nothing, and its user goes on.
    fn lock(&self, _key: Key<'_>, _patience: Duration) -> Result<Option<File>, FileError> {
        Ok(None)
    }

    /// "Cannot `deed`" what is kept under `key`, and then why.
    fn cannot(&self, deed: &str, key: Key<'_>, fault: FileError) -> Error {
        fault.at(deed, self.place(key))
    }
}
