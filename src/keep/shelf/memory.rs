//! A shelf that writes only to memory, for replays and tests.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{FileError, Key, Listed, Moment, Shelf, Writing, files};
use crate::keep::limits::{SAVE_BYTES, SAVES_IN_MEMORY};
use crate::keep::text;

const PLACE: &str = "(memory)";

/// Each text and its date, by its place.
type Texts = BTreeMap<String, (String, Moment)>;

pub struct Memory {
    /// A file that was not written here is read from the disk, starting at this folder.
    base: PathBuf,
    texts: Mutex<Texts>,
}

impl Memory {
    pub fn new(base: &Path) -> Self {
        Self { base: base.into(), texts: Mutex::default() }
    }

    fn texts(&self) -> MutexGuard<'_, Texts> {
        self.texts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Where `key` is on the disk, if it may be there. The home folder is not looked into, since it
    /// differs from one player to the next.
    fn outside(&self, key: Key<'_>) -> Option<PathBuf> {
        let (Key::File(path) | Key::Stream(path)) = key else { return None };
        // A transcript from Windows may have backslashes for slashes.
        let (as_typed, slashed) = (self.base.join(path), path.replace('\\', "/"));
        let found = || if files::exists(&as_typed) { as_typed } else { self.base.join(&slashed) };
        (!Path::new(&slashed).starts_with("~")).then(found)
    }
}

impl Shelf for Memory {
    fn saves_place(&self) -> String {
        PLACE.into()
    }

    fn place(&self, key: Key<'_>) -> String {
        match key {
            Key::Save(name) => format!("{PLACE}/{name}.json"),
            Key::Book(name) => format!("{PLACE} {name}"),
            Key::History => format!("{PLACE} history"),
            Key::File(path) | Key::Stream(path) => path.into(),
        }
    }

    fn holds(&self, key: Key<'_>) -> bool {
        self.texts().contains_key(&self.place(key))
            || self.outside(key).is_some_and(|path| files::exists(&path))
    }

    fn read(&self, key: Key<'_>, limit: usize) -> Result<String, FileError> {
        match (self.texts().get(&self.place(key)), self.outside(key), key) {
            (Some((text, _)), ..) => Ok(text.clone()),
            (_, Some(path), Key::Stream(_)) => files::read(&path, limit),
            (_, Some(path), _) => text::from_bytes(&files::read_ordinary(&path, limit)?),
            (_, None, Key::File(_) | Key::Stream(_)) => Err(FileError::NoHome),
            _ => Err(io::Error::from(ErrorKind::NotFound).into()),
        }
    }

    fn write(&self, key: Key<'_>, text: &str, how: Writing<'_>) -> Result<(), FileError> {
        let mut texts = self.texts();
        let held: usize = texts.values().map(|(text, _)| text.len()).sum();
        if held > SAVE_BYTES || texts.len() >= SAVES_IN_MEMORY {
            return Err(FileError::Other("a replay has no room for more saves. Use fewer.".into()));
        }
        // There is no clock, so each write is a tick after the latest.
        let latest = texts.values().map(|(_, date)| *date).max().unwrap_or_default();
        let date = how.date.unwrap_or(latest + chrono::TimeDelta::nanoseconds(1));
        let former = texts.insert(self.place(key), (text.into(), date));
        texts.extend(how.backup.map(|backup| self.place(backup)).zip(former));
        Ok(())
    }

    fn remove(&self, key: Key<'_>) -> Result<(), FileError> {
        self.texts().remove(&self.place(key));
        Ok(())
    }

    fn saves(&self) -> Result<Vec<Listed>, FileError> {
        let listed = |(place, (_, written)): (&String, &(String, Moment))| {
            let name = place.strip_prefix(PLACE)?.strip_prefix('/')?.strip_suffix(".json")?;
            Some(Listed { name: name.into(), written: *written })
        };
        Ok(self.texts().iter().filter_map(listed).collect())
    }
}
