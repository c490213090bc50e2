//! The maze, as far as the player has walked it.

use std::fmt::{self, Write};

use super::Gungnir;
use super::world::World;

/// The paths out of a world. Where one leads is told only once the player has been there.
pub fn paths(game: &Gungnir, world: World) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        for (place, (direction, next)) in world.paths().enumerate() {
            // They close every turn, so they are written piece by piece, which is quicker.
            if place > 0 {
                f.write_str(", ")?;
            }
            f.write_str(direction.name().id())?;
            if game.visited.contains(next) {
                f.write_str(" to ")?;
                fmt::Display::fmt(&next, f)?;
            } else if game.is_barred(world, next) {
                f.write_str(" (barred)")?;
            }
        }
        Ok(())
    })
}

/// The map, for a listener.
pub fn sentences(game: &Gungnir) -> String {
    let mut sentences = format!("You are in {}.", game.room);
    for world in game.visited.iter() {
        let _ = write!(sentences, "\nPaths from {world}: {}.", paths(game, world));
    }
    sentences
}
