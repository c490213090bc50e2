//! The shell's own questions, asked before anything that cannot be taken back.
//!
//! Only the very next command can answer. Any other is played as usual, and counts as a no.

use super::input::Request;
use super::rule;
use crate::engine::Reply;
use crate::keep::Location;
use crate::kit::{NO, YES};

#[derive(Clone)]
pub(super) struct Question {
    pub text: String,
    pub on_yes: Held,
}

/// What waits for a yes.
#[derive(Clone)]
pub(super) enum Held {
    Deletion(Deletion),
    /// A command that would cost a daily, as it was typed.
    Command(String),
    /// The same, from a link or the command line.
    Deal(Request),
}

#[derive(Clone)]
pub(super) struct Deletion {
    pub save: Location,
    /// What it held when the player was asked.
    pub digest: Option<u64>,
    /// Such as `The save "tea"`.
    pub called: String,
}

impl Question {
    pub fn new(text: impl std::fmt::Display, on_yes: Held) -> Self {
        Self { text: format!("{text} (yes/no)"), on_yes }
    }

    /// What a normalised `line` says, if it is an answer.
    pub fn answer(line: &str) -> Option<bool> {
        YES.contains(&line).then_some(true).or(NO.contains(&line).then_some(false))
    }

    pub fn decline(self, reply: &mut Reply) {
        match self.on_yes {
            Held::Deletion(Deletion { called, .. }) => {
                reply.fire(rule::NOT_DELETED);
                reply.say(format_args!("{called} is not deleted."));
            }
            Held::Command(typed) => {
                reply.say(format_args!("`{typed}` is not played, so the daily still counts."));
            }
            Held::Deal(_) => reply.say("That game is not dealt. `daily` has today's games."),
        }
        reply.gap();
    }
}
