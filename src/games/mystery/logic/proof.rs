//! Proofs that a person can follow. They grade a deal, and make the hints and the endings.
//!
//! An argument runs straight from the notebook, or supposes one thing and shows that it cannot be.
//! It never supposes a second thing meanwhile, so it never tries out a whole night.

use super::{Charge, Finding, Inference, LineSet, Papers, Reasoner, Seat};

#[derive(Clone, Debug)]
pub struct Proof {
    pub charge: Charge,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub struct Argument {
    /// What is supposed, so as to be refuted.
    pub supposing: Option<Finding>,
    /// Each inference comes after those that it rests on.
    pub chain: Vec<Inference>,
}

impl Proof {
    pub fn lines(&self) -> LineSet {
        self.arguments.iter().map(Argument::lines).fold(LineSet::default(), LineSet::and)
    }

    pub fn suppositions(&self) -> usize {
        self.arguments.iter().filter(|argument| argument.supposing.is_some()).count()
    }

    /// The same charge, proved again without each line that it can do without.
    pub fn tidied(self, papers: &Papers) -> Self {
        self.lines().iter().fold(self, |proof, line| {
            let fewer = Some(proof.lines().without(line)).filter(|_| proof.lines().has(line));
            fewer
                .and_then(|lines| Prover::within(papers, lines).prove(proof.charge))
                .unwrap_or(proof)
        })
    }

    fn effort(&self) -> (u32, usize) {
        (self.lines().len(), self.suppositions())
    }
}

impl Argument {
    fn lines(&self) -> LineSet {
        self.chain.last().map(|last| last.lines).unwrap_or_default()
    }
}

pub struct Prover<'a> {
    papers: &'a Papers,
    usable: LineSet,
    /// What follows with nothing supposed.
    plain: Reasoner<'a>,
}

impl<'a> Prover<'a> {
    pub fn new(papers: &'a Papers) -> Self {
        Self::within(papers, LineSet::ALL)
    }

    /// One that uses no other lines.
    pub fn within(papers: &'a Papers, usable: LineSet) -> Self {
        Self { papers, usable, plain: Reasoner::new(papers, usable, None) }
    }

    /// The proof of the thief if there is one, or else of the lie that is easiest to prove.
    pub fn next_step(&self) -> Option<Proof> {
        let thieves = self.papers.givens.seats().map(Charge::Stole);
        let lies = self.papers.open().map(|(_, said)| Charge::Lied(said.who, said.time));
        (thieves.filter_map(|charge| self.prove(charge)).next())
            .or_else(|| lies.filter_map(|charge| self.prove(charge)).min_by_key(Proof::effort))
    }

    pub fn prove(&self, charge: Charge) -> Option<Proof> {
        let ways = match charge {
            Charge::Lied(who, time) => vec![
                self.straight(Finding::Lie(who, time)).map(|argument| vec![argument]),
                self.refute(Finding::True(who, time)).map(|argument| vec![argument]),
            ],
            Charge::Stole(who) => vec![
                self.straight(Finding::Thief(who)).map(|argument| vec![argument]),
                self.refute(Finding::True(who, self.papers.givens.theft)).map(|it| vec![it]),
                self.papers.givens.others(who).map(|other| self.clear(other)).collect(),
            ],
        };
        ways.into_iter()
            .flatten()
            .map(|arguments| Proof { charge, arguments })
            .min_by_key(Proof::effort)
    }

    /// Why `who` is not the thief.
    pub fn clear(&self, who: Seat) -> Option<Argument> {
        match self.straight(Finding::Innocent(who)) {
            Some(short) if short.lines().len() <= 2 => Some(short),
            straight => (straight.into_iter().chain(self.refute(Finding::Thief(who))))
                .min_by_key(|argument| argument.lines().len()),
        }
    }

    fn straight(&self, finding: Finding) -> Option<Argument> {
        argument(&self.plain, None, finding)
    }

    fn refute(&self, supposed: Finding) -> Option<Argument> {
        argument(
            &Reasoner::new(self.papers, self.usable, Some(supposed)),
            Some(supposed),
            Finding::Absurd,
        )
    }
}

fn argument(reasoner: &Reasoner<'_>, supposing: Option<Finding>, end: Finding) -> Option<Argument> {
    let mut chain = Vec::new();
    reasoner.trace(end, &mut chain);
    (!chain.is_empty()).then_some(Argument { supposing, chain })
}
