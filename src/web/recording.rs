//! Transcripts, which a page keeps in memory until they are downloaded.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use super::browser;
use crate::shell::{Entry, Recording};
use crate::storage::limits::TRANSCRIPT_BYTES;
use crate::storage::{Error, Fault, shown};
use crate::transcript::written;

/// All that has been played in this tab. A clone shares it.
#[derive(Clone, Default)]
pub struct Log(Rc<RefCell<Text>>);

#[derive(Default)]
struct Text {
    text: String,
    /// Where the last entry begins.
    last: usize,
}

impl Log {
    pub fn text(&self) -> String {
        self.0.borrow().text.clone()
    }

    pub fn replace(&self, text: String) {
        self.0.replace(Text { last: text.len(), text });
    }

    pub fn strike_last(&self) {
        let Text { text, last } = &mut *self.0.borrow_mut();
        text.truncate(*last);
    }
}

impl Recording for Log {
    fn place(&self) -> String {
        "this page".into()
    }

    fn write(&mut self, entry: Entry<'_>) -> Result<(), Error> {
        let (Text { text, last }, entry) = (&mut *self.0.borrow_mut(), written(entry));
        *last = text.len();
        if text.len() + entry.len() > TRANSCRIPT_BYTES {
            let fault = Fault::Other("it has reached the limit for a transcript.".into());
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
