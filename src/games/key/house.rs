//! The house: its rooms, its doors, and what the player has learnt of them.

use serde::{Deserialize, Serialize};

use super::room::Room;

pub const ROOM_COUNT: usize = 6;
pub const DOORS_PER_ROOM: usize = 3;
pub const DOOR_COUNT: usize = ROOM_COUNT * DOORS_PER_ROOM / 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    pub rooms: [Place; ROOM_COUNT],
    /// Each door is stored once, so both of its sides always agree.
    pub doors: [Door; DOOR_COUNT],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub room: Room,
    pub known: Known,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Known {
    Unvisited,
    Visited,
    Searched,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
    pub between: [Room; 2],
    pub lock: Lock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lock {
    Open,
    /// Locked, though the player has yet to find that out.
    Untried,
    Locked,
}

impl Door {
    fn leads_from(&self, room: Room) -> Option<Room> {
        match self.between {
            [near, far] | [far, near] if near == room => Some(far),
            _ => None,
        }
    }
}

impl House {
    /// What the player knows of `room`, if the house has one.
    pub fn known(&self, room: Room) -> Option<Known> {
        self.rooms.iter().find(|place| place.room == room).map(|place| place.known)
    }

    pub fn learn(&mut self, room: Room, known: Known) {
        for place in self.rooms.iter_mut().filter(|place| place.room == room) {
            place.known = place.known.max(known);
        }
    }

    /// The rooms next to `room`, each with the lock of the door to it.
    pub fn exits(&self, room: Room) -> impl Iterator<Item = (Room, Lock)> {
        self.doors.iter().filter_map(move |door| Some((door.leads_from(room)?, door.lock)))
    }

    pub fn lock(&self, from: Room, to: Room) -> Option<Lock> {
        self.exits(from).find(|(next, _)| *next == to).map(|(_, lock)| lock)
    }

    pub fn set_lock(&mut self, from: Room, to: Room, lock: Lock) {
        for door in self.doors.iter_mut().filter(|door| door.leads_from(from) == Some(to)) {
            door.lock = lock;
        }
    }
}
