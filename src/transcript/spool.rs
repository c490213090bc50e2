//! The file of a recording: each piece goes in whole, or not at all.

use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::path::Path;

use crate::keep::FileError;
use crate::keep::shelf::files;

const TAKEN: &str = "another recording is being written to it. Choose another name.";

/// A file that was new or empty, and that no one else writes to.
pub(crate) struct Spool {
    file: File,
    length: u64,
}

impl Spool {
    pub fn begin(path: &Path) -> Result<Self, FileError> {
        let file = open_alone(path)?.ok_or(FileError::Other(TAKEN.into()))?;
        if file.metadata()?.len() > 0 {
            return Err(FileError::Other(
                "it exists already, and is left as it is. Choose another name, or remove it."
                    .into(),
            ));
        }
        Ok(Self { file, length: 0 })
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// One unbuffered write, so that a kill loses nothing that the player has seen.
    pub fn append(&mut self, text: &str) -> Result<(), FileError> {
        // Where there are no locks, whoever writes first has the file.
        if self.file.seek(SeekFrom::End(0))? != self.length {
            return Err(FileError::Other("something else has written to it.".into()));
        }
        files::append(&mut self.file, text)?;
        self.length += text.len() as u64;
        Ok(())
    }
}

/// `None` if another copy has the file.
#[cfg(not(windows))]
fn open_alone(path: &Path) -> Result<Option<File>, FileError> {
    let file = files::open_to_append(path, &mut File::options())?;
    let is_taken = matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock));
    Ok((!is_taken).then_some(file))
}

/// A lock would keep readers out too, so the file is shared with all but writers.
#[cfg(windows)]
fn open_alone(path: &Path) -> Result<Option<File>, FileError> {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARING_VIOLATION: i32 = 32;
    const SHARE_READ: u32 = 1;
    const SHARE_DELETE: u32 = 4;
    files::ensure_portable(path)?;
    match files::open_to_append(path, File::options().share_mode(SHARE_READ | SHARE_DELETE)) {
        Err(FileError::Io(error)) if error.raw_os_error() == Some(SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}
