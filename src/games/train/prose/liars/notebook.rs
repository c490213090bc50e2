//! The notebook of a liars' case.

use parlour::Reply;
use parlour::kit::listed;

use crate::games::mystery::{Fact, Papers, Statement, section};
use crate::games::train::case::Clue;
use crate::games::train::prose::Scene;
use crate::games::train::rule;
use crate::games::train::world::{Case, Errand, Inquiry, Known, Place};

pub fn show(game: &Scene, inquiry: &Inquiry, reply: &mut Reply) {
    reply.fire(rule::CLUE);
    let book = inquiry.casebook();
    book.show_givens(inquiry.known_theft(game), reply);
    book.show_lines(|fact| origin(inquiry, &book.papers, fact), reply);
    let is_open = |clue: &Clue| match clue {
        Clue::Telegram => !game.recovered(),
        _ => !game.knows_time_of_theft(),
    };
    let clues = game.notebook.clues().filter(|clue| *clue != Clue::Note).filter(is_open);
    section("Clues", clues.map(|clue| game.case.evidence(clue)), reply);
    book.show_jottings(reply);
    section("To do", to_do(game, inquiry), reply);
}

fn origin(inquiry: &Inquiry, papers: &Papers, fact: Fact) -> &'static str {
    let mut sources = inquiry.sources.iter();
    let is_theirs = |source: &&_| inquiry.exhibit(**source) == fact.sighting();
    let tells = |lie: &&Statement| {
        inquiry.plot().revelation(lie.who) == Some(fact)
            || fact.sighting().is_some_and(|it| (it.who, it.time) == (Some(lie.who), lie.time))
    };
    match papers.confessed.iter().find(tells) {
        Some(lie) => inquiry.cast().name(lie.who).title(),
        None => sources.find(is_theirs).map_or("", |source| source.text().title),
    }
}

fn to_do(game: &Scene, inquiry: &Inquiry) -> Vec<String> {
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
    tasks.extend(game.errands().filter(is_met).map(|it| format!("{}.", it.obstacle.text().task)));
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
