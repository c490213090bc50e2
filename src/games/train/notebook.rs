//! What the player has found out.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::case::{Case, Clue};
use super::person::Suspect;
use super::rule;
use crate::engine::Reply;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    clues: BTreeSet<Clue>,
    facts: BTreeSet<(Suspect, Fact)>,
}

/// What there is to learn about a passenger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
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

    pub fn knows(&self, suspect: Suspect, fact: Fact) -> bool {
        self.facts.contains(&(suspect, fact))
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

    pub fn learn(&mut self, suspects: &[Suspect], fact: Fact, reply: &mut Reply) {
        let before = self.facts.len();
        self.facts.extend(suspects.iter().map(|suspect| (*suspect, fact)));
        if self.facts.len() > before {
            reply.fire(rule::CLUE);
            reply.say("(Noted in your `notebook`.)");
        }
    }

    pub fn show(&self, case: &Case, reply: &mut Reply) {
        reply.fire(rule::CLUE);
        reply.heading(format_args!("Clues: {} of {}", self.clues.len(), Clue::ALL.len()));
        for clue in &self.clues {
            reply.entry(clue.names().0, case.evidence(*clue));
        }
        if self.has(Clue::Telegram) {
            reply.entry(
                "riddle",
                format_args!("The thief's message to the fence: \"{}.\"", case.riddle()),
            );
        }
        reply.gap();
        reply.heading("Passengers");
        for suspect in Suspect::ALL {
            reply.entry(suspect, self.page(suspect, case));
        }
    }

    fn page(&self, suspect: Suspect, case: &Case) -> String {
        let dossier = case.dossier(suspect);
        let [hand, smoke, drink, sweet] = dossier.marks;
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for (fact, finding, gap) in [
            (Fact::Looks, format!("{hand}, {smoke}"), "hand and tobacco (`examine`)"),
            (Fact::Tastes, format!("{drink}, {sweet}"), "drink and sweets (`ask` around)"),
            (Fact::Alibi, format!("has an alibi for the {} only", dossier.alibi), "alibi (`talk`)"),
        ] {
            if self.knows(suspect, fact) { known.push(finding) } else { unknown.push(gap) }
        }
        let mut sentences = Vec::new();
        if !known.is_empty() {
            sentences.push(format!("{} {}.", suspect.voice().pronoun, known.join(", ")));
        }
        if !unknown.is_empty() {
            sentences.push(format!("To learn: {}.", unknown.join(", ")));
        }
        sentences.join(" ")
    }
}
