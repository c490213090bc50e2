//! Deals a liars' case and its train. Released seeds depend on the order of the draws here.

use std::sync::Arc;

use parlour::Rng;

use super::fill;
use crate::games::mystery::{Carriage, Mystery, shuffled};
use crate::games::train::case::{self, Clue, Hideout};
use crate::games::train::world::{
    Barrier, CasePreset, Errand, Guarded, Hunt, Inquiry, Item, Items, Layout, Obstacle, Place,
    Site, Size, SizedMystery, Source, Way, World,
};

/// With more, the first half of the night would be all nursing.
const MOST_AFFLICTED: usize = 2;

pub fn train(size: Size, rng: &mut Rng) -> World<Inquiry> {
    let (preset, mystery) = (size.preset(), Mystery::deal(size.plot(), rng));
    let [one, other] = case::shuffled_array([Carriage::Diner, Carriage::Saloon], rng);
    let mut middle = [one, other, Carriage::Sleeper];
    middle.swap(2, mystery.plot.givens.scene.index());
    let cars = [middle[0], middle[1], middle[2], Carriage::Pantry];

    let hunt = preset.hides_sapphire.then(|| hunt(rng));
    let mut errands = hunt.map_or(Vec::new(), |_| errands(preset, &mystery, rng));
    let items = hunt.map_or(Items::default(), |hunt| fill::fill(&mut errands, hunt.hideout, rng));
    let mut sources = Vec::from(cars.map(|car| source(car.into(), &errands, rng)));
    sources.extend(hunt.map(|_| Source::OUTSIDE).into_iter().flatten());

    let layout = if preset.has(Place::Cab) {
        layout(middle.map(Place::from), &errands)
    } else {
        Layout::corridor(cars.map(Place::from))
    };
    let (entries, jottings) = Default::default();
    let dealt = Arc::new(SizedMystery { size, mystery });
    let inquiry = Inquiry { dealt, cars, sources, hunt, errands, entries, jottings, rebuffs: 0 };
    let mut game = World::unstarted(inquiry, layout, items);
    if !preset.time_clues.contains(&Clue::Clock) {
        game.layout.space_mut(Place::Sleeper).settle();
        game.notebook.enter(Clue::Clock);
    }
    game
}

fn hunt(rng: &mut Rng) -> Hunt {
    let hideout = *rng.pick(&Hideout::ALL);
    let riddle = rng.index(hideout.riddles().len()) as u8;
    Hunt { hideout, riddle, fast: 65 + 15 * rng.below(8) as u16 }
}

fn errands(preset: &CasePreset, mystery: &Mystery, rng: &mut Rng) -> Vec<Errand> {
    let mut afflicted = shuffled(mystery.cast.passengers(), rng).into_iter().take(MOST_AFFLICTED);
    let count = preset.errands.start + rng.index(preset.errands.len());
    let errand = |obstacle: Obstacle| {
        let spec = obstacle.spec();
        let witness = if spec.site == Site::Witness { Some(afflicted.next()?) } else { None };
        let reward = spec.guards.contains(&Guarded::Key).then_some(Item::Key);
        Some(Errand { obstacle, witness, reward })
    };
    let mut errands: Vec<_> =
        shuffled(Obstacle::ALL, rng).into_iter().filter_map(errand).take(count).collect();
    errands.sort_by_key(|errand| errand.obstacle);
    errands
}

fn source(car: Place, errands: &[Errand], rng: &mut Rng) -> Source {
    let choices: Vec<_> = Source::INSIDE.into_iter().filter(|it| it.place() == car).collect();
    let mut called_for = errands.iter().filter_map(|errand| errand.obstacle.source());
    called_for.find(|source| choices.contains(source)).unwrap_or(*rng.pick(&choices))
}

/// The classic train, less the troubles that were not dealt.
fn layout(middle: [Place; 3], errands: &[Errand]) -> Layout {
    let dealt = |obstacle| errands.iter().any(|errand| errand.obstacle == obstacle);
    let mut layout = Layout::new(middle);
    if !dealt(Obstacle::Fuse) {
        layout.space_mut(Place::Crawlway).settle();
    }
    if !dealt(Obstacle::Trunks) {
        layout.space_mut(Place::Luggage).settle();
        layout.lift(Barrier::Trunks);
    }
    if dealt(Obstacle::Ice) {
        layout.bar(Place::Roof, Way::Forward, Barrier::Ice);
    }
    layout
}
