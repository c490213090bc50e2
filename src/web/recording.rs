//! Transcripts, which a page keeps in memory until they are downloaded.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::browser;
use crate::keep::limits::TRANSCRIPT_BYTES;
use crate::keep::{Error, FileError, shown};
use crate::shell::{Entry, Recording};
use crate::transcript::written;

/// A tab has little room, so over a reload it keeps two parts of about this size.
const PART_BYTES: usize = 100_000;

/// All that has been played in this tab. A clone shares it.
#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<Text>>);

#[derive(Default)]
struct Text {
    text: String,
    /// Where the last entry begins.
    last: usize,
    /// Where the last two parts begin. Each part opens with a whole game, and so replays by itself.
    parts: [usize; 2],
}

impl Log {
    fn held(&self) -> MutexGuard<'_, Text> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn text(&self) -> String {
        self.held().text.clone()
    }

    pub fn recent(&self) -> String {
        let Text { text, parts: [start, _], .. } = &*self.held();
        let note = if *start > 0 { "# Earlier play in this tab is left out.\n" } else { "" };
        format!("{note}{}", &text[*start..])
    }

    pub fn replace(&self, text: String) {
        // What came before the reload is one part, unless it has room to grow.
        let latest = if text.len() < PART_BYTES { 0 } else { text.len() };
        let start = if text.len() < 2 * PART_BYTES { 0 } else { latest };
        *self.held() = Text { last: text.len(), text, parts: [start, latest] };
    }

    /// Begins a new part if one is due. The next entry must then be the state of the game.
    pub fn begin_part(&self) -> bool {
        let Text { text, parts, .. } = &mut *self.held();
        let is_due = text.len() > parts[1] + PART_BYTES;
        if is_due {
            *parts = [parts[1], text.len()];
        }
        is_due
    }

    pub fn strike_last(&self) {
        let Text { text, last, .. } = &mut *self.held();
        text.truncate(*last);
    }
}

impl Recording for Log {
    fn place(&self) -> String {
        "this page".into()
    }

    fn write(&mut self, entry: Entry<'_>) -> Result<(), Error> {
        let (Text { text, last, .. }, entry) = (&mut *self.held(), written(entry));
        *last = text.len();
        if text.len() + entry.len() > TRANSCRIPT_BYTES {
            let fault = FileError::Other("it has reached the limit for a transcript.".into());
            return Err(fault.at("record to", self.place()));
        }
        text.push_str(&entry);
        Ok(())
    }
}

/// What `record FILE` begins.
struct Download {
    name: String,
    log: Log,
}

pub fn open(path: &Path) -> Result<Box<dyn Recording>, Error> {
    Ok(Box::new(Download { name: shown(path), log: Log::default() }))
}

impl Recording for Download {
    fn place(&self) -> String {
        format!("{}, which is downloaded at the end", self.name)
    }

    fn write(&mut self, entry: Entry<'_>) -> Result<(), Error> {
        self.log.write(entry)
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        browser::download(&self.name, &self.log.text());
    }
}
