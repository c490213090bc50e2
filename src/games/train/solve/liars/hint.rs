//! Hints for the liars' cases. Those about reasoning are the casebook's own.

use parlour::Reply;

use super::Liars;
use crate::games::mystery::{Charge, Judge, MORE_HINTS, Papers, Prover};
use crate::games::train::solve::hint::{MOST_DIRECT, nudges};
use crate::games::train::solve::solver;
use crate::games::train::world::{Action, Place, Step};

pub fn give(game: &Liars, step: Step, level: u8, reply: &mut Reply) {
    let book = game.case.casebook();
    if let Some(charge) = charge(&book.papers, step) {
        return book.hint(charge, Action::making(charge, &book), level, reply);
    }
    if level < MOST_DIRECT {
        return reply
            .say(format_args!("{} {MORE_HINTS}", pointers(game, step)[usize::from(level)]));
    }
    let commands: Vec<_> =
        solver::directions(game, step).iter().map(|it| format!("`{it}`")).collect();
    reply.say(format_args!("Try {}.", commands.join(", then ")));
}

pub fn charge(papers: &Papers, step: Step) -> Option<Charge> {
    match step {
        Step::Deduce(_) => Prover::new(papers).next_step().map(|proof| proof.charge),
        Step::Accuse => Judge::new(papers).suspects().next().map(Charge::Stole),
        _ => None,
    }
}

fn pointers(game: &Liars, step: Step) -> [String; 2] {
    let within = step.place(game).within();
    let fixed = match step {
        Step::Hear(who) => {
            let pointer = format!("{who} is {within}, and has a story to tell.");
            return ["You cannot catch a liar whom you have not heard.".into(), pointer];
        }
        Step::Consult(source) => {
            let pointer =
                format!("You have had nothing yet from {}, {within}.", source.text().title);
            return [format!("There is a fact to be had {within}."), pointer];
        }
        Step::Clear(obstacle) if let Some(errand) = game.errand(obstacle) => {
            let nudge = format!("Something is in your way {within}. {}", errand.sign());
            return [nudge.trim().into(), errand.plan()];
        }
        Step::Special(Place::Pantry) => {
            ["The Countess has had a shock.", "Your pantry has an urn, and a tin of cocoa."]
        }
        Step::Special(Place::Sleeper) => {
            [nudges(step)[0], "The Countess's compartment is worth searching."]
        }
        Step::Special(Place::Cab) => {
            [nudges(step)[0], "The brake is in the cab, which is reached over the roof."]
        }
        Step::ReadLog => [
            "The Countess's clock keeps a time of its own. Somebody may have noted how far out it is.",
            "The driver writes everything in his log, in the cab.",
        ],
        _ => nudges(step),
    };
    fixed.map(String::from)
}
