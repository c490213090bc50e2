//! Parlour is a shell for text games.
//!
//! Implement [`Game`], add it to a [`Registry`] and hand that to [`run`]. The game then has line
//! editing, Tab completion, help, saves, undo, scores, transcripts and a JSON interface.
//! [`testing`] checks it, and [`Shell`] and [`Episode`] play it from code. `examples/nim.rs` is a whole game in
//! about a hundred lines, and [`kit`] has a parser for adventures.

// Each front end has needs of its own, so only a build with both can tell what is unused.
#![cfg_attr(
    any(not(all(feature = "cli", feature = "web")), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

// The games import this crate by name, as any other client does.
extern crate self as parlour;

#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod cli;
mod conformance;
mod engine;
mod games;
mod keep;
pub mod kit;
mod shell;
mod transcript;
#[cfg(feature = "web")]
mod web;

#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub use cli::run;
pub use engine::board;
pub use engine::{
    Command, Date, Game, GameOption, OldState, Options, Proof, Refusal, Registry, Reply, Rng, Rule,
    Score, Status, Turn, Verb, WordList,
};
pub use games::games;
pub use keep::Error;
pub use shell::{Episode, Response, Shell};
#[cfg(all(feature = "web", target_family = "wasm"))]
pub use web::run;

/// Checks to call from a game's tests.
pub mod testing {
    pub use crate::conformance::check_conformance;
    #[cfg(test)]
    pub(crate) use crate::engine::overhear;
    pub use crate::transcript::{check_rule_coverage, check_transcripts, replay};
}

/// The games compile in a crate of their own, so they use nothing that an author cannot.
///
/// ```standalone_crate
/// #[path = "games/mod.rs"]
/// mod games;
///
/// fn main() {
///     assert!(games::games().ids().eq(parlour::games().ids()));
/// }
/// ```
#[cfg(doctest)]
struct PublicApiAlone;
