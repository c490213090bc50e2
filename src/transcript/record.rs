//! Writes a recording to its file.

use std::path::{Path, PathBuf};

use super::format::{COMMAND, STATE, STRICT, write_output};
use super::spool::Spool;
use crate::engine::{Layout, printable};
use crate::keep::limits::TRANSCRIPT_BYTES;
use crate::keep::shelf::files::expand_home;
use crate::keep::{Error, FileError, shown};
use crate::shell::{Entry, Recording};

struct RecordingFile {
    path: PathBuf,
    file: Spool,
}

/// Begins a recording in a file that is new or empty.
pub(crate) fn open_recording(path: &Path) -> Result<Box<dyn Recording>, Error> {
    let path = expand_home(path);
    let file = Spool::begin(&path).map_err(|fault| fault.at("record to", &path))?;
    Ok(Box::new(RecordingFile { path, file }))
}

impl Recording for RecordingFile {
    fn place(&self) -> String {
        shown(&self.path)
    }

    fn write(&mut self, entry: Entry<'_>) -> Result<(), Error> {
        let text = written(entry);
        let added = match self.file.length() + text.len() as u64 > TRANSCRIPT_BYTES as u64 {
            true => Err(FileError::Other("it has reached the limit for a transcript.".into())),
            false => self.file.append(&text),
        };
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
