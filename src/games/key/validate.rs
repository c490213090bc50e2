//! What must hold of a loaded game.

use super::Key;
use super::house::{DOORS_PER_ROOM, House, Known, Lock, Place};

pub fn game(game: &Key) -> Result<(), String> {
    house(&game.house)?;
    let asked = game.door_in_question().map(|room| game.house.lock(game.room, room));
    if game.house.known(game.room).is_none_or(|known| known == Known::Unvisited) {
        Err("you stand in no visited room of the house".into())
    } else if game.house.known(game.key).is_none() {
        Err("the key is in no room of the house".into())
    } else if asked.is_some_and(|lock| lock != Some(Lock::Locked)) {
        Err("the door in question is not a locked door of your room".into())
    } else {
        Ok(())
    }
}

pub fn house(house: &House) -> Result<(), String> {
    for Place { room, .. } in house.rooms {
        let others = || house.rooms.iter().filter(|other| other.room != room);
        if others().count() + 1 != house.rooms.len() {
            return Err(format!("the house has the {room} twice"));
        }
        if others().filter_map(|other| house.lock(room, other.room)).count() != DOORS_PER_ROOM {
            return Err(format!("the {room} does not lead to three other rooms"));
        }
    }
    Ok(())
}
