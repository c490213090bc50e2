//! Parlour is a shell for text games.

mod engine;
mod games;

pub use engine::{
    Command, Game, GameOption, Options, Refusal, Registry, Reply, Rng, Rule, Score, Status, Turn,
    Verb, WordList,
};
pub use games::games;
