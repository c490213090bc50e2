//! Replaces files so that a kill, a power cut or a full disk leaves each one whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Fault;

/// Gives each path its contents, in order. None is touched until all are safely on the disk.
pub fn replace(files: &[(&Path, &str)]) -> Result<(), Fault> {
    let staged: Vec<_> =
        files.iter().map(|(path, contents)| stage(path, contents)).collect::<Result<_, _>>()?;
    for (draft, target) in staged {
        draft.persist(&target).map_err(io::Error::from)?;
        sync_folder(folder_of(&target));
    }
    Ok(())
}

/// Writes a draft beside its target, since a rename cannot cross file systems.
fn stage(path: &Path, contents: &str) -> Result<(NamedTempFile, PathBuf), Fault> {
    // A link is followed rather than replaced.
    let target = if path.is_symlink() { fs::canonicalize(path)? } else { path.into() };
    let former = fs::metadata(&target).ok();
    if former.as_ref().is_some_and(|former| !former.is_file()) {
        return Err(Fault::NotAFile);
    }
    // Opened by hand to get the usual permissions, where `tempfile` would choose private ones.
    let mut draft = tempfile::Builder::new()
        .prefix(".draft-")
        .make_in(folder_of(&target), |draft| File::create_new(draft))?;
    if let Some(permissions) = former.map(|former| former.permissions()) {
        if permissions.readonly() {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(contents.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok((draft, target))
}

/// Makes a rename last. Not every system can sync a folder, and the file is whole either way.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Waits for the lock that guards `name`, and holds it for as long as the result is kept.
pub fn lock(data_dir: &Path, name: &str) -> io::Result<File> {
    let file = lock_file(data_dir, name)?;
    file.lock()?;
    Ok(file)
}

/// Opens the file whose lock guards `name`. A guarded file cannot hold its own lock, because it is
/// replaced on every write. The system frees a lock when its holder dies.
pub fn lock_file(data_dir: &Path, name: &str) -> io::Result<File> {
    let folder = data_dir.join("locks");
    fs::create_dir_all(&folder)?;
    File::options().create(true).append(true).read(true).open(folder.join(name))
}
