//! Transcripts: one format for recording play, replaying it, testing with it and grading it.

mod assertion;
mod backup;
mod check;
mod compare;
mod coverage;
mod files;
mod format;
#[cfg(feature = "cli")]
mod grade;
mod problem;
#[cfg(any(feature = "cli", feature = "web"))]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod record;
mod replay;
mod update;

pub use check::check_transcripts;
pub use coverage::check_rule_coverage;
pub use replay::replay;

#[cfg(feature = "cli")]
pub(crate) use check::{Job, Report};
#[cfg(feature = "cli")]
pub(crate) use grade::{Grade, grade};
#[cfg(feature = "cli")]
pub(crate) use record::open_recording;
#[cfg(feature = "web")]
pub(crate) use record::written;
#[cfg(feature = "cli")]
pub(crate) use replay::replay_into;
