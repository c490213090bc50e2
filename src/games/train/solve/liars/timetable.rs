//! The train's part in the timetable's board: which moves are open, and what is new or hinted at.

use parlour::board::Board;

use super::{Liars, hint, step};
use crate::games::mystery::{Charge, Commands, Timetable};
use crate::games::train::rules::rehearse;
use crate::games::train::world::{Action, Person, Phase, Step, Topic};

const AIM: &str = "Gather the stories and the facts. Then prove one statement false at a time, \
    until only one passenger can be the thief. A wrong confrontation costs time, and a wrong \
    accusation loses.";

pub fn board(game: &Liars) -> Board {
    let inquiry = &game.case;
    let (book, is_running) = (inquiry.casebook(), game.phase == Phase::Running);
    let can_accuse = game.can_accuse();
    let charge = |charge| {
        let is_open = match charge {
            Charge::Lied(..) => game.knows_time_of_theft(),
            Charge::Stole(_) => can_accuse,
        };
        is_open.then(|| Action::making(charge, &book).to_string())
    };
    let hear = |who| {
        let ask = Action::Ask(Person::Passenger(book.name(who)), Topic::Night);
        rehearse(&mut game.clone(), ask.clone()).then(|| ask.to_string())
    };
    let is_due = |it: &Step| step::remaining(game).first().unwrap_or(&Step::Accuse) == it;
    let hinted = game.hinted.filter(|(step, _)| is_running && is_due(step));
    let timetable = Timetable {
        book: &book,
        theft: inquiry.known_theft(game),
        before: inquiry.casebook_at(inquiry.entries.len().saturating_sub(is_running.into())).papers,
        hint: hinted.and_then(|(step, grade)| Some((hint::charge(&book.papers, step)?, grade))),
        commands: is_running.then_some(Commands { charge: &charge, hear: &hear }),
    };
    timetable.board(Some(AIM))
}
