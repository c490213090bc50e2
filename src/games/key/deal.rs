//! Builds a house. Seeds depend on the order of the draws here.

use std::array;
use std::sync::LazyLock;

use parlour::Rng;

use super::house::{DOOR_COUNT, DOORS_PER_ROOM, Door, House, Known, Lock, Place, ROOM_COUNT};
use super::room::Room;

/// Which places each door joins.
type Plan = [[usize; 2]; DOOR_COUNT];

/// Every way to give six rooms three doors each. Drawing from the whole list is what makes each
/// of them as likely as any other.
static PLANS: LazyLock<Vec<Plan>> = LazyLock::new(|| {
    let pairs: Vec<[usize; 2]> =
        (0..ROOM_COUNT).flat_map(|a| (a + 1..ROOM_COUNT).map(move |b| [a, b])).collect();
    let bits = || pairs.iter().enumerate().map(|(bit, pair)| (1_u16 << bit, *pair));
    let touching: [u16; ROOM_COUNT] = array::from_fn(|place| {
        bits().filter(|(_, pair)| pair.contains(&place)).map(|(bit, _)| bit).sum()
    });
    (0..1_u16 << pairs.len())
        .filter(|doors| {
            touching.iter().all(|near| (doors & near).count_ones() as usize == DOORS_PER_ROOM)
        })
        .filter_map(|doors| {
            let chosen = bits().filter(|(bit, _)| doors & bit != 0).map(|(_, pair)| pair);
            chosen.collect::<Vec<_>>().try_into().ok()
        })
        .collect()
});

pub fn house(rng: &mut Rng) -> House {
    let mut rooms: Vec<Room> = Room::all().collect();
    rng.shuffle(&mut rooms[1..]);
    rooms.truncate(ROOM_COUNT);
    // In order, so that the doors are listed alphabetically after the entrance hall.
    rooms.sort();

    let plan = rng.pick(&PLANS);
    let locked = 2 + rng.index(3);
    let mut locks: [Lock; DOOR_COUNT] =
        array::from_fn(|door| if door < locked { Lock::Untried } else { Lock::Open });
    rng.shuffle(&mut locks);

    House {
        rooms: array::from_fn(|place| Place { room: rooms[place], known: Known::Unvisited }),
        doors: array::from_fn(|door| Door {
            between: plan[door].map(|place| rooms[place]),
            lock: locks[door],
        }),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::super::{Key, solver, validate};
    use super::*;
    use parlour::testing::overhear;
    use parlour::{Game, Options, Turn};

    fn games(count: u64) -> impl Iterator<Item = Key> {
        (0..count).map(|seed| {
            let mut rng = Rng::seeded(seed);
            Turn::scratch(&mut rng, |turn| Key::new(&Options::default(), turn)).unwrap()
        })
    }

    fn place_of(house: &House, room: Room) -> usize {
        house.rooms.iter().position(|place| place.room == room).unwrap()
    }

    #[test]
    fn key_house_has_six_joined_rooms_of_three_doors_and_some_locks() {
        for Key { house, .. } in games(500) {
            validate::house(&house).unwrap();
            let locked = house.doors.iter().filter(|door| door.lock != Lock::Open).count();
            assert!(0 < locked && locked < DOOR_COUNT);
            for Place { room, .. } in house.rooms {
                assert!(solver::route(&house, Room::ENTRANCE_HALL, room).is_some());
                for (next, lock) in house.exits(room) {
                    assert_eq!(house.lock(next, room), Some(lock));
                }
            }
        }
    }

    #[test]
    fn key_house_is_drawn_evenly_from_seventy_plans() {
        let mut drawn = BTreeMap::new();
        for Key { house, .. } in games(7000) {
            let plan = house.doors.map(|door| door.between.map(|room| place_of(&house, room)));
            *drawn.entry(plan).or_insert(0) += 1;
        }
        assert_eq!(drawn.len(), 70);
        assert!(drawn.values().all(|times| (60..140).contains(times)), "{drawn:?}");
    }

    #[test]
    fn key_hidden_favours_no_room_and_shows_nowhere() {
        let seen = |game: &Key| {
            let said = overhear(&mut Rng::seeded(0), |turn| {
                game.describe(turn);
                game.prompt(turn);
                super::super::text::map(game, turn);
            });
            (said, game.completions())
        };
        let mut hidden = [0; ROOM_COUNT];
        for game in games(1200) {
            hidden[place_of(&game.house, game.key)] += 1;
            assert_eq!(
                seen(&game),
                seen(&Key { key: Room::ENTRANCE_HALL, par: 3, ..game.clone() })
            );
        }
        assert!(hidden.iter().all(|times| (150..250).contains(times)), "{hidden:?}");
    }
}
