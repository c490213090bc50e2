//! Finds the transcripts in a folder, and says why it passes over anything else.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::backup::is_backup;
use super::format::{COMMAND, Transcript};
use crate::keep::{Error, FileError, shown};

/// In a folder these are never transcripts, though a line of one may begin with `> `.
const OTHER_EXTENSIONS: [&str; 5] = ["md", "markdown", "json", "new", "pending-snap"];

const BACKUP: &str = "it is the backup that an update made";

pub enum Found {
    Transcript(Transcript),
    /// A sentence that names a file, and why it is none.
    Skipped(String),
}

/// All that is at or under `path`, in order of name. If none of it is `wanted`, an error follows.
pub fn transcripts_at(
    path: &Path,
    wanted: impl Fn(&Transcript) -> bool,
) -> impl Iterator<Item = Result<Found, Error>> {
    let mut entries = match path.is_dir() {
        true => entries_under(path),
        false => vec![Ok((path.into(), is_backup(path).then_some(BACKUP)))],
    }
    .into_iter();
    // `folder/*` names the backups too, and that is no mistake.
    let mut only_skipped = !is_backup(path);
    std::iter::from_fn(move || {
        let Some(entry) = entries.next() else {
            return std::mem::take(&mut only_skipped).then(|| Err(nothing_in(path)));
        };
        let found = entry.and_then(|(file, objection)| sort(&file, objection, &wanted));
        only_skipped &= matches!(found, Ok(Found::Skipped(_)));
        Some(found)
    })
}

fn sort(
    file: &Path,
    objection: Option<&str>,
    wanted: impl Fn(&Transcript) -> bool,
) -> Result<Found, Error> {
    let why = match objection {
        Some(why) => why,
        None => match Transcript::read(file)? {
            read if wanted(&read) => return Ok(Found::Transcript(read)),
            read if read.is_empty() => "it is empty",
            _ => "no line of it begins with \"> \"",
        },
    };
    Ok(Found::Skipped(format!("Skipped {}: {why}.", shown(file))))
}

/// A file, and any reason not even to read it.
type Entry = (PathBuf, Option<&'static str>);

fn entries_under(folder: &Path) -> Vec<Result<Entry, Error>> {
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(folder).sort_by_file_name().min_depth(1).into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                entries.push(Err(FileError::Io(error.into()).at("look into", &path)));
                continue;
            }
        };
        let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
        let extension = path.extension().unwrap_or_default();
        let is_other = OTHER_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it));
        let objection = match entry.file_name().as_encoded_bytes() {
            [b'.', ..] => Some("it is hidden"),
            _ if is_folder => continue,
            _ if !path.is_file() => Some("it is not an ordinary file"),
            _ if is_backup(path) => Some(BACKUP),
            _ => is_other.then_some("its extension is that of another kind of file"),
        };
        if is_folder {
            walk.skip_current_dir();
        }
        entries.push(Ok((entry.into_path(), objection)));
    }
    entries
}

pub fn nothing_in(path: &Path) -> Error {
    Error::new(format!(
        "Nothing to check in {}: a transcript has lines that begin with \"{COMMAND}\". Make one \
         with `--record FILE`.",
        shown(path)
    ))
}
