//! Files that grow: each piece goes in whole, or not at all.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::Fault;

const TAKEN: &str = "another recording is being written to it. Choose another name.";

/// A file that was new or empty, and that no one else writes to.
pub(crate) struct Spool {
    file: File,
    length: u64,
}

impl Spool {
    pub fn begin(path: &Path) -> Result<Self, Fault> {
        let file = open(path)?;
        // Elsewhere a lock would keep readers out too.
        if cfg!(unix) && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Fault::Other(TAKEN.into()));
        }
        if file.metadata()?.len() > 0 {
            return Err(Fault::Other(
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
    pub fn append(&mut self, text: &str) -> Result<(), Fault> {
        // Where there are no locks, whoever writes first has the file.
        if self.file.seek(SeekFrom::End(0))? != self.length {
            return Err(Fault::Other("something else has written to it.".into()));
        }
        append(&mut self.file, self.length, text)?;
        self.length += text.len() as u64;
        Ok(())
    }
}

/// Adds a line to the file at `path`, on a line of its own even if the last one has no end.
pub fn append_line(path: &Path, line: &str) -> Result<(), Fault> {
    let mut file = open(path)?;
    let length = file.metadata()?.len();
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::Start(length - 1))?;
        file.read_exact(&mut last)?;
    }
    let missing_end = if last == [b'\n'] { "" } else { "\n" };
    Ok(append(&mut file, length, &format!("{missing_end}{line}\n"))?)
}

fn open(path: &Path) -> Result<File, Fault> {
    if path.metadata().is_ok_and(|former| !former.is_file()) {
        return Err(Fault::NotAFile);
    }
    Ok(File::options().create(true).read(true).append(true).open(path)?)
}

/// A full disk can take half of `text`, which is then cut off again.
fn append(file: &mut File, length: u64, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes()).inspect_err(|_| drop(file.set_len(length)))
}
