//! Saves by name: writing one with a backup, and finding, opening, listing and deleting them.

use std::sync::Arc;
use std::time::Duration;

use super::limits::SAVE_BYTES;
use super::location::QUOTES;
use super::{Error, FileError, Listed, Location, Save, Shelf, Writing, as_argument};
use crate::engine::{Registry, UNPRINTABLE, folded, hash, nearest, printable};

/// How long a command waits for the lock. It is far longer than another copy takes to save.
pub const PATIENCE: Duration = Duration::from_secs(3);

pub struct Saves {
    pub shelf: Arc<dyn Shelf>,
    /// The games whose saves it can open.
    pub registry: Registry,
}

impl Saves {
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
        if matches!(&meant, Ok(file @ Location::File(_)) if self.shelf.holds(file.key())) {
            return meant;
        }
        let saves = self.list().unwrap_or_default();
        let spellings: [fn(&str) -> String; 3] =
            [str::to_owned, folded, |name| folded(name).replace(QUOTES, "")];
        let only_match = spellings.into_iter().find_map(|spelt| {
            let wanted = spelt(argument);
            let mut matches = saves.iter().filter(|save| spelt(&save.name) == wanted);
            matches.next().filter(|_| matches.next().is_none())
        });
        only_match.map_or(meant, |save| Ok(Location::Name(save.name.clone())))
    }

    /// Writes a save, and tells where the one that was there before is now.
    pub fn write(&self, location: &Location, save: &mut Save) -> Result<Option<Location>, Error> {
        let cannot = |fault| self.shelf.cannot("save to", location.key(), fault);
        if location.is_backup() || location.is_attempt() {
            let why = "backups and autosaves have such names. Choose another.";
            return Err(cannot(FileError::Other(why.into())));
        }
        let text = save.encode().map_err(cannot)?;
        // Held until the write, or another copy's save could slip in and miss its backup.
        let _lock = self.shelf.lock(location.key(), PATIENCE).map_err(cannot)?;
        let backup = self.is_in_the_way(location)?.then(|| location.backup());
        backup.as_ref().map(|backup| self.is_in_the_way(backup)).transpose()?;
        let how = Writing { backup: backup.as_ref().map(Location::key), ..Writing::default() };
        self.shelf.write(location.key(), &text, how).map_err(cannot)?;
        Ok(backup)
    }

    /// Whether there is a save at `location`. Only one that loads may be replaced: anything else
    /// may be the last copy of something, and as a backup it would push out a good one.
    fn is_in_the_way(&self, location: &Location) -> Result<bool, Error> {
        if !self.shelf.holds(location.key()) {
            return Ok(false);
        }
        let title = self.registry.title;
        let what = match self.open(location) {
            Ok(_) => return Ok(true),
            Err(fault @ (FileError::Io(_) | FileError::NotAFile | FileError::DanglingLink)) => {
                return Err(self.shelf.cannot("save to", location.key(), fault));
            }
            Err(FileError::TooNew { .. }) => format!("comes from a newer {title}"),
            Err(FileError::TooOld { .. }) => "comes from an older release of its game".into(),
            Err(FileError::UnknownGame(_)) => "holds a game that this program does not have".into(),
            Err(FileError::Damaged(_)) => "is damaged".into(),
            Err(_) => format!("is not a whole {title} save"),
        };
        let way_out = match location {
            Location::Name(_) => format!(", or `delete {}` first", location.argument()),
            Location::File(_) => String::new(),
        };
        let why = format!("it {what}, so it is left as it is. Choose another name{way_out}.");
        Err(self.shelf.cannot("overwrite", location.key(), FileError::Other(why)))
    }

    pub fn read(&self, location: &Location) -> Result<String, FileError> {
        self.shelf.read(location.key(), SAVE_BYTES)
    }

    pub fn open(&self, location: &Location) -> Result<Save, FileError> {
        Save::open(&self.read(location)?, &self.registry)
    }

    /// Why a save cannot be loaded, and what to try in its place.
    pub fn unloadable(&self, location: &Location, fault: FileError) -> Error {
        let loads = |name: &String| self.open(&Location::Name(name.clone())).is_ok();
        let advice = if self.open(&location.backup()).is_ok() {
            format!(" `load {}` opens its backup.", location.backup().argument())
        } else if let (true, Location::Name(missing)) = (fault.is_missing(), location) {
            let mut names = self.names();
            names.retain(|name| nearest(missing, [name.as_str()]).is_some() && loads(name));
            match nearest(missing, names.iter().map(String::as_str)) {
                Some(name) => format!(" Did you mean `load {}`?", as_argument(name)),
                None => " `saves` lists what there is.".into(),
            }
        } else {
            String::new()
        };
        Error::new(format!("{}{advice}", self.shelf.cannot("load", location.key(), fault)))
    }

    /// Every save and attempt, newest first.
    pub fn list(&self) -> Result<Vec<Listed>, Error> {
        let mut saves = self.shelf.saves().map_err(|fault| fault.at("list", self.place()))?;
        saves.sort_by(|a, b| b.written.cmp(&a.written).then_with(|| a.name.cmp(&b.name)));
        Ok(saves)
    }

    /// The names of the saves that were made by hand and can be typed, newest first.
    pub fn names(&self) -> Vec<String> {
        let names = self.list().unwrap_or_default().into_iter().map(|save| save.name);
        names
            .filter(|it| printable(it) == *it && !Location::Name(it.clone()).is_attempt())
            .collect()
    }

    /// Tells whether a save has changed. `None` if it cannot be read.
    pub fn digest(&self, location: &Location) -> Option<u64> {
        self.read(location).ok().map(|text| hash(&text))
    }

    /// Deletes a save, if it still has the `digest` that it had when it was chosen.
    pub fn delete(&self, location: &Location, digest: Option<u64>) -> Result<(), Error> {
        let cannot = |fault| self.shelf.cannot("delete", location.key(), fault);
        let _lock = self.shelf.lock(location.key(), PATIENCE).map_err(cannot)?;
        if self.digest(location) != digest {
            let why = "it has just changed. `saves` shows it as it is.";
            return Err(cannot(FileError::Other(why.into())));
        }
        self.shelf.remove(location.key()).map_err(cannot)
    }
}
