//! Everything said in the liars' cases alone.

pub mod advice;
pub mod ending;
pub mod errand;
pub mod hint;
pub mod lines;
pub mod notebook;
pub mod reasoning;
pub mod source;
pub mod speech;
pub mod text;
pub mod timetable;

pub use lines::filled;
