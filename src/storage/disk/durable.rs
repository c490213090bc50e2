//! Replaces files so that a kill, a power cut or a full disk leaves each one whole.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempPath;

use super::{FileError, folder_of, literal, sharing};

const DRAFT: &str = ".draft-";
const SIGNED_DRAFT: &str = ".draft-parlour-";
/// No write takes this long, so whoever began an older draft was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(10 * 60);

/// A file's next contents, safely on the disk. It lies beside its target, since a rename cannot
/// cross file systems, and is removed if it is dropped.
pub struct Draft {
    path: TempPath,
    target: PathBuf,
}

impl Draft {
    /// A draft for `path`, which no one may read who may not read `model`.
    pub fn new(path: &Path, contents: impl AsRef<[u8]>, model: &Path) -> Result<Self, FileError> {
        // A link is followed rather than replaced.
        let target = if path.is_symlink() { fs::canonicalize(path)? } else { literal(path).into() };
        let former = fs::metadata(&target).ok();
        if former.as_ref().is_some_and(|former| !former.is_file()) {
            return Err(FileError::NotAFile);
        }
        let own = former.as_ref().map(Metadata::permissions);
        if own.as_ref().is_some_and(Permissions::readonly) {
            return Err(io::Error::from(ErrorKind::PermissionDenied).into());
        }
        let model = fs::metadata(literal(model)).ok().map(|model| model.permissions());
        let permissions = [own, model].into_iter().flatten().reduce(stricter);

        let mut file = tempfile::Builder::new()
            .prefix(SIGNED_DRAFT)
            .make_in(folder_of(&target), |draft| create(draft, permissions.as_ref()))?;
        #[cfg(unix)]
        if let Some(former) = &former {
            keep_owner(file.as_file(), former);
        }
        if let Some(permissions) = permissions {
            // This only gives back what the umask took, so it is no loss where it is refused.
            let _ = file.as_file().set_permissions(permissions);
        }
        file.as_file_mut().write_all(contents.as_ref())?;
        sync(file.as_file())?;
        Ok(Self { path: file.into_temp_path(), target })
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.target)
    }

    /// Removes the drafts that kills have left beside this one. Any that will not go do no harm.
    pub fn sweep(&self, strays: Strays) {
        let prefix = match strays {
            Strays::AnyDraft => DRAFT,
            Strays::Signed => SIGNED_DRAFT,
        };
        // The file system may have a clock of its own, so ages are counted back from this draft.
        let written = |path: &Path| path.symlink_metadata().and_then(|it| it.modified()).ok();
        let Some(now) = written(&self.path) else { return };
        let age = |path: &Path| now.duration_since(written(path)?).ok();
        for entry in fs::read_dir(self.folder()).into_iter().flatten().flatten() {
            let is_draft = entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes());
            if is_draft && age(&entry.path()).is_some_and(|age| age > ABANDONED_AFTER) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// Puts the draft in its target's place.
    pub fn publish(mut self) -> Result<(), FileError> {
        sharing::rename(&self.path, &self.target)?;
        self.path.disable_cleanup(true);
        // This makes the rename last. Not every system can sync a folder, and the file is whole
        // either way.
        let _ = File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Opened by hand to get the usual permissions, where `tempfile` would choose private ones.
#[cfg(unix)]
fn create(path: &Path, permissions: Option<&Permissions>) -> io::Result<File> {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    let mode = permissions.map_or(0o666, PermissionsExt::mode);
    File::options().write(true).create_new(true).mode(mode).open(path)
}

/// What root rewrites stays its owner's. Others may be refused this, and the file is whole anyway.
#[cfg(unix)]
fn keep_owner(file: &File, former: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(file, Some(former.uid()), Some(former.gid()));
}

#[cfg(unix)]
fn stricter(one: Permissions, other: Permissions) -> Permissions {
    use std::os::unix::fs::PermissionsExt;
    Permissions::from_mode(one.mode() & other.mode())
}

#[cfg(not(unix))]
fn create(path: &Path, _: Option<&Permissions>) -> io::Result<File> {
    File::create_new(path)
}

#[cfg(not(unix))]
fn stricter(one: Permissions, _: Permissions) -> Permissions {
    one
}

/// A file system that cannot sync still keeps what it is given. One that tries and fails has not.
fn sync(file: &File) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match file.sync_all() {
        Err(error) if matches!(error.kind(), Unsupported | InvalidInput | PermissionDenied) => {
            Ok(())
        }
        synced => synced,
    }
}

/// Which files in a folder can only be Parlour's drafts.
#[derive(Clone, Copy)]
pub enum Strays {
    AnyDraft,
    /// Among the player's own files, only those that have Parlour's name in theirs.
    Signed,
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_abandoned_drafts_are_swept_whatever_the_file_systems_clock_says() {
        let (now, minutes) = (SystemTime::now(), |count: u64| Duration::from_secs(count * 60));
        for clock in [now, now - minutes(11), now - minutes(999_999), now + minutes(999_999)] {
            let folder = tempfile::tempdir().unwrap();
            let begun = |name: &str, age| {
                let path = folder.path().join(name);
                let draft = Draft::new(&path, name, &path).unwrap();
                let file = File::options().write(true).open(&draft.path).unwrap();
                file.set_modified(clock - minutes(age)).unwrap();
                draft
            };
            let [own, others, abandoned] = [begun("a", 0), begun("b", 1), begun("c", 11)];
            own.sweep(Strays::Signed);
            assert!(own.publish().is_ok() && others.publish().is_ok());
            assert!(!abandoned.path.exists());
        }
    }
}
