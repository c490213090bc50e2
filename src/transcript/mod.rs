//! Transcripts: one format for recording play, replaying it and testing with it.

mod check;
mod coverage;
mod format;
mod record;
mod replay;

pub use check::check_transcripts;
pub use coverage::check_rule_coverage;
pub use replay::replay;

pub(crate) use check::Report;
pub(crate) use record::open_recording;
pub(crate) use replay::replay_into;
