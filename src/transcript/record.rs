//! Writes a recording to its file.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::format::{COMMAND, STATE, STRICT, write_output};
use crate::engine::{Layout, printable};
use crate::keep::limits::TRANSCRIPT_BYTES;
use crate::keep::shelf::files;
use crate::keep::{Error, FileError, shown};
use crate::shell::{Entry, Recording};

const TAKEN: &str = "another recording is being written to it. Choose another name.";
const NOT_EMPTY: &str =
    "it exists already, and is left as it is. Choose another name, or remove it.";

/// A file that was new or empty, and that no one else writes to.
struct RecordingFile {
    path: PathBuf,
    file: File,
    length: usize,
}

pub(crate) fn open_recording(path: &Path) -> Result<Box<dyn Recording>, Error> {
    let path = files::expand_home(path);
    let file = open_alone(&path).and_then(|file| match file {
        Some(file) if file.metadata()?.len() == 0 => Ok(file),
        _ => Err(FileError::Other(if file.is_some() { NOT_EMPTY } else { TAKEN }.into())),
    });
    let file = file.map_err(|fault| fault.at("record to", &path))?;
    Ok(Box::new(RecordingFile { path, file, length: 0 }))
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

impl Recording for RecordingFile {
    fn place(&self) -> String {
        shown(&self.path)
    }

    /// One unbuffered write, so that a kill loses nothing that the player has seen.
    fn write(&mut self, entry: Entry<'_>) -> Result<(), Error> {
        let text = written(entry);
        let added = if self.length + text.len() > TRANSCRIPT_BYTES {
            Err(FileError::Other("it has reached the limit for a transcript.".into()))
        } else if self.file.metadata().is_ok_and(|it| it.len() != self.length as u64) {
            // Where there are no locks, whoever writes first has the file.
            Err(FileError::Other("something else has written to it.".into()))
        } else {
            files::append(&mut self.file, &text).map_err(FileError::from)
        };
        self.length += text.len();
        added.map_err(|fault| fault.at("record to", &self.path))
    }
}

/// An entry as a transcript has it.
pub(crate) fn written(entry: Entry<'_>) -> String {
    match entry {
        Entry::Command(command, output) => {
            let mut text = format!("{COMMAND}{}\n", printable(command));
            write_output(output, Layout::STANDARD, &mut text);
            text
        }
        Entry::State(json) => format!("{STATE} {json}\n"),
        Entry::Strict => format!("{STRICT}\n"),
        Entry::LeftOut(name) => format!("# Left out, as it need not replay the same: {name}\n"),
    }
}
