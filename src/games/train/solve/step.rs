//! Where each step on the way to a win is taken, and with what.

use crate::games::train::case::{Clue, Hideout};
use crate::games::train::prose::Scene;
use crate::games::train::world::{
    Action, Barrier, DossierFact, Item, Noun, Obstacle, Person, Place, Remedy, Spot, Step, Topic,
};

impl Step {
    pub fn is_done(self, game: &Scene) -> bool {
        match self {
            Self::Special(Place::Observation) => !game.layout.has(Place::Observation),
            Self::Special(Place::Tender) if !Self::Recover.needs(game).contains(&Item::Shovel) => {
                true
            }
            Self::Special(place) => game.layout.done(place),
            Self::Soothe => game.soothed(),
            Self::Unlock => game.layout.barred_by(Barrier::Lock).is_none(),
            Self::ReadLog => game.notebook.has(Clue::Log),
            Self::Recover | Self::Accuse => game.recovered(),
            Self::Learn(suspect, fact) => game.notebook.knows(suspect, fact),
            // These are listed only while they remain.
            Self::Hear(_) | Self::Consult(_) | Self::Clear(_) | Self::Deduce(_) => false,
        }
    }

    /// Whether it only yields evidence, so that somebody who knew the thief could skip it.
    pub fn is_only_evidence(self) -> bool {
        matches!(self, Self::Special(Place::Sleeper) | Self::ReadLog | Self::Learn(..))
    }

    pub fn place(self, game: &Scene) -> Place {
        match self {
            Self::Special(place) => place,
            Self::Soothe => Place::Sleeper,
            Self::Unlock => game.layout.barred_by(Barrier::Lock).unwrap_or(game.place),
            Self::ReadLog => Place::Cab,
            Self::Recover => game.case.hideout().map_or(game.place, Hideout::place),
            Self::Learn(_, DossierFact::Tastes) => Place::Diner,
            Self::Learn(suspect, _) | Self::Hear(suspect) => {
                game.place_of(Person::Passenger(suspect))
            }
            Self::Consult(source) => source.place(),
            Self::Clear(obstacle) => {
                game.errand(obstacle).and_then(|it| game.site(it)).unwrap_or(game.place)
            }
            Self::Accuse | Self::Deduce(_) => game.place,
        }
    }

    /// The items that it takes, as far as the player knows.
    pub fn needs(self, game: &Scene) -> Vec<Item> {
        match self {
            // Where there are errands, the driver's letter is a matter for `Clear`.
            Self::Special(Place::Cab) if game.preset().has_errands() => Vec::new(),
            Self::Special(place) => game.layout.tools(place).into(),
            Self::Soothe => vec![Item::Cocoa],
            Self::Unlock => vec![Item::Key],
            Self::Recover => game.known_hideout().map(|it| it.tool()).into_iter().collect(),
            Self::Clear(obstacle) => remedy(game, obstacle).needs().into(),
            _ => Vec::new(),
        }
    }

    pub fn action(self, game: &Scene) -> Option<Action> {
        Some(match self {
            Self::Special(place) => Action::Special(place),
            Self::Soothe => Action::Give(Item::Cocoa, Person::Countess),
            Self::Unlock => Action::Unlock,
            Self::ReadLog => Action::Examine(Noun::Clue(Clue::Log)),
            Self::Recover => Action::Recover(game.case.hideout()?),
            Self::Learn(suspect, DossierFact::Looks) => {
                Action::Examine(Noun::Person(Person::Passenger(suspect)))
            }
            Self::Learn(suspect, DossierFact::Alibi) | Self::Hear(suspect) => {
                Action::Ask(Person::Passenger(suspect), Topic::Night)
            }
            Self::Learn(_, DossierFact::Tastes) => Action::Ask(Person::Steward, Topic::Passengers),
            Self::Accuse => Action::Accuse(game.case.thief()),
            Self::Consult(source) => Action::consulting(source)?,
            Self::Clear(obstacle) => match remedy(game, obstacle) {
                Remedy::Job(_) => Action::Special(self.place(game)),
                Remedy::Use(needs, _) => Action::Use(*needs.last()?),
            },
            // That takes a notebook with liars in it.
            Self::Deduce(_) => return None,
        })
    }
}

pub fn is_in_reach(game: &Scene, item: Item, reachable: &[Place]) -> bool {
    game.items
        .spot(item)
        .is_some_and(|spot| !matches!(spot, Spot::At(it) if !reachable.contains(&it)))
}

/// The remedy that can be had with the least fetching.
fn remedy(game: &Scene, obstacle: Obstacle) -> Remedy {
    let reachable = game.layout.reachable(game.place);
    let trouble = |remedy: &Remedy| {
        let needs = || remedy.needs().iter().copied();
        let fetched = needs().filter(|item| !game.items.carried(*item)).count();
        (needs().any(|item| !is_in_reach(game, item, &reachable)), fetched)
    };
    let [first, second] = obstacle.spec().remedies;
    if trouble(&second) < trouble(&first) { second } else { first }
}
