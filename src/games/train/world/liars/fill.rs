//! Places the tools of the full case so that each can be reached without itself.
//!
//! This is assumed fill. Take the tools one at a time, assume that those not yet placed are in
//! hand, and put this one anywhere that can then be reached. It ignores the satchel's limit, which
//! the solver checks.

use parlour::Rng;

use crate::games::mystery::{any, shuffled};
use crate::games::train::case::Hideout;
use crate::games::train::world::{Errand, Item, Items, Obstacle, Place, Site, Spot};

/// These are made or handed over, and never lie about.
const MADE: [Item; 4] = [Item::Cocoa, Item::Biscuit, Item::Letter, Item::Shovel];
const MOST_IN_ONE_PLACE: usize = 2;

pub fn fill(errands: &mut [Errand], hideout: Hideout, rng: &mut Rng) -> Items {
    let tools = tools(errands);
    loop {
        let mut rewarded = errands.to_vec();
        let items = place(shuffled(tools.iter().copied(), rng), &mut rewarded, hideout, rng);
        // A tool that lies behind its own obstacle would leave that with one solution.
        let is_in_time = |tool: &Item| {
            Reachable::without(*tool, &[], &items, &rewarded, hideout).held.contains(tool)
        };
        if tools.iter().all(is_in_time) {
            errands.copy_from_slice(&rewarded);
            return items;
        }
    }
}

fn tools(errands: &[Errand]) -> Vec<Item> {
    let remedies = errands.iter().flat_map(|errand| errand.obstacle.spec().remedies);
    let needs = remedies.flat_map(|remedy| remedy.needs().iter().copied());
    let mut tools: Vec<Item> = needs.chain([Item::Key, Item::Crowbar, Item::Tongs]).collect();
    tools.retain(|tool| !MADE.contains(tool) && errands.iter().all(|it| it.reward != Some(*tool)));
    tools.sort();
    tools.dedup();
    tools
}

fn place(
    mut unplaced: Vec<Item>,
    errands: &mut [Errand],
    hideout: Hideout,
    rng: &mut Rng,
) -> Items {
    let mut items = Items::default();
    while let Some(tool) = unplaced.pop() {
        let reach = Reachable::without(tool, &unplaced, &items, errands, hideout);
        let free = |errand: &&mut Errand| errand.reward.is_none() && reach.cleared(errand.obstacle);
        let mut unrewarded: Vec<&mut Errand> = errands.iter_mut().filter(free).collect();
        // Errands that lead to one another make a better night than errands side by side.
        if !unrewarded.is_empty() && rng.below(3) == 0 {
            unrewarded.swap_remove(rng.index(unrewarded.len())).reward = Some(tool);
        } else {
            let roomy = |place: &Place| items.all_in(Spot::At(*place)).len() < MOST_IN_ONE_PLACE;
            let place = any(reach.places.iter().copied().filter(roomy), rng);
            items.put(tool, Spot::At(place.unwrap_or(Place::Pantry)));
        }
    }
    items
}

/// How far a porter with a bottomless satchel could get.
struct Reachable {
    held: Vec<Item>,
    standing: Vec<Errand>,
    places: Vec<Place>,
}

impl Reachable {
    /// Nor does he pass an obstacle that `tool` is for: behind that, it would be no use.
    fn without(
        tool: Item,
        assumed: &[Item],
        items: &Items,
        errands: &[Errand],
        hideout: Hideout,
    ) -> Self {
        let held = [assumed, &[Item::Cocoa, Item::Biscuit]].concat();
        let mut reach = Self { held, standing: errands.into(), places: Vec::new() };
        loop {
            let before = (reach.places.len(), reach.standing.len());
            reach.places = Place::ALL.into_iter().filter(|place| reach.gets_to(*place)).collect();
            reach.held.extend(reach.places.iter().flat_map(|place| items.all_in(Spot::At(*place))));
            reach.held.extend(reach.cleared(Obstacle::Shock).then_some(Item::Letter));
            let doable = |errand: &Errand| {
                !errand.obstacle.yields_to(tool) && reach.can_do(*errand, hideout)
            };
            let (done, standing): (Vec<_>, _) = reach.standing.iter().copied().partition(doable);
            reach.held.extend(done.iter().filter_map(|errand| errand.reward));
            reach.standing = standing;
            if before == (reach.places.len(), reach.standing.len()) {
                return reach;
            }
        }
    }

    fn cleared(&self, obstacle: Obstacle) -> bool {
        self.standing.iter().all(|errand| errand.obstacle != obstacle)
    }

    fn gets_to(&self, place: Place) -> bool {
        match place {
            Place::Luggage => self.held.contains(&Item::Key),
            Place::Roof => self.gets_to(Place::Luggage) && self.cleared(Obstacle::Trunks),
            Place::Tender | Place::Cab => self.gets_to(Place::Roof) && self.cleared(Obstacle::Ice),
            Place::Mail => self.can_stop() && self.held.contains(&Item::Crowbar),
            _ => true,
        }
    }

    fn can_stop(&self) -> bool {
        self.gets_to(Place::Cab) && self.cleared(Obstacle::Driver)
    }

    fn can_do(&self, errand: Errand, hideout: Hideout) -> bool {
        let spec = errand.obstacle.spec();
        let is_there = match spec.site {
            Site::Witness => true,
            Site::At(place) => self.gets_to(place),
            Site::AfterJunction(place) => self.can_stop() && self.gets_to(place),
            Site::Hideout => {
                [Place::Mail, hideout.place()].into_iter().all(|place| self.gets_to(place))
                    && [Obstacle::Aerial, Obstacle::Goose].into_iter().all(|it| self.cleared(it))
            }
        };
        let mut needs = spec.remedies.into_iter().map(|remedy| remedy.needs());
        is_there && needs.any(|needs| needs.iter().all(|item| self.held.contains(item)))
    }
}
