//! What saves and score books have in common: JSON that says what it is.

use serde::{Deserialize, Serialize};

use super::FormatError;

/// A kind of JSON file, known by its `format` and `version` fields.
pub(crate) struct Format {
    pub tag: &'static str,
    pub noun: &'static str,
    pub version: u32,
}

impl Format {
    /// The version of `text`, if it is a whole file of this kind. `title` is the program's.
    pub fn version_of(&self, text: &str, title: &'static str) -> Result<u64, FormatError> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }
        match serde_json::from_str::<Header>(text.trim_end()) {
            Ok(header) if header.format == self.tag => Ok(header.version),
            Err(_) if text.trim().is_empty() => Err(FormatError::damaged("the file is empty")),
            Err(error) if error.is_eof() => Err(FormatError::damaged("it is cut short")),
            Err(error) if text.contains(self.tag) => Err(FormatError::damaged(error)),
            _ => Err(FormatError::Foreign { title, noun: self.noun }),
        }
    }

    /// Parses `text`. The version is read first, since a newer file may have any shape.
    pub fn read<'a, T: Deserialize<'a>>(
        &self,
        text: &'a str,
        title: &'static str,
    ) -> Result<T, FormatError> {
        check_version(title, "format", self.version_of(text, title)?, self.version)?;
        serde_json::from_str(text).map_err(FormatError::damaged)
    }
}

pub(super) fn check_version(
    title: &'static str,
    what: &'static str,
    found: u64,
    known: u32,
) -> Result<(), FormatError> {
    match found {
        0 => Err(FormatError::damaged(format!("there is no {what} version 0"))),
        _ if found > known.into() => Err(FormatError::TooNew { title, what, found, known }),
        _ => Ok(()),
    }
}

pub(super) fn pretty(file: &impl Serialize) -> Result<String, FormatError> {
    Ok(serde_json::to_string_pretty(file).map_err(FormatError::Unwritable)? + "\n")
}
