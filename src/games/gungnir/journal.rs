//! Reads a journal's moves: exactly what an action displays as, and only where it can be played.

use super::action::Action;
use super::world::Direction;
use super::{Gungnir, Phase};

pub fn recall(game: &Gungnir, entry: &str) -> Option<Action> {
    let is_spelt = |action: &Action| action.to_string() == entry;
    let mut listed = vec![Action::Hint, Action::Bag, Action::Map];
    match game.trial_in_play() {
        Some(trial) => {
            listed.extend(entry.split_once(' ').and_then(|(verb, rest)| trial.recall(verb, rest)));
            listed.push(Action::GiveUp);
        }
        None => listed.extend(on_the_road(game)),
    }
    if game.phase == Phase::GivingUp {
        listed.extend([Action::Yes, Action::No]);
    }
    // The likeliest were listed last.
    listed.into_iter().rfind(is_spelt)
}

fn on_the_road(game: &Gungnir) -> impl Iterator<Item = Action> {
    let journeys = game.visited.iter().map(Action::Travel);
    let attacks = game.weapons().map(Some).chain([None]).map(Action::Attack);
    (journeys.chain(attacks))
        .chain([Action::Drink, Action::Take, Action::Challenge])
        .chain(Direction::ALL.map(Action::Go))
}
