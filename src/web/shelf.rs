//! The shelf that is a browser's storage. Its files are downloads, and those that the player opens.

use std::cell::Cell;
use std::io::{self, ErrorKind};

use super::browser::{self, BrowserClock};
use super::files::{Files, News};
use crate::shell::Clock;
use crate::storage::{Backup, FileError, Key, Listed, Lock, Moment, Shelf};

const PLACE: &str = "this browser";
const SAVES: &str = "saves/";

/// Each value is the time of its writing, a line break and the text.
pub struct BrowserShelf {
    files: Files,
    /// No two writes get the same time, so that the newest save is never in doubt.
    last_written: Cell<i64>,
}

impl BrowserShelf {
    pub fn new(files: Files) -> Self {
        Self { files, last_written: Cell::new(0) }
    }

    fn put(&self, key: Key<'_>, text: &str) -> Result<(), FileError> {
        let name = match address(key) {
            Address::Stored(name) => name,
            Address::File(name) => {
                self.files.add(name, text);
                self.files.note(News::Downloaded);
                browser::download(name, text);
                return Ok(());
            }
        };
        let now = BrowserClock.now().timestamp_millis().max(self.last_written.get() + 1);
        self.last_written.set(now);
        let why = match browser::set(&name, &format!("{now}\n{text}")).as_deref() {
            None => return Ok(()),
            Some("QuotaExceededError") => "its storage is full. `delete` a save to make room.",
            Some(_) => "its storage is blocked. Allow this page to keep site data.",
        };
        Err(FileError::Other(why.into()))
    }
}

enum Address<'a> {
    Stored(String),
    File(&'a str),
}

fn address(key: Key<'_>) -> Address<'_> {
    Address::Stored(match key {
        Key::Save(name) => format!("{SAVES}{name}"),
        Key::Scores => "scores".into(),
        Key::FormerScores => "scores.bak".into(),
        Key::History => "history".into(),
        Key::Seen => "seen".into(),
        Key::File(name) | Key::Stream(name) => return Address::File(name),
    })
}

fn stored(name: &str) -> Option<(Option<Moment>, String)> {
    let value = browser::get(name)?;
    let (time, text) = value.split_once('\n').unwrap_or(("", &value));
    Some((time.parse().ok().and_then(Moment::from_timestamp_millis), text.into()))
}

impl Shelf for BrowserShelf {
    fn saves_place(&self) -> String {
        PLACE.into()
    }

    fn place(&self, key: Key<'_>) -> String {
        match key {
            Key::Save(name) | Key::File(name) | Key::Stream(name) => name.into(),
            _ => PLACE.into(),
        }
    }

    fn is_small(&self) -> bool {
        true
    }

    fn replaces(&self, key: Key<'_>) -> bool {
        matches!(address(key), Address::Stored(_))
    }

    fn holds(&self, key: Key<'_>) -> bool {
        match address(key) {
            Address::Stored(name) => browser::keys().contains(&name),
            Address::File(name) => self.files.get(name).is_some(),
        }
    }

    fn read(&self, key: Key<'_>, limit: usize) -> Result<String, FileError> {
        let found = match address(key) {
            Address::Stored(name) => stored(&name).map(|(_, text)| text),
            Address::File(name) => {
                let found = self.files.get(name);
                self.files.note(if found.is_some() { News::Found } else { News::Missed });
                found
            }
        };
        let text = found.ok_or(io::Error::from(ErrorKind::NotFound))?;
        if text.len() > limit { Err(FileError::TooLarge(limit)) } else { Ok(text) }
    }

    fn write(&self, key: Key<'_>, text: &str, backup: Option<Backup<'_>>) -> Result<(), FileError> {
        if let Some(Backup { key, text }) = backup {
            self.put(key, text)?;
        }
        self.put(key, text)
    }

    fn append(&self, key: Key<'_>, line: &str) -> Result<(), FileError> {
        let former = self.read(key, usize::MAX).unwrap_or_default();
        self.put(key, &format!("{former}{line}\n"))
    }

    fn remove(&self, key: Key<'_>) -> Result<(), FileError> {
        if let Address::Stored(name) = address(key) {
            browser::remove(&name);
        }
        Ok(())
    }

    fn saves(&self) -> Result<Vec<Listed>, FileError> {
        let listed = |key: &String| {
            Some(Listed { name: key.strip_prefix(SAVES)?.into(), written: stored(key)?.0 })
        };
        let mut saves: Vec<Listed> = browser::keys().iter().filter_map(listed).collect();
        saves.sort_by(|a, b| b.written.cmp(&a.written).then_with(|| a.name.cmp(&b.name)));
        Ok(saves)
    }

    /// A browser grants locks only after a wait, so the script takes them once the command is done.
    /// The claim is therefore nominal, and the store checks each autosave before it replaces it.
    fn claim(&self, name: &str) -> Result<Option<Lock>, FileError> {
        Ok((!browser::is_claimed(name)).then_some(Lock::NOMINAL))
    }
}
