//! Everything said in the liars' cases alone.

mod ending;
pub mod errand;
mod narrator;
mod notebook;
pub mod source;
pub mod text;
mod wording;
