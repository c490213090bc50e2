//! Deals the classic case and its train. Released seeds depend on the order of the draws here.

use parlour::Rng;

use super::{Case, Item, Items, Layout, Place, Spot, Train};
use crate::games::train::case::{classic, shuffled_array};

pub fn train(rng: &mut Rng) -> Train {
    let case = Case::Classic(classic::deal::case(rng));
    let layout = Layout::new(shuffled_array([Place::Diner, Place::Saloon, Place::Sleeper], rng));
    let mut items = Items::default();
    let open =
        shuffled_array([Place::Diner, Place::Saloon, Place::Pantry, Place::Observation], rng);
    for (item, place) in [Item::Lamp, Item::Wire, Item::Tongs].into_iter().zip(open) {
        items.put(item, Spot::At(place));
    }
    items.put(Item::Crowbar, Spot::At(*rng.pick(&[Place::Luggage, Place::Tender, Place::Cab])));
    Train::unstarted(case, layout, items)
}
