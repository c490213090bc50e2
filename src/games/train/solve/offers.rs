//! The moves and the words on offer, judged by what the player can see.

use super::Solution;
use crate::games::train::prose::Scene;
use crate::games::train::rules::rehearse;
use crate::games::train::world::{
    Action, Item, Noun, Person, Phase, Prop, Role, Spot, Topic, World,
};

const USUALLY_ON_OFFER: usize = 64;

pub fn actions(game: &World<impl Solution>) -> Vec<Action> {
    let mut actions = candidates(game);
    actions.retain(|action| {
        foregone(game, action).unwrap_or_else(|| rehearse(&mut game.clone(), action.clone()))
    });
    actions
}

/// Whether a candidate would come off, where that is plain without trying it.
fn foregone(game: &Scene, candidate: &Action) -> Option<bool> {
    use Action::*;
    match *candidate {
        Examine(_) | Drop(_) | Accuse(_) | Confront(..) => Some(true),
        Inventory | Notebook | Map | Hint | Timetable | Lesson | Rounds => Some(true),
        Take(_) => Some(!game.items.satchel_is_full()),
        Go(way) => Some(game.can_go(way)),
        Recover(hideout) if game.known_hideout() != Some(hideout) => Some(false),
        // These gifts are wanted, though not at every moment.
        Give(Item::Cocoa, Person::Countess) | Give(Item::Biscuit | Item::Letter, _) => None,
        Ask(..) | Study(_) | Give(..) if !game.preset().has_errands() => Some(true),
        _ => None,
    }
}

/// Unlike `actions`, these may be refused: the refusal is often the clue.
pub fn completions(game: &World<impl Solution>) -> Vec<String> {
    let mut lines: Vec<String> = candidates(game).iter().map(Action::to_string).collect();
    if game.phase == Phase::Running {
        for place in game.layout.seen() {
            lines.extend([place.to_string(), Action::Walk(place).to_string()]);
        }
        lines.extend(game.items.all_in(Spot::Satchel).iter().map(|item| format!("use {item}")));
        lines.extend(["take all", "drop all"].map(String::from));
    }
    lines
}

fn candidates<C: Solution>(game: &World<C>) -> Vec<Action> {
    if game.phase == Phase::Briefing {
        return vec![Action::Begin];
    }
    let mut actions = Vec::with_capacity(USUALLY_ON_OFFER);
    actions.extend(game.layout.links(game.place).map(|(way, _)| Action::Go(way)));
    actions.push(Action::Special(game.place));
    let carried = game.items.all_in(Spot::Satchel);
    for noun in game.nearby() {
        actions.push(Action::Examine(noun));
        match noun {
            Noun::Item(item) if carried.contains(&item) => actions.push(Action::Drop(vec![item])),
            Noun::Item(item) => actions.push(Action::Take(vec![item])),
            Noun::Prop(&Prop { role: Role::Hideout(hideout), .. }) => {
                actions.push(Action::Recover(hideout))
            }
            Noun::Person(person) => {
                actions.extend([Topic::Night, Topic::Sapphire].map(|it| Action::Ask(person, it)));
                actions.extend(carried.iter().map(|item| Action::Give(*item, person)));
            }
            _ => {}
        }
    }
    C::add_candidates(game, &mut actions);
    if game.can_accuse() {
        actions.extend(game.passengers().map(Action::Accuse));
    }
    actions.extend([Action::Inventory, Action::Notebook, Action::Map, Action::Hint]);
    actions
}

#[cfg(test)]
pub fn check_foregone(game: &World<impl Solution>) {
    for action in candidates(game) {
        let comes_off = rehearse(&mut game.clone(), action.clone());
        assert!(foregone(game, &action).is_none_or(|it| it == comes_off), "`{action}`");
    }
}
