//! Errors that name the file, the cause and the way out.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::limits::{MIB, STATE_BYTES};
use crate::engine::printable;

const NO_ROOM: &str = "its storage is full. `delete` a save to make room.";

/// Something went wrong. It displays as a message that is fit for the user.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    /// Where in the message the cause begins.
    cause_at: usize,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), cause_at: 0 }
    }

    /// Whether the two went wrong in the same way, perhaps with different files.
    pub(crate) fn has_same_cause(&self, other: &Self) -> bool {
        self.message[self.cause_at..] == other.message[other.cause_at..]
    }

    /// Whether a browser's storage is full.
    pub(crate) fn is_for_want_of_room(&self) -> bool {
        self.message[self.cause_at..] == *NO_ROOM
    }
}

/// What is wrong with a file, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("{}", explain(.0))]
    Io(#[from] io::Error),
    #[error("it is too large: the limit is {} MiB. Check that it is the file you meant.", .0 / MIB)]
    TooLarge(usize),
    #[error("it is a folder, a pipe or a device, not an ordinary file. Check the name.")]
    NotAFile,
    #[error("it is a link to a file that is not there. Mend the link, or remove it.")]
    DanglingLink,
    #[error("a replay has no home folder for `~` to stand for. Give the path from the transcript.")]
    NoHome,
    #[error("another program has locked it. Try again, or close that program.")]
    Busy,
    #[error("{NO_ROOM}")]
    NoRoom,
    #[error("line {0} is not UTF-8 text. Open the file in an editor, and save it as UTF-8.")]
    NotText(usize),
    #[error("it is not a {title} {noun}. Check that it is the file you meant.")]
    Foreign { title: &'static str, noun: &'static str },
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
    #[error("it cannot be written as JSON: {0}. Tell the author of the game.")]
    Unwritable(serde_json::Error),
    /// Any other cause and its way out, as sentences.
    #[error("{0}")]
    Other(String),
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == ErrorKind::NotFound)
    }

    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(abridged(&cause.to_string()))
    }

    /// "Cannot `deed` `place`", and then why.
    pub fn at(self, deed: &str, place: impl AsRef<Path>) -> Error {
        let what = format!("Cannot {deed} {}: ", shown(place.as_ref()));
        Error { cause_at: what.len(), message: format!("{what}{self}") }
    }
}

/// A path as it can be shown on one line.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// A file can put any amount of itself into `cause`.
pub(super) fn abridged(cause: &str) -> String {
    printable(cause).chars().take(300).collect()
}

fn explain(error: &io::Error) -> String {
    let explanation = match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder. Check the name.",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "the disk is full. Free some space, or use another folder."
        }
        ErrorKind::PermissionDenied => {
            "permission is denied. It or its folder may be private or read-only. Change that."
        }
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only. Use another folder.",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "a file stands where a folder should be. Move it, or use another folder."
        }
        ErrorKind::IsADirectory => "it is a folder. Name a file instead.",
        _ => return format!("{error}. Check the file and its folder."),
    };
    explanation.into()
}
