//! Everything said. It reads the state and never changes it.

mod alibi;
pub mod aside;
mod cast;
mod either;
mod ending;
mod hideout;
mod item;
pub mod liars;
pub mod map;
mod notebook;
pub mod text;
pub mod view;
mod voice;
