//! Wins from any position that can be won, for `walkthrough`; and works out par.

use parlour::{Game, Rng, Status, Turn};

use super::thing::Thing;
use super::trial::Trials;
use super::world::World;
use super::{Action, Gungnir, Phase, STRIKE_COST};

/// The moves of the shortest road outside its two trials: six steps, two challenges, three things
/// to take and one attack.
const ROAD_MOVES: usize = 12;

/// Room for a whole minefield, a flag on every cell, and the walk.
const MOST_COMMANDS: usize = 300;

pub fn par(trials: &Trials) -> u32 {
    (ROAD_MOVES + trials.puzzle.par() + trials.number.par()) as u32
}

/// Plays a copy of the game, so that the answer obeys the real rules and the real deal.
pub fn solve(mut game: Gungnir, mut rng: Rng) -> Option<Vec<Action>> {
    let mut actions = Vec::new();
    for _ in 0..MOST_COMMANDS {
        if game.status() != Status::Playing {
            break;
        }
        let action = next_action(&game);
        Turn::scratch(&mut rng, |turn| game.apply(action.clone(), turn))?;
        actions.push(action);
    }
    (game.status() == Status::Won).then_some(actions)
}

fn next_action(game: &Gungnir) -> Action {
    let room = game.room;
    match game.trial_in_play() {
        Some(_) if game.phase == Phase::GivingUp => Action::No,
        Some(trial) => trial.winning_move(),
        None if game.loot_in(room).is_some() => Action::Take,
        None if game.monster_in(room) && game.is_armed() => Action::Attack(None),
        None => {
            let way_on = |way: &&_| room.towards(**way).is_some_and(|to| !game.is_barred(room, to));
            match room.route(goal(game)).first().filter(way_on) {
                Some(&way) => Action::Go(way),
                None if game.potion_in(room) => Action::Drink,
                None => Action::Challenge,
            }
        }
    }
}

/// The road to Asgard passes Gleipnir and Gjallarhorn, so with a weapon that makes three items.
fn goal(game: &Gungnir) -> World {
    let bite_would_kill = !game.monster_slain && game.health <= STRIKE_COST;
    if bite_would_kill && !game.potion_drunk {
        World::Vanaheim
    } else if !game.bag.contains(Thing::Draupnir) || !game.is_armed() {
        World::Jotunheim
    } else if !game.bag.contains(Thing::Brisingamen) {
        World::Alfheim
    } else {
        World::Asgard
    }
}
