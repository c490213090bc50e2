//! Deals the classic case and its train. Released seeds depend on the order of the draws here.

use parlour::Rng;

use super::{Case, Item, Items, Layout, Place, Spot, Train};
use crate::games::train::case::{classic, shuffled};

pub fn train(rng: &mut Rng) -> Train {
    Train::unstarted(Case::Classic(classic::deal::case(rng)), layout(rng), items(rng))
}

fn layout(rng: &mut Rng) -> Layout {
    Layout::new(shuffled([Place::Diner, Place::Saloon, Place::Sleeper], rng))
}

fn items(rng: &mut Rng) -> Items {
    let mut items = Items::default();
    let open = shuffled([Place::Diner, Place::Saloon, Place::Pantry, Place::Observation], rng);
    for (item, place) in [Item::Lamp, Item::Wire, Item::Tongs].into_iter().zip(open) {
        items.put(item, Spot::At(place));
    }
    items.put(Item::Crowbar, Spot::At(*rng.pick(&[Place::Luggage, Place::Tender, Place::Cab])));
    items
}
