//! Errors that name the file, the cause and the way out.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::engine::printable;
use crate::save::{FormatError, MIB};

const BUSY: &str = "another program has locked it. Try again, or close that program.";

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
    #[error("{BUSY}")]
    Busy,
    /// The fault lies with a file that goes with this one.
    #[error("its {role} {place} is in the way: {fault}")]
    Companion { role: &'static str, place: String, fault: Box<FileError> },
    #[error(transparent)]
    FormatError(#[from] FormatError),
    /// Any other cause and its way out, as sentences.
    #[error("{0}")]
    Other(String),
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == ErrorKind::NotFound)
    }

    /// Lays the fault on the file at `path`, which is the `role` of the one that was wanted.
    pub(super) fn in_its(self, role: &'static str, path: &Path) -> Self {
        match &self {
            // That is no fault of any one file.
            Self::Io(error) if is_full(error) => self,
            _ => Self::Companion { role, place: shown(path), fault: Box::new(self) },
        }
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

fn is_full(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

fn explain(error: &io::Error) -> String {
    let explanation = match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder. Check the name.",
        _ if is_full(error) => "the disk is full. Free some space, or use another folder.",
        ErrorKind::PermissionDenied => {
            "permission is denied. It or its folder may be private or read-only. Change that."
        }
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only. Use another folder.",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "a file stands where a folder should be. Move it, or use another folder."
        }
        ErrorKind::IsADirectory => "it is a folder. Name a file instead.",
        ErrorKind::ResourceBusy => BUSY,
        _ => return format!("{error}. Check the file and its folder."),
    };
    explanation.into()
}
