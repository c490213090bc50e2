//! Everything said. It reads the state and never changes it.

mod alibi;
pub mod aside;
pub mod board;
mod cast;
mod classic;
mod ending;
mod hideout;
mod item;
pub mod liars;
pub mod map;
mod narrator;
mod notebook;
pub mod text;
pub mod view;
mod voice;

pub use narrator::{Narrator, Scene};
