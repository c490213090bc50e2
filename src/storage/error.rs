//! Errors that name the file, the cause and the way out.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::limits::MIB;
use crate::engine::printable;

/// Something went wrong. It displays as a message that is fit for the user.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// What is wrong with a file, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{}", explain(.0))]
    Io(#[from] io::Error),
    #[error("it is too large: the limit is {} MiB. Check that it is the file you meant.", .0 / MIB)]
    TooLarge(usize),
    #[error("it is a folder, a pipe or a device, not an ordinary file. Check the name.")]
    NotAFile,
    #[error("it is not a Parlour {0}. Check that it is the file you meant.")]
    Foreign(&'static str),
    #[error("it is damaged: {0}. Use a backup or another copy of it.")]
    Damaged(String),
    #[error(
        "it comes from a newer Parlour ({what} version {found}, while this one reads up to \
         {known}). Upgrade to open it."
    )]
    TooNew { what: &'static str, found: u64, known: u32 },
    /// Any other cause and its way out, as sentences.
    #[error("{0}")]
    Other(String),
}

impl Fault {
    /// A damaged file can put any amount of itself into `cause`, so that is cut short.
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(printable(&cause.to_string()).chars().take(300).collect())
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == ErrorKind::NotFound)
    }

    /// "Cannot `deed` `path`", and then why.
    pub fn at(self, deed: &str, path: &Path) -> Error {
        Error(format!("Cannot {deed} {}: {self}", shown(path)))
    }
}

/// A path as it can be shown on one line.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

fn explain(error: &io::Error) -> String {
    let explanation = match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder. Check the name.",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "the disk is full. Free some space, or use another folder."
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "permission is denied, or it is read-only. Change that, or use another folder."
        }
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "a file stands where a folder should be. Move it, or use another folder."
        }
        ErrorKind::IsADirectory => "it is a folder. Name a file instead.",
        _ => return format!("{error}. Check the file and its folder."),
    };
    explanation.into()
}
