//! Which deeds are moves of the quest. The rest are tries, which only get an answer.

use parlour::Refusal;
use parlour::kit::{Deed, Stock};

use super::action::{Action, Parsed};
use super::noun::Named;
use super::sight::Sight;
use super::thing::{Kind, Thing};
use super::world::World;
use super::{Gungnir, Phase, rule, text};

pub fn of(game: &Gungnir, deed: Deed<Named>) -> Parsed {
    let deeds = deed.each();
    match deeds.iter().find_map(|deed| as_move(game, deed)) {
        None => Ok(Action::Try(deed)),
        Some(parsed) if deeds.len() == 1 => parsed,
        // The shell will play `go east and south` in parts.
        Some(_) if deed.verb() == Stock::Go => Err(Refusal::not_understood(rule::INVALID)),
        Some(_) if deed.verb() == Stock::Examine => Ok(Action::Try(deed)),
        Some(_) => Err(Refusal::new(rule::INVALID, text::ONE_AT_A_TIME)),
    }
}

/// A walk or a deed on the road, unless a trial holds the player.
pub fn on_foot(game: &Gungnir, parsed: Parsed) -> Parsed {
    match game.phase {
        Phase::Roaming => parsed,
        Phase::Trial | Phase::GivingUp => Err(Refusal::new(rule::TRIAL_HOLDS, text::TRIAL_HOLDS)),
    }
}

/// A save that has lost its moves has no trail, and then the way back is the way home.
pub fn back(game: &Gungnir) -> Parsed {
    let route = game.room.route(game.trail.last().unwrap_or(World::Midgard));
    let way = route.first().ok_or(Refusal::new(rule::BACK, text::NO_WAY_BACK));
    on_foot(game, way.map(|way| Action::Back(*way)))
}

fn as_move(game: &Gungnir, deed: &Deed<Named>) -> Option<Parsed> {
    use Stock::{Drink, Enter, Examine, Go, Inventory, Leave, Open, Read, Search, Use};
    let on_the_road = match (deed.verb(), deed.noun()) {
        (Inventory, None) | (Open | Search, Some(Named::Sight(Sight::Bag))) => {
            return Some(Ok(Action::Bag));
        }
        (Examine | Read | Open | Use, Some(Named::Sight(Sight::Map))) => {
            return Some(Ok(Action::Map));
        }
        (Stock::Answer, _) if game.phase != Phase::Roaming => {
            return Some(Err(Refusal::new(rule::INVALID, text::NOBODY_ASKED)));
        }
        (Go | Enter, Some(Named::Way(_) | Named::World(_)))
        | (Leave | Stock::Follow, Some(Named::Way(_))) => walking(game, deed),
        (Drink, None) if game.phase == Phase::Roaming => Ok(Action::Drink),
        (Drink | Use, Some(Named::Sight(Sight::Potion))) => Ok(Action::Drink),
        (Drink, Some(Named::Sight(Sight::Bowl | Sight::Rock))) => Ok(Action::Drink),
        _ if is_taking(game, deed) && game.phase != Phase::Roaming => {
            return Some(Err(Refusal::new(rule::TRIAL_HOLDS, text::TRIAL_FIRST)));
        }
        _ if is_taking(game, deed) => Ok(Action::Take),
        _ => attacking(game, deed)?,
    };
    Some(on_foot(game, on_the_road))
}

/// Reads `WAY`, `WORLD`, and both as in "west to Midgard" or "from here to Midgard".
fn walking(game: &Gungnir, deed: &Deed<Named>) -> Parsed {
    let refuse = |reason| Err(Refusal::new(rule::WALL, reason));
    let (start, goal) = match (deed.noun(), deed.second().filter(|_| deed.preposition() == "to")) {
        (Some(Named::Way(way)), None | Some(Named::Sight(_) | Named::Thing(_))) => {
            return Ok(Action::Go(way));
        }
        (Some(Named::World(goal)), None) => (None, goal),
        (start, Some(Named::World(goal))) => (start, goal),
        _ => return Err(Refusal::not_understood(rule::INVALID)),
    };
    let route = game.room.route(goal);
    // The runes say where the last path leads. Of any other world not yet seen, nothing is told.
    let is_signposted = goal == World::Asgard && route.len() == 1 && game.monster_slain;
    let is_known = game.visited.contains(goal) || (is_signposted && start.is_some());
    match (start, &route[..]) {
        _ if !is_known => {
            refuse(format!("You have not been to {goal}. Explore by direction, as in `south`."))
        }
        (_, []) => refuse(format!("You are in {goal} already.")),
        (Some(Named::Way(way)), [first, ..]) if way != *first => {
            refuse(format!("The way to {goal} begins `{first}`, not {way}."))
        }
        (Some(Named::World(from)), _) if from != game.room => {
            refuse(format!("You are in {}, not {from}.", game.room))
        }
        (_, [way]) => Ok(Action::Go(*way)),
        _ => Ok(Action::Travel(goal)),
    }
}

/// The rules say why the frozen ring and the potion cannot be had.
fn is_taking(game: &Gungnir, deed: &Deed<Named>) -> bool {
    let is_loot = |thing| game.loot_in(game.room) == Some(thing);
    match (deed.verb(), deed.noun()) {
        (Stock::Take, None | Some(Named::Sight(Sight::FrozenRing | Sight::Potion))) => true,
        (Stock::Take | Stock::Remove | Stock::Pull | Stock::Untie, Some(Named::Thing(thing))) => {
            is_loot(thing)
        }
        (Stock::Put, Some(Named::Thing(thing))) => {
            is_loot(thing) && deed.second() == Some(Named::Sight(Sight::Bag))
        }
        _ => false,
    }
}

fn attacking(game: &Gungnir, deed: &Deed<Named>) -> Option<Parsed> {
    use Stock::{Attack, Break, Cut, Shoot, Throw, Use};
    const DRAGON: Option<Named> = Some(Named::Sight(Sight::Dragon));
    let weapon = |noun| match noun {
        Some(Named::Thing(thing)) => Some(thing).filter(|it: &Thing| it.kind() == Kind::Weapon),
        _ => None,
    };
    let is_bare_handed = deed.second() == Some(Named::Sight(Sight::Hands)) && !game.is_armed();
    let chosen = match (deed.verb(), deed.noun(), deed.second()) {
        _ if !game.monster_in(game.room) => return None,
        (Attack | Break | Cut | Shoot, DRAGON, tool) if weapon(tool).is_some() => weapon(tool),
        (Attack | Throw | Use, tool, None | DRAGON) if weapon(tool).is_some() => weapon(tool),
        (Attack, DRAGON, None) => None,
        (Attack, DRAGON, _) if is_bare_handed => None,
        (Attack, DRAGON, _) => {
            return Some(Err(Refusal::new(rule::NOT_HERE, text::NO_SUCH_WEAPON)));
        }
        _ => return None,
    };
    Some(Ok(Action::Attack(chosen)))
}
