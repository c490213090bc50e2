//! What remains to be done in a liars' case, with what can be done now coming first.
//!
//! Par, and so every seed's time limit, follows from this order.

use super::Liars;
use crate::games::train::case::Clue;
use crate::games::train::solve::step::is_in_reach;
use crate::games::train::world::{Case, Guarded, Obstacle, Place, Source, Step};

pub fn remaining(game: &Liars) -> Vec<Step> {
    let inquiry = &game.case;
    let (mut steps, is_proved) = (Vec::new(), inquiry.is_proved());
    if !is_proved {
        // From the pantry to the front.
        for place in inquiry.cars.map(Place::from).into_iter().rev() {
            steps.extend(inquiry.unheard().filter(|who| who.haunt() == place).map(Step::Hear));
            steps.extend(inquiry.unconsulted().filter(|it| it.place() == place).map(Step::Consult));
        }
    }
    if inquiry.hunt.is_some() {
        let errands = game.errands().map(|errand| Step::Clear(errand.obstacle));
        let (early, late) = (undone(game, &BEFORE_THE_ROOF), undone(game, &FROM_THE_ROOF));
        steps.extend(early.chain(errands).chain(late));
        if !is_proved && inquiry.unconsulted().any(|source| source == Source::Fireman) {
            steps.push(Step::Consult(Source::Fireman));
        }
    }
    if steps.is_empty() && !is_proved {
        steps.push(Step::Deduce(inquiry.confessors().count()));
    }
    let reachable = game.layout.reachable(game.place);
    steps.sort_by_cached_key(|step| !is_ready(*step, game, &reachable));
    steps
}

const BEFORE_THE_ROOF: [Step; 3] =
    [Step::Special(Place::Pantry), Step::Special(Place::Diner), Step::Special(Place::Sleeper)];

const FROM_THE_ROOF: [Step; 7] = [
    Step::Unlock,
    Step::ReadLog,
    Step::Special(Place::Cab),
    Step::Special(Place::Observation),
    Step::Special(Place::Mail),
    Step::Special(Place::Tender),
    Step::Recover,
];

fn undone(game: &Liars, steps: &[Step]) -> impl Iterator<Item = Step> {
    let stands = |obstacle| game.errand(obstacle).is_some();
    steps.iter().copied().filter(move |step| match step {
        Step::Special(Place::Pantry) if !stands(Obstacle::Shock) => false,
        Step::Special(Place::Diner) if !stands(Obstacle::Parrot) => false,
        _ => !step.is_done(game),
    })
}

fn is_ready(step: Step, game: &Liars, reachable: &[Place]) -> bool {
    let is_free = |guarded| game.hindrance(guarded).is_none();
    let is_open = match step {
        Step::Hear(who) => is_free(Guarded::Story(who)),
        Step::Consult(source) => is_free(Guarded::Source(source)),
        Step::ReadLog => is_free(Guarded::Log),
        Step::Special(Place::Cab) => game.errand(Obstacle::Driver).is_none(),
        Step::Special(Place::Observation) => game.layout.has(Place::Mail),
        Step::Special(place) => is_free(Guarded::Job(place)),
        Step::Clear(obstacle) => game.errand(obstacle).and_then(|it| game.site(it)).is_some(),
        Step::Recover => game.notebook.has(Clue::Telegram) && is_free(Guarded::Sapphire),
        _ => true,
    };
    is_open
        && reachable.contains(&step.place(game))
        && step.needs(game).into_iter().all(|item| is_in_reach(game, item, reachable))
}
