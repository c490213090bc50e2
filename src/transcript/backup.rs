//! The former text of an updated transcript. It lies beside it, as `NAME.1.bak`, `NAME.2.bak` and so on.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Whether `path` has a backup's name.
pub fn is_backup(path: &Path) -> bool {
    let number = path.file_stem().and_then(|stem| Path::new(stem).extension()?.to_str());
    path.extension().is_some_and(|extension| extension == "bak")
        && number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Keeps the `former` bytes of the file at `path` under the first free name, and gives that name.
pub fn keep(path: &Path, former: &[u8]) -> io::Result<PathBuf> {
    let mut draft = tempfile::NamedTempFile::new_in(path.with_file_name("."))?;
    // The draft begins private, so where these are refused nothing is given away.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let model = path.metadata()?;
        let _ = fchown(draft.as_file(), Some(model.uid()), None);
        if fchown(draft.as_file(), None, Some(model.gid())).is_ok() {
            let _ = draft.as_file().set_permissions(model.permissions());
        }
    }
    draft.as_file_mut().write_all(former)?;
    draft.as_file().sync_all()?;
    let mut number = 0;
    loop {
        number += 1;
        let backup = path.with_added_extension(format!("{number}.bak"));
        match draft.persist_noclobber(&backup) {
            Ok(_) => return Ok(backup),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(failure) => return Err(failure.error),
        }
    }
}
