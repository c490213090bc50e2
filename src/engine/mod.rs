//! What every game is built on: the [`Game`] trait and the things it speaks of.
//!
//! Nothing here does I/O or knows any particular game.

mod adapter;
mod command;
mod game;
pub(crate) mod grid;
mod journal;
mod options;
mod playthrough;
mod registry;
mod render;
mod reply;
mod rng;
mod rule;
mod seed;
mod suggest;
mod timeline;
mod turn;

pub use command::{Command, Refusal, Verb};
pub use game::{Game, Score, Status};
pub use options::{GameOption, Options, WordList};
pub use registry::Registry;
pub use reply::Reply;
pub use rng::Rng;
pub use rule::Rule;
pub use turn::Turn;

pub(crate) use adapter::{AnyGame, Played};
pub(crate) use command::{NO, YES, after_phrase, folded, normalise, normalised};
pub(crate) use journal::Journal;
pub(crate) use options::OptionKind;
pub(crate) use playthrough::{Deal, Playthrough};
pub(crate) use registry::Listing;
pub(crate) use render::{Layout, UNPRINTABLE, listed, printable};
pub(crate) use reply::{Kind, Lines};
pub(crate) use seed::Seed;
pub(crate) use suggest::{nearest, not_understood};
pub(crate) use timeline::Timeline;
