//! Saves: writing with a backup, finding, loading, listing and deleting.

mod autosave;
pub(super) mod location;

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::limits::SAVE_BYTES;
use super::{Backup, Error, FileError, Listed, Lock, Shelf};
use crate::engine::{Playthrough, Registry, UNPRINTABLE, folded, hash, nearest, printable};
use crate::save::{self, FormatError, Loaded, SAVE, Summary};
use location::QUOTES;

pub(crate) use autosave::{Slot, Visit};
pub(crate) use location::{Location, as_argument};

/// Far longer than another copy takes to save.
const PATIENCE: Duration = Duration::from_secs(3);

pub(crate) struct SaveStore {
    pub shelf: Rc<dyn Shelf>,
    /// The games whose saves it can open.
    pub registry: Registry,
}

pub(crate) struct Saved {
    /// Where the save that was there before is now.
    pub backup: Option<Location>,
    pub lost_journal: bool,
}

/// Tells whether a save has changed since it was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fingerprint {
    Absent,
    Unreadable,
    Text(u64),
}

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self::Text(hash(text))
    }
}

impl SaveStore {
    /// Where the saves are, for the player to read.
    pub fn place(&self) -> String {
        printable(&self.shelf.saves_place()).into_owned()
    }

    /// Where a save of this name is to go.
    pub fn locate(&self, argument: &str) -> Result<Location, Error> {
        let location = Location::parse(argument, self.shelf.separators())?;
        // A path is said back in full, with `~` spelt out, unless that is no longer text.
        let in_full = self.shelf.place(location.key());
        Ok(match location {
            Location::File(_) if !in_full.contains(UNPRINTABLE) => Location::File(in_full),
            _ => location,
        })
    }

    /// The save that the player means. Whatever is listed can be named, even if no new save could
    /// be called that, and case and quotes are forgiven where they leave no doubt.
    pub fn find(&self, argument: &str) -> Result<Location, Error> {
        let meant = self.locate(argument);
        // A name is looked for in the list, as some disks hold it in any case but list it in one.
        if matches!(&meant, Ok(file @ Location::File(_)) if self.holds(file)) {
            return meant;
        }
        let names = self.names();
        let spellings: [fn(&str) -> String; 3] =
            [str::to_owned, folded, |name| folded(name).replace(QUOTES, "")];
        let only_match = spellings.into_iter().find_map(|spelt| {
            let wanted = spelt(argument);
            let mut matches = names.iter().filter(|name| spelt(name) == wanted);
            matches.next().filter(|_| matches.next().is_none())
        });
        only_match.map_or(meant, |name| Ok(Location::Name(name.clone())))
    }

    pub fn holds(&self, location: &Location) -> bool {
        self.shelf.holds(location.key())
    }

    pub fn save(&self, location: &Location, play: &Playthrough) -> Result<Saved, Error> {
        let key = location.key();
        if location.is_backup() || location.is_autosave() {
            let why =
                "backups and autosaves have such names, and would replace it. Choose another.";
            return Err(self.shelf.cannot("save to", key, FileError::Other(why.into())));
        }
        let encoded =
            save::encode(play).map_err(|error| self.shelf.cannot("save to", key, error.into()))?;

        // Held until the write, or another copy's save could slip in and miss its backup.
        let _lock = self.lock("save to", location)?;
        let former = if self.shelf.replaces(key) { self.replaceable(location)? } else { None };
        let backup = former.as_ref().map(|_| location.backup());
        if let Some(backup) = &backup {
            self.replaceable(backup)?;
        }
        let kept = backup.as_ref().zip(former.as_ref());
        let kept = kept.map(|(backup, text)| Backup { key: backup.key(), text });
        let written = self.shelf.write(key, &encoded.text, kept);
        written.map_err(|fault| self.shelf.cannot("save to", key, fault))?;
        Ok(Saved { backup, lost_journal: encoded.lost_journal })
    }

