//! The shelf that is a data folder, and how a file is replaced whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use atomic_write_file::AtomicWriteFile;

use super::{FileError, Key, Listed, Moment, Shelf, Writing, files};
use crate::keep::text;

pub struct Disk {
    data_dir: PathBuf,
}

impl Disk {
    pub fn new(data_dir: &Path) -> Self {
        Self { data_dir: files::expand_home(data_dir) }
    }

    fn path(&self, key: Key<'_>) -> PathBuf {
        match key {
            Key::Save(name) => self.data_dir.join("saves").join(format!("{name}.json")),
            Key::Book(name) => self.data_dir.join(format!("{name}.json")),
            Key::History => self.data_dir.join("history"),
            Key::File(path) | Key::Stream(path) => files::expand_home(Path::new(path)),
        }
    }

    /// The path of `key`, with the folder made if it is one of Parlour's own.
    fn prepared(&self, key: Key<'_>) -> io::Result<PathBuf> {
        let path = self.path(key);
        if let Some(folder) = path.parent().filter(|_| !matches!(key, Key::File(_))) {
            fs::create_dir_all(folder)?;
        }
        Ok(path)
    }
}

impl Shelf for Disk {
    fn saves_place(&self) -> String {
        self.data_dir.join("saves").to_string_lossy().into_owned()
    }

    fn place(&self, key: Key<'_>) -> String {
        self.path(key).to_string_lossy().into_owned()
    }

    fn separators(&self) -> &'static [char] {
        if cfg!(windows) { &['/', '\\'] } else { &['/'] }
    }

    fn holds(&self, key: Key<'_>) -> bool {
        files::exists(&self.path(key))
    }

    fn read(&self, key: Key<'_>, limit: usize) -> Result<String, FileError> {
        let bytes = || files::read_ordinary(&self.path(key), limit);
        match key {
            Key::Stream(_) => files::read(&self.path(key), limit),
            // Damage to one line must not cost the others.
            Key::History => Ok(String::from_utf8_lossy(&bytes()?).into()),
            _ => text::from_bytes(&bytes()?),
        }
    }

    fn write(&self, key: Key<'_>, text: &str, how: Writing<'_>) -> Result<(), FileError> {
        let path = self.prepared(key)?;
        // The saves folder should be able to move to Windows. Other files are the player's affair.
        if cfg!(windows) || matches!(key, Key::Save(_)) {
            files::ensure_portable(&path)?;
        }
        let mode = (how.is_private && !path.exists()).then_some(0o600);
        // This is written first, so that a full disk costs no backup.
        let new = draft(&path, text.as_bytes(), mode, how.date.map(SystemTime::from))?;
        if let Some(backup) = how.backup.map(|backup| self.path(backup)) {
            let (former, bytes) = (path.metadata()?, fs::read(&path)?);
            let mode = cfg_select! {
                unix => Some(std::os::unix::fs::MetadataExt::mode(&former)),
                _ => None,
            };
            let copied = draft(&backup, &bytes, mode, former.modified().ok());
            copied.and_then(|copy| Ok(copy.commit()?)).map_err(|fault| {
                FileError::Other(format!("its backup {} is in the way: {fault}", backup.display()))
            })?;
        }
        Ok(new.commit()?)
    }

    fn append(&self, key: Key<'_>, line: &str) -> Result<(), FileError> {
        let mut file = files::open_to_append(&self.prepared(key)?, &mut File::options())?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let missing_end = if last == [b'\n'] { "" } else { "\n" };
        Ok(files::append(&mut file, &format!("{missing_end}{line}\n"))?)
    }

    fn remove(&self, key: Key<'_>) -> Result<(), FileError> {
        Ok(fs::remove_file(self.path(key))?)
    }

    fn saves(&self) -> Result<Vec<Listed>, FileError> {
        match fs::read_dir(self.data_dir.join("saves")) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            entries => Ok(entries?.flatten().filter_map(|entry| listed(&entry.path())).collect()),
        }
    }

    /// The system's own wait has no end, and a copy that is stopped would freeze every other.
    fn lock(&self, key: Key<'_>, patience: Duration) -> Result<Option<File>, FileError> {
        let open = |_| File::options().create(true).append(true).open(self.data_dir.join("lock"));
        let Ok(file) = self.prepared(key).and_then(open) else { return Ok(None) };
        let began = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() >= patience {
                return Err(FileError::Busy);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(Some(file))
    }
}

/// The save at `path`, if it is named like one.
fn listed(path: &Path) -> Option<Listed> {
    let name = path.file_name()?.to_str()?.strip_suffix(".json");
    let name = name.filter(|name| !name.starts_with('.'))?.into();
    // A file's time can be set to anything, and `From` would panic on a wild one.
    let modified = path.metadata().and_then(|metadata| metadata.modified()).ok();
    let since = modified.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
    let nanos = since.and_then(|since| since.as_nanos().try_into().ok());
    Some(Listed { name, written: Moment::from_timestamp_nanos(nanos.unwrap_or(0)) })
}

/// Puts `bytes` in place of the file at `path`, which is left whole whatever goes wrong.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    Ok(draft(path, bytes, None, None)?.commit()?)
}

/// A file's next contents, which take its place once committed. They keep its permissions, less
/// any that `mode` lacks.
#[cfg_attr(not(unix), allow(unused_variables, unused_mut))]
fn draft(
    path: &Path,
    bytes: &[u8],
    mode: Option<u32>,
    date: Option<SystemTime>,
) -> Result<AtomicWriteFile, FileError> {
    // A link is followed rather than replaced.
    let path = if path.is_symlink() { path.canonicalize()? } else { path.into() };
    let former = path.metadata().ok();
    if let Some(former) = &former {
        // A rename asks only for the folder's leave, and root needs no one's.
        files::open_to_append(&path, &mut File::options())?;
        if former.permissions().readonly() {
            return Err(io::Error::from(ErrorKind::PermissionDenied).into());
        }
    }
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    if let Some(mode) = mode {
        use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(&mut options, false);
        options.mode(mode & former.map_or(mode, |former| former.mode()));
    }
    let mut file = options.open(&path)?;
    file.write_all(bytes)?;
    date.map(|date| file.set_modified(date)).transpose()?;
    Ok(file)
}
