//! The notebook, as the player reads it.

use parlour::Reply;

use super::narrator::Narrator;
use crate::games::mystery::Suspect;
use crate::games::train::case::{ClassicCase, Clue};
use crate::games::train::rule;
use crate::games::train::world::{DossierFact, Notebook};

impl Notebook {
    pub fn show(&self, case: &ClassicCase, reply: &mut Reply) {
        reply.fire(rule::CLUE);
        reply.heading(format_args!("Clues: {} of {}", self.clues().len(), Clue::ALL.len()));
        for clue in self.clues() {
            reply.entry(clue.names().0, case.evidence(clue));
        }
        if self.has(Clue::Telegram) {
            reply.entry(
                "riddle",
                format_args!("The thief's message to the fence: \"{}.\"", case.riddle()),
            );
        }
        reply.gap();
        reply.heading("Passengers");
        for suspect in Suspect::CLASSIC {
            reply.entry(suspect, self.page(suspect, case));
        }
    }

    fn page(&self, suspect: Suspect, case: &ClassicCase) -> String {
        let dossier = case.dossier(suspect);
        let [hand, smoke, drink, sweet] = dossier.habits;
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for (fact, finding, gap) in [
            (DossierFact::Looks, format!("{hand}, {smoke}"), "hand and tobacco (`examine`)"),
            (DossierFact::Tastes, format!("{drink}, {sweet}"), "drink and sweets (`ask` around)"),
            (
                DossierFact::Alibi,
                format!("has an alibi for the {} only", dossier.alibi),
                "alibi (`talk`)",
            ),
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