    /// The save at `location`, if there is one. Only a save that loads may be replaced: anything
    /// else may be the last copy of something, and as a backup it would push out a good one.
    fn replaceable(&self, location: &Location) -> Result<Option<String>, Error> {
        let title = self.registry.title;
        let no_save = || format!("it is not a whole {title} save");
        let what = match self.read(location) {
            Ok(text) => match save::summarise(&text, &self.registry) {
                Ok(_) => return Ok(Some(text)),
                Err(_) if SAVE.version_of(&text, title).is_err() => no_save(),
                Err(FormatError::TooNew { .. }) => format!("it comes from a newer {title}"),
                Err(FormatError::TooOld { .. }) => {
                    "it comes from an older release of its game".into()
                }
                Err(FormatError::UnknownGame(_)) => {
                    "it holds a game that this program does not have".into()
                }
                Err(_) => "it is damaged".into(),
            },
            Err(fault) if fault.is_missing() || matches!(fault, FileError::NoHome) => {
                return Ok(None);
            }
            Err(FileError::TooLarge(_)) => no_save(),
            Err(fault) => return Err(self.shelf.cannot("save to", location.key(), fault)),
        };
        let way_out = match location {
            Location::Name(_) => format!(", or `delete {}` first", location.argument()),
            Location::File(_) => String::new(),
        };
        let why = format!("{what}, so it is left as it is. Choose another name{way_out}.");
        Err(self.shelf.cannot("overwrite", location.key(), FileError::Other(why)))
    }

    pub fn load(&self, location: &Location) -> Result<Loaded, Error> {
        let loaded = self.read(location).and_then(|text| Ok(save::decode(&text, &self.registry)?));
        loaded.map_err(|fault| {
            let advice = match self.summary(&location.backup()) {
                Ok(_) => format!(" `load {}` opens its backup.", location.backup().argument()),
                Err(_) if fault.is_missing() && matches!(location, Location::Name(_)) => {
                    self.instead_of(location)
                }
                Err(_) => String::new(),
            };
            Error::new(format!("{}{advice}", self.unloadable(location, fault)))
        })
    }

    pub fn unloadable(&self, location: &Location, fault: FileError) -> Error {
        self.shelf.cannot("load", location.key(), fault)
    }

    /// What to try in place of a save that is not there: the nearest that would load.
    fn instead_of(&self, missing: &Location) -> String {
        let loads = |name: &str| self.summary(&Location::Name(name.into())).is_ok();
        let mut names = self.names();
        names.retain(|name| nearest(missing.as_str(), [name.as_str()]).is_some());
        names.retain(|name| printable(name) == *name && loads(name));
        match nearest(missing.as_str(), names.iter().map(String::as_str)) {
            Some(name) => format!(" Did you mean `load {}`?", as_argument(name)),
            None => " `saves` lists what there is.".into(),
        }
    }

    pub fn summary(&self, location: &Location) -> Result<Summary, FileError> {
        Ok(save::summarise(&self.read(location)?, &self.registry)?)
    }

    /// Every save, newest first.
    pub fn list(&self) -> Result<Vec<Listed>, Error> {
        self.shelf.saves().map_err(|fault| fault.at("list", self.place()))
    }

    /// The name of every save, newest first.
    pub fn names(&self) -> Vec<String> {
        self.list().unwrap_or_default().into_iter().map(|save| save.name).collect()
    }

    /// Every autosave, newest first.
    pub fn autosaves(&self) -> impl Iterator<Item = Location> + use<> {
        self.names().into_iter().map(Location::Name).filter(Location::is_autosave)
    }

    /// Each autosave of `game` that can be read, newest first, and what it holds.
    pub fn autosaves_of(&self, game: &str) -> impl Iterator<Item = (Location, Summary)> {
        let saves = self.autosaves().filter(|save| save.is_autosave_of(game));
        saves.filter_map(|save| self.summary(&save).ok().map(|summary| (save, summary)))
    }

    pub fn fingerprint(&self, location: &Location) -> Fingerprint {
        match self.read(location) {
            Ok(text) => Fingerprint::of(&text),
            Err(_) if self.holds(location) => Fingerprint::Unreadable,
            Err(_) => Fingerprint::Absent,
        }
    }

    /// Deletes a save, if it is still the one that the player was asked about.
    pub fn delete(&self, location: &Location, seen: Fingerprint) -> Result<(), Error> {
        let _lock = self.lock("delete", location)?;
        let removed = match self.fingerprint(location) == seen {
            true => self.shelf.remove(location.key()),
            false => {
                Err(FileError::Other("it has just changed. `saves` shows it as it is.".into()))
            }
        };
        removed.map_err(|fault| self.shelf.cannot("delete", location.key(), fault))
    }

    fn read(&self, location: &Location) -> Result<String, FileError> {
        self.shelf.read(location.key(), SAVE_BYTES)
    }

    fn lock(&self, deed: &str, location: &Location) -> Result<Lock, Error> {
        let lock = self.shelf.lock(location.key(), PATIENCE);
        lock.ok_or_else(|| self.shelf.cannot(deed, location.key(), FileError::Busy))
    }
}
