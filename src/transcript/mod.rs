//! Transcripts: one format for recording play, replaying it, testing with it and grading it.

mod assertion;
mod backup;
mod check;
mod compare;
mod coverage;
mod files;
mod format;
mod grade;
mod problem;
mod record;
mod replay;
mod update;

pub use check::check_transcripts;
pub use coverage::check_rule_coverage;
pub use replay::replay;

pub(crate) use check::{Job, Report};
pub(crate) use grade::{Grade, grade};
pub(crate) use record::{open_recording, written};
pub(crate) use replay::replay_into;
