//! What the player sees: a space, the satchel, and one thing at a time.

use super::case::{Clue, Mark};
use super::item::{SATCHEL_SIZE, Spot};
use super::layout::{Barrier, Link};
use super::notebook::Fact;
use super::noun::Noun;
use super::person::{Person, Suspect};
use super::place::Place;
use super::prop::Role;
use super::space::Space;
use super::{Hitch, Train, map, rule, text};
use crate::engine::{Reply, listed};

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// For a second visit. The description is left out once the job of the place is done.
    Brief,
}

pub fn space(game: &Train, detail: Detail, reply: &mut Reply) {
    reply.gap();
    reply.heading(text::capitalised(game.place));
    let described = |space: &&dyn Space| detail == Detail::Full || !space.done();
    if let Some(space) = game.layout.space(game.place).filter(described) {
        reply.say(space.describe(game.lit()));
        reply.gap();
    }
    if detail == Detail::Full {
        let people: Vec<_> = game.people_here().map(|person| person.manner().presence).collect();
        reply.say(people.join(" "));
    } else if game.people_here().next().is_some() {
        reply.say(format_args!("With you: {}.", listed(game.people_here(), "and")));
    }
    if game.place == Place::Saloon && !game.layout.done(Place::Saloon) {
        reply.say(text::PARROT_HAS_KEY);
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
            Some(Barrier::Seal) => " (sealed)",
            Some(Barrier::Sparks) => " (through sparks)",
        };
        format!("{}: {to}{note}.", text::capitalised(way))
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

impl Train {
    pub(super) fn examine(&mut self, noun: Noun, reply: &mut Reply) -> Result<(), Hitch> {
        let hitch = |reason| Err(Hitch::new(rule::EXAMINE, reason));
        reply.fire(rule::EXAMINE);
        match noun {
            Noun::Item(item) if self.at_hand(item) => reply.say(item.label().look),
            Noun::Item(item) => return hitch(text::whereabouts(self, item)),
            Noun::Person(person) => self.observe(person, reply)?,
            Noun::Place(place) if place == self.place => space(self, Detail::Full, reply),
            Noun::Place(place) => return hitch(format!("You are not {}.", place.within())),
            Noun::Prop(prop) => {
                reply.say(prop.look);
                match prop.role {
                    Role::Orders => self.read_orders(reply),
                    Role::Door => reply.say(ways_out(self, self.place)),
                    Role::Hideout(hideout)
                        if self.known_hideout() == Some(hideout) && !self.recovered() =>
                    {
                        reply.say("It is just the place for an aunt. You had better `search` it.");
                    }
                    _ => {}
                }
            }
            Noun::Clue(clue) => self.read_clue(clue, reply),
            Noun::Sapphire if self.recovered() => reply.say(text::SAPPHIRE),
            Noun::Sapphire => reply.say(text::SAPPHIRE_MISSING),
            Noun::Satchel => satchel(self, reply),
            Noun::Notebook => self.notebook.show(&self.case, reply),
            Noun::Map => map::draw(self, reply),
        }
        self.attend(noun);
        Ok(())
    }

    fn observe(&mut self, person: Person, reply: &mut Reply) -> Result<(), Hitch> {
        self.meet(person)?;
        reply.say(person.manner().look);
        if let Person::Passenger(suspect) = person {
            self.watch(suspect, reply);
        }
        Ok(())
    }

    pub(super) fn watch(&mut self, suspect: Suspect, reply: &mut Reply) {
        let [hand, smoke, ..] = self.case.dossier(suspect).marks;
        let pronoun = suspect.voice().pronoun;
        let light = if smoke == Mark::Cigars { "cigar" } else { "cigarette" };
        let side = if hand == Mark::LeftHanded { "left" } else { "right" };
        reply.say(format_args!("{pronoun} lights a {light}, {side}-handed."));
        self.notebook.learn(&[suspect], Fact::Looks, reply);
    }

    pub(super) fn read_clue(&mut self, clue: Clue, reply: &mut Reply) {
        reply.say(self.case.evidence(clue));
        self.notebook.add(clue, reply);
    }

    pub(super) fn read_orders(&mut self, reply: &mut Reply) {
        for suspect in Suspect::ALL {
            let [_, _, drink, sweet] = self.case.dossier(suspect).marks;
            reply.say(format_args!("{suspect} {drink} and {sweet}."));
        }
        self.notebook.learn(&Suspect::ALL, Fact::Tastes, reply);
    }
}
