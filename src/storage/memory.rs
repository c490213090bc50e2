//! A shelf that writes only to memory, for replays and tests.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::limits::{SAVE_BYTES, SAVES_IN_MEMORY};
use super::{Backup, FileError, Key, Listed, Shelf, disk};

const PLACE: &str = "(memory)";

pub(crate) struct Memory {
    /// A file that was not written here is read from the disk, starting at this folder.
    base: PathBuf,
    /// Oldest first.
    kept: RefCell<Vec<Kept>>,
}

struct Kept {
    place: String,
    /// Its name, if it is among the saves.
    save: Option<String>,
    text: String,
}

impl Memory {
    pub fn new(base: &Path) -> Self {
        Self { base: base.into(), kept: RefCell::default() }
    }

    fn get(&self, key: Key<'_>) -> Option<String> {
        let place = self.place(key);
        self.kept.borrow().iter().find(|kept| kept.place == place).map(|kept| kept.text.clone())
    }

    fn put(&self, key: Key<'_>, text: String) {
        self.forget(key);
        let save = if let Key::Save(name) = key { Some(name.into()) } else { None };
        self.kept.borrow_mut().push(Kept { place: self.place(key), save, text });
    }

    fn forget(&self, key: Key<'_>) {
        let place = self.place(key);
        self.kept.borrow_mut().retain(|kept| kept.place != place);
    }

    /// Where `key` is on the disk, if it may be there. The home folder is not looked into, since it
    /// differs from one player to the next.
    fn outside(&self, key: Key<'_>) -> Option<PathBuf> {
        let (Key::File(path) | Key::Stream(path)) = key else { return None };
        // A transcript from Windows may have backslashes for slashes.
        let (as_typed, slashed) = (self.base.join(path), path.replace('\\', "/"));
        let found = || if disk::exists(&as_typed) { as_typed } else { self.base.join(&slashed) };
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
            Key::Scores => format!("{PLACE} scores"),
            Key::FormerScores => format!("{PLACE} former scores"),
            Key::Seen => format!("{PLACE} deals seen"),
            Key::History => format!("{PLACE} history"),
            Key::File(path) | Key::Stream(path) => path.into(),
        }
    }

    fn holds(&self, key: Key<'_>) -> bool {
        self.get(key).is_some() || self.outside(key).is_some_and(|path| disk::exists(&path))
    }

    fn read(&self, key: Key<'_>, limit: usize) -> Result<String, FileError> {
        match (self.get(key), self.outside(key), key) {
            (Some(text), ..) => Ok(text),
            (_, Some(path), Key::Stream(_)) => disk::read(&path, limit),
            (_, Some(path), _) => disk::read_ordinary(&path, limit),
            (_, None, Key::File(_) | Key::Stream(_)) => Err(FileError::NoHome),
            _ => Err(io::Error::from(ErrorKind::NotFound).into()),
        }
    }

    fn write(&self, key: Key<'_>, text: &str, backup: Option<Backup<'_>>) -> Result<(), FileError> {
        let held: usize = self.kept.borrow().iter().map(|kept| kept.text.len()).sum();
        if held > SAVE_BYTES || self.kept.borrow().len() >= SAVES_IN_MEMORY {
            return Err(FileError::Other("a replay has no room for more saves. Use fewer.".into()));
        }
        if let Some(Backup { key, text }) = backup {
            self.put(key, text.into());
        }
        self.put(key, text.into());
        Ok(())
    }

    fn append(&self, key: Key<'_>, line: &str) -> Result<(), FileError> {
        self.write(key, &format!("{}{line}\n", self.get(key).unwrap_or_default()), None)
    }

    fn remove(&self, key: Key<'_>) -> Result<(), FileError> {
        self.forget(key);
        Ok(())
    }

    fn saves(&self) -> Result<Vec<Listed>, FileError> {
        let listed = |kept: &Kept| Some(Listed { name: kept.save.clone()?, written: None });
        Ok(self.kept.borrow().iter().rev().filter_map(listed).collect())
    }
}
