//! A mystery with liars in it, for a game to build on. It knows nothing of walking, items or the
//! time that a move takes.
//!
//! A game deals a [`Mystery`] from a [`PlotPreset`] or a [`GradedPreset`] of its own, and decides how the player comes by
//! each line. It lends those lines out as a [`Casebook`], which puts them into words, and asks the
//! [`Judge`] what they prove.
//!
//! From the bottom up, the folders are `logic`, `cast`, `deal`, `casebook` and `prose`, and above them is
//! `reader`. Each imports only from those before it.

mod casebook;
mod cast;
mod deal;
mod logic;
mod prose;
mod reader;

#[cfg(test)]
pub use casebook::Jotting;
pub use casebook::{Casebook, Extract, Jottings, Mentions, Pencilling, digits};
pub use cast::{Carriage, Cast, Suspect};
pub use deal::{
    Demands, Evidence, GradedPreset, Mystery, Plot, PlotPreset, Trap, Twist, any, shuffled,
};
pub use logic::{
    Car, Charge, Company, Fact, Form, Givens, Hour, Judge, Line, Method, Night, Papers, Prover,
    Seat, Sighting, Statement, Time,
};
pub use prose::{Commands, HOW_TO_READ, MORE_HINTS, Timetable, filled, give_away, section};
pub use reader::Reader;
