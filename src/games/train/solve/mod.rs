//! The way to win, and all that follows from knowing it.

pub mod hint;
pub mod liars;
pub mod offers;
pub mod solver;
mod step;
pub mod validate;
