//! The formats of saves and scores: from values to text and back, with no I/O.
//!
//! What a release wrote must open for ever: add fields with defaults, and change none.

mod archive;
mod error;
mod format;
mod game;
mod merge;
mod packed;
mod record;
mod scores;

pub(crate) use archive::{ARCHIVE, Archive, NamedSave};
pub(crate) use error::FormatError;
pub(crate) use game::{Loaded, SAVE, Summary, decode, encode, encode_on_one_line, summarise};
pub(crate) use record::{Exposure, Figures, Help, Record};
pub(crate) use scores::{Entered, Report, ScoreBook};

pub(crate) const MIB: usize = 1 << 20;

pub(crate) const SAVE_BYTES: usize = 64 * MIB;
/// The state and the options within a save. Parsed, JSON can take a hundred times its size.
const STATE_BYTES: usize = 4 * MIB;
pub(crate) const SCORES_BYTES: usize = 16 * MIB;
