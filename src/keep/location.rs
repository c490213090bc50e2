//! What the player means by the name of a save, and how to write a name so that it can be typed.

use std::borrow::Cow;
use std::fmt;

use super::limits::SAVE_NAME_BYTES;
use super::shelf::files::{FORBIDDEN, is_device};
use super::{Error, Key};
use crate::engine::{UNPRINTABLE, printable};

const EXTENSION: &str = ".json";
const BACKUP_SUFFIX: &str = ".bak";
/// How the name of an attempt's file begins. Its game comes next.
pub const ATTEMPT_PREFIX: &str = "autosave-";

pub const QUOTES: [char; 7] = ['"', '“', '”', '„', '\'', '‘', '’'];

#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    /// A save among the saves. The name cannot lead out of their folder.
    Name(String),
    File(String),
}

impl Location {
    pub fn parse(argument: &str, separators: &[char]) -> Result<Self, Error> {
        let has_extension = argument.to_lowercase().ends_with(EXTENSION);
        if has_extension || argument.contains(separators) {
            return Ok(Self::File(argument.into()));
        }
        let problem = if argument.contains(FORBIDDEN) {
            "may not hold any of \\ : * ? \" < > |".into()
        } else if argument.starts_with('.') || argument.is_empty() {
            "may not be empty or begin with a dot".into()
        } else if argument.len() > SAVE_NAME_BYTES {
            format!("may not be longer than {SAVE_NAME_BYTES} bytes")
        } else {
            return Ok(Self::Name(argument.into()));
        };
        Err(Error::new(format!("The name of a save {problem}. Choose another.")))
    }

    pub fn key(&self) -> Key<'_> {
        match self {
            Self::Name(name) => Key::Save(name),
            Self::File(path) => Key::File(path),
        }
    }

    pub fn as_str(&self) -> &str {
        let (Self::Name(text) | Self::File(text)) = self;
        text
    }

    /// Where the former save goes when this one is written again.
    pub fn backup(&self) -> Self {
        match self {
            Self::Name(name) => Self::Name(format!("{name}{BACKUP_SUFFIX}")),
            Self::File(path) => {
                let stem = path.strip_suffix(EXTENSION).unwrap_or(path);
                Self::File(format!("{stem}{BACKUP_SUFFIX}{EXTENSION}"))
            }
        }
    }

    pub fn is_backup(&self) -> bool {
        let name = self.as_str().to_lowercase();
        name.strip_suffix(EXTENSION).unwrap_or(&name).ends_with(BACKUP_SUFFIX)
    }

    pub fn is_attempt(&self) -> bool {
        matches!(self, Self::Name(name) if name.to_lowercase().starts_with(ATTEMPT_PREFIX))
    }

    /// As it must be typed after a command.
    pub fn argument(&self) -> Cow<'_, str> {
        as_argument(self.as_str())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(self.as_str()))
    }
}

/// A name from elsewhere, as one that any saves folder can hold and any terminal can show.
pub fn tamed(name: &str) -> String {
    let is_wild = |c| FORBIDDEN.contains(&c) || c == '/' || c == UNPRINTABLE;
    // There is room for a number and `.bak` after the longest name.
    let name = printable(&name[..name.floor_char_boundary(SAVE_NAME_BYTES + 12)]);
    let is_unfit = name.is_empty() || name.starts_with('.') || is_device(&name);
    format!("{}{}", if is_unfit { "_" } else { "" }, name.replace(is_wild, "_"))
}

/// The name that a save had before it became a backup, or a merge put a number after it.
pub fn first_name(mut name: &str) -> &str {
    let is_number = |end: &str| !end.is_empty() && end.bytes().all(|byte| byte.is_ascii_digit());
    while let Some(shorter) = (name.strip_suffix(BACKUP_SUFFIX))
        .or_else(|| Some(name.rsplit_once('-').filter(|(_, end)| is_number(end))?.0))
    {
        name = shorter;
    }
    name
}

/// The name of a save's backup, or of a backup's save.
pub fn partner(name: &str) -> String {
    name.strip_suffix(BACKUP_SUFFIX).map_or_else(|| format!("{name}{BACKUP_SUFFIX}"), String::from)
}

/// `name`, and then the same with each number after it.
pub fn numbered(name: &str) -> impl Iterator<Item = String> + use<> {
    let stem = name.strip_suffix(BACKUP_SUFFIX);
    let (stem, suffix) = (stem.unwrap_or(name).to_owned(), stem.map_or("", |_| BACKUP_SUFFIX));
    [name.to_owned()].into_iter().chain((2..).map(move |n: u64| format!("{stem}-{n}{suffix}")))
}

/// `name`, in quotes if the shell might otherwise cut it short or take part of it for a command.
pub fn as_argument(name: &str) -> Cow<'_, str> {
    let joins = |word: &str| ["and", "then"].iter().any(|it| word.eq_ignore_ascii_case(it));
    let ends_a_sentence = |(stop, _)| name[stop + 1..].starts_with(char::is_whitespace);
    let may_split = name.contains([';', ','])
        || name.match_indices('.').any(ends_a_sentence)
        || name.split_whitespace().any(joins);
    let may_shrink = name.trim() != name
        || name.contains(['“', '”'])
        || (name.starts_with(QUOTES) && name.ends_with(QUOTES));
    match name.contains('"') {
        false if may_split || may_shrink => format!("\"{name}\"").into(),
        // Only a path can hold one, and more of the same would pair up with it.
        true if may_split || may_shrink => format!("'{name}'").into(),
        _ => name.into(),
    }
}
