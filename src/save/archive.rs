//! The file that `backup` writes: the score book and every save.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::format::{Format, pretty};
use super::{FormatError, ScoreBook};

pub(crate) const ARCHIVE: Format = Format { tag: "parlour-backup", noun: "backup", version: 1 };

pub(crate) struct Archive {
    pub book: ScoreBook,
    /// Oldest first.
    pub saves: Vec<NamedSave>,
}

/// It is kept as text, so that even one that this release cannot load is not lost.
#[derive(Serialize, Deserialize)]
pub(crate) struct NamedSave {
    pub name: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
struct ArchiveFile {
    format: String,
    version: u32,
    scores: Box<RawValue>,
    saves: Vec<NamedSave>,
}

impl Archive {
    pub fn encode(mut self) -> Result<String, FormatError> {
        let scores = RawValue::from_string(self.book.encode_packed()?);
        pretty(&ArchiveFile {
            format: ARCHIVE.tag.into(),
            version: ARCHIVE.version,
            scores: scores.map_err(FormatError::Unwritable)?,
            saves: self.saves,
        })
    }

    pub fn decode(text: &str, title: &'static str) -> Result<Self, FormatError> {
        let ArchiveFile { scores, saves, .. } = ARCHIVE.read(text, title)?;
        Ok(Self { book: ScoreBook::decode(scores.get(), title)?, saves })
    }
}
