//! Advice on the road. It looks only into worlds that the player has visited.

use parlour::Reply;

use super::world::World;
use super::{Action, FULL_HEALTH, Gungnir, POTION_HEALS, STRIKE_COST, rule};

const HOPELESS: &str = "The dragon's next bite would kill you, and the potion is gone. `undo` \
    turns back time, and `restart` begins the quest again.";

pub fn give(game: &Gungnir, reply: &mut Reply) {
    reply.fire(rule::HINT);
    let tasks = game.visited.iter().filter_map(|world| Some((world, task(game, world)?)));
    let nearest = tasks.min_by_key(|(world, _)| game.room.route(*world).len());
    let Some((world, (action, reason))) = nearest else { return reply.say(HOPELESS) };
    match game.room.route(world).first() {
        None => reply.say(format_args!("Try `{action}`: {reason}.")),
        Some(way) => reply.say(format_args!("Try `{way}`, for {world}: {reason}.")),
    }
}

/// The most pressing thing left to do in `world`, and why.
fn task(game: &Gungnir, world: World) -> Option<(Action, &'static str)> {
    if game.loot_in(world).is_some() {
        Some((Action::Take, "there is something to pick up"))
    } else if game.trial_in(world).is_some() && !is_needless_risk(game, world) {
        Some((Action::Challenge, "a trial waits, with a prize"))
    } else if game.potion_in(world) && game.health + POTION_HEALS <= FULL_HEALTH {
        Some((Action::Drink, "the potion would do you good"))
    } else if game.monster_in(world) {
        let survivable = game.room == world || game.health > STRIKE_COST;
        (game.is_armed() && survivable).then_some((Action::Attack(None), "you can slay the dragon"))
    } else {
        let (way, _) = world.paths().find(|(_, next)| !game.visited.contains(*next))?;
        match world {
            // The runes there have said where its last path leads, and on what terms.
            World::Niflheim => {
                game.is_worthy().then_some((Action::Go(way), "you have all that Odin asks"))
            }
            _ => Some((Action::Go(way), "there is a path that you have not walked")),
        }
    }
}

/// Hangman is the one trial that its hints can lose, and the puzzle gives a weapon too.
fn is_needless_risk(game: &Gungnir, world: World) -> bool {
    world == World::Helheim && (game.is_armed() || game.failed.contains(world))
}
