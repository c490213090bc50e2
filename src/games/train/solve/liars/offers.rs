//! The moves and the words that the liars' cases add. Every statement is offered alike.

use crate::games::mystery::{Charge, Jotting, Opinion};
use crate::games::train::case::Clue;
use crate::games::train::world::{Action, Noun, Person, Place, Spot, Topic, Train};

pub fn actions(game: &Train) -> Vec<Action> {
    let Some(inquiry) = game.inquiry() else { return Vec::new() };
    let mut actions = vec![Action::Timetable, Action::Lesson];
    if !game.preset().has_errands() && !inquiry.is_gathered() {
        actions.push(Action::Rounds);
    }
    let here = inquiry.unconsulted().filter(|source| source.place() == game.place);
    actions.extend(here.filter_map(|source| source.prop()).map(Noun::Prop).map(Action::Study));
    if game.place == Place::Cab && !game.notebook.has(Clue::Log) {
        actions.push(Action::Study(Noun::Clue(Clue::Log)));
    }
    let at_hand =
        [Spot::Satchel, Spot::At(game.place)].map(|spot| game.items.all_in(spot)).concat();
    actions
        .extend(at_hand.into_iter().filter(|it| game.errand_for(*it).is_some()).map(Action::Use));
    let elsewhere = inquiry.unheard().filter(|who| who.haunt() != game.place);
    actions.extend(elsewhere.map(|who| Action::Ask(Person::Passenger(who), Topic::Night)));
    if game.knows_time_of_theft() {
        let book = inquiry.casebook();
        let lies = book.papers.open().map(|(_, said)| Charge::Lied(said.who, said.time));
        actions.extend(lies.map(|lie| Action::making(lie, &book)));
    }
    actions
}

/// Those that are worth typing, and would crowd a list of moves.
pub fn completions(game: &Train) -> Vec<String> {
    let Some(inquiry) = game.inquiry() else { return Vec::new() };
    let mut actions = Vec::new();
    for opinion in [Opinion::Trusted, Opinion::Doubted] {
        let statements = 0..inquiry.casebook().papers.statements.len();
        actions.extend(statements.map(|number| Action::Jot(Jotting::Statement(number, opinion))));
        actions.extend(game.passengers().map(|who| Action::Jot(Jotting::Passenger(who, opinion))));
    }
    actions.extend((0..inquiry.jottings.0.len()).map(|place| Action::Erase(Some(place))));
    for person in game.people_here().filter(|person| matches!(person, Person::Passenger(_))) {
        let subjects = game.passengers().map(|who| Topic::Person(Person::Passenger(who)));
        actions.extend(subjects.map(|topic| Action::Ask(person, topic)));
    }
    actions.iter().map(Action::to_string).collect()
}
