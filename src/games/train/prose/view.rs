//! What the player sees: a space, and the satchel.

use parlour::Reply;
use parlour::kit::{capitalised, listed};

use super::{liars, text};
use crate::games::train::case::Clue;
use crate::games::train::world::item::SATCHEL_SIZE;
use crate::games::train::world::{
    Barrier, Guarded, Link, Person, Place, Source, Space, Spot, Train,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// For a second visit. The description is left out once the job of the place is done.
    Brief,
}

pub fn space(game: &Train, detail: Detail, reply: &mut Reply) {
    reply.gap();
    reply.heading(capitalised(game.place));
    // The liars' cases can do without most jobs, and say so where one is wanted.
    let has_job = game.classic().is_some() || game.place == Place::Observation;
    let described = |space: &&dyn Space| detail == Detail::Full || (has_job && !space.done());
    if let Some(space) = game.layout.space(game.place).filter(described) {
        reply.say(liars::text::description(game, game.place).unwrap_or(space.describe(game.lit())));
        reply.gap();
    }
    let is_dark = game.inquiry().is_some() && game.place == Place::Sleeper && !game.lit();
    if is_dark {
        reply.say(format_args!(
            "With you, by the breathing: {}.",
            listed(game.people_here(), "and")
        ));
    } else if detail == Detail::Full {
        let is_untroubled =
            |who: &Person| game.errands().all(|errand| errand.subject() != Some(*who));
        let people = game.people_here().filter(is_untroubled);
        let people: Vec<_> = people.map(|person| person.manner().presence).collect();
        reply.say(people.join(" "));
    } else if game.people_here().next().is_some() {
        reply.say(format_args!("With you: {}.", listed(game.people_here(), "and")));
    }
    match game.inquiry() {
        Some(inquiry) => {
            let signs = game.errands_here().map(|errand| errand.sign());
            let is_free = |it: &Source| game.hindrance(Guarded::Source(*it)).is_none();
            let sources =
                inquiry.unconsulted().filter(|it| it.place() == game.place).filter(is_free);
            let lines = signs.chain(sources.map(|source| source.beckoning().into()));
            lines.filter(|line| !line.is_empty()).for_each(|line| reply.say(line));
            if game.place == Place::Sleeper && game.lit() && !game.notebook.has(Clue::Clock) {
                reply.say(liars::text::UNSEARCHED);
            }
        }
        None if game.place == Place::Saloon && !game.layout.done(Place::Saloon) => {
            reply.say(text::PARROT_HAS_KEY);
        }
        None => {}
    }
    let lying = game.items.all_in(Spot::At(game.place));
    if !lying.is_empty() {
        let items = lying.iter().map(|item| item.label().listed);
        reply.say(format_args!("You can take {}.", listed(items, "and")));
    }
    reply.say(ways_out(game, game.place));
}

/// "Forward: luggage van (locked). Back: saloon."
pub fn ways_out(game: &Train, place: Place) -> String {
    let exit = |(way, Link { to, barrier })| {
        let note = match barrier {
            None => "",
            Some(Barrier::Lock) => " (locked)",
            Some(Barrier::Trunks) => " (blocked)",
            Some(Barrier::Ice) => " (over ice)",
            Some(Barrier::Seal) => " (sealed)",
            Some(Barrier::Sparks) => " (through sparks)",
        };
        format!("{}: {to}{note}.", capitalised(way))
    };
    game.layout.links(place).map(exit).collect::<Vec<_>>().join(" ")
}

pub fn satchel(game: &Train, reply: &mut Reply) {
    let carried = game.items.all_in(Spot::Satchel);
    let items = listed(carried.iter().map(|item| item.label().listed), "and");
    let contents = if carried.is_empty() { "nothing" } else { &items };
    reply.say(format_args!("Your satchel holds {contents} ({} of {SATCHEL_SIZE}).", carried.len()));
    if game.recovered() {
        reply.say("The sapphire is buttoned into your breast pocket.");
    }
}
