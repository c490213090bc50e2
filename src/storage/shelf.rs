//! The one way to the outside: a place that keeps text by key.

use std::any::Any;
use std::time::Duration;

use super::{Error, FileError};

pub(crate) type Moment = chrono::DateTime<chrono::Utc>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Key<'a> {
    /// A save, a backup or an autosave, by its name.
    Save(&'a str),
    Scores,
    /// The score book before its last change.
    FormerScores,
    History,
    /// The deals that scripts have seen.
    Seen,
    /// An ordinary file, by the path that the player gave.
    File(&'a str),
    /// As [`Key::File`], but only for reading, and it may be a pipe.
    Stream(&'a str),
}

/// What was under a key, and where it is to be kept now.
#[derive(Clone, Copy)]
pub(crate) struct Backup<'a> {
    pub key: Key<'a>,
    pub text: &'a str,
}

/// A save, as a list of them has it.
pub(crate) struct Listed {
    pub name: String,
    /// `None` on a shelf that keeps no time.
    pub written: Option<Moment>,
}

/// Keeps other copies of the program off something, until it is dropped.
pub(crate) struct Lock(Option<Box<dyn Any>>);

impl Lock {
    /// What a shelf gives where it cannot lock, so that its user goes on as best it can.
    pub const NOMINAL: Self = Self(None);

    pub fn held_by(guard: impl Any) -> Self {
        Self(Some(Box::new(guard)))
    }

    pub fn is_nominal(&self) -> bool {
        self.0.is_none()
    }
}

pub(crate) trait Shelf {
    /// Where the saves are, for the player to read.
    fn saves_place(&self) -> String;

    /// Where `key` is, for the player to read.
    fn place(&self, key: Key<'_>) -> String;

    /// What makes a path of a name. Only the player's own disk may differ from system to system.
    fn separators(&self) -> &'static [char] {
        &['/']
    }

    /// Whether it holds only a few megabytes, as a browser's storage does.
    fn is_small(&self) -> bool {
        false
    }

    /// Whether a write to `key` takes the place of what is there. A download does not.
    fn replaces(&self, _key: Key<'_>) -> bool {
        true
    }

    /// Whether anything is under `key`, readable or not.
    fn holds(&self, key: Key<'_>) -> bool;

    /// The text under `key`, if it has at most `limit` bytes. Each line ends in `\n` and in no space.
    fn read(&self, key: Key<'_>, limit: usize) -> Result<String, FileError>;

    /// Replaces what is under `key`, after writing the backup. Whatever goes wrong, each is left
    /// whole.
    fn write(&self, key: Key<'_>, text: &str, backup: Option<Backup<'_>>) -> Result<(), FileError>;

    /// Adds a whole line, or nothing.
    fn append(&self, key: Key<'_>, line: &str) -> Result<(), FileError>;

    fn remove(&self, key: Key<'_>) -> Result<(), FileError>;

    /// Every save, newest first.
    fn saves(&self) -> Result<Vec<Listed>, FileError>;

    /// Guards `key` between a read and a write. `None` if another copy does so for longer than
    /// `patience`.
    fn lock(&self, _key: Key<'_>, _patience: Duration) -> Option<Lock> {
        Some(Lock::NOMINAL)
    }

    /// Reserves an autosave for as long as its game is open. `None` if another game has it.
    fn claim(&self, _name: &str) -> Result<Option<Lock>, FileError> {
        Ok(Some(Lock::NOMINAL))
    }

    /// "Cannot `deed`" what is kept under `key`, and then why.
    fn cannot(&self, deed: &str, key: Key<'_>, fault: FileError) -> Error {
        fault.at(deed, self.place(key))
    }
}
