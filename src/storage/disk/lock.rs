//! Locks between copies of the program. The system frees one when its holder dies.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::{FileError, Lock, folder_of};

const PAUSE: Duration = Duration::from_millis(1);

/// Opens a lock file. A guarded file cannot hold its own lock, as every write replaces it.
pub fn open(path: &Path) -> Result<File, FileError> {
    fs::create_dir_all(folder_of(path))?;
    Ok(File::options().create(true).append(true).read(true).open(path)?)
}

/// Opens the folder that a write to `path` would go to.
pub fn folder_holding(path: &Path) -> io::Result<File> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = folder_of(&target);
    if folder.is_dir() { File::open(folder) } else { Err(ErrorKind::NotADirectory.into()) }
}

/// Locks `file`, unless another copy holds it for longer than `patience`. The system's own wait has
/// no end, and a copy that is stopped would freeze every other.
pub fn acquire(file: File, patience: Duration) -> Option<Lock> {
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Some(Lock::held_by(file)),
            Err(TryLockError::Error(_)) => return Some(Lock::NOMINAL),
            Err(TryLockError::WouldBlock) if began.elapsed() >= patience => return None,
            Err(TryLockError::WouldBlock) => thread::sleep(PAUSE),
        }
    }
}
