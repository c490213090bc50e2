//! Everything said in the liars' cases alone.

pub mod ending;
pub mod errand;
pub mod notebook;
pub mod source;
pub mod text;
