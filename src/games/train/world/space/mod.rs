//! The kinds of space. Each is a type with its own data, prose and special action.

mod cab;
mod crawlway;
mod diner;
mod luggage;
mod mail;
mod observation;
mod pantry;
mod roof;
mod saloon;
mod sleeper;
mod tender;

use parlour::Reply;
use serde::{Deserialize, Serialize};

use super::prop::prop;
use super::{Barrier, Episode, Item, Items, Place, Prop, Role, Telling, Way};
use crate::games::train::case::Hideout;

pub trait Space {
    /// Performs the action that is this space's own. It has no default, so no kind can lack one.
    fn special(&mut self, job: JobContext<'_>) -> JobResult;

    /// Whether the special action has been performed.
    fn done(&self) -> bool;

    /// `lit` says whether the fuse has been mended.
    fn describe(&self, lit: bool) -> &'static str;

    /// The items that the special action calls for.
    fn tools(&self) -> &'static [Item] {
        &[]
    }

    /// Feels the train stop hard.
    fn jolt(&mut self) {}

    /// Counts the special action as done, in a case that has no need of it.
    fn settle(&mut self) {}
}

/// What a special action may see and change outside its own space.
pub struct JobContext<'a> {
    pub here: Place,
    pub lit: bool,
    /// Whether the parrot has the key, or the driver wants a letter. In the classic they always do.
    pub obstructed: bool,
    pub telling: Telling,
    pub items: &'a mut Items,
    pub reply: &'a mut Reply,
}

impl JobContext<'_> {
    fn has(&self, item: Item) -> bool {
        self.items.at_hand(item, self.here)
    }
}

/// The error says why the special action cannot be performed.
pub type JobResult = Result<JobOutcome, &'static str>;

/// A special action that came off.
pub struct JobOutcome {
    pub minutes: u32,
    pub reward: Option<Item>,
    pub change: Option<Change>,
}

/// A space cannot alter the train that holds it, so it asks the game to.
pub enum Change {
    Lift(Barrier),
    Couple,
    Uncouple,
}

impl JobOutcome {
    fn taking(minutes: u32) -> Self {
        Self { minutes, reward: None, change: None }
    }

    fn giving(self, reward: Item) -> Self {
        Self { reward: Some(reward), ..self }
    }

    fn and(self, change: Change) -> Self {
        Self { change: Some(change), ..self }
    }
}

/// Declares [`AnySpace`], with one variant for each [`Place`], and gives each place its module's
/// constants.
macro_rules! any_space {
    ($($module:ident::$kind:ident),+) => {
        /// Holds a space of any kind as plain data, and lends it out as a [`Space`].
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum AnySpace {
            $($kind($module::$kind)),+
        }

        impl Place {
            /// Everything that its description mentions.
            pub fn props(self) -> &'static [Prop] {
                match self {
                    $(Self::$kind => $module::PROPS),+
                }
            }

            /// What can be heard there, and what can be smelt.
            pub fn air(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$kind => $module::AIR),+
                }
            }
        }

        impl AnySpace {
            pub fn new(place: Place) -> Self {
                match place {
                    $(Place::$kind => Self::$kind(Default::default())),+
                }
            }

            pub fn place(&self) -> Place {
                match self {
                    $(Self::$kind(_) => Place::$kind),+
                }
            }

            pub fn lend(&self) -> &dyn Space {
                match self {
                    $(Self::$kind(space) => space),+
                }
            }

            pub fn lend_mut(&mut self) -> &mut dyn Space {
                match self {
                    $(Self::$kind(space) => space),+
                }
            }
        }
    };
}

any_space!(
    cab::Cab,
    crawlway::Crawlway,
    diner::Diner,
    luggage::Luggage,
    mail::Mail,
    observation::Observation,
    pantry::Pantry,
    roof::Roof,
    saloon::Saloon,
    sleeper::Sleeper,
    tender::Tender
);
