//! A mystery with liars in it, for a game to build on.

mod cast;
mod deal;
mod logic;

pub use cast::{Carriage, Cast, Part, Suspect};
pub use deal::{Mystery, Plot, PlotPreset, Twist, any, shuffled};
pub use logic::{
    Argument, Car, Charge, Company, Fact, Finding, Ground, Hour, Inference, Judge, Line, LineSet,
    Night, Papers, Proof, Prover, Seat, Statement, Time, grounds,
};
