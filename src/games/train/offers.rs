//! The moves and the words on offer, judged by what the player can see.

use super::action::Action;
use super::item::Spot;
use super::noun::{self, Noun};
use super::person::{Person, Suspect};
use super::prop::{Prop, Role};
use super::topic::Topic;
use super::{Phase, Train};
use crate::engine::Reply;

pub fn actions(game: &Train) -> Vec<Action> {
    let mut unheard = Reply::new();
    let mut actions = candidates(game);
    actions.retain(|action| game.clone().play(action.clone(), &mut unheard).is_ok());
    actions
}

/// Unlike `actions`, these may be refused: the refusal is often the clue.
pub fn completions(game: &Train) -> Vec<String> {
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

fn candidates(game: &Train) -> Vec<Action> {
    if game.phase == Phase::Briefing {
        return vec![Action::Begin];
    }
    let mut actions: Vec<Action> =
        game.layout.links(game.place).map(|(way, _)| Action::Go(way)).collect();
    actions.push(Action::Special(game.place));
    let carried = game.items.all_in(Spot::Satchel);
    for noun in noun::nearby(game) {
        actions.push(Action::Examine(noun));
        match noun {
            Noun::Item(item) if carried.contains(&item) => actions.push(Action::Drop(vec![item])),
            Noun::Item(item) => actions.push(Action::Take(vec![item])),
            Noun::Prop(&Prop { role: Role::Hideout(hideout), .. }) => {
                actions.push(Action::Recover(hideout))
            }
            Noun::Person(person) => {
                let others = Suspect::ALL.map(|suspect| Topic::Person(Person::Passenger(suspect)));
                let topics = [Topic::Night, Topic::Sapphire].into_iter().chain(others);
                actions.extend(topics.map(|topic| Action::Ask(person, topic)));
                actions.extend(carried.iter().map(|item| Action::Give(*item, person)));
            }
            _ => {}
        }
    }
    if game.recovered() {
        actions.extend(Suspect::ALL.map(Action::Accuse));
    }
    actions.extend([Action::Inventory, Action::Notebook, Action::Map, Action::Hint]);
    actions
}
