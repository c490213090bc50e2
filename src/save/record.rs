//! What the score book knows of one attempt at a deal.

use std::collections::BTreeSet;

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::engine::{Playthrough, Score, Seed, Status};

/// The fields from `seed` on are missing in a book of version 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub id: String,
    pub game: String,
    /// The command that deals it.
    pub deal: String,
    pub status: Status,
    pub helped: bool,
    pub result: Option<Figures>,
    pub seed: Option<Seed>,
    /// What the game adds to `share`, once it is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<String>,
    /// The options that change the difficulty, as they are typed.
    #[serde(default)]
    pub table: String,
    #[serde(default)]
    pub stage: Exposure,
    /// As much as is known of why it is `helped`.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub help: BTreeSet<Help>,
    /// By the player's own clock. Without it the record is from release 1.0, which marked neither
    /// hints nor repeats.
    pub begun: Option<DateTime<FixedOffset>>,
    /// The date whose daily game this is, if it counts as one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<NaiveDate>,
    /// The name of its autosave. Any other that holds this attempt is a copy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub autosave: Option<String>,
}

/// How much of its deal an attempt has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Exposure {
    /// Only what any other attempt would see before its first move.
    Dealt,
    /// More than that, but with no move of its own.
    Peeked,
    #[default]
    Played,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Help {
    Hint,
    /// A walkthrough, or what a game gives away besides hints.
    Answer,
    Undo,
    Load,
    /// Another attempt has played the deal, or peeked at it.
    SeenBefore,
    /// The attempt went on in two places.
    Copy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Figures {
    pub label: String,
    pub taken: u32,
    pub par: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub more_is_better: bool,
}

impl From<Score> for Figures {
    fn from(Score { label, taken, par, more_is_better }: Score) -> Self {
        Self { label: label.into(), taken, par, more_is_better }
    }
}

impl Figures {
    /// Its figures, to compare with par.
    pub fn score(&self) -> Score {
        Score { label: "", taken: self.taken, par: self.par, more_is_better: self.more_is_better }
    }
}

impl Record {
    /// As much as the game itself can tell.
    pub fn of(play: &Playthrough) -> Self {
        let status = play.game().status();
        let score = (status == Status::Won).then(|| play.game().score()).flatten();
        Self {
            id: play.id.clone(),
            game: play.deal.listing.id.into(),
            deal: play.command(),
            status,
            helped: play.helped,
            result: score.map(Figures::from),
            seed: Some(play.deal.seed.clone()),
            marks: (status != Status::Playing).then(|| play.game().marks()).flatten(),
            table: play.difficulty(),
            stage: Exposure::Played,
            help: BTreeSet::new(),
            begun: None,
            daily: None,
            autosave: None,
        }
    }

    /// Options do not tell deals apart, since a box with one mirror shares it with a box of three.
    /// Nor does the spelling of a seed: a word deals the same game as some number.
    pub fn is_of_deal(&self, game: &str, seed: &Seed) -> bool {
        self.game == game && self.seed.as_ref().is_some_and(|ours| ours.key() == seed.key())
    }

    pub fn is_unaided_win(&self) -> bool {
        self.status == Status::Won && !self.helped
    }

    pub(super) fn mark(&mut self, help: Help) {
        self.helped = true;
        self.help.insert(help);
    }

    /// Fills in what a record of version 1 tells only by its command.
    pub(super) fn read_command(&mut self) {
        let Some((_, rest)) = self.deal.split_once(" --seed") else { return };
        let rest = rest.strip_prefix([' ', '=']).unwrap_or(rest);
        let (seed, options) = rest.split_once(' ').unwrap_or((rest, ""));
        self.seed = seed.trim_matches('"').parse().ok();
        self.table = options.into();
    }
}
