//! Checks a state that came from a file.

use super::case::{Case, Landmark, Mark};
use super::item::{Item, SATCHEL_SIZE, Spot};
use super::layout::Layout;
use super::place::Place;
use super::solver::{self, Pace};
use super::{Phase, Train};

pub fn validate(game: &Train) -> Result<(), String> {
    layout(&game.layout)?;
    case(&game.case)?;
    let adrift =
        |item| matches!(game.items.spot(item), Some(Spot::At(place)) if !game.layout.has(place));
    let unfinished = matches!(game.phase, Phase::Briefing | Phase::Running);
    if !game.layout.has(game.place) {
        Err(format!("you are in the {}, which is not part of the train", game.place))
    } else if Item::ALL.into_iter().any(adrift) {
        Err("an item lies in a space that is not part of the train".into())
    } else if game.items.all_in(Spot::Satchel).len() > SATCHEL_SIZE {
        Err("the satchel holds more than three items".into())
    } else if unfinished && game.minutes_left() == 0 {
        Err("the game goes on past the frontier".into())
    } else if unfinished && solver::plan(game, Pace::Thorough).is_none() {
        Err("the case can no longer be solved".into())
    } else {
        Ok(())
    }
}

fn layout(layout: &Layout) -> Result<(), String> {
    for place in Place::ALL {
        let count = layout.nodes().iter().filter(|node| node.place() == place).count();
        let fits = match place {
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

fn case(case: &Case) -> Result<(), String> {
    let paired =
        |marks: [Mark; 4]| marks.iter().zip(Mark::PAIRS).all(|(mark, pair)| pair.contains(mark));
    if !case.dossiers.iter().all(|dossier| paired(dossier.marks)) {
        Err("a passenger's habits are not one of each kind".into())
    } else if !Landmark::ALL.iter().all(|landmark| case.log.contains(landmark)) {
        Err("the log leaves out a landmark".into())
    } else if !case.is_fair() {
        Err("the clues do not single out the thief".into())
    } else {
        Ok(())
    }
}
