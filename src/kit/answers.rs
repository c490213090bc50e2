//! The ways to answer a question, as names for a game's [`Verb`](crate::Verb) table.

/// The ways to say yes.
pub const YES: &[&str] =
    &["yes", "y", "ok", "okay", "sure", "yes please", "of course", "certainly"];

/// The ways to say no.
pub const NO: &[&str] = &["no", "n", "no thanks"];
