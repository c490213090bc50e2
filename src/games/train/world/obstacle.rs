//! The errands of the full case, as data: what each obstacle guards, where, and what will shift it.

use parlour::Rule;
use serde::{Deserialize, Serialize};

use super::{Barrier, Item, Person, Place, Source};
use crate::games::mystery::Suspect;
use crate::games::train::rule;
use Site::{AfterJunction, At, Witness};
use {Item::*, Place::*, Remedy::Use};

table! {
    pub enum Obstacle;

    pub fn spec(self) -> ObstacleSpec {
        Slumber => spec(rule::ERRAND_SLUMBER, Witness, &[],
            [Use(&[Gong], 3), Use(&[Siphon], 6)]),
        Hiccups => spec(rule::ERRAND_HICCUPS, Witness, &[],
            [Use(&[Bill], 3), Use(&[Lemon], 6)]),
        Washroom => spec(rule::ERRAND_WASHROOM, Witness, &[],
            [Use(&[Oil], 4), Use(&[Crowbar], 8)]),
        Hoarseness => spec(rule::ERRAND_HOARSENESS, Witness, &[],
            [Use(&[Lozenges], 4), Use(&[Honey], 6)]),
        Strike => spec(rule::ERRAND_STRIKE, At(Diner), &[Guarded::Source(Source::Steward)],
            [Use(&[Corkscrew], 3), Use(&[Sovereign], 6)]),
        Shock => spec(rule::ERRAND_SHOCK, At(Sleeper), &[Guarded::Source(Source::Countess)],
            [Use(&[Cocoa], 6), Use(&[Brandy], 4)]),
        Fuse => spec(rule::ERRAND_FUSE, At(Crawlway),
            &[Guarded::Job(Sleeper), Guarded::Source(Source::Scales)],
            [Remedy::Job(&[Lamp, Wire]), Use(&[Lamp, Hairpin], 8)]),
        Parrot => spec(rule::ERRAND_PARROT, At(Saloon), &[Guarded::Key],
            [Remedy::Job(&[Biscuit]), Use(&[Mirror], 4)]),
        Trunks => spec(rule::ERRAND_TRUNKS, At(Luggage), &[Guarded::Passage(Barrier::Trunks)],
            [Remedy::Job(&[]), Use(&[Crowbar], 3)]),
        Ice => spec(rule::ERRAND_ICE, At(Roof), &[Guarded::Passage(Barrier::Ice)],
            [Use(&[Sand], 4), Use(&[Salt], 8)]),
        Fireman => spec(rule::ERRAND_FIREMAN, At(Tender), &[Guarded::Source(Source::Fireman)],
            [Remedy::Job(&[]), Use(&[Beer], 2)]),
        Handwriting => spec(rule::ERRAND_HANDWRITING, At(Cab), &[Guarded::Log],
            [Use(&[Magnifier], 3), Use(&[OperaGlasses], 6)]),
        Driver => spec(rule::ERRAND_DRIVER, At(Cab), &[],
            [Remedy::Job(&[Letter]), Use(&[Petticoat], 3)]),
        Aerial => spec(rule::ERRAND_AERIAL, AfterJunction(Roof), &[Guarded::Job(Mail)],
            [Use(&[Hanger], 5), Use(&[Fork], 5)]),
        Goose => spec(rule::ERRAND_GOOSE, AfterJunction(Mail), &[Guarded::Job(Mail)],
            [Use(&[Bun], 3), Use(&[Umbrella], 6)]),
        Cat => spec(rule::ERRAND_CAT, Site::Hideout, &[Guarded::Sapphire],
            [Use(&[Kipper], 2), Use(&[Wool], 5)]),
    }
}

fn spec(rule: Rule, site: Site, guards: &'static [Guarded], remedies: [Remedy; 2]) -> ObstacleSpec {
    ObstacleSpec { rule, site, guards, remedies }
}

/// An obstacle as it was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    pub obstacle: Obstacle,
    /// The passenger whom it has befallen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witness: Option<Suspect>,
    /// What turns up when it is done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reward: Option<Item>,
}

pub struct ObstacleSpec {
    pub rule: Rule,
    pub site: Site,
    /// Besides the story of its witness, if it has one.
    pub guards: &'static [Guarded],
    pub remedies: [Remedy; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    At(Place),
    /// It comes aboard with the mail van.
    AfterJunction(Place),
    /// Wherever the passenger is.
    Witness,
    /// At the hiding place, once that is known.
    Hideout,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guarded {
    Story(Suspect),
    Source(Source),
    /// The special action of this place.
    Job(Place),
    Passage(Barrier),
    Key,
    Log,
    Sapphire,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Remedy {
    /// The special action of the site, as in the classic case, which takes these items.
    Job(&'static [Item]),
    /// Using the last of these items, with the others at hand, for so many minutes.
    Use(&'static [Item], u32),
}

impl Obstacle {
    pub fn yields_to(self, item: Item) -> bool {
        self.spec().remedies.iter().any(|remedy| remedy.needs().contains(&item))
    }

    /// Whether the special action of its site deals with it.
    pub fn is_job(self) -> bool {
        matches!(self.spec().remedies, [Remedy::Job(_), _])
    }

    /// The source that must have a fact for this to be worth doing.
    pub fn source(self) -> Option<Source> {
        match self {
            Self::Strike => Some(Source::Steward),
            // She writes the driver's letter once she has said her piece.
            Self::Shock | Self::Driver => Some(Source::Countess),
            _ => None,
        }
    }
}

impl Remedy {
    pub fn needs(self) -> &'static [Item] {
        match self {
            Self::Job(needs) | Self::Use(needs, _) => needs,
        }
    }
}

impl Errand {
    /// Whoever it is done for, or done to.
    pub fn subject(self) -> Option<Person> {
        match self.obstacle {
            Obstacle::Strike => Some(Person::Steward),
            Obstacle::Shock => Some(Person::Countess),
            Obstacle::Parrot => Some(Person::Parrot),
            Obstacle::Fireman => Some(Person::Fireman),
            Obstacle::Driver => Some(Person::Driver),
            _ => self.witness.map(Person::Passenger),
        }
    }

    pub fn guards(self, wanted: Guarded) -> bool {
        self.witness.map(Guarded::Story) == Some(wanted)
            || self.obstacle.spec().guards.contains(&wanted)
    }
}
