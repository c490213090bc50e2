//! The saves folder: writing with a backup, loading and listing.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::files::{Disk, Files, Memory};
use super::format::{self, SAVE};
use super::{Error, Fault, Loaded, Location, Summary, shown};
use crate::engine::{Playthrough, Registry, folded, nearest};

pub(crate) struct Store {
    pub(super) files: Box<dyn Files>,
    /// `None` for a store in memory.
    data_dir: Option<PathBuf>,
    pub(super) folder: PathBuf,
}

pub(crate) struct Saved {
    /// Where the save that was there before is now.
    pub backup: Option<Location>,
    pub lost_journal: bool,
}

impl Store {
    pub fn on_disk(data_dir: &Path) -> Self {
        Self {
            files: Box::new(Disk),
            data_dir: Some(data_dir.into()),
            folder: data_dir.join("saves"),
        }
    }

    /// A store that writes nothing to the disk, and reads paths relative to `base`.
    pub fn in_memory(base: &Path) -> Self {
        Self { files: Box::new(Memory::new(base)), data_dir: None, folder: "(memory)".into() }
    }

    pub fn data_dir(&self) -> Option<&Path> {
        self.data_dir.as_deref()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn save(&mut self, location: &Location, play: &Playthrough) -> Result<Saved, Error> {
        let path = location.path(&self.folder);
        let failed = |fault: Fault| fault.at("save to", &path);
        if location.is_backup() || location.is_autosave() {
            return Err(failed(Fault::Other(
                "backups and autosaves have such names, and would replace it. Choose another."
                    .into(),
            )));
        }
        let encoded = format::encode(play).map_err(failed)?;
        let backup = location.backup();
        let backup_path = backup.path(&self.folder);
        let former = self.replaceable(&path)?;
        let mut files = vec![(path.as_path(), encoded.text.as_str())];
        if let Some(former) = &former {
            self.replaceable(&backup_path)?;
            files.insert(0, (&backup_path, former));
        }
        if matches!(location, Location::Name(_)) {
            self.files.make_folder(&self.folder).map_err(|error| failed(error.into()))?;
        }
        self.files.replace(&files).map_err(failed)?;
        Ok(Saved { backup: former.map(|_| backup), lost_journal: encoded.lost_journal })
    }

    /// The save at `path`, if there is one. It is an error if anything else is there.
    fn replaceable(&self, path: &Path) -> Result<Option<String>, Error> {
        match self.files.read_save(path) {
            Ok(text) if SAVE.version_of(&text).is_ok() => Ok(Some(text)),
            Err(fault) if fault.is_missing() => Ok(None),
            Err(fault @ (Fault::Io(_) | Fault::NotAFile)) => Err(fault.at("save to", path)),
            _ => Err(Error::new(format!(
                "Cannot overwrite {}: it is not a whole Parlour save, so it is left as it is. \
                 Choose another name.",
                shown(path)
            ))),
        }
    }

    pub fn load(&self, location: &Location, registry: &Registry) -> Result<Loaded, Error> {
        let path = location.path(&self.folder);
        let loaded = self.files.read_save(&path).and_then(|text| format::decode(&text, registry));
        loaded.map_err(|fault| {
            let advice = self.advice(location, &fault, registry);
            Error::new(format!("{}{advice}", fault.at("load", &path)))
        })
    }

    /// Points to a save that might serve in place of one that would not load.
    fn advice(&self, location: &Location, fault: &Fault, registry: &Registry) -> String {
        let backup = location.backup();
        if self.summary(&backup, registry).is_ok() {
            return format!(" `load {backup}` opens its backup.");
        }
        if !(fault.is_missing() && matches!(location, Location::Name(_))) {
            return String::new();
        }
        match nearest(&location.to_string(), self.names().iter().map(String::as_str)) {
            Some(name) => format!(" Did you mean `load {name}`?"),
            None => " `saves` lists what there is.".into(),
        }
    }

    pub fn summary(&self, location: &Location, registry: &Registry) -> Result<Summary, Fault> {
        format::summarise(&self.files.read_save(&location.path(&self.folder))?, registry)
    }

    /// Every save in the folder, newest first.
    pub fn list(&self) -> Result<Vec<Location>, Error> {
        let mut files = match self.files.list(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            listed => listed.map_err(|error| Fault::from(error).at("list", &self.folder))?,
        };
        files.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        Ok(files.iter().filter_map(|(path, _)| Location::of_file(path)).collect())
    }

    pub fn names(&self) -> Vec<String> {
        self.list().unwrap_or_default().iter().map(Location::to_string).collect()
    }

    /// The save meant by `location`, forgiving the case of a name that matches no save exactly.
    pub fn find(&self, location: Location) -> Location {
        let mut saves = self.list().unwrap_or_default();
        let wanted = folded(&location.to_string());
        saves.retain(|save| folded(&save.to_string()) == wanted);
        match saves.as_slice() {
            [only] => only.clone(),
            _ => location,
        }
    }
}
