//! Checks a state that came from a file.

use super::Solution;
use super::solver::{self, Pace};
use crate::games::train::prose::Scene;
use crate::games::train::world::item::SATCHEL_SIZE;
use crate::games::train::world::{Item, Phase, Place, Spot, World};

pub fn validate<C: Solution>(game: &World<C>) -> Result<(), String> {
    layout(game)?;
    C::validate(game)?;
    // The full case deals things to the mail van while it waits in its siding.
    let is_aboard =
        |place| game.layout.has(place) || (place == Place::Mail && game.preset().has_errands());
    let adrift = |item| matches!(game.items.spot(item), Some(Spot::At(place)) if !is_aboard(place));
    let unfinished = matches!(game.phase, Phase::Briefing | Phase::Running);
    if !game.layout.has(game.place) {
        Err(format!("you are in the {}, which is not part of the train", game.place))
    } else if Item::ALL.into_iter().any(adrift) {
        Err("an item lies in a space that is not part of the train".into())
    } else if game.items.all_in(Spot::Satchel).len() > SATCHEL_SIZE {
        Err("the satchel holds more than three items".into())
    } else if matches!(game.phase, Phase::Accused(who) if game.passengers().all(|it| it != who)) {
        Err("the accused is not aboard".into())
    } else if unfinished && game.minutes_left() == 0 {
        Err("the game goes on past the frontier".into())
    } else if unfinished && solver::plan(game, Pace::Thorough).is_none() {
        Err("the case can no longer be solved".into())
    } else {
        Ok(())
    }
}

fn layout(game: &Scene) -> Result<(), String> {
    let layout = &game.layout;
    for place in Place::ALL {
        let count = layout.nodes().iter().filter(|node| node.place() == place).count();
        let fits = match place {
            _ if !game.preset().has(place) => count == 0,
            Place::Mail => count == usize::from(layout.done(Place::Cab)),
            Place::Observation => count <= 1,
            _ => count == 1,
        };
        if !fits {
            return Err(format!("the train has the {place} {count} times"));
        }
        if let Some((_, link)) = layout.links(place).find(|(_, link)| !layout.has(link.to)) {
            return Err(format!("the {place} leads to the {}, which is missing", link.to));
        }
    }
    Ok(())
}
