//! Reads a whole file, within a limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::{FileError, literal, sharing};
use crate::storage::text;

/// A whole file of at most `limit` bytes, with each line ending in `\n` and in no space.
pub fn read(path: &Path, limit: usize) -> Result<String, FileError> {
    text::from_bytes(&read_bytes(path, limit)?)
}

/// As [`read`], for the files that Parlour opens unasked: a pipe there could make it wait for ever.
pub fn read_ordinary(path: &Path, limit: usize) -> Result<String, FileError> {
    text::from_bytes(&read_ordinary_bytes(path, limit)?)
}

pub fn read_ordinary_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let metadata = literal(path).metadata().map_err(|error| unopened(path, error))?;
    if metadata.is_file() { read_bytes(path, limit) } else { Err(FileError::NotAFile) }
}

fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let opened = sharing::patiently(|| File::open(literal(path)));
    let file = opened.map_err(|error| unopened(path, error))?;
    if file.metadata()?.len() > limit as u64 {
        return Err(FileError::TooLarge(limit));
    }
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    // A pipe or a device tells no size beforehand.
    if bytes.len() > limit { Err(FileError::TooLarge(limit)) } else { Ok(bytes) }
}

fn unopened(path: &Path, error: io::Error) -> FileError {
    match error.kind() {
        ErrorKind::NotFound if path.is_symlink() => FileError::DanglingLink,
        _ if cfg!(windows) => as_on_unix(path, error).into(),
        _ => error.into(),
    }
}

/// Windows gives other causes for these, and a transcript must replay alike everywhere.
fn as_on_unix(path: &Path, error: io::Error) -> io::Error {
    use ErrorKind::{InvalidFilename, IsADirectory, NotADirectory, NotFound, PermissionDenied};
    match error.kind() {
        PermissionDenied if path.is_dir() => IsADirectory.into(),
        NotFound if path.ancestors().any(Path::is_file) => NotADirectory.into(),
        InvalidFilename => NotFound.into(),
        _ => error,
    }
}
