//! The shelf that is a data folder, and all else that is done to files.

mod durable;
mod lock;
mod names;
mod read;
mod sharing;
mod spool;

use std::cell::RefCell;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Backup, FileError, Key, Listed, Lock, Moment, Shelf};
use durable::{Draft, Strays};
use names::literal;

pub(crate) use read::{read, read_ordinary, read_ordinary_bytes};
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use spool::Spool;

pub(crate) struct Disk {
    data_dir: PathBuf,
    /// The folders that have been cleared of old drafts. Once in a run is enough.
    swept: RefCell<Vec<PathBuf>>,
}

impl Disk {
    pub fn new(data_dir: &Path) -> Self {
        Self { data_dir: expand_home(data_dir), swept: RefCell::default() }
    }

    fn saves_folder(&self) -> PathBuf {
        self.data_dir.join("saves")
    }

    fn path(&self, key: Key<'_>) -> PathBuf {
        match key {
            Key::Save(name) => self.saves_folder().join(format!("{name}.json")),
            Key::Scores => self.data_dir.join("scores.json"),
            Key::FormerScores => self.data_dir.join("scores.bak.json"),
            Key::Seen => self.data_dir.join("seen"),
            Key::History => self.data_dir.join("history"),
            Key::File(path) | Key::Stream(path) => expand_home(Path::new(path)),
        }
    }

    /// The path of `key`, with the folder made if it is one of Parlour's own.
    fn prepared(&self, key: Key<'_>) -> io::Result<PathBuf> {
        let path = self.path(key);
        if !matches!(key, Key::File(_)) && !folder_of(&path).is_dir() {
            fs::create_dir_all(folder_of(&path))?;
        }
        Ok(path)
    }

    fn sweep(&self, draft: &Draft) {
        let (folder, mut swept) = (draft.folder(), self.swept.borrow_mut());
        if !swept.iter().any(|known| known == folder) {
            let ours = folder == self.data_dir || folder == self.saves_folder();
            draft.sweep(if ours { Strays::AnyDraft } else { Strays::Signed });
            swept.push(folder.into());
        }
    }

    fn lock_file(&self, name: &str) -> PathBuf {
        self.data_dir.join("locks").join(name)
    }
}

impl Shelf for Disk {
    fn saves_place(&self) -> String {
        self.saves_folder().to_string_lossy().into_owned()
    }

    fn place(&self, key: Key<'_>) -> String {
        self.path(key).to_string_lossy().into_owned()
    }

    fn separators(&self) -> &'static [char] {
        if cfg!(windows) { &['/', '\\'] } else { &['/'] }
    }

    fn holds(&self, key: Key<'_>) -> bool {
        exists(&self.path(key))
    }

    fn read(&self, key: Key<'_>, limit: usize) -> Result<String, FileError> {
        match key {
            Key::Stream(_) => read(&self.path(key), limit),
            // Damage to one line must not cost the others.
            Key::History => read_ordinary_bytes(&self.path(key), limit)
                .map(|bytes| String::from_utf8_lossy(&bytes).into()),
            _ => read_ordinary(&self.path(key), limit),
        }
    }

    fn write(&self, key: Key<'_>, text: &str, backup: Option<Backup<'_>>) -> Result<(), FileError> {
        let path = self.prepared(key)?;
        // The saves folder should be able to move to Windows. Other files are the player's affair.
        if cfg!(windows) || matches!(key, Key::Save(_)) {
            names::ensure_portable(&path)?;
        }
        let draft = Draft::new(&path, text, &path)?;
        self.sweep(&draft);
        if let Some(Backup { key, text }) = backup {
            let backup = self.path(key);
            let written = Draft::new(&backup, text, &path).and_then(Draft::publish);
            written.map_err(|fault| fault.in_its("backup", &backup))?;
        }
        draft.publish()
    }

    fn append(&self, key: Key<'_>, line: &str) -> Result<(), FileError> {
        spool::append_line(&self.prepared(key)?, line)
    }

    fn remove(&self, key: Key<'_>) -> Result<(), FileError> {
        Ok(sharing::patiently(|| fs::remove_file(literal(&self.path(key))))?)
    }

    fn saves(&self) -> Result<Vec<Listed>, FileError> {
        let entries = match fs::read_dir(self.saves_folder()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut saves: Vec<Listed> = entries.flatten().filter_map(|entry| listed(&entry)).collect();
        saves.sort_by(|a, b| b.written.cmp(&a.written).then_with(|| a.name.cmp(&b.name)));
        Ok(saves)
    }

    fn lock(&self, key: Key<'_>, patience: Duration) -> Option<Lock> {
        let by_file = |name| match lock::open(&self.lock_file(name)) {
            Ok(file) => lock::acquire(file, patience),
            Err(_) => Some(Lock::NOMINAL),
        };
        // A save is guarded by its folder, which is the same however the save is named, and leaves
        // no lock file among the player's own.
        let by_folder = || match self.prepared(key).and_then(|path| lock::folder_holding(&path)) {
            Ok(folder) => lock::acquire(folder, patience),
            Err(_) => Some(Lock::NOMINAL),
        };
        match key {
            Key::Seen => by_file("seen"),
            Key::History => by_file("history"),
            Key::Scores | Key::FormerScores => by_file("scores"),
            Key::Save(_) | Key::File(_) | Key::Stream(_) => match by_folder()? {
                // Windows locks no folder. A save to a file is no reason to make a data folder.
                lock if lock.is_nominal() && self.data_dir.is_dir() => by_file("saves"),
                lock => Some(lock),
            },
        }
    }

    fn claim(&self, name: &str) -> Result<Option<Lock>, FileError> {
        let path = self.lock_file(name);
        match lock::open(&path) {
            Ok(file) => Ok(lock::acquire(file, Duration::ZERO)),
            Err(fault) if exists(&path) => Err(fault.in_its("lock", &path)),
            // No lock file can be made at all, so another name would fare no better.
            Err(_) => Ok(Some(Lock::NOMINAL)),
        }
    }
}

/// The save that a file in the saves folder is, if it is named like one.
fn listed(entry: &fs::DirEntry) -> Option<Listed> {
    let file_name = entry.file_name();
    let name = file_name.to_str()?.strip_suffix(".json").filter(|name| !name.starts_with('.'))?;
    let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
    let metadata = if is_link { entry.path().metadata() } else { entry.metadata() };
    let written = metadata.and_then(|metadata| metadata.modified()).ok().and_then(moment);
    Some(Listed { name: name.into(), written })
}

/// A file's time can be set to anything, and `From` would panic on a wild one.
fn moment(time: SystemTime) -> Option<Moment> {
    let since = time.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    Some(Moment::from_timestamp_nanos(since.as_nanos().try_into().ok()?))
}

/// Puts `text` in place of the file at `path`, which is left whole whatever goes wrong.
pub(crate) fn replace(path: &Path, text: &[u8]) -> Result<(), FileError> {
    Draft::new(path, text, path)?.publish()
}

/// Whether anything has this name, if only a link that leads nowhere.
pub(super) fn exists(path: &Path) -> bool {
    literal(path).symlink_metadata().is_ok()
}

/// A path with a leading `~` read as the player's own shell would read it.
pub(crate) fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
