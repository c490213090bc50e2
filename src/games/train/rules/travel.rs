//! The rules for getting about.

use super::*;

const STEP_MINUTES: u32 = 1;
const UNLOCK_MINUTES: u32 = 2;

pub fn go(game: &mut World<impl Rules>, way: Way, reply: &mut Reply) -> MoveResult {
    let minutes = step(game, way, reply)?;
    arrive(game, reply);
    Ok(minutes)
}

/// Walks towards `target`, and stops early at a barrier or a place not yet visited.
pub fn walk(game: &mut World<impl Rules>, target: Place, reply: &mut Reply) -> MoveResult {
    let next_door = game.layout.links(game.place).find(|(_, link)| link.to == target);
    if let Some((way, _)) = next_door {
        return go(game, way, reply);
    }
    let route = (game.layout.route(game.place, target, Link::is_open))
        .or_else(|| game.layout.route(game.place, target, |_| true));
    let Some([first, further @ ..]) = route.as_deref() else {
        return refuse(rule::NO_WAY, text::no_route(game, target));
    };
    let mut minutes = step(game, *first, reply)?;
    reply.fire(rule::WALK);
    for &way in further {
        if game.layout.known(game.place) != Known::Visited {
            let place = game.place;
            reply.say(format_args!(
                "On your way to the {target}, you stop for a first look at the {place}."
            ));
            break;
        }
        match step(game, way, reply) {
            Ok(more) => minutes += more,
            Err(error) => {
                reply.say(format_args!("You get as far as the {}. {}", game.place, error.reason));
                break;
            }
        }
    }
    arrive(game, reply);
    Ok(minutes)
}

fn step(game: &mut World<impl Rules>, way: Way, reply: &mut Reply) -> MoveResult {
    let Some(link) = game.layout.link(game.place, way) else {
        return refuse(rule::NO_WAY, text::no_way(game, way));
    };
    let delay = match link.barrier {
        None => 0,
        Some(Barrier::Lock) => unlock(game, reply)?,
        Some(barrier @ (Barrier::Trunks | Barrier::Ice)) => {
            unhindered(game, Guarded::Passage(barrier))?;
            return refuse(rule::BARRED, text::TRUNKS);
        }
        Some(Barrier::Seal) => return refuse(rule::BARRED, text::SEAL),
        Some(Barrier::Sparks) => return refuse(rule::BARRED, text::SPARKS),
    };
    reply.fire(rule::MOVE);
    game.place = link.to;
    Ok(delay + STEP_MINUTES)
}

pub fn arrive(game: &mut World<impl Rules>, reply: &mut Reply) {
    let place = game.place;
    let new = game.layout.known(place) != Known::Visited;
    if new && place == Place::Mail {
        reply.say(text::UNSEALED);
        game.layout.lift(Barrier::Seal);
    }
    game.layout.visit(place);
    view::space(game, if new { Detail::Full } else { Detail::Brief }, reply);
}

pub fn unlock(game: &mut World<impl Rules>, reply: &mut Reply) -> MoveResult {
    if !game.at_hand(Item::Key) {
        let reason = format!("{} {}", text::LOCKED, text::whereabouts(game, Item::Key));
        return refuse(rule::LOCKED_DOOR, reason);
    }
    reply.fire(rule::LOCKED_DOOR);
    reply.say(text::UNLOCKED);
    game.items.use_up(Item::Key);
    game.layout.lift(Barrier::Lock);
    Ok(UNLOCK_MINUTES)
}
