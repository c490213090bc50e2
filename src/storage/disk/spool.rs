//! Files that grow: each piece goes in whole, or not at all.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::{FileError, literal, sharing};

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
        append(&mut self.file, self.length, text)?;
        self.length += text.len() as u64;
        Ok(())
    }
}

/// Adds a line to the file at `path`, on a line of its own even if the last one has no end.
pub fn append_line(path: &Path, line: &str) -> Result<(), FileError> {
    let mut file = open(path, &mut File::options())?;
    let length = file.metadata()?.len();
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::Start(length - 1))?;
        file.read_exact(&mut last)?;
    }
    let missing_end = if last == [b'\n'] { "" } else { "\n" };
    Ok(append(&mut file, length, &format!("{missing_end}{line}\n"))?)
}

/// `None` if another copy has the file.
#[cfg(not(windows))]
fn open_alone(path: &Path) -> Result<Option<File>, FileError> {
    let file = open(path, &mut File::options())?;
    let is_taken = matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock));
    Ok((!is_taken).then_some(file))
}

/// A lock would keep readers out too, so the file is shared with all but writers.
#[cfg(windows)]
fn open_alone(path: &Path) -> Result<Option<File>, FileError> {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ: u32 = 1;
    const SHARE_DELETE: u32 = 4;
    super::names::ensure_portable(path)?;
    match open(path, File::options().share_mode(SHARE_READ | SHARE_DELETE)) {
        Err(FileError::Io(error)) if sharing::is_held(&error) => Ok(None),
        opened => opened.map(Some),
    }
}

fn open(path: &Path, options: &mut OpenOptions) -> Result<File, FileError> {
    let path = literal(path);
    if path.metadata().is_ok_and(|former| !former.is_file()) {
        return Err(FileError::NotAFile);
    }
    // Windows cannot cut short a file that was opened to append. Each write is at the end anyway.
    options.create(true).read(true).write(true).append(!cfg!(windows));
    Ok(sharing::patiently(|| options.open(&path))?)
}

/// A full disk can take half of `text`, which is then cut off again.
fn append(file: &mut File, length: u64, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes()).inspect_err(|_| drop(file.set_len(length)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_piece_can_be_cut_off_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("spool");
        let mut spool = Spool::begin(&path).unwrap();
        spool.append("whole\n").unwrap();
        spool.file.write_all(b"ha").unwrap();
        spool.file.set_len(spool.length()).unwrap();
        spool.append("next\n").unwrap();
        assert_eq!(std::fs::read_to_string(path).unwrap(), "whole\nnext\n");
    }
}
