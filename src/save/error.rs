//! Why a text is no save or score book, and what to do about it.

use super::{MIB, STATE_BYTES};
use crate::engine::printable;

/// Each displays as sentences that follow "Cannot load FILE:".
#[derive(Debug, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("it is not a {title} {noun}. Check that it is the file you meant.")]
    Foreign { title: &'static str, noun: &'static str },
    #[error("it is a backup of everything, and no single save. `merge` opens it.")]
    IsArchive,
    #[error("it is damaged: {0}. Use another copy of it, if you have one.")]
    Damaged(String),
    #[error(
        "it comes from a newer {title} ({what} version {found}, while this one reads up to \
         {known}). Upgrade to open it."
    )]
    TooNew { title: &'static str, what: &'static str, found: u64, known: u32 },
    #[error(
        "it comes from an older release of its game (state version {found}, while this one is at \
         {known}), and cannot be brought up to date: {cause}. Open it with the release that wrote \
         it."
    )]
    TooOld { found: u32, known: u32, cause: String },
    #[error(
        "it holds a game called \"{0:.40}\", which this program does not have. Open it with the \
         program that wrote it."
    )]
    UnknownGame(String),
    #[error("its state is too large: the limit is {} MiB. Use an earlier save.", STATE_BYTES / MIB)]
    StateTooLarge,
    #[error("the book is full. Move it and its backup away to begin a new one.")]
    BookFull,
    #[error("it cannot be written as JSON: {0}. Tell the author of the game.")]
    Unwritable(serde_json::Error),
}

impl FormatError {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(abridged(&cause.to_string()))
    }
}

/// A file can put any amount of itself into `cause`.
pub(super) fn abridged(cause: &str) -> String {
    printable(cause).chars().take(300).collect()
}
