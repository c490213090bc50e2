//! What all the formats have in common: JSON that says what it is.

use serde::{Deserialize, Serialize};

use crate::keep::FileError;

pub const BACKUP: Format = Format { tag: "parlour-backup", noun: "backup", version: 1 };

/// A kind of JSON file, known by its `format` and `version` fields.
pub struct Format {
    pub tag: &'static str,
    pub noun: &'static str,
    pub version: u32,
}

impl Format {
    /// The version of `text`, if it is a whole file of this kind. `title` is the program's.
    pub fn version_of(&self, text: &str, title: &'static str) -> Result<u64, FileError> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }
        match serde_json::from_str::<Header>(text.trim_end()) {
            Ok(header) if header.format == self.tag => Ok(header.version),
            Err(_) if text.trim().is_empty() => Err(FileError::damaged("the file is empty")),
            Err(error) if error.is_eof() => Err(FileError::damaged("it is cut short")),
            Err(error) if text.contains(self.tag) => Err(FileError::damaged(error)),
            _ => Err(FileError::Foreign { title, noun: self.noun }),
        }
    }

    /// The version of `text`, if it can be read. That comes first, as a newer file may have any shape.
    pub fn check(&self, text: &str, title: &'static str) -> Result<u64, FileError> {
        check_version(title, "format", self.version_of(text, title)?, self.version)
    }
}

pub fn check_version(
    title: &'static str,
    what: &'static str,
    found: u64,
    known: u32,
) -> Result<u64, FileError> {
    match found {
        0 => Err(FileError::damaged(format!("there is no {what} version 0"))),
        _ if found > known.into() => Err(FileError::TooNew { title, what, found, known }),
        _ => Ok(found),
    }
}

pub fn compact(value: &impl Serialize) -> Result<String, FileError> {
    serde_json::to_string(value).map_err(FileError::Unwritable)
}

pub fn pretty(file: &impl Serialize) -> Result<String, FileError> {
    Ok(serde_json::to_string_pretty(file).map_err(FileError::Unwritable)? + "\n")
}
