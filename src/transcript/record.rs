//! Writes a recording to its file.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::format::{COMMAND, STATE, write_output};
use crate::engine::{Layout, printable};
use crate::shell::{Entry, Recorder};
use crate::storage::limits::TRANSCRIPT_BYTES;
use crate::storage::{Error, Fault};

struct Recording {
    path: PathBuf,
    file: File,
    length: usize,
}

/// Begins a recording in a file that is new or empty.
pub(crate) fn open_recording(path: &Path) -> Result<Box<dyn Recorder>, Error> {
    let open = || match path.metadata() {
        Ok(former) if !former.is_file() => Err(Fault::NotAFile),
        Ok(former) if former.len() > 0 => Err(Fault::Other(
            "it exists already, and is left as it is. Choose another name, or remove it.".into(),
        )),
        _ => Ok(File::options().create(true).append(true).open(path)?),
    };
    let file = open().map_err(|fault| fault.at("record to", path))?;
    Ok(Box::new(Recording { path: path.into(), file, length: 0 }))
}

impl Recorder for Recording {
    fn write(&mut self, entry: Entry<'_>) -> Result<(), Error> {
        let text = match entry {
            Entry::Command(command, output) => {
                let mut text = format!("{COMMAND}{}\n", printable(command));
                write_output(output, Layout::STANDARD, &mut text);
                text
            }
            Entry::State(json) => format!("{STATE} {json}\n"),
            Entry::LeftOut(name) => format!("# Left out, as it need not replay the same: {name}\n"),
        };
        self.append(&text).map_err(|fault| fault.at("record to", &self.path))
    }
}

impl Recording {
    /// One unbuffered write for each entry, so that a kill loses none that the player has seen.
    fn append(&mut self, text: &str) -> Result<(), Fault> {
        if self.length + text.len() > TRANSCRIPT_BYTES {
            return Err(Fault::Other("it has reached the limit for a transcript.".into()));
        }
        if let Err(error) = self.file.write_all(text.as_bytes()) {
            // Half an entry would fail the check of all that went before.
            let _ = self.file.set_len(self.length as u64);
            return Err(error.into());
        }
        self.length += text.len();
        Ok(())
    }
}
