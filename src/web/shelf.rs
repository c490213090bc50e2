//! The shelf that is a browser's storage. Its files are downloads, and those that the player opens.

use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicI64, Ordering};

use super::browser::{self, BrowserClock};
use super::files::{Files, News};
use crate::keep::{BACKUP, FileError, Key, Listed, Moment, Shelf, Writing};
use crate::shell::Clock;

const PLACE: &str = "this browser";
const BACKED_UP: &str = "backed-up";
const SAVES: &str = "saves/";

/// Each value is the time of its writing, a line break and the text.
pub struct BrowserShelf {
    files: Files,
    /// No two writes get the same time, so that the newest save is never in doubt.
    last_written: AtomicI64,
}

impl BrowserShelf {
    pub fn new(files: Files) -> Self {
        Self { files, last_written: AtomicI64::new(0) }
    }

    fn now(&self) -> i64 {
        let next = self.last_written.load(Ordering::Relaxed) + 1;
        let now = BrowserClock.now().timestamp_millis().max(next);
        self.last_written.store(now, Ordering::Relaxed);
        now
    }
}

/// When a backup was last downloaded.
pub fn last_backup() -> Option<Moment> {
    stored(BACKED_UP)?.0
}

fn set(name: &str, value: &str) -> Result<(), FileError> {
    match browser::set(name, value).as_deref() {
        None => Ok(()),
        Some("QuotaExceededError") => Err(FileError::NoRoom),
        Some(_) => Err(FileError::Other(
            "its storage is blocked. Allow this page to keep site data.".into(),
        )),
    }
}

enum Address<'a> {
    Stored(String),
    File(&'a str),
}

fn address(key: Key<'_>) -> Address<'_> {
    Address::Stored(match key {
        Key::Save(name) => format!("{SAVES}{name}"),
        Key::Book(name) => name.into(),
        Key::History => "history".into(),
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
            Key::Book(name) if name != "scores" => format!("\"{name}\" in {PLACE}"),
            _ => PLACE.into(),
        }
    }

    fn is_in_a_browser(&self) -> bool {
        true
    }

    /// A download takes the place of nothing.
    fn holds(&self, key: Key<'_>) -> bool {
        matches!(address(key), Address::Stored(name) if browser::get(&name).is_some())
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

    fn write(&self, key: Key<'_>, text: &str, how: Writing<'_>) -> Result<(), FileError> {
        let name = match address(key) {
            Address::Stored(name) => name,
            Address::File(name) => {
                self.files.add(name, text);
                self.files.note(News::Downloaded);
                browser::download(name, text);
                if BACKUP.version_of(text, "").is_ok() {
                    browser::set(BACKED_UP, &format!("{}\n", self.now()));
                }
                return Ok(());
            }
        };
        let former = how.backup.and_then(|_| browser::get(&name));
        let date = how.date.map_or_else(|| self.now(), |date| date.timestamp_millis());
        set(&name, &format!("{date}\n{text}"))?;
        let Some((Address::Stored(backup), former)) = how.backup.map(address).zip(former) else {
            return Ok(());
        };
        // If there is no room for both, what was there goes back.
        set(&backup, &former).inspect_err(|_| drop(set(&name, &former)))
    }

    fn remove(&self, key: Key<'_>) -> Result<(), FileError> {
        if let Address::Stored(name) = address(key) {
            browser::remove(&name);
        }
        Ok(())
    }

    fn saves(&self) -> Result<Vec<Listed>, FileError> {
        let listed = |key: &String| {
            Some(Listed {
                name: key.strip_prefix(SAVES)?.into(),
                written: stored(key)?.0.unwrap_or_default(),
            })
        };
        Ok(browser::keys().iter().filter_map(listed).collect())
    }
}
