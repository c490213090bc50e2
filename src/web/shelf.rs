//! The shelf that is a browser's storage. Its files are downloads, and those that the player opens.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::browser::{self, BrowserClock};
use crate::shell::Clock;
use crate::storage::{Backup, Fault, Key, Listed, Lock, Moment, Shelf, text};

const PLACE: &str = "this browser";
/// Other pages may share the storage: in some browsers, every `file://` page does.
const OURS: &str = "parlour/";
const SAVES: &str = "parlour/saves/";

/// The files that have been opened or saved since the page was loaded. A clone shares them.
#[derive(Clone, Default)]
pub struct Files {
    held: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    news: Rc<Cell<Option<News>>>,
}

/// What a command did about files.
#[derive(Clone, Copy)]
pub enum News {
    Found,
    Missed,
    Downloaded,
}

impl Files {
    /// Gives the name that commands know the file by, and whether it seems meant for a save.
    pub fn add(&self, name: &str, bytes: &[u8]) -> (String, bool) {
        let name = plain_name(name);
        let is_json = name.to_lowercase().ends_with(".json");
        let is_save = is_json || bytes.trim_ascii_start().starts_with(b"{");
        // Any other name would be looked for among the saves.
        let name = if is_save && !is_json { format!("./{name}") } else { name };
        self.held.borrow_mut().insert(name.clone(), bytes.into());
        (name, is_save)
    }

    pub fn take_news(&self) -> Option<News> {
        self.news.take()
    }
}

/// `name` as one word that can only be a name, whatever a command makes of it.
pub fn plain_name(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "-")
}

/// Each value is the time of its writing, a line break and the text.
pub struct BrowserShelf {
    files: Files,
    /// No two writes get the same time, so that the newest save is never in doubt.
    last_written: i64,
}

impl BrowserShelf {
    pub fn new(files: Files) -> Self {
        Self { files, last_written: 0 }
    }

    fn put(&mut self, key: Key<'_>, text: &str) -> Result<(), Fault> {
        let name = match address(key) {
            Address::Stored(name) => name,
            Address::File(name) => {
                self.files.held.borrow_mut().insert(name.into(), text.into());
                return Ok(());
            }
        };
        self.last_written = BrowserClock.now().timestamp_millis().max(self.last_written + 1);
        let why = match browser::set(&name, &format!("{}\n{text}", self.last_written)).as_deref() {
            None => return Ok(()),
            Some("QuotaExceededError") => "its storage is full. `delete` a save to make room.",
            Some(_) => "its storage is blocked. Allow this page to keep site data.",
        };
        Err(Fault::Other(why.into()))
    }
}

enum Address<'a> {
    Stored(String),
    File(&'a str),
}

fn address(key: Key<'_>) -> Address<'_> {
    Address::Stored(match key {
        Key::Save(name) => format!("{SAVES}{name}"),
        Key::Scores => format!("{OURS}scores"),
        Key::FormerScores => format!("{OURS}scores.bak"),
        Key::History => format!("{OURS}history"),
        Key::Seen => format!("{OURS}seen"),
        Key::File(name) | Key::Stream(name) => return Address::File(name),
    })
}

fn stored(name: &str) -> Option<(Option<Moment>, String)> {
    let value = browser::get(name)?;
    let (time, text) = value.split_once('\n').unwrap_or(("", &value));
    Some((time.parse().ok().and_then(Moment::from_timestamp_millis), text.into()))
}

/// The browser does the decoding, since `encoding_rs` would bring 100 kB of tables into the page.
fn decoded(bytes: &[u8]) -> String {
    let text = match (text::utf16(bytes), str::from_utf8(bytes)) {
        (Some(utf16), _) => browser::decode(utf16.name(), bytes),
        (None, Ok(text)) => text.trim_start_matches('\u{feff}').into(),
        (None, Err(_)) => browser::decode("windows-1252", bytes),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

impl Shelf for BrowserShelf {
    fn saves_place(&self) -> String {
        PLACE.into()
    }

    fn place(&self, key: Key<'_>) -> String {
        match key {
            Key::Save(name) | Key::File(name) | Key::Stream(name) => name.into(),
            _ => PLACE.into(),
        }
    }

    fn holds(&self, key: Key<'_>) -> bool {
        match address(key) {
            Address::Stored(name) => browser::get(&name).is_some(),
            Address::File(name) => self.files.held.borrow().contains_key(name),
        }
    }

    fn read(&self, key: Key<'_>, limit: usize) -> Result<String, Fault> {
        let within_limit = |bytes: &[u8]| match bytes.len() > limit {
            true => Err(Fault::TooLarge(limit)),
            false => Ok(decoded(bytes).lines().flat_map(|line| [line.trim_end(), "\n"]).collect()),
        };
        let found = match address(key) {
            Address::Stored(name) => stored(&name).map(|(_, text)| within_limit(text.as_bytes())),
            Address::File(name) => {
                let found = self.files.held.borrow().get(name).map(|bytes| within_limit(bytes));
                // A damaged file is no missing one, even if its backup is then looked for.
                let first = if found.is_some() { News::Found } else { News::Missed };
                self.files.news.update(|news| news.or(Some(first)));
                found
            }
        };
        found.unwrap_or_else(|| Err(io::Error::from(ErrorKind::NotFound).into()))
    }

    fn write(&mut self, key: Key<'_>, text: &str, backup: Option<Backup<'_>>) -> Result<(), Fault> {
        if let Some(Backup { key, text }) = backup {
            self.put(key, text)?;
        }
        self.put(key, text)?;
        if let Key::File(name) = key {
            browser::download(name, text);
            self.files.news.set(Some(News::Downloaded));
        }
        Ok(())
    }

    fn append(&mut self, key: Key<'_>, line: &str) -> Result<(), Fault> {
        let former = self.read(key, usize::MAX).unwrap_or_default();
        self.put(key, &format!("{former}{line}\n"))
    }

    fn remove(&mut self, key: Key<'_>) -> Result<(), Fault> {
        match address(key) {
            Address::Stored(name) => browser::remove(&name),
            Address::File(name) => _ = self.files.held.borrow_mut().remove(name),
        }
        Ok(())
    }

    fn saves(&self) -> Result<Vec<Listed>, Fault> {
        let listed = |key: &String| {
            Some(Listed { name: key.strip_prefix(SAVES)?.into(), written: stored(key)?.0 })
        };
        let mut saves: Vec<Listed> = browser::keys().iter().filter_map(listed).collect();
        saves.sort_by(|a, b| b.written.cmp(&a.written).then_with(|| a.name.cmp(&b.name)));
        Ok(saves)
    }

    /// A browser grants locks only after a wait, so the script takes them once the command is done.
    /// The claim is therefore nominal, and the store checks each autosave before it replaces it.
    fn claim(&self, name: &str) -> Result<Option<Lock>, Fault> {
        Ok((!browser::is_claimed(name)).then_some(Lock::NOMINAL))
    }
}
