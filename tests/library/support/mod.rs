//! What several suites share.

pub mod live_play;
pub mod seeded;
