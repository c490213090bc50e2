//! What the shell borrows from the program around it: the disk, the date and luck.

use std::path::Path;

use crate::engine::Lines;
use crate::storage::{Error, Store};

pub(crate) struct Host {
    pub store: Store,
    /// A person is playing, so games are autosaved and scored.
    pub attended: bool,
    pub luck: fn() -> u64,
    /// The date, as 2030-01-31.
    pub today: fn() -> String,
    /// Opens a recording, where that is allowed.
    pub record: Option<OpenRecording>,
}

type OpenRecording = fn(&Path) -> Result<Box<dyn Recorder>, Error>;

impl Host {
    /// For replays and tests, which must come out the same every time and write nothing. Paths are
    /// read relative to `base`.
    pub fn sealed(base: &Path) -> Self {
        Self {
            store: Store::in_memory(base),
            attended: false,
            luck: || 1,
            today: || "2000-01-01".into(),
            record: None,
        }
    }
}

/// Takes down a transcript.
pub(crate) trait Recorder {
    fn write(&mut self, entry: Entry<'_>) -> Result<(), Error>;
}

pub(crate) enum Entry<'a> {
    Command(&'a str, Lines<'a>),
    /// A game that came from outside the recording, as a save on one line.
    State(&'a str),
    /// The name of a command whose answer depended on the player's disk.
    LeftOut(&'static str),
}
