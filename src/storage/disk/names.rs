//! The names that Windows does not take for a file's.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use super::{FileError, exists, folder_of};
use crate::storage::saves::location::FORBIDDEN;

const DEVICES: [&str; 6] = ["CON", "CONIN$", "CONOUT$", "PRN", "AUX", "NUL"];
/// With a digit after them, these are devices too.
const PORTS: [&str; 2] = ["COM", "LPT"];
const PORT_DIGITS: &str = "123456789¹²³";

/// Refuses to make a file that Windows could not have. One that is there already may be kept up.
pub fn ensure_portable(path: &Path) -> Result<(), FileError> {
    let why = match name_of(path) {
        name if is_device(&name) => "Windows keeps that name for a device. Choose another.",
        // After a colon, it would write to a hidden stream of another file.
        name if name.contains(FORBIDDEN) => "Windows allows no such name. Choose another.",
        _ => return Ok(()),
    };
    if exists(path) { Ok(()) } else { Err(FileError::Other(why.into())) }
}

/// `path`, spelt so that it leads to a file even if it is named like a device.
pub fn literal(path: &Path) -> Cow<'_, Path> {
    if cfg!(windows)
        && is_device(&name_of(path))
        && let Some(folder) = verbatim(folder_of(path))
    {
        return folder.join(&*name_of(path)).into();
    }
    path.into()
}

/// `folder`, which need not exist, begun with `\\?\`. After that Windows reads nothing into a name.
fn verbatim(folder: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(folder).ok()?;
    let from = |base| Some(fs::canonicalize(base).ok()?.join(folder.strip_prefix(base).ok()?));
    folder.ancestors().find_map(from)
}

fn name_of(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// Neither case nor an extension makes a difference: `nul.json` is a device.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(' ').to_ascii_uppercase();
    let port = stem.strip_suffix(|digit| PORT_DIGITS.contains(digit));
    DEVICES.contains(&stem.as_str()) || port.is_some_and(|port| PORTS.contains(&port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_windows_cannot_have_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let is_refused = |name| ensure_portable(&folder.path().join(name)).is_err();
        for name in ["con", "Nul.json", "AUX .a.b", "conout$", "com1", "LPT³.txt", "ab:c", "why?"]
        {
            assert!(is_refused(name), "{name}");
        }
        for name in ["console", "con 2.json", "my.con", " nul", "com", "com10", "lpt0", "con/x"] {
            assert!(!is_refused(name), "{name}");
        }
    }
}
