//! Reading what is typed: splitting it, finding whose command it is, and helping where it is none.
//!
//! Nothing here changes a game. It all goes by the [`Guide`].

mod complete;
pub(super) mod dates;
mod help;
pub(super) mod line;
mod request;
mod routing;
mod sentence;
mod typos;
pub(super) mod verbs;

use crate::engine::{Playthrough, Registry};

pub(crate) use help::{SHELL, rules_of};
pub(crate) use request::Request;
pub(super) use request::{bad_play, game_named, usage};
pub(super) use sentence::{Sentence, is_plainly_one};

/// What decides the meaning of a line: the games on offer, and the one in play.
#[derive(Clone, Copy)]
pub(super) struct Guide<'a> {
    pub registry: &'a Registry,
    pub current: Option<&'a Playthrough>,
}
