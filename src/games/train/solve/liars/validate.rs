//! Checks an inquiry that came from a file.

use super::Liars;
use crate::games::mystery::Evidence;
use crate::games::train::world::{Entry, Errand, Inquiry, Place, Site, SizedMystery, Source};

pub fn validate(game: &Liars) -> Result<(), String> {
    let inquiry = &game.case;
    let Inquiry { dealt, sources, hunt, errands, entries, .. } = inquiry;
    let SizedMystery { size, mystery } = &**dealt;
    mystery.validate(
        size.plot().seats,
        size.plot().exhibits..=size.plot().exhibits,
        Evidence::Plain,
    )?;
    let cars = inquiry.cars.map(Place::from);
    let counts = |place: &Place| cars.contains(place);
    let is_sound = |errand: &Errand| {
        (errand.obstacle.spec().site == Site::Witness)
            == errand.witness.is_some_and(|who| mystery.cast.seat(who).is_some())
    };
    let could_be = |(place, entry): (usize, &Entry)| {
        let earlier = &entries[..place];
        !earlier.contains(entry)
            && match *entry {
                Entry::Story(who) => who.0 < mystery.plot.givens.seats,
                Entry::Exhibit(source) => sources.contains(&source),
                Entry::Confession(who) => {
                    earlier.contains(&Entry::Story(who))
                        && mystery.plot.white_lies().any(|it| it.who == who)
                }
            }
    };
    let reason = if !game.layout.nodes().iter().map(|node| node.place()).filter(counts).eq(cars)
        || cars[mystery.plot.givens.scene.index()] != Place::Sleeper
    {
        "the cars of the case are not those of the train"
    } else if sources.len() != mystery.plot.exhibits.len()
        || (size.preset().hides_sapphire && !sources.ends_with(&Source::OUTSIDE))
    {
        "the facts and their sources do not match"
    } else if hunt.is_some() != size.preset().hides_sapphire
        || !errands.is_sorted_by(|one, next| one.obstacle < next.obstacle)
        || !errands.iter().all(is_sound)
    {
        "the errands do not fit the case"
    } else if !entries.iter().enumerate().all(could_be) {
        "the notebook has an entry that could not have been made"
    } else if !inquiry.casebook().has_sound_jottings() {
        "the notebook has a pencil mark that could not have been made"
    } else {
        return Ok(());
    };
    Err(reason.into())
}
