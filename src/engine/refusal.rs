//! Why a command is not played.

use std::fmt::Display;

use super::{Gap, Rule};

/// Why a command is not an action.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub(crate) rule: Rule,
    /// `None` leaves the wording to the shell.
    pub(crate) reason: Option<String>,
    pub(crate) sequel: Option<Box<Sequel>>,
}

/// What may still come of a refused command.
#[derive(Clone, Debug)]
pub(crate) enum Sequel {
    /// The reason is a question, and the next line may answer it.
    Question(Gap),
    /// The first of these commands that would be accepted is suggested. If none would, the reason
    /// is followed by `otherwise`.
    Typo { mended: Vec<String>, otherwise: &'static str },
}

impl Refusal {
    /// Refuses under `rule`. The reason should name the cause and the way out.
    pub fn new(rule: Rule, reason: impl Display) -> Self {
        Self { rule, reason: Some(reason.to_string()), sequel: None }
    }

    /// Refuses under `rule`, and has the shell name the strange word and suggest the nearest one.
    pub fn not_understood(rule: Rule) -> Self {
        Self { rule, reason: None, sequel: None }
    }

    /// If this asks a question, such as which noun is meant, it does so under `rule` instead.
    #[must_use]
    pub fn asking_under(self, rule: Rule) -> Self {
        match self.sequel.as_deref() {
            Some(Sequel::Question(_)) => Self { rule, ..self },
            _ => self,
        }
    }

    pub(crate) fn followed_by(self, sequel: Sequel) -> Self {
        Self { sequel: Some(Box::new(sequel)), ..self }
    }
}
