//! The house as a board. Its doors fit no floor plan, so each room only says how it stands.

use parlour::board::{Board, Ink, Label, Look, State, Tile};

use super::house::{Known, Lock, Place};
use super::text::Doors;
use super::{Action, Key, Phase};

const ROOMS_IN_A_ROW: usize = 3;
const GUIDE: &str = "Your key is in one of six rooms. Tap a room next door to walk there, and \
    Search to look where you are. Walking, searching and hints all take time.";

pub fn of(game: &Key) -> Board {
    let rows = game.house.rooms.chunks(ROOMS_IN_A_ROW);
    let rows = rows.map(|row| row.iter().map(|place| tile(game, *place)));
    let search = (game.phase != Phase::Found).then_some(Action::Search);
    rows.fold(
        Board::new("Map", Look::Map).guide(GUIDE).legend("@ you").legend("? not visited"),
        Board::row,
    )
    .button("Search", search)
}

fn tile(game: &Key, Place { room, known }: Place) -> Tile {
    if game.rooms_seen().all(|(seen, _)| seen != room) {
        return Tile::new("unseen room", "").label(Label::new('?', Ink::Faint));
    }
    let (note, action) = match game.house.lock(game.room, room) {
        _ if game.phase == Phase::Found => (if room == game.room { "the key!" } else { "" }, None),
        _ if room == game.room => ("you are here", Some(Action::Search)),
        _ if game.phase == Phase::Unlock(room) => ("locked", Some(Action::Yes)),
        Some(Lock::Locked) => ("locked", Some(Action::Unlock(room))),
        Some(Lock::Open | Lock::Untried) => ("next door", Some(Action::Go(room))),
        None => ("", None),
    };
    let searched = if known == Known::Searched { "✓ searched" } else { "" };
    let doors = (known > Known::Unvisited).then(|| Doors(&game.house, room).to_string());
    let notes = [note, searched].into_iter().filter(|note| !note.is_empty());
    let description = notes.clone().chain(doors.as_deref()).collect::<Vec<_>>().join(". ");
    let tile = Tile::new(room, description).label(room).state(match known {
        _ if room == game.room => State::Here,
        Known::Unvisited => State::Closed,
        Known::Visited | Known::Searched => State::Plain,
    });
    let tile = notes.fold(tile, |tile, note| tile.label(Label::new(note, Ink::Faint)));
    action.into_iter().fold(tile, Tile::plays)
}
