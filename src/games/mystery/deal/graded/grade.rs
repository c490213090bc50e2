//! Whether a step is as hard as its level says.

use std::ops::RangeInclusive;

use crate::games::mystery::deal::Plot;
use crate::games::mystery::logic::{Charge, Judge, Line, Papers, Proof, Prover, Seat};

/// How many lines a step before the accusation may take.
const MOST_LINES: u32 = 4;
/// With fewer, one line would contradict the lie.
const FEWEST_DEEP_LINES: u32 = 3;

#[derive(Clone, Copy)]
pub struct Grade<'a> {
    /// How many lines the accusation may take.
    pub accusation: &'a RangeInclusive<u32>,
}

impl Grade<'_> {
    pub fn passes(self, papers: &Papers, charge: Charge, is_deep: bool) -> bool {
        Prover::new(papers).prove(charge).is_some_and(|proof| self.fits(&proof, papers, is_deep))
    }

    /// For a case with evidence. Each step is the only one that can be made, and two need the evidence.
    /// But whoever is caught by a statement that is `ticked` can be caught a step early, the long way.
    pub fn passes_whole(self, plot: &Plot, ticked: &[Seat]) -> bool {
        let charge_of = |who| plot.lie(who).map(|lie| Charge::Lied(lie.who, lie.time));
        let (theft, last) = (Charge::Stole(plot.thief), plot.revelations.len());
        let liar = |step: usize| plot.revelations.get(step).map(|(who, _)| *who);
        let charge = |step| liar(step).and_then(charge_of).unwrap_or(theft);
        let early = |step| liar(step + 1).filter(|who| ticked.contains(who)).and_then(charge_of);
        let is_alone = |step| {
            let mut papers = plot.papers_after(step);
            if step == last {
                papers.facts.pop();
            }
            let open = plot.white_lies().filter(|lie| !papers.confessed.contains(lie));
            let (lies, judge) = (open.filter_map(|lie| charge_of(lie.who)), Judge::new(&papers));
            let others = lies.filter(|it| *it != charge(step) && Some(*it) != early(step));
            others.chain([theft]).all(|it| !judge.upholds(it))
        };
        let is_graded = |step| {
            let papers = plot.papers_after(step);
            self.passes_tidied(&papers, charge(step))
                && early(step).is_none_or(|early| is_the_long_way(early, charge(step), &papers))
        };
        let needs_evidence = |step: &usize| {
            let mut papers = plot.papers_after(*step);
            papers.facts.retain(|fact| fact.sighting().is_some());
            !Judge::new(&papers).upholds(charge(*step))
        };
        plot.facts().all(|fact| fact.holds_in(&plot.night))
            && (0..=last).rev().all(is_alone)
            && (0..=last).rev().all(is_graded)
            && (0..=last).filter(needs_evidence).count() >= 2
    }

    /// Whether a step is deep, and of the right length as a hint gives it.
    fn passes_tidied(self, papers: &Papers, charge: Charge) -> bool {
        let is_blunt = |(_, said)| papers.facts.iter().any(|fact| fact.belies(said, papers.givens));
        let proof = Prover::new(papers).prove(charge);
        proof.is_some_and(|proof| self.fits(&proof.tidied(papers), papers, true))
            && !papers
                .open()
                .filter(|(_, said)| charge == Charge::Lied(said.who, said.time))
                .any(is_blunt)
    }

    fn fits(self, proof: &Proof, papers: &Papers, is_deep: bool) -> bool {
        let lines = proof.lines().len();
        match proof.charge {
            Charge::Lied(..) => lines <= MOST_LINES && (!is_deep || lines >= FEWEST_DEEP_LINES),
            Charge::Stole(_) => self.accusation.contains(&lines) && has_two_stories(proof, papers),
        }
    }
}

/// Whether `early` takes more lines than any step may, and a hint would choose the `usual` charge.
fn is_the_long_way(early: Charge, usual: Charge, papers: &Papers) -> bool {
    let prover = Prover::new(papers);
    prover.prove(early).is_none_or(|proof| {
        prover.prove(usual).is_some_and(|it| it.lines().len() < proof.lines().len())
            && proof.tidied(papers).lines().len() > MOST_LINES
    })
}

fn has_two_stories(proof: &Proof, papers: &Papers) -> bool {
    let used = papers.numbered().filter(|(number, _)| proof.lines().has(Line::Statement(*number)));
    let mut speakers = used.map(|(_, said)| said.who);
    speakers.next().is_some_and(|first| speakers.any(|who| who != first))
}
