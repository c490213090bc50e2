//! All that is said of a mystery, as methods of the casebook. The game fires its own rules.

mod advice;
mod answer;
mod board;
mod hint;
mod lines;
mod reasoning;
mod rebuff;
mod speech;
mod timetable;

pub use board::{Commands, Timetable};
pub use hint::{MORE_HINTS, give_away};
pub use lines::{filled, section};
pub use timetable::HOW_TO_READ;
