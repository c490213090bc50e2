//! The lines typed at the terminal, one to a line of a text file.
//!
//! rustyline's own history file is not used: it is read without a limit, passes control characters
//! to the screen, and after one bad byte can be neither read nor added to.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::limits::{HISTORY_BYTES, HISTORY_LINES, LINE_CHARS};
use super::{Error, Fault, durable, shown, text};
use crate::engine::printable;

pub(crate) struct History {
    data_dir: PathBuf,
    path: PathBuf,
}

impl History {
    pub fn new(data_dir: &Path) -> Self {
        Self { data_dir: data_dir.into(), path: data_dir.join("history") }
    }

    /// The latest lines, and a warning if the file was damaged. A file that cannot be opened gives
    /// none, since adding to it will.
    pub fn read(&self) -> (Vec<String>, Option<String>) {
        if !self.path.exists() {
            return (Vec::new(), None);
        }
        // Held until the file is rewritten, lest a line from another process be lost in between.
        let _lock = self.lock();
        let (text, mut damaged) = match text::read_ordinary(&self.path, HISTORY_BYTES) {
            Ok(text) => (text, false),
            Err(Fault::TooLarge(_)) => (String::new(), true),
            Err(_) => return (Vec::new(), None),
        };
        damaged |= !text.lines().all(is_sound);
        let sound = text.lines().filter(|line| !line.is_empty() && is_sound(line));
        let mut latest: Vec<String> = sound.rev().take(HISTORY_LINES).map(String::from).collect();
        latest.reverse();
        if damaged || text.lines().count() > 2 * HISTORY_LINES {
            let text: String = latest.iter().flat_map(|line| [line, "\n"]).collect();
            // If this fails then so will adding a line, which gives the warning.
            let _ = durable::replace(&[(&self.path, &text)]);
        }
        let warning = format!(
            "The history in {} was damaged. What could be read of it is kept.",
            shown(&self.path)
        );
        (latest, damaged.then_some(warning))
    }

    /// Appends a line, so that processes running side by side keep each other's.
    pub fn add(&self, line: &str) -> Result<(), Error> {
        let append = || {
            let _lock = self.lock()?;
            if self.path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
                return Err(Fault::NotAFile);
            }
            let mut file = File::options().create(true).append(true).open(&self.path)?;
            Ok(file.write_all(format!("{line}\n").as_bytes())?)
        };
        match is_sound(line) {
            true => append().map_err(|fault| fault.at("keep the history in", &self.path)),
            false => Ok(()),
        }
    }

    fn lock(&self) -> std::io::Result<File> {
        durable::lock(&self.data_dir, "history")
    }
}

fn is_sound(line: &str) -> bool {
    printable(line) == line && line.chars().count() <= LINE_CHARS
}
