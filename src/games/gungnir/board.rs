//! The board: the trial in play, or else the worlds that have been seen.

use parlour::board::{Board, Ink, Label, Look, Side, State, Tile};
use parlour::{Game, Status};

use super::world::{Direction, World};
use super::{Action, Gungnir, map};

const GUIDE: &str = "Reach Asgard alive, with both treasures and at least three items. Tap a world \
    next door to walk there. The buttons take things, fight and begin a trial.";

pub fn of(game: &Gungnir) -> Board {
    game.trial_in_play().map_or_else(|| worlds(game), |trial| trial.board())
}

pub fn worlds(game: &Gungnir) -> Board {
    let board = Board::new("Map", Look::Map)
        .guide(GUIDE)
        .legend("@ you")
        .legend("? not visited")
        .legend("north is up");
    World::ROWS.map(|row| row.map(|world| tile(game, world))).into_iter().fold(board, Board::row)
}

fn tile(game: &Gungnir, world: World) -> Tile {
    let is_visited = game.visited.contains(world);
    let seen_paths =
        || world.paths().filter(|(_, next)| is_visited || game.visited.contains(*next));
    let way_in = game.room.paths().find(|(_, next)| *next == world).map(|(way, _)| way);
    let is_barred = seen_paths().any(|(_, from)| game.is_barred(from, world));
    let tile = match way_in {
        _ if world == game.room => {
            let description = format!("you are here. Paths: {}.", map::paths(game, world));
            Tile::new(world, description).label(world).state(State::Here)
        }
        _ if is_visited => {
            Tile::new(world, format_args!("paths: {}.", map::paths(game, world))).label(world)
        }
        _ if seen_paths().next().is_none() => return Tile::blank(),
        way => {
            let name = way.map_or("unknown world".into(), |way| way.to_string());
            let note = if is_barred { "barred" } else { "not visited" };
            let tile = Tile::new(name, note).state(State::Closed);
            let tile = tile.label(way.map_or("?".into(), |way| way.to_string()));
            if is_barred { tile.label(Label::new(note, Ink::Faint)) } else { tile }
        }
    };
    let tile = seen_paths().fold(tile, |tile, (way, _)| tile.stroke(side(way), None));
    let walk = way_in.filter(|_| !is_barred && game.status() == Status::Playing);
    walk.map(Action::Go).into_iter().fold(tile, Tile::plays)
}

fn side(way: Direction) -> Side {
    match way {
        Direction::North => Side::Top,
        Direction::South => Side::Bottom,
        Direction::East => Side::Right,
        Direction::West => Side::Left,
    }
}
