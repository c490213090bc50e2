//! The maze, as far as the player has walked it.

use std::fmt::{self, Write};

use parlour::Reply;

use super::Gungnir;
use super::world::{Direction, World};

pub const NAME: &str = "Map";

/// Where each column of worlds begins in the drawing.
const COLUMNS: [usize; 3] = [0, 12, 28];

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

pub fn show(game: &Gungnir, reply: &mut Reply) {
    let mut sentences = format!("You are in {}.", game.room);
    for world in game.visited.iter() {
        let _ = write!(sentences, "\nPaths from {world}: {}.", paths(game, world));
    }
    reply.heading("The worlds so far");
    reply.board_drawing(NAME, picture(game), sentences);
    reply.gap();
    reply.legend("North is up, and * is where you are.");
}

fn picture(game: &Gungnir) -> String {
    let walked = |world: World, direction| {
        world.towards(direction).is_some_and(|next| game.visited.contains(next))
    };
    let mut picture = String::new();
    for row in World::ROWS {
        let (mut above, mut names) = (String::new(), String::new());
        for (world, column) in row.into_iter().zip(COLUMNS) {
            if !game.visited.contains(world) {
                continue;
            }
            if walked(world, Direction::North) {
                above = format!("{above:column$}   |");
            }
            if walked(world, Direction::West) {
                names = format!("{:-<width$} ", names + " ", width = column - 1);
            }
            let marker = if world == game.room { "*" } else { "" };
            names = format!("{names:column$}{world}{marker}");
        }
        let _ = writeln!(picture, "{above}\n{names}");
    }
    picture
}
