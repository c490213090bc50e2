//! The game's longer prose, and its views of the house.

use std::fmt::{self, Write};

use parlour::Reply;
use parlour::kit::listed;

use super::Key;
use super::house::{House, Known, Lock};
use super::room::Room;

pub const WELCOME: &str = "Welcome home. You cannot stay: you are late, and your car key is \
    somewhere in these six rooms. Find it in as little time as you can.";
pub const HOW_TO_PLAY: &str = "Name a room next door to walk there. `s` searches the room you \
    are in, `h` gives a hint and `q` quits. Walking, searching and hints take time.";
pub const AIM: &str = "Find your car key in as little time as you can. A locked door takes 1 to \
    open. Par allows 1 for a hint, the quickest route to the key, and 2 for the search.";
pub const WHICH_ROOM: &str = "Go where? Name one of the rooms next door.";
pub const NO_COMPASS: &str = "You know your house by its rooms. Name one of those next door.";
pub const NO_WAY_BACK: &str = "You have only just come in. Name one of the rooms next door.";
pub const SEARCH_HERE_ONLY: &str = "You can search only the room you are in. Walk there first.";
pub const TRY_THE_DOOR_FIRST: &str =
    "Try the door first, by naming the room behind it. If it is locked, you can then unlock it.";
pub const SAME_ROOM: &str = "You turn a full circle and arrive where you already were.";
pub const FOUND: &str = "You found the key, exactly where you left it! You run for the car.";
pub const GOODBYE: &str = "You give up on the key and take the bus. Goodbye!";

/// The doors out of a room, as far as the player knows them. They close every turn, so they are
/// written piece by piece, which is quicker.
pub struct Doors<'a>(pub &'a House, pub Room);

impl fmt::Display for Doors<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (room, lock)) in self.0.exits(self.1).enumerate() {
            f.write_str(if place == 0 { "Doors: " } else { ", " })?;
            f.write_str(room.name())?;
            if lock == Lock::Locked {
                f.write_str(" (locked)")?;
            }
        }
        f.write_char('.')
    }
}

pub fn exits(game: &Key) -> String {
    let rooms = game.house.exits(game.room).map(|(room, lock)| match lock {
        Lock::Locked => format!("the `{room}` (locked)"),
        Lock::Open | Lock::Untried => format!("the `{room}`"),
    });
    format!("Doors lead to {}.", listed(rooms, "and"))
}

pub fn which_door(rooms: &[Room]) -> String {
    let doors = listed(rooms.iter().map(|room| format!("the {room}")), "or");
    format!("Which door: the one to {doors}?")
}

pub fn map(game: &Key, reply: &mut Reply) {
    reply.heading("The house so far");
    for (room, known) in game.rooms_seen() {
        let doors = Doors(&game.house, room);
        let here = if room == game.room { "You are here. " } else { "" };
        match known {
            Known::Unvisited => reply.entry(room, "Not visited."),
            Known::Visited => reply.entry(room, format_args!("{here}Not searched. {doors}")),
            Known::Searched => reply.entry(room, format_args!("{here}Searched. {doors}")),
        }
    }
}
