//! The quickest way to the key, for par and for `walkthrough`.

use super::house::{House, Lock};
use super::room::Room;
use super::{Action, HINT_TIME, Key, MOVE_TIME, UNLOCK_TIME};

const AVERAGE_SEARCH_TIME: u32 = 2;

pub struct Route {
    time: u32,
    /// The rooms to enter, each with the lock on the way in.
    steps: Vec<(Room, Lock)>,
}

pub fn route(house: &House, from: Room, to: Room) -> Option<Route> {
    quickest(house, from, to, &[])
}

/// Six rooms are few enough to try every path that does not cross itself.
fn quickest(house: &House, from: Room, to: Room, behind: &[Room]) -> Option<Route> {
    if from == to {
        return Some(Route { time: 0, steps: Vec::new() });
    }
    let behind = [behind, &[from]].concat();
    let by_way_of = |(next, lock)| {
        let mut route = quickest(house, next, to, &behind)?;
        route.time += if lock == Lock::Open { MOVE_TIME } else { UNLOCK_TIME + MOVE_TIME };
        route.steps.insert(0, (next, lock));
        Some(route)
    };
    (house.exits(from))
        .filter(|(next, _)| !behind.contains(next))
        .filter_map(by_way_of)
        .min_by_key(|route| route.time)
}

pub fn par(house: &House, key: Room) -> u32 {
    let walk = route(house, Room::ENTRANCE_HALL, key).map_or(0, |route| route.time);
    HINT_TIME + walk + AVERAGE_SEARCH_TIME
}

pub fn solve(game: &Key) -> Option<Vec<Action>> {
    let mut actions = Vec::new();
    for (room, lock) in route(&game.house, game.room, game.key)?.steps {
        if lock != Lock::Open {
            actions.extend([Action::Go(room), Action::Yes]);
        }
        actions.push(Action::Go(room));
    }
    actions.push(Action::Search);
    Some(actions)
}
