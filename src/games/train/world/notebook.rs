//! What the player has found out.

use std::collections::BTreeSet;

use parlour::Reply;
use serde::{Deserialize, Serialize};

use crate::games::mystery::Suspect;
use crate::games::train::case::Clue;
use crate::games::train::rule;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    clues: BTreeSet<Clue>,
    facts: BTreeSet<(Suspect, DossierFact)>,
}

/// What there is to learn about a passenger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DossierFact {
    /// Which hand, and what tobacco.
    Looks,
    /// What drink, and what sweets.
    Tastes,
    Alibi,
}

impl Notebook {
    pub fn has(&self, clue: Clue) -> bool {
        self.clues.contains(&clue)
    }

    pub fn knows(&self, suspect: Suspect, fact: DossierFact) -> bool {
        self.facts.contains(&(suspect, fact))
    }

    /// Keeps `clue` without remark.
    pub fn enter(&mut self, clue: Clue) {
        self.clues.insert(clue);
    }

    pub fn add(&mut self, clue: Clue, reply: &mut Reply) {
        if self.clues.insert(clue) {
            reply.fire(rule::CLUE);
            reply.gap();
            reply.say(format_args!(
                "(Clue {} of {} goes into your `notebook`.)",
                self.clues.len(),
                Clue::ALL.len()
            ));
        }
    }

    pub fn learn(&mut self, suspects: &[Suspect], fact: DossierFact, reply: &mut Reply) {
        let before = self.facts.len();
        self.facts.extend(suspects.iter().map(|suspect| (*suspect, fact)));
        if self.facts.len() > before {
            reply.fire(rule::CLUE);
            reply.say("(Noted in your `notebook`.)");
        }
    }

    pub fn clues(&self) -> impl ExactSizeIterator<Item = Clue> {
        self.clues.iter().copied()
    }
}
