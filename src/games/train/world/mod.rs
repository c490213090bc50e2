//! The state as data, and the moves and nouns that speak of it.

pub mod action;
mod choices;
pub mod deal;
mod hideout;
pub mod item;
pub mod layout;
pub mod liars;
pub mod notebook;
pub mod noun;
pub mod person;
pub mod place;
pub mod preset;
pub mod prop;
pub mod space;
pub mod step;
pub mod telling;
pub mod topic;

use parlour::{Reply, Rule};
use serde::{Deserialize, Serialize};

use super::case::{ClassicCase, Clue, Hideout};
use crate::games::mystery::Suspect;
pub use action::{Act, Action};
pub use choices::Choices;
pub use item::{Item, Items, Spot};
pub use layout::{Barrier, Known, Layout, Link};
pub use liars::obstacle::{Errand, Guarded, Obstacle, Remedy, Site};
pub use liars::source::Source;
pub use liars::{Entry, Hunt, Inquiry, SizedMystery};
pub use notebook::{DossierFact, Notebook};
pub use noun::Noun;
pub use person::Person;
pub use place::{Place, Way};
pub use preset::{CasePreset, Size};
pub use prop::{Prop, Role};
pub use space::{AnySpace, Change, JobContext, Space};
pub use step::Step;
pub use telling::{Episode, Telling};
pub use topic::Topic;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Train {
    pub phase: Phase,
    pub place: Place,
    pub elapsed: u32,
    /// The minute at which the train reaches the frontier.
    pub limit: u32,
    /// The solver's time from the start.
    pub par: u32,
    #[serde(flatten)]
    pub case: Case,
    pub layout: Layout,
    pub items: Items,
    pub notebook: Notebook,
    /// The step of the last hint, and how direct that hint was, from 0.
    pub hinted: Option<(Step, u8)>,
    /// The id of the noun that `it` stands for. Only the classic keeps this and the next two.
    pub it: Option<String>,
    /// Who was last attended to, for `him`, `her` and a question with no name.
    pub company: Option<Person>,
    /// The verb that waits for a noun.
    pub asking: Option<Act>,
    #[serde(skip)]
    pub choices: Choices,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Case {
    #[serde(rename = "case")]
    Classic(ClassicCase),
    #[serde(rename = "inquiry")]
    Liars(Inquiry),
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

impl Train {
    /// Its par and its time limit are yet to be set.
    fn unstarted(case: Case, layout: Layout, items: Items) -> Self {
        Self {
            phase: Phase::Briefing,
            place: Place::Pantry,
            elapsed: 0,
            limit: 0,
            par: 0,
            case,
            layout,
            items,
            notebook: Notebook::default(),
            hinted: None,
            it: None,
            company: None,
            asking: None,
            choices: Choices::default(),
        }
    }

    pub fn classic(&self) -> Option<&ClassicCase> {
        if let Case::Classic(case) = &self.case { Some(case) } else { None }
    }

    pub fn inquiry(&self) -> Option<&Inquiry> {
        if let Case::Liars(inquiry) = &self.case { Some(inquiry) } else { None }
    }

    pub fn preset(&self) -> &'static CasePreset {
        self.inquiry().map_or(&preset::CLASSIC, |inquiry| inquiry.dealt.size.preset())
    }

    pub fn thief(&self) -> Suspect {
        match &self.case {
            Case::Classic(case) => case.thief,
            Case::Liars(inquiry) => inquiry.thief(),
        }
    }

    /// `None` if the thief still has the sapphire.
    pub fn hideout(&self) -> Option<Hideout> {
        match &self.case {
            Case::Classic(case) => Some(case.hideout),
            Case::Liars(inquiry) => inquiry.hunt.map(|hunt| hunt.hideout),
        }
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
        self.hideout().filter(|_| self.notebook.has(Clue::Telegram))
    }

    pub fn at_hand(&self, item: Item) -> bool {
        self.items.at_hand(item, self.place)
    }

    /// The items that this case has, or has had.
    pub fn stock(&self) -> impl Iterator<Item = Item> {
        let is_for =
            |item, errand: Errand| errand.obstacle.yields_to(item) || errand.reward == Some(item);
        Item::ALL.into_iter().filter(move |item| {
            self.preset().items.contains(item)
                || self.items.spot(*item).is_some()
                || self.errands().any(|errand| is_for(*item, errand))
        })
    }

    /// What a passenger is asked about on being shown `clue`.
    pub fn topic_of(&self, clue: Clue) -> Topic {
        self.inquiry().map_or(Topic::Evidence, |_| Topic::Clue(clue))
    }
}
