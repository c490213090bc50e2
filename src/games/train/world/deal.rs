//! Deals the classic case and its train. Released seeds depend on the order of the draws here.

use parlour::Rng;

use super::{Item, Items, Layout, Place, Spot, World};
use crate::games::train::case::{ClassicCase, classic, shuffled_array};

pub fn train(rng: &mut Rng) -> World<ClassicCase> {
    let case = classic::deal::case(rng);
    let layout = Layout::new(shuffled_array([Place::Diner, Place::Saloon, Place::Sleeper], rng));
    let mut items = Items::default();
    let open =
        shuffled_array([Place::Diner, Place::Saloon, Place::Pantry, Place::Observation], rng);
    for (item, place) in [Item::Lamp, Item::Wire, Item::Tongs].into_iter().zip(open) {
        items.put(item, Spot::At(place));
    }
    items.put(Item::Crowbar, Spot::At(*rng.pick(&[Place::Luggage, Place::Tender, Place::Cab])));
    World::unstarted(case, layout, items)
}
