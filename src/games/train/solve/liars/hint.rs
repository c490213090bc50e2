//! Hints for the liars' cases. A hint about reasoning is made from the notebook alone: first the
//! time to look at, then the lines, then the step in words.

use parlour::Reply;

use super::step::errand;
use crate::games::mystery::{Charge, Judge, Papers, Prover};
use crate::games::train::prose::liars::reasoning::Reasoning;
use crate::games::train::solve::hint::{MORE, MOST_DIRECT, nudges};
use crate::games::train::solve::solver;
use crate::games::train::world::{Action, Inquiry, Place, Step, Train};

pub fn give(game: &Train, inquiry: &Inquiry, step: Step, level: u8, reply: &mut Reply) {
    let papers = &inquiry.papers();
    if let Some(charge) = charge(papers, step) {
        return reason(Reasoning { inquiry, papers }, charge, level, reply);
    }
    if level < MOST_DIRECT {
        return reply.say(format_args!("{} {MORE}", pointers(game, step)[usize::from(level)]));
    }
    let commands: Vec<_> =
        solver::directions(game, step).iter().map(|it| format!("`{it}`")).collect();
    reply.say(format_args!("Type {}.", commands.join(", then ")));
}

fn charge(papers: &Papers, step: Step) -> Option<Charge> {
    match step {
        Step::Deduce(_) => Prover::new(papers).next_step().map(|proof| proof.charge),
        Step::Accuse => Judge::new(papers).suspects().next().map(Charge::Stole),
        _ => None,
    }
}

fn reason(reasoning: Reasoning<'_>, charge: Charge, level: u8, reply: &mut Reply) {
    let (Reasoning { inquiry, papers }, lines) = (&reasoning, reasoning.lines(charge));
    match (level, charge) {
        (0, Charge::Lied(_, time)) => reply.say(format_args!(
            "Look at {} in your `timetable`. One thing said about that time cannot be true. {MORE}",
            inquiry.hour(time)
        )),
        (0, Charge::Stole(_)) => {
            let newest = lines.iter().last().map_or(papers.givens.theft, |it| papers.time_of(it));
            reply.say(format_args!(
                "You have enough to find the thief. Start from what you know of {}, and see whose \
                 story gives way. {MORE}",
                inquiry.hour(newest)
            ));
        }
        (1, _) => {
            reply.say("These lines are all that it takes:");
            lines.iter().for_each(|line| reply.say(inquiry.written(papers, line)));
            reply.say("(`hint` again gives the step away.)");
        }
        _ => {
            for paragraph in reasoning.of(charge) {
                reply.say(paragraph);
                reply.gap();
            }
            let action = match charge {
                Charge::Lied(who, time) => Action::Confront(inquiry.name(who), inquiry.hour(time)),
                Charge::Stole(who) => Action::Accuse(inquiry.name(who)),
            };
            reply.say(format_args!("Type `{action}`."));
        }
    }
}

fn pointers(game: &Train, step: Step) -> [String; 2] {
    let within = step.place(game).within();
    match step {
        Step::Hear(who) => [
            "You cannot catch a liar whom you have not heard.".into(),
            format!("{who} is {within}, and has a story to tell."),
        ],
        Step::Consult(source) => [
            format!("There is a fact to be had {within}."),
            format!("You have had nothing yet from {}, {within}.", source.title()),
        ],
        Step::Clear(obstacle) => errand(game, obstacle).map_or_else(Default::default, |errand| {
            [
                format!("Something is in your way {within}. {}", errand.sign()).trim().into(),
                format!("{}, with {}.", obstacle.task(), errand.remedies()),
            ]
        }),
        Step::Special(Place::Pantry) => {
            ["The Countess has had a shock.", "Your pantry has an urn, and a tin of cocoa."].map(String::from)
        }
        Step::Special(Place::Sleeper) => [
            "A thief who works in the dark knocks things over.",
            "The Countess's compartment is worth searching.",
        ]
        .map(String::from),
        Step::Special(Place::Cab) => [
            "You need a wireless, and the train will have to stop for one.",
            "The brake is in the cab, which is reached over the roof.",
        ]
        .map(String::from),
        Step::ReadLog => [
            "The Countess's clock keeps a time of its own. Somebody may have noted how far out it is.",
            "The driver writes everything in his log, in the cab.",
        ]
        .map(String::from),
        _ => nudges(step).map(String::from),
    }
}
