//! The moves and the words on offer, judged by what the player can see.

use super::liars;
use crate::games::train::world::noun::nearby;
use crate::games::train::world::{Action, Noun, Person, Phase, Prop, Role, Spot, Topic, Train};

pub fn actions(game: &Train) -> Vec<Action> {
    let mut actions = candidates(game);
    actions.retain(|action| {
        foregone(game, action).unwrap_or_else(|| game.clone().rehearse(action.clone()))
    });
    actions
}

/// Whether a candidate would come off, where that is plain without trying it.
fn foregone(game: &Train, candidate: &Action) -> Option<bool> {
    use Action::*;
    match candidate {
        Examine(_) | Drop(_) | Accuse(_) | Confront(..) => Some(true),
        Inventory | Notebook | Map | Hint | Timetable | Lesson => Some(true),
        Take(_) => Some(!game.items.satchel_is_full()),
        Go(way) => game.layout.link(game.place, *way)?.is_open().then_some(true),
        Ask(..) if game.classic().is_some() => Some(true),
        _ => None,
    }
}

/// Unlike `actions`, these may be refused: the refusal is often the clue.
pub fn completions(game: &Train) -> Vec<String> {
    let mut lines: Vec<String> = candidates(game).iter().map(Action::to_string).collect();
    if game.phase == Phase::Running {
        for place in game.layout.seen() {
            lines.extend([place.to_string(), Action::Walk(place).to_string()]);
        }
        lines.extend(game.items.all_in(Spot::Satchel).iter().map(|item| format!("use {item}")));
        lines.extend(liars::offers::completions(game));
        lines.extend(["take all", "drop all"].map(String::from));
    }
    lines
}

fn candidates(game: &Train) -> Vec<Action> {
    if game.phase == Phase::Briefing {
        return vec![Action::Begin];
    }
    let mut actions: Vec<Action> =
        game.layout.links(game.place).map(|(way, _)| Action::Go(way)).collect();
    actions.push(Action::Special(game.place));
    let carried = game.items.all_in(Spot::Satchel);
    for noun in nearby(game) {
        actions.push(Action::Examine(noun));
        match noun {
            Noun::Item(item) if carried.contains(&item) => actions.push(Action::Drop(vec![item])),
            Noun::Item(item) => actions.push(Action::Take(vec![item])),
            Noun::Prop(&Prop { role: Role::Hideout(hideout), .. }) => {
                actions.push(Action::Recover(hideout))
            }
            Noun::Person(person) => {
                // The liars' gossip tells nothing, so it is left to Tab.
                let others = game.passengers().filter(|_| game.classic().is_some());
                let others = others.map(Person::Passenger).filter(|other| *other != person);
                let others = others.map(Topic::Person);
                let topics = [Topic::Night, Topic::Sapphire].into_iter().chain(others);
                actions.extend(topics.map(|topic| Action::Ask(person, topic)));
                actions.extend(carried.iter().map(|item| Action::Give(*item, person)));
            }
            _ => {}
        }
    }
    actions.extend(liars::offers::actions(game));
    if game.can_accuse() {
        actions.extend(game.passengers().map(Action::Accuse));
    }
    actions.extend([Action::Inventory, Action::Notebook, Action::Map, Action::Hint]);
    actions
}

#[cfg(test)]
pub fn check_foregone(game: &Train) {
    for action in candidates(game) {
        let comes_off = game.clone().rehearse(action.clone());
        assert!(foregone(game, &action).is_none_or(|it| it == comes_off), "`{action}` in {game:?}");
    }
}
