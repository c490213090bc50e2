//! The way to win a liars' case.

mod hint;
mod step;
pub mod timetable;
mod validate;

use parlour::Reply;

use super::Solution;
use crate::games::mystery::{Charge, Prover};
use crate::games::train::case::Clue;
use crate::games::train::world::{Action, Inquiry, Noun, Person, Phase, Place, Step, Topic, World};

type Liars = World<Inquiry>;

impl Solution for Inquiry {
    fn remaining(game: &Liars) -> Vec<Step> {
        step::remaining(game)
    }

    fn action(game: &Liars, step: Step) -> Option<Action> {
        match step {
            Step::ReadLog => Some(Action::Study(Noun::Clue(Clue::Log))),
            Step::Deduce(_) => {
                let book = game.case.casebook();
                Some(Action::making(Prover::new(&book.papers).next_step()?.charge, &book))
            }
            _ => step.action(game),
        }
    }

    fn hint(game: &Liars, step: Step, level: u8, reply: &mut Reply) {
        hint::give(game, step, level, reply);
    }

    /// Every statement is offered alike.
    fn add_candidates(game: &Liars, actions: &mut Vec<Action>) {
        let inquiry = &game.case;
        actions.extend([Action::Timetable, Action::Lesson]);
        if !game.preset().has_errands() && !inquiry.is_gathered() {
            actions.push(Action::Rounds);
        }
        let here = inquiry.unconsulted().filter(|source| source.place() == game.place);
        actions.extend(here.filter_map(|source| source.prop()).map(Noun::Prop).map(Action::Study));
        if game.place == Place::Cab && !game.notebook.has(Clue::Log) {
            actions.push(Action::Study(Noun::Clue(Clue::Log)));
        }
        let is_remedy = |item: &_| game.at_hand(*item) && game.errand_for(*item).is_some();
        actions.extend(game.items.in_play().filter(is_remedy).map(Action::Use));
        let elsewhere = inquiry.unheard().filter(|who| who.haunt() != game.place);
        actions.extend(elsewhere.map(|who| Action::Ask(Person::Passenger(who), Topic::Night)));
        if game.knows_time_of_theft() {
            let book = inquiry.casebook();
            let lies = book.papers.open().map(|(_, said)| Charge::Lied(said.who, said.time));
            actions.extend(lies.map(|lie| Action::making(lie, &book)));
        }
    }

    fn validate(game: &Liars) -> Result<(), String> {
        validate::validate(game)
    }
}

/// The pencil and gossip are worth typing, but would crowd a list of moves.
pub fn completions(game: &Liars) -> Vec<String> {
    if game.phase != Phase::Running {
        return Vec::new();
    }
    let mut actions: Vec<_> = game.case.casebook().pencillings().map(Action::Pencil).collect();
    for person in game.people_here().filter(|person| matches!(person, Person::Passenger(_))) {
        let subjects = game.passengers().map(|who| Topic::Person(Person::Passenger(who)));
        actions.extend(subjects.map(|topic| Action::Ask(person, topic)));
    }
    actions.iter().map(Action::to_string).collect()
}
