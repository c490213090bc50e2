//! Whether a step is as hard as its level says.

use std::ops::RangeInclusive;

use super::plan::{Aim, FEWEST_DEEP_LINES, MOST_LINES};
use super::preset::Demands;
use super::script::Script;
use crate::games::mystery::deal::Plot;
use crate::games::mystery::logic::{Charge, Judge, Line, Papers, Proof, Prover, Seat};

#[derive(Clone, Copy)]
pub struct Grade<'a> {
    pub plot: &'a Plot,
    /// How many lines the accusation may take.
    pub accusation: &'a RangeInclusive<u32>,
}

impl Grade<'_> {
    /// Whether each step is the only one that can be made, and its proof is of the right length.
    pub fn passes_plain(self) -> bool {
        (0..=self.last()).rev().all(|step| {
            let (mut papers, charge) = (self.plot.papers_after(step), self.charge(step));
            let fewest = if step == 0 { FEWEST_DEEP_LINES } else { 0 };
            let proof = Prover::new(&papers).prove(charge);
            if !proof.is_some_and(|proof| self.fits(&proof, &papers, fewest)) {
                return false;
            }
            // Before the newest fact, nothing can be proved. What the fact opens is then all that is new.
            if step > 0 {
                papers.facts.pop();
            }
            self.proves_only(&papers, |it| step == 0 && it == charge)
        })
    }

    /// The same, and two steps need the evidence. But whoever is caught by a statement that is
    /// `ticked` can be caught a step early, the long way.
    pub fn passes_with_evidence(self, aims: &[Aim], ticked: &[Seat]) -> bool {
        let steps: Vec<_> = (0..=self.last()).map(|it| (it, self.plot.papers_after(it))).collect();
        let early = |step: usize| match self.charge(step + 1) {
            charge @ Charge::Lied(who, _) if ticked.contains(&who) => Some(charge),
            _ => None,
        };
        let is_alone = |(step, papers): &(usize, Papers)| {
            if *step < self.last() {
                return self.proves_only(papers, |it| {
                    it == self.charge(*step) || Some(it) == early(*step)
                });
            }
            let mut before = papers.clone();
            before.facts.pop();
            self.proves_only(&before, |_| false)
        };
        let is_graded = |(step, papers): &(usize, Papers)| {
            let (prover, charge) = (Prover::new(papers), self.charge(*step));
            let Some(proof) = prover.prove(charge) else { return false };
            // A hint must choose the usual charge, and the other must be more than a step may take.
            let lines = proof.lines().len();
            let is_the_long_way = |early: Proof| {
                lines < early.lines().len() && early.tidied(papers).lines().len() > MOST_LINES
            };
            let fewest = aims[*step].fewest_lines();
            self.fits(&proof.tidied(papers), papers, fewest)
                && !is_blunt(charge, papers)
                && early(*step).and_then(|it| prover.prove(it)).is_none_or(is_the_long_way)
        };
        let needs_evidence = |(step, papers): &&(usize, Papers)| {
            let mut plain = papers.clone();
            plain.facts.retain(|fact| fact.sighting().is_some());
            !Judge::new(&plain).upholds(self.charge(*step))
        };
        self.plot.facts().all(|fact| fact.holds_in(&self.plot.night))
            && steps.iter().rev().all(is_alone)
            && steps.iter().rev().all(is_graded)
            && steps.iter().filter(needs_evidence).count() >= 2
    }

    /// The number of the accusation.
    fn last(self) -> usize {
        self.plot.revelations.len()
    }

    fn charge(self, step: usize) -> Charge {
        let lie = self.plot.revelations.get(step).and_then(|(who, _)| self.plot.lie(*who));
        lie.map_or(Charge::Stole(self.plot.thief), |lie| Charge::Lied(lie.who, lie.time))
    }

    /// Whether `papers` prove neither the theft nor a lie that is still open, unless it `is_wanted`.
    fn proves_only(self, papers: &Papers, is_wanted: impl Fn(Charge) -> bool) -> bool {
        let open = self.plot.white_lies().filter(|lie| !papers.confessed.contains(lie));
        let (lies, judge) = (open.map(|lie| Charge::Lied(lie.who, lie.time)), Judge::new(papers));
        lies.chain([Charge::Stole(self.plot.thief)]).all(|it| is_wanted(it) || !judge.upholds(it))
    }

    /// A lie must take the `fewest` lines, or more.
    fn fits(self, proof: &Proof, papers: &Papers, fewest: u32) -> bool {
        let lines = proof.lines().len();
        match proof.charge {
            Charge::Lied(..) => (fewest..=MOST_LINES).contains(&lines),
            Charge::Stole(_) => self.accusation.contains(&lines) && has_two_stories(proof, papers),
        }
    }
}

/// Whether the steps from `turn` on are still long enough. More lines only ever make a proof shorter.
pub fn is_on_course(script: &Script, turn: usize, aims: &[Aim], demands: &Demands) -> bool {
    let last = script.confessions();
    let takes = |fewest, charge, papers: &Papers| {
        Prover::new(papers).prove(charge).is_some_and(|proof| proof.lines().len() >= fewest)
    };
    let accusation_holds = || {
        let (mut papers, theft) = (script.papers_at(last), Charge::Stole(script.thief));
        let is_long_enough = takes(*demands.accusation.start(), theft, &papers);
        papers.facts.pop();
        is_long_enough && !Judge::new(&papers).upholds(theft)
    };
    let holds = |step: usize| {
        let (it, fewest) = (script.turns[step], aims[step].fewest_lines());
        fewest < MOST_LINES || takes(fewest, Charge::Lied(it.who, it.time), &script.papers_at(step))
    };
    // Half of an accusation proves nothing, and after the opening comes the whole grade.
    turn == last || turn == 0 || ((turn..last).all(holds) && accusation_holds())
}

/// Whether one fact is enough for `charge`.
fn is_blunt(charge: Charge, papers: &Papers) -> bool {
    let mut charged = papers.open().filter(|(_, said)| charge == Charge::Lied(said.who, said.time));
    charged.any(|(_, said)| papers.facts.iter().any(|fact| fact.belies(said, papers.givens)))
}

fn has_two_stories(proof: &Proof, papers: &Papers) -> bool {
    let used = papers.numbered().filter(|(number, _)| proof.lines().has(Line::Statement(*number)));
    let mut speakers = used.map(|(_, said)| said.who);
    speakers.next().is_some_and(|first| speakers.any(|who| who != first))
}
