//! The notebook of a liars' case.
//!
//! The lines that begin `Cars`, `Times`, `Theft`, `S1` and `F1` are read by other programs. Up to
//! the first full stop after the colon, their form never changes.

use parlour::Reply;
use parlour::kit::{capitalised, listed};

use super::text;
use crate::games::mystery::{Fact, Line, Papers, Statement};
use crate::games::train::case::Clue;
use crate::games::train::rule;
use crate::games::train::world::{Errand, Inquiry, Jotting, Known, Place, Train};

pub fn show(game: &Train, inquiry: &Inquiry, reply: &mut Reply) {
    reply.fire(rule::CLUE);
    let (papers, givens) = (inquiry.papers(), inquiry.givens());
    let times: Vec<_> = givens.times().map(|time| inquiry.hour(time).to_string()).collect();
    reply.say(format_args!(
        "Cars, from the front: {}.",
        inquiry.cars.map(|it| it.to_string()).join(", ")
    ));
    reply.say(format_args!("Times: {}.", times.join(", ")));
    match game.knows_time_of_theft() {
        true => reply.say(format_args!("Theft: {}.", inquiry.theft())),
        false => reply.say("Theft: unknown."),
    }

    let statements = papers.numbered().map(|(number, said)| {
        let line = inquiry.written(&papers, Line::Statement(number));
        if papers.confessed.contains(&said) { line + " A confessed lie." } else { line }
    });
    section("Statements", statements, reply);
    let facts = papers.facts.iter().enumerate().map(|(number, fact)| {
        format!(
            "{} From {}.",
            inquiry.written(&papers, Line::Fact(number)),
            origin(inquiry, &papers, *fact)
        )
    });
    section("Facts", facts, reply);

    let is_open = |clue: &Clue| match clue {
        Clue::Telegram => !game.recovered(),
        _ => !game.knows_time_of_theft(),
    };
    let clues = game.notebook.clues().filter(|clue| *clue != Clue::Note).filter(is_open);
    section("Clues", clues.map(|clue| text::evidence(inquiry, clue)), reply);
    let jottings = inquiry.jottings.iter().enumerate();
    section(
        "In pencil",
        jottings.map(|(place, it)| format!("P{} {}", place + 1, jotted(it))),
        reply,
    );
    section("To do", to_do(game, inquiry).into_iter(), reply);
}

fn section(heading: &str, lines: impl Iterator<Item = String>, reply: &mut Reply) {
    let mut lines = lines.peekable();
    if lines.peek().is_some() {
        reply.gap();
        reply.heading(heading);
        lines.for_each(|line| reply.say(line));
    }
}

fn origin(inquiry: &Inquiry, papers: &Papers, fact: Fact) -> &'static str {
    let mut sources = inquiry.sources.iter();
    let is_theirs = |source: &&_| inquiry.exhibit(**source) == Some(fact);
    let tells = |lie: &&Statement| {
        inquiry.mystery.plot.revelation(lie.who) == Some(fact)
            || (fact.who, fact.time) == (Some(lie.who), lie.time)
    };
    match papers.confessed.iter().find(tells) {
        Some(lie) => inquiry.name(lie.who).title(),
        None => sources.find(is_theirs).map_or("", |source| source.title()),
    }
}

pub fn jotted(jotting: &Jotting) -> String {
    match jotting {
        Jotting::Statement(number, opinion) => {
            format!("{} is {}.", Line::Statement(*number), opinion.of_statement())
        }
        Jotting::Passenger(who, opinion) => format!("{who} is {}.", opinion.of_passenger()),
        Jotting::Whereabouts(who, hour, place) => format!("{who} was in the {place} at {hour}."),
        Jotting::Note(words) => format!("\"{}\"", capitalised(words)),
    }
}

pub fn to_do(game: &Train, inquiry: &Inquiry) -> Vec<String> {
    let mut tasks = Vec::new();
    if inquiry.unheard().next().is_some() {
        tasks.push(format!("Hear {}.", listed(inquiry.unheard(), "and")));
    }
    if inquiry.unconsulted().next().is_some() {
        let places = inquiry.unconsulted().map(|source| format!("the {}", source.place()));
        tasks.push(format!("Find a fact in {}.", listed(places, "and")));
    }
    let is_met = |errand: &Errand| {
        let is_visited = |site| game.layout.known(site) == Known::Visited;
        game.site(*errand).is_some_and(is_visited) && !errand.sign().is_empty()
    };
    tasks.extend(game.errands().filter(is_met).map(|it| format!("{}.", it.obstacle.task())));
    let full = inquiry.hunt.is_some();
    let has_van = game.layout.has(Place::Mail);
    let wanting = [
        (has_van && game.layout.has(Place::Observation), "Uncouple the burning observation car."),
        (full && !game.notebook.has(Clue::Clock), "Search the Countess's compartment."),
        (full && !game.notebook.has(Clue::Log), "Read the driver's log, in the cab."),
        (has_van && !game.notebook.has(Clue::Telegram), "Wire the police, from the mail van."),
        (
            full && !has_van,
            "Wire the police, from the mail van that can be had by stopping the train.",
        ),
        (game.notebook.has(Clue::Telegram) && !game.recovered(), "Find the thief's aunt."),
        (inquiry.is_gathered() && !inquiry.is_proved(), "Prove a lie, and confront the liar."),
        (game.can_accuse(), "Work out who is left, and accuse the thief."),
    ];
    tasks.extend(wanting.into_iter().filter(|(wanted, _)| *wanted).map(|(_, task)| task.into()));
    tasks
}
