//! What the player sees: a space, and the satchel.

use std::fmt::Write;

use parlour::Reply;
use parlour::kit::{capitalised, listed};

use crate::games::train::prose::Scene;
use crate::games::train::world::item::SATCHEL_SIZE;
use crate::games::train::world::{Barrier, Link, Obstacle, Person, Place, Space, Spot};

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// For a second visit. The description is left out once the job of the place is done.
    Brief,
}

pub fn space(game: &Scene, detail: Detail, reply: &mut Reply) {
    reply.gap();
    reply.heading(capitalised(game.place));
    let has_job = game.preset().jobs.contains(&game.place);
    let described = |space: &&dyn Space| detail == Detail::Full || (has_job && !space.done());
    if let Some(space) = game.layout.space(game.place).filter(described) {
        reply.say(game.case.description(game).unwrap_or(space.describe(game.lit())));
        reply.gap();
    }
    if game.place == Place::Sleeper && game.errand(Obstacle::Fuse).is_some() {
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
    game.case.signs(game, reply);
    let lying = game.items.all_in(Spot::At(game.place));
    if !lying.is_empty() {
        let items = lying.iter().map(|item| item.text().listed);
        reply.say(format_args!("You can take {}.", listed(items, "and")));
    }
    reply.say(ways_out(game, game.place));
}

/// "Forward: luggage van (locked). Back: saloon."
pub fn ways_out(game: &Scene, place: Place) -> String {
    let mut ways = String::new();
    for (way, Link { to, barrier }) in game.layout.links(place) {
        let note = match barrier {
            None => "",
            Some(Barrier::Lock) => " (locked)",
            Some(Barrier::Trunks) => " (blocked)",
            Some(Barrier::Ice) => " (over ice)",
            Some(Barrier::Seal) => " (sealed)",
            Some(Barrier::Sparks) => " (through sparks)",
        };
        let _ = write!(ways, "{}: {to}{note}. ", capitalised(way));
    }
    ways.pop();
    ways
}

pub fn satchel(game: &Scene, reply: &mut Reply) {
    let carried = game.items.all_in(Spot::Satchel);
    let items = listed(carried.iter().map(|item| item.text().listed), "and");
    let contents = if carried.is_empty() { "nothing" } else { &items };
    reply.say(format_args!("Your satchel holds {contents} ({} of {SATCHEL_SIZE}).", carried.len()));
    if game.recovered() {
        reply.say("The sapphire is buttoned into your breast pocket.");
    }
}
