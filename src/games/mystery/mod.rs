//! A mystery with liars in it, for a game to build on.

mod cast;
mod deal;
mod logic;

pub use cast::{Part, Suspect};
pub use deal::{Mystery, Size, any, shuffled};
pub use logic::{
    Argument, Car, Charge, Company, Fact, Finding, Givens, Ground, Hour, Inference, Judge, Line,
    LineSet, Night, Papers, Proof, Prover, Seat, Statement, Time, grounds,
};
