//! Parts that games share. Take what you need: rooms, rules and prose stay the game's own.
//!
//! A game says what each [`Noun`] is called and puts those that can be named now into a [`Scope`].
//! The scope turns words into nouns, or a whole command into a [`Deed`] with one of the [`Stock`]
//! verbs. `examples/lighthouse.rs` is an adventure built that way.

mod compass;
mod deed;
mod english;
mod grid;
mod list;
mod noun;
mod parse;
mod phrase;
mod route;
mod scope;
mod search;
mod speech;
mod stock;
mod trail;
pub(crate) mod word_list;

pub use crate::engine::{after_phrase, is_among};
pub use compass::Compass;
pub use deed::Deed;
pub use english::{capitalised, counted, listed};
pub use grid::{Cell, Grid};
pub use noun::{Name, Noun};
pub use phrase::{beginnings, halves, words};
pub use route::route;
pub use scope::{Miss, Reach, Scope};
pub use search::search;
pub use stock::{NO, Stock, YES};
pub use trail::Trail;
