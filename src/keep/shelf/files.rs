//! Reading a file within a limit, adding to one, and the names that one may have.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::keep::{FileError, text};

/// Windows forbids these in a name, and a saves folder should be able to move there.
pub const FORBIDDEN: [char; 8] = ['\\', ':', '*', '?', '"', '<', '>', '|'];

/// A whole file of at most `limit` bytes, with each line ending in `\n` and in no space.
pub fn read(path: &Path, limit: usize) -> Result<String, FileError> {
    text::from_bytes(&read_bytes(path, limit)?)
}

/// The bytes of an ordinary file. Where Parlour opens one unasked, a pipe could make it wait for ever.
pub fn read_ordinary(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let metadata = path.metadata().map_err(|error| unopened(path, error))?;
    if metadata.is_file() { read_bytes(path, limit) } else { Err(FileError::NotAFile) }
}

fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let (file, mut bytes) = (File::open(path).map_err(|error| unopened(path, error))?, Vec::new());
    // A pipe or a device tells no size beforehand.
    let is_too_large = file.metadata()?.len() > limit as u64
        || file.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit;
    if is_too_large { Err(FileError::TooLarge(limit)) } else { Ok(bytes) }
}

/// Windows gives causes of its own, and a transcript must replay alike everywhere.
fn unopened(path: &Path, error: io::Error) -> FileError {
    use ErrorKind::{InvalidFilename, IsADirectory, NotADirectory, NotFound, PermissionDenied};
    FileError::Io(match error.kind() {
        NotFound if path.is_symlink() => return FileError::DanglingLink,
        NotFound if path.ancestors().any(Path::is_file) => NotADirectory.into(),
        PermissionDenied if path.is_dir() => IsADirectory.into(),
        InvalidFilename if cfg!(windows) => NotFound.into(),
        _ => error,
    })
}

pub fn open_to_append(path: &Path, options: &mut OpenOptions) -> Result<File, FileError> {
    if path.metadata().is_ok_and(|former| !former.is_file()) {
        return Err(FileError::NotAFile);
    }
    // Windows cannot cut short a file that was opened to append.
    Ok(options.create(true).read(true).write(true).append(!cfg!(windows)).open(path)?)
}

/// Adds all of `text`, or none: a full disk can take half, which is then cut off again.
pub fn append(file: &mut File, text: &str) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    file.write_all(text.as_bytes()).inspect_err(|_| drop(file.set_len(length)))
}

/// Refuses to make a file that Windows could not have. One that is there already may be kept up.
pub fn ensure_portable(path: &Path) -> Result<(), FileError> {
    let why = match path.file_name().unwrap_or_default().to_string_lossy() {
        name if is_device(&name) => "keeps that name for a device",
        // After a colon, it would write to a hidden stream of another file.
        name if name.contains(FORBIDDEN) => "allows no such name",
        _ => return Ok(()),
    };
    let refusal = FileError::Other(format!("Windows {why}. Choose another."));
    if path.is_file() { Ok(()) } else { Err(refusal) }
}

/// Whether Windows takes the name for a device's, whatever its case or extension.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(' ').to_ascii_uppercase();
    let port = stem.strip_suffix(|digit| "123456789¹²³".contains(digit));
    ["CON", "CONIN$", "CONOUT$", "PRN", "AUX", "NUL"].contains(&stem.as_str())
        || matches!(port, Some("COM" | "LPT"))
}

/// Whether anything has this name, if only a link that leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A path with a leading `~` read as the player's own shell would read it.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
