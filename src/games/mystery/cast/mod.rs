//! The passengers, and their lines.

mod part;
mod suspect;

pub use part::{Part, Secrets};
pub use suspect::Suspect;
