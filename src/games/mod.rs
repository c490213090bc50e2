//! The games that come with Parlour. Each is a folder, and a line below. `mystery` and `table` are
//! no games, but parts for games to share.

#[macro_use]
mod table;

mod gungnir;
mod inquest;
mod key;
mod mirror;
mod mystery;
mod train;

use parlour::Registry;

/// A registry of the games that come with Parlour.
pub fn games() -> Registry {
    Registry::new("parlour")
        .with::<inquest::Inquest>()
        .with::<key::Key>()
        .with::<mirror::MirrorBox>()
        .with::<gungnir::Gungnir>()
        .with::<train::Train>()
}
