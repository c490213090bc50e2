//! A night of comings and goings, told by people who may each lie once.
//!
//! 1. From one time to the next, a passenger stays put or moves one car.
//! 2. At the time of the theft the thief was alone at the scene, and lies about that time.
//! 3. Nobody lies about more than one time.
//! 4. No two passengers lie about the same time.
//! 5. Facts are true.
//!
//! `judge` says exactly what follows from these. `proof` finds the part of that which a person can
//! follow.

mod fact;
mod hour;
mod inference;
mod judge;
mod method;
mod night;
mod papers;
mod possible_cars;
mod proof;

pub use fact::{Fact, Form, Span};
pub use hour::Hour;
pub use inference::{Finding, Ground, Inference, Reasoner};
pub use judge::{Charge, Judge, grounds};
pub use method::Method;
pub use night::{
    Car, Company, Givens, MOST_SEATS, MOST_TIMES, Night, Seat, Sighting, Statement, Time,
    within_reach,
};
pub use papers::{Line, LineSet, Papers};
pub use possible_cars::{Moves, PossibleCars};
pub use proof::{Argument, Proof, Prover};
