//! Deals a case and a train. Released seeds depend on the order of the draws here.

use std::array;

use super::case::{Alias, Case, Dossier, Landmark, Mark};
use super::hideout::Hideout;
use super::item::{Item, Items, Spot};
use super::layout::Layout;
use super::person::Suspect;
use super::place::Place;
use crate::engine::Rng;

pub fn case(rng: &mut Rng) -> Case {
    // Drawn once, so that discarding unfair cases cannot favour any thief or hiding place.
    let thief = *rng.pick(&Suspect::ALL);
    let hideout = *rng.pick(&Hideout::ALL);
    loop {
        let case = draft(thief, hideout, rng);
        if case.is_fair() {
            return case;
        }
    }
}

fn draft(thief: Suspect, hideout: Hideout, rng: &mut Rng) -> Case {
    let dossiers: [Dossier; 5] = array::from_fn(|_| Dossier {
        marks: Mark::PAIRS.map(|pair| *rng.pick(&pair)),
        alibi: *rng.pick(&Landmark::ALL),
    });
    let log = shuffled(Landmark::ALL, rng);
    let scene = *rng.pick(&log);
    let alias = *rng.pick(&Alias::ALL);

    // The note and the three wanted thieves each have a pair of marks to themselves.
    let guilty = dossiers[thief as usize].marks;
    let [traced, pairs @ ..] = shuffled([0, 1, 2, 3], rng);
    let mut wanted = pairs.map(|pair| *rng.pick(&Mark::PAIRS[pair]));
    wanted[alias as usize] = guilty[pairs[alias as usize]];
    Case { thief, hideout, dossiers, log, scene, wanted, alias, trace: guilty[traced] }
}

pub fn layout(rng: &mut Rng) -> Layout {
    Layout::new(shuffled([Place::Diner, Place::Saloon, Place::Sleeper], rng))
}

pub fn items(rng: &mut Rng) -> Items {
    let mut items = Items::default();
    let open = shuffled([Place::Diner, Place::Saloon, Place::Pantry, Place::Observation], rng);
    for (item, place) in [Item::Lamp, Item::Wire, Item::Tongs].into_iter().zip(open) {
        items.put(item, Spot::At(place));
    }
    items.put(Item::Crowbar, Spot::At(*rng.pick(&[Place::Luggage, Place::Tender, Place::Cab])));
    items
}

fn shuffled<T, const N: usize>(mut things: [T; N], rng: &mut Rng) -> [T; N] {
    rng.shuffle(&mut things);
    things
}
