//! The way to win, and all that follows from knowing it.

mod classic;
pub mod hint;
pub mod liars;
pub mod offers;
pub mod solver;
mod step;
pub mod validate;

use parlour::Reply;

use super::rules::Rules;
use super::world::{Action, Step, World};

/// How a case is won.
pub trait Solution: Rules {
    /// What remains to be done before the accusation, in order.
    fn remaining(game: &World<Self>) -> Vec<Step>;

    /// The move that does `step`, once the porter is in place for it.
    fn action(game: &World<Self>, step: Step) -> Option<Action>;

    /// The `level` says how direct the hint is, from 0 to 2.
    fn hint(game: &World<Self>, step: Step, level: u8, reply: &mut Reply);

    /// Adds the case's own moves to those that any case may offer.
    fn add_candidates(game: &World<Self>, actions: &mut Vec<Action>);

    /// Checks the case's own part of a state that came from a file.
    fn validate(game: &World<Self>) -> Result<(), String>;
}
