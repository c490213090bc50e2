//! The chain of puzzles, which both the hints and the solver follow.

use crate::games::mystery::Suspect;
use crate::games::train::case::{Clue, Hideout};
use crate::games::train::solve::liars;
use crate::games::train::world::{
    Action, Barrier, DossierFact, Item, Noun, Person, Place, Remedy, Step, Topic, Train,
};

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
pub fn remaining(game: &Train) -> Vec<Step> {
    if let Some(inquiry) = game.inquiry() {
        return liars::step::remaining(game, inquiry);
    }
    let facts = [DossierFact::Looks, DossierFact::Alibi, DossierFact::Tastes].into_iter();
    let inquiries = Suspect::CLASSIC
        .into_iter()
        .flat_map(move |suspect| facts.clone().map(move |fact| Step::Learn(suspect, fact)));
    CHAIN.into_iter().chain(inquiries).filter(|step| !step.is_done(game)).collect()
}

impl Step {
    pub fn is_done(self, game: &Train) -> bool {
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

    pub fn place(self, game: &Train) -> Place {
        match self {
            Self::Special(place) => place,
            Self::Soothe => Place::Sleeper,
            Self::Unlock => game.layout.barred_by(Barrier::Lock).unwrap_or(game.place),
            Self::ReadLog => Place::Cab,
            Self::Recover => game.hideout().map_or(game.place, Hideout::place),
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
    pub fn needs(self, game: &Train) -> Vec<Item> {
        match self {
            // Whether the liars' driver wants a letter is a matter for `Clear`.
            Self::Special(Place::Cab) if game.inquiry().is_some() => Vec::new(),
            Self::Special(place) => {
                game.layout.space(place).map_or(Vec::new(), |space| space.tools().into())
            }
            Self::Soothe => vec![Item::Cocoa],
            Self::Unlock => vec![Item::Key],
            Self::Recover => game.known_hideout().map(|it| it.tool()).into_iter().collect(),
            Self::Clear(obstacle) => liars::step::remedy(game, obstacle).needs().into(),
            _ => Vec::new(),
        }
    }

    pub fn action(self, game: &Train) -> Option<Action> {
        Some(match self {
            Self::Special(place) => Action::Special(place),
            Self::Soothe => Action::Give(Item::Cocoa, Person::Countess),
            Self::Unlock => Action::Unlock,
            Self::ReadLog if game.inquiry().is_some() => Action::Study(Noun::Clue(Clue::Log)),
            Self::ReadLog => Action::Examine(Noun::Clue(Clue::Log)),
            Self::Recover => Action::Recover(game.hideout()?),
            Self::Learn(suspect, DossierFact::Looks) => {
                Action::Examine(Noun::Person(Person::Passenger(suspect)))
            }
            Self::Learn(suspect, DossierFact::Alibi) | Self::Hear(suspect) => {
                Action::Ask(Person::Passenger(suspect), Topic::Night)
            }
            Self::Learn(_, DossierFact::Tastes) => Action::Ask(Person::Steward, Topic::Passengers),
            Self::Accuse => Action::Accuse(game.thief()),
            Self::Consult(source) => source.consultation()?,
            Self::Clear(obstacle) => match liars::step::remedy(game, obstacle) {
                Remedy::Job(_) => Action::Special(self.place(game)),
                Remedy::Use(needs, _) => Action::Use(*needs.last()?),
            },
            Self::Deduce(_) => liars::step::deduction(game.inquiry()?)?,
        })
    }
}
