//! The chain of puzzles, which both the hints and the solver follow.

use serde::{Deserialize, Serialize};

use super::Train;
use super::action::Action;
use super::case::Clue;
use super::item::Item;
use super::layout::Barrier;
use super::notebook::Fact;
use super::noun::Noun;
use super::person::{Person, Suspect};
use super::place::Place;
use super::topic::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Special(Place),
    Soothe,
    Unlock,
    ReadLog,
    Recover,
    Learn(Suspect, Fact),
    Accuse,
}

/// Nothing here depends on anything after it. Par, and so every seed's time limit, follows from
/// this order.
const CHAIN: [Step; 14] = [
    Step::Special(Place::Crawlway),
    Step::Special(Place::Pantry),
    Step::Soothe,
    Step::Special(Place::Sleeper),
    Step::Special(Place::Diner),
    Step::Special(Place::Saloon),
    Step::Unlock,
    Step::Special(Place::Luggage),
    Step::Special(Place::Cab),
    Step::ReadLog,
    Step::Special(Place::Observation),
    Step::Special(Place::Mail),
    Step::Special(Place::Tender),
    Step::Recover,
];

/// What remains to be done before the accusation, in order.
pub fn remaining(game: &Train) -> impl Iterator<Item = Step> {
    let facts = [Fact::Looks, Fact::Alibi, Fact::Tastes].into_iter();
    let inquiries = Suspect::ALL
        .into_iter()
        .flat_map(move |suspect| facts.clone().map(move |fact| Step::Learn(suspect, fact)));
    CHAIN.into_iter().chain(inquiries).filter(|step| !step.is_done(game))
}

impl Step {
    fn is_done(self, game: &Train) -> bool {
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
        }
    }

    /// Whether it only yields evidence, so that somebody who knew the thief could skip it.
    pub fn is_inquiry(self) -> bool {
        matches!(self, Self::Special(Place::Sleeper) | Self::ReadLog | Self::Learn(..))
    }

    pub fn place(self, game: &Train) -> Place {
        match self {
            Self::Special(place) => place,
            Self::Soothe => Place::Sleeper,
            Self::Unlock => game.layout.barred_by(Barrier::Lock).unwrap_or(game.place),
            Self::ReadLog => Place::Cab,
            Self::Recover => game.case.hideout.cache().place,
            Self::Learn(_, Fact::Tastes) => Place::Diner,
            Self::Learn(suspect, _) => Person::Passenger(suspect).place(&game.layout),
            Self::Accuse => game.place,
        }
    }

    /// The items that it takes, as far as the player knows.
    pub fn needs(self, game: &Train) -> Vec<Item> {
        match self {
            Self::Special(place) => {
                game.layout.space(place).map_or(Vec::new(), |space| space.tools().into())
            }
            Self::Soothe => vec![Item::Cocoa],
            Self::Unlock => vec![Item::Key],
            Self::Recover => game.known_hideout().map(|it| it.cache().tool).into_iter().collect(),
            Self::ReadLog | Self::Learn(..) | Self::Accuse => Vec::new(),
        }
    }

    pub fn action(self, game: &Train) -> Action {
        match self {
            Self::Special(place) => Action::Special(place),
            Self::Soothe => Action::Give(Item::Cocoa, Person::Countess),
            Self::Unlock => Action::Unlock,
            Self::ReadLog => Action::Examine(Noun::Clue(Clue::Log)),
            Self::Recover => Action::Recover(game.case.hideout),
            Self::Learn(suspect, Fact::Looks) => {
                Action::Examine(Noun::Person(Person::Passenger(suspect)))
            }
            Self::Learn(suspect, Fact::Alibi) => {
                Action::Ask(Person::Passenger(suspect), Topic::Night)
            }
            Self::Learn(_, Fact::Tastes) => Action::Ask(Person::Steward, Topic::Passengers),
            Self::Accuse => Action::Accuse(game.case.thief),
        }
    }
}
