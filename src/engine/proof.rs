//! The next step of a game of deduction, for a bot to learn from.

use std::fmt::Display;

use serde::Serialize;

/// A move and why it is right, for [`Game::proof`](crate::Game::proof).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Proof {
    /// The move, as it is typed.
    pub command: String,
    /// What it rests on, each as the game writes it.
    pub lines: Vec<String>,
    /// The name of the kind of argument.
    pub argument: String,
    /// The argument in words.
    pub reasoning: String,
}

impl Proof {
    /// From each of its fields.
    pub fn new(
        command: impl Display,
        lines: impl IntoIterator<Item = String>,
        argument: &str,
        reasoning: String,
    ) -> Self {
        let lines = lines.into_iter().collect();
        Self { command: command.to_string(), lines, argument: argument.into(), reasoning }
    }
}
