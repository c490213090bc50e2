//! On Windows, a program that has a file open can keep others from it.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

const PAUSE: Duration = Duration::from_millis(10);
/// Enough for a virus scanner or an indexer, which opens each new file for a moment.
const PAUSES: usize = 50;

/// Puts `draft` in the place of `target`, which is known not to be read-only.
pub fn rename(draft: &Path, target: &Path) -> io::Result<()> {
    // Unlike `tempfile`'s `persist`, this can replace a file that a reader has open.
    patiently(|| {
        fs::rename(draft, target).map_err(|error| match error.kind() {
            // All that Windows says where it cannot.
            ErrorKind::PermissionDenied if cfg!(windows) => ErrorKind::ResourceBusy.into(),
            _ => error,
        })
    })
}

/// Tries `deed` again for a while, if another program's hold on the file is all that stops it.
pub fn patiently<T>(mut deed: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..PAUSES {
        match deed() {
            Err(error) if is_held(&error) => thread::sleep(PAUSE),
            done => return done,
        }
    }
    deed().map_err(|error| if is_held(&error) { ErrorKind::ResourceBusy.into() } else { error })
}

pub fn is_held(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    error.kind() == ErrorKind::ResourceBusy
        || (cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome of a deed that fails so many times, and how often it was tried.
    fn after(failures: usize, kind: ErrorKind) -> (Result<(), ErrorKind>, usize) {
        let mut tries = 0;
        let outcome = patiently(|| {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(kind.into()) }
        });
        (outcome.map_err(|error| error.kind()), tries)
    }

    #[test]
    fn only_a_hold_is_waited_out_and_not_for_ever() {
        use ErrorKind::{ResourceBusy, StorageFull};
        assert_eq!(after(3, ResourceBusy), (Ok(()), 4));
        assert_eq!(after(usize::MAX, ResourceBusy), (Err(ResourceBusy), PAUSES + 1));
        assert_eq!(after(3, StorageFull), (Err(StorageFull), 1));
    }
}
