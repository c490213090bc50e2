//! The way to win a liars' case.

pub mod hint;
pub mod offers;
pub mod step;
pub mod timetable;
pub mod validate;
