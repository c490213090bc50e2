//! Parlour is a shell for text games.
//!
//! Implement [`Game`], add it to a [`Registry`] and hand that to [`run`]. The game then has line
//! editing, Tab completion, help, saves, undo, scores, transcripts and a JSON interface.
//! [`testing`] checks it, and [`Shell`] plays it from code. `examples/nim.rs` is a whole game in
//! about a hundred lines.

mod cli;
mod conformance;
mod engine;
mod games;
mod shell;
mod storage;
mod transcript;

pub use cli::run;
pub use engine::{
    Command, Game, GameOption, Options, Refusal, Registry, Reply, Rng, Rule, Score, Status, Turn,
    Verb, WordList,
};
pub use games::games;
pub use shell::{Response, Shell};
pub use storage::Error;

/// Checks to call from a game's tests.
pub mod testing {
    pub use crate::conformance::check_conformance;
    pub use crate::transcript::{check_rule_coverage, check_transcripts, replay};
}
