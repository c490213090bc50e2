//! What is known of one attempt. Once that has ended, its record is a result, and never changes.

use std::collections::BTreeSet;
use std::ops::Not;

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use super::Trail;
use crate::engine::{AnyGame, Score, Seed, Status};

/// A moment, and the time zone that the player was in.
pub type Stamp = DateTime<FixedOffset>;

/// Records sort by their deal first, which is how a book finds them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    pub game: String,
    #[serde(default)]
    pub seed: Seed,
    pub id: String,
    /// The command that deals it.
    pub deal: String,
    /// The options that change the difficulty, as they are typed.
    #[serde(default)]
    pub table: String,
    /// If this is missing, nothing vouches for the lack of help either.
    pub begun: Option<Stamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<Stamp>,
    /// The date whose daily it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<NaiveDate>,
    /// It is the deal of a past daily, begun after its date. It then has no `daily`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub late: bool,
    pub status: Status,
    /// It has had no move. A pencil mark is none.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub unmoved: bool,
    pub helped: bool,
    /// As much as is known of why it is `helped`.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub help: BTreeSet<Help>,
    pub result: Option<Figures>,
    /// What the game adds to `share`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<String>,
    #[serde(default, skip_serializing_if = "Trail::is_empty")]
    pub trail: Trail,
    /// The moments that a `load` left behind on the way here. A win ends those too.
    #[serde(default, skip_serializing_if = "Trail::is_empty")]
    pub left: Trail,
    /// The time spent on a daily, late or not.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub seconds: u32,
}

fn is_zero(seconds: &u32) -> bool {
    *seconds == 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    Hint,
    /// A walkthrough, or what a game gives away besides hints.
    Answer,
    Undo,
    Load,
    /// Another attempt at the deal had a move or help.
    SeenBefore,
    /// It went on in two places at once. Nothing gives this mark, but a result may have it.
    Copy,
    /// A daily's seed was dealt before its date.
    Early,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Figures {
    pub label: String,
    pub taken: u32,
    pub par: u32,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub more_is_better: bool,
}

impl Figures {
    /// Its figures, to compare with par.
    pub fn score(&self) -> Score {
        Score { label: "", taken: self.taken, par: self.par, more_is_better: self.more_is_better }
    }
}

impl Record {
    /// The record of an attempt in which nothing has happened.
    pub fn new(game: &str, seed: &Seed, id: String) -> Self {
        Self { game: game.into(), seed: seed.clone(), id, unmoved: true, ..Self::default() }
    }

    /// Takes down how `game` has ended.
    pub fn end(&mut self, game: &dyn AnyGame, when: Option<Stamp>) {
        (self.status, self.ended, self.marks) = (game.status(), when, game.marks());
        let score = (self.status == Status::Won).then(|| game.score()).flatten();
        self.result = score.map(|Score { label, taken, par, more_is_better }| Figures {
            label: label.into(),
            taken,
            par,
            more_is_better,
        });
    }

    /// Makes a win count as helped, and tells whether this kind of help is new.
    pub fn mark(&mut self, help: Help) -> bool {
        self.helped = true;
        self.help.insert(help)
    }

    /// The game and the seed. Options are left out, since a box with one mirror gives away one of
    /// the three that the same seed would hide.
    pub fn puzzle(&self) -> (&str, &Seed) {
        (&self.game, &self.seed)
    }

    /// The date whose daily it is, late or not.
    pub fn day(&self) -> Option<NaiveDate> {
        if self.late { self.seed.date() } else { self.daily }
    }

    /// Whether `later` is this moment, or continues it.
    pub fn leads_to(&self, later: &Self) -> bool {
        self.puzzle() == later.puzzle() && self.trail.leads_to(&later.trail)
    }

    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    pub fn is_unaided_win(&self) -> bool {
        self.status == Status::Won && !self.helped
    }

    /// Whether it has told the player more than the deal itself does.
    pub fn has_shown_more(&self) -> bool {
        !self.unmoved || self.helped
    }

    /// Whether dealing it again would bring back all that it has.
    pub fn is_blank(&self) -> bool {
        self.unmoved && !self.trail.has_left_the_deal()
    }
}
