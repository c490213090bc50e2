//! Where a store's files live: on the disk, or in memory for a replay.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Fault, durable, limits, text};

pub trait Files {
    /// Where a path that the player gave is on the disk.
    fn resolve(&self, path: &Path) -> PathBuf;
    fn read_save(&self, path: &Path) -> Result<String, Fault>;
    fn replace(&mut self, files: &[(&Path, &str)]) -> Result<(), Fault>;
    fn make_folder(&self, folder: &Path) -> io::Result<()>;
    /// The files in `folder`, and when each was written.
    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, SystemTime)>>;
}

pub struct Disk;

impl Files for Disk {
    fn resolve(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn read_save(&self, path: &Path) -> Result<String, Fault> {
        text::read_ordinary(path, limits::SAVE_BYTES)
    }

    fn replace(&mut self, files: &[(&Path, &str)]) -> Result<(), Fault> {
        durable::replace(files)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        if folder.is_dir() { Ok(()) } else { fs::create_dir_all(folder) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, SystemTime)>> {
        let dated = |entry: fs::DirEntry| {
            let written = entry.path().metadata().and_then(|metadata| metadata.modified());
            (entry.path(), written.unwrap_or(SystemTime::UNIX_EPOCH))
        };
        Ok(fs::read_dir(folder)?.flatten().map(dated).collect())
    }
}

/// Writes only to memory. What it has not written, it reads from the disk, starting at `base`.
pub struct Memory {
    base: PathBuf,
    /// Oldest first.
    written: Vec<(PathBuf, String)>,
}

impl Memory {
    pub fn new(base: &Path) -> Self {
        Self { base: base.into(), written: Vec::new() }
    }
}

impl Files for Memory {
    fn resolve(&self, path: &Path) -> PathBuf {
        self.base.join(path)
    }

    fn read_save(&self, path: &Path) -> Result<String, Fault> {
        match self.written.iter().find(|(known, _)| known == path) {
            Some((_, contents)) => Ok(contents.clone()),
            None => Disk.read_save(&self.resolve(path)),
        }
    }

    fn replace(&mut self, files: &[(&Path, &str)]) -> Result<(), Fault> {
        let held: usize = self.written.iter().map(|(_, contents)| contents.len()).sum();
        if held > limits::SAVE_BYTES || self.written.len() >= limits::SAVES_IN_MEMORY {
            return Err(Fault::Other("a replay has no room for more saves. Use fewer.".into()));
        }
        for &(path, contents) in files {
            self.written.retain(|(known, _)| known != path);
            self.written.push((path.into(), contents.into()));
        }
        Ok(())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, SystemTime)>> {
        let times = (0..).map(|order| SystemTime::UNIX_EPOCH + Duration::from_secs(order));
        let paths = self.written.iter().map(|(path, _)| path.clone());
        Ok(paths.zip(times).filter(|(path, _)| path.parent() == Some(folder)).collect())
    }
}
