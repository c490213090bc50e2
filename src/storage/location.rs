//! What the player means by the argument of `save` or `load`.

use std::fmt;
use std::path::{Path, PathBuf};

use super::limits::SAVE_NAME_BYTES;
use super::{Error, shown};
use crate::engine::printable;

const EXTENSION: &str = ".json";
const BACKUP_SUFFIX: &str = ".bak";
const AUTOSAVE_PREFIX: &str = "autosave-";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Location {
    /// A save in the saves folder. The name cannot lead out of it.
    Name(String),
    Path(PathBuf),
}

impl Location {
    pub fn parse(argument: &str) -> Result<Self, Error> {
        let has_extension = argument.to_lowercase().ends_with(EXTENSION);
        if has_extension || argument.contains(std::path::is_separator) {
            return Ok(Self::Path(expand_home(argument)));
        }
        // Windows forbids these, and a saves folder should be able to move there.
        let problem = if argument.contains(['\\', ':', '*', '?', '"', '<', '>', '|']) {
            "may not hold any of \\ : * ? \" < > |".into()
        } else if argument.starts_with('.') || argument.is_empty() {
            "may not be empty or begin with a dot".into()
        } else if argument.len() > SAVE_NAME_BYTES {
            format!("may not be longer than {SAVE_NAME_BYTES} bytes")
        } else {
            return Ok(Self::Name(argument.into()));
        };
        Err(Error::new(format!("The name of a save {problem}. Choose another.")))
    }

    pub(super) fn autosave(game: &str, number: u32) -> Self {
        match number {
            1 => Self::Name(format!("{AUTOSAVE_PREFIX}{game}")),
            _ => Self::Name(format!("{AUTOSAVE_PREFIX}{game}-{number}")),
        }
    }

    /// The save that a file in the saves folder is, if it is named like one.
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(EXTENSION)?;
        (!name.starts_with('.')).then(|| Self::Name(name.into()))
    }

    pub fn path(&self, saves_folder: &Path) -> PathBuf {
        match self {
            Self::Name(name) => saves_folder.join(format!("{name}{EXTENSION}")),
            Self::Path(path) => path.clone(),
        }
    }

    /// Where the former save goes when this one is written again.
    pub(super) fn backup(&self) -> Self {
        match self {
            Self::Name(name) => Self::Name(format!("{name}{BACKUP_SUFFIX}")),
            Self::Path(path) => {
                let path = path.to_string_lossy();
                let stem = path.strip_suffix(EXTENSION).unwrap_or(&path);
                Self::Path(format!("{stem}{BACKUP_SUFFIX}{EXTENSION}").into())
            }
        }
    }

    pub fn is_backup(&self) -> bool {
        let name = self.to_string().to_lowercase();
        name.strip_suffix(EXTENSION).unwrap_or(&name).ends_with(BACKUP_SUFFIX)
    }

    pub fn is_autosave(&self) -> bool {
        matches!(self, Self::Name(name) if name.to_lowercase().starts_with(AUTOSAVE_PREFIX))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => f.write_str(&printable(name)),
            Self::Path(path) => f.write_str(&shown(path)),
        }
    }
}

/// A typed path, with `~/` read as the player's own shell would read it.
pub(crate) fn expand_home(path: &str) -> PathBuf {
    match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
