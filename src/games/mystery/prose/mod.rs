//! All that is said of a mystery, as methods of the casebook. The game fires its own rules.

mod advice;
mod answer;
mod board;
mod facts;
mod hint;
mod lines;
mod pronouns;
mod reasoning;
mod rebuff;
mod speech;
mod telling;
mod timetable;

pub use board::{Commands, Timetable};
pub use hint::{MORE_HINTS, give_away};
pub use lines::{filled, section};
pub use timetable::HOW_TO_READ;
