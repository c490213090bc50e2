//! What every game is built on: the [`Game`] trait and the things it speaks of.
//!
//! Nothing here does I/O or knows any particular game.

mod adapter;
mod any_game;
pub mod board;
mod command;
mod commands;
mod conversation;
mod game;
mod listing;
mod normal;
mod old_state;
mod options;
mod playthrough;
mod printable;
mod proof;
mod refusal;
mod registry;
mod render;
mod reply;
mod rng;
mod rule;
mod score;
mod seed;
mod sentence;
mod spotlight;
mod suggest;
mod timeline;
mod turn;
mod wrap;

pub use command::{Command, Verb, after_phrase};
pub use game::{Game, Status};
pub use old_state::OldState;
pub use options::{Date, GameOption, Options, WordList};
pub use proof::Proof;
pub use refusal::Refusal;
pub use registry::Registry;
pub use reply::Reply;
pub use rng::Rng;
pub use rule::Rule;
pub use score::Score;
pub use sentence::is_among;
pub use turn::Turn;

pub(crate) use any_game::{AnyGame, Effect, Reading};
pub(crate) use command::{Context, Lexicon};
pub(crate) use commands::Commands;
pub(crate) use conversation::{Conversation, Gap, Referents};
pub(crate) use listing::Listing;
pub(crate) use normal::{folded, normalised};
pub(crate) use options::{OptionKind, Value, Wanted};
pub(crate) use playthrough::{Deal, Playthrough, flag, quoted_for_sh};
pub(crate) use printable::{UNPRINTABLE, printable};
pub(crate) use refusal::Sequel;
pub(crate) use render::Layout;
pub(crate) use reply::{Item, Kind, Lines};
pub(crate) use seed::{Seed, hash};
pub(crate) use sentence::{Break, BreakKind, bare_words, breaks, hedge, likely_words};
pub(crate) use spotlight::Spotlight;
pub(crate) use suggest::{near, nearest, replaced};
pub(crate) use timeline::Timeline;
#[cfg(test)]
pub(crate) use turn::overhear;
