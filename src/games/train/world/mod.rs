//! The state as data, and the moves and nouns that speak of it.

pub mod action;
pub mod deal;
mod hideout;
pub mod item;
pub mod layout;
pub mod liars;
pub mod notebook;
pub mod noun;
mod obstacle;
pub mod person;
pub mod place;
pub mod preset;
pub mod prop;
mod scenery;
mod sight;
mod source;
pub mod space;
pub mod step;
pub mod telling;
pub mod topic;

use parlour::{Reply, Rule};
use serde::{Deserialize, Serialize};

use super::case::{ClassicCase, Clue, Hideout};
use crate::games::mystery::Suspect;
pub use action::Action;
pub use item::{Item, Items, Spot};
pub use layout::{Known, Layout, Link};
pub use liars::{Entry, Hunt, Inquiry, SizedMystery};
pub use notebook::{DossierFact, Notebook};
pub use noun::Noun;
pub use obstacle::{Errand, Guarded, Obstacle, Remedy, Site};
pub use person::Person;
pub use place::{Barrier, Place, Way};
pub use preset::{CasePreset, Size};
pub use prop::{Prop, Role};
pub use source::Source;
pub use space::{AnySpace, Change, JobContext, Space};
pub use step::Step;
pub use telling::{Episode, Telling};
pub use topic::Topic;

/// One night aboard, with a case of type `C`: the [`ClassicCase`], or a liars' [`Inquiry`]. Code
/// that needs one of them says so in its signature, and so never has to ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World<C: ?Sized> {
    pub phase: Phase,
    pub place: Place,
    pub elapsed: u32,
    /// The minute at which the train reaches the frontier.
    pub limit: u32,
    /// The solver's time from the start.
    pub par: u32,
    pub layout: Layout,
    pub items: Items,
    pub notebook: Notebook,
    /// The step of the last hint, and how direct that hint was, from 0.
    pub hinted: Option<(Step, u8)>,
    #[serde(flatten)]
    pub case: C,
}

/// What the train must know of any case.
pub trait Case: 'static {
    fn preset(&self) -> &'static CasePreset;
    fn thief(&self) -> Suspect;
    /// `None` if the thief still has the sapphire.
    fn hideout(&self) -> Option<Hideout>;
    fn is_aboard(&self, who: Suspect) -> bool;
    /// Whether the notebook has all the proof that it takes to accuse.
    fn is_proved(&self) -> bool;
    /// Those that are still to be done.
    fn errands(&self) -> &[Errand];
    fn sources(&self) -> &[Source];
    fn telling(&self) -> Telling;
}

impl Case for ClassicCase {
    fn preset(&self) -> &'static CasePreset {
        &preset::CLASSIC
    }

    fn thief(&self) -> Suspect {
        self.thief
    }

    fn hideout(&self) -> Option<Hideout> {
        Some(self.hideout)
    }

    fn is_aboard(&self, who: Suspect) -> bool {
        Suspect::CLASSIC.contains(&who)
    }

    fn is_proved(&self) -> bool {
        true
    }

    fn errands(&self) -> &[Errand] {
        &[]
    }

    fn sources(&self) -> &[Source] {
        &[]
    }

    fn telling(&self) -> Telling {
        Telling::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Briefing,
    Running,
    Accused(Suspect),
    Frontier,
}

/// Why a move cannot be made. The rules return it so that `?` can pass it up.
#[derive(Debug)]
pub struct MoveError {
    pub rule: Rule,
    pub reason: String,
}

impl MoveError {
    pub fn new(rule: Rule, reason: impl Into<String>) -> Self {
        Self { rule, reason: reason.into() }
    }

    /// Tells of it in passing, for a move that has partly come off.
    pub fn tell(self, reply: &mut Reply) {
        reply.fire(self.rule);
        reply.say(self.reason);
    }
}

impl<C> World<C> {
    /// Its par and its time limit are yet to be set.
    fn unstarted(case: C, layout: Layout, items: Items) -> Self {
        let (phase, place, notebook) = (Phase::Briefing, Place::Pantry, Notebook::default());
        Self {
            phase,
            place,
            elapsed: 0,
            limit: 0,
            par: 0,
            layout,
            items,
            notebook,
            hinted: None,
            case,
        }
    }

    /// The same night with its case in another form.
    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> World<D> {
        let Self { phase, place, elapsed, limit, par, layout, items, notebook, hinted, case } =
            self;
        World {
            phase,
            place,
            elapsed,
            limit,
            par,
            layout,
            items,
            notebook,
            hinted,
            case: convert(case),
        }
    }
}

impl<C: Case + ?Sized> World<C> {
    pub fn preset(&self) -> &'static CasePreset {
        self.case.preset()
    }

    pub fn minutes_left(&self) -> u32 {
        self.limit.saturating_sub(self.elapsed)
    }

    pub fn lit(&self) -> bool {
        !self.preset().has(Place::Crawlway) || self.layout.done(Place::Crawlway)
    }

    pub fn soothed(&self) -> bool {
        self.notebook.has(Clue::Token)
    }

    pub fn recovered(&self) -> bool {
        self.notebook.has(Clue::Note)
    }

    /// The hiding place, once the player has been told of it.
    pub fn known_hideout(&self) -> Option<Hideout> {
        self.case.hideout().filter(|_| self.notebook.has(Clue::Telegram))
    }

    pub fn at_hand(&self, item: Item) -> bool {
        self.items.at_hand(item, self.place)
    }

    /// The items that this case has, or has had.
    pub fn stock(&self) -> impl Iterator<Item = Item> {
        let is_for =
            |item, errand: Errand| errand.obstacle.yields_to(item) || errand.reward == Some(item);
        let (usual, errands) = (self.preset().items, self.case.errands());
        Item::ALL.into_iter().filter(move |item| {
            self.items.spot(*item).is_some()
                || usual.contains(item)
                || errands.iter().any(|errand| is_for(*item, *errand))
        })
    }

    /// Whether a step that way would come off. The key opens the lock in passing.
    pub fn can_go(&self, way: Way) -> bool {
        self.layout.link(self.place, way).is_some_and(|link| {
            link.is_open() || (link.barrier == Some(Barrier::Lock) && self.at_hand(Item::Key))
        })
    }

    pub fn knows_time_of_theft(&self) -> bool {
        self.preset().time_clues.iter().all(|clue| self.notebook.has(*clue))
    }

    pub fn can_accuse(&self) -> bool {
        (self.recovered() || !self.preset().hides_sapphire) && self.case.is_proved()
    }
}
