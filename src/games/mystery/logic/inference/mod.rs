//! The small steps that a person takes, each of which can be put in a sentence.
//!
//! [`Reasoner`] draws them in order of how many lines they rest on, so the first way that it finds
//! to a conclusion is a short one. Released seeds depend on which that is.

mod evidence;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::night::{MOST_SEATS, MOST_TIMES, within_reach};
use super::{Car, Company, Fact, Line, LineSet, Papers, Seat, Sighting, Time};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    In(Seat, Time, Car),
    NotIn(Seat, Time, Car),
    True(Seat, Time),
    Lie(Seat, Time),
    Innocent(Seat),
    Thief(Seat),
    /// What was supposed cannot be.
    Absurd,
}

/// Why a finding follows from its premises.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Supposed,
    Confessed,
    /// A fact says so, or a statement that is known to be true.
    Written(Line),
    /// A door, a count or a trace leads to it.
    Evidence(Line),
    /// Nobody is in two cars at once.
    Elsewhere,
    /// It is too far from where they were at this time.
    TooFar(Time),
    /// The other cars, or the other passengers, are ruled out.
    NoOther,
    /// The statement says otherwise.
    Contradicted,
    OneLieEach,
    OneLiarATime,
    /// The thief, and only the thief, was at the scene.
    Scene,
    /// The thief, and only the thief, lies about the theft.
    Alibi,
    Clash,
}

#[derive(Clone, Copy, Debug)]
pub struct Inference {
    pub finding: Finding,
    pub ground: Ground,
    premises: [Option<Finding>; MOST_SEATS - 1],
    /// All that it rests on, through its premises too. A confessed lie is known, and counts as none.
    pub lines: LineSet,
    /// How many inferences lead to it.
    length: u8,
}

impl Inference {
    pub fn premises(&self) -> impl Iterator<Item = Finding> + use<> {
        self.premises.into_iter().flatten()
    }

    /// Fewer lines come first, and then fewer steps.
    fn cost(&self) -> u16 {
        u16::from_be_bytes([self.lines.len() as u8, self.length])
    }
}

const CELLS: usize = MOST_SEATS * MOST_TIMES;
const FINDINGS: usize = 10 * CELLS + 2 * MOST_SEATS + 1;

impl Finding {
    fn index(self) -> usize {
        let cell = |who: Seat, time: Time| who.index() * MOST_TIMES + time.index();
        match self {
            Self::In(who, time, car) => car.index() * CELLS + cell(who, time),
            Self::NotIn(who, time, car) => (4 + car.index()) * CELLS + cell(who, time),
            Self::True(who, time) => 8 * CELLS + cell(who, time),
            Self::Lie(who, time) => 9 * CELLS + cell(who, time),
            Self::Innocent(who) => 10 * CELLS + who.index(),
            Self::Thief(who) => 10 * CELLS + MOST_SEATS + who.index(),
            Self::Absurd => FINDINGS - 1,
        }
    }

    pub fn opposite(self) -> Option<Self> {
        Some(match self {
            Self::In(who, time, car) => Self::NotIn(who, time, car),
            Self::NotIn(who, time, car) => Self::In(who, time, car),
            Self::True(who, time) => Self::Lie(who, time),
            Self::Lie(who, time) => Self::True(who, time),
            Self::Innocent(who) => Self::Thief(who),
            Self::Thief(who) => Self::Innocent(who),
            Self::Absurd => return None,
        })
    }
}

pub struct Reasoner<'a> {
    papers: &'a Papers,
    /// The lines that it may use.
    usable: LineSet,
    /// The facts that say nothing by themselves.
    evidence: Vec<(Line, Fact)>,
    drawn: Vec<Inference>,
    /// Places in `drawn`, the cheapest first.
    agenda: BinaryHeap<Reverse<(u16, u16)>>,
    /// The place in `drawn` of the cheapest way to each finding.
    best: [Option<u16>; FINDINGS],
    /// Whether a finding has come off the agenda, so that no cheaper way will turn up.
    settled: [bool; FINDINGS],
}

impl<'a> Reasoner<'a> {
    /// Draws all that follows from the `usable` lines and `supposed`, or stops at an absurdity.
    pub fn new(papers: &'a Papers, usable: LineSet, supposed: Option<Finding>) -> Self {
        let (drawn, agenda) = (Vec::with_capacity(256), BinaryHeap::with_capacity(128));
        let mut this = Self {
            papers,
            usable,
            evidence: Vec::new(),
            drawn,
            agenda,
            best: [None; _],
            settled: [false; _],
        };
        for said in &papers.confessed {
            this.draw(Finding::Lie(said.who, said.time), Ground::Confessed, []);
        }
        for (number, &fact) in papers.facts.iter().enumerate() {
            let line = Line::Fact(number);
            let mut note = |finding| this.draw(finding, Ground::Written(line), []);
            match fact {
                Fact::Seen(Sighting { who: Some(who), time, car }) => {
                    note(Finding::In(who, time, car))
                }
                Fact::Seen(Sighting { time, car, .. }) => {
                    papers.givens.seats().for_each(|who| note(Finding::NotIn(who, time, car)));
                }
                Fact::Not(who, time, car) => note(Finding::NotIn(who, time, car)),
                Fact::Never(who, car) => {
                    papers.givens.times().for_each(|time| note(Finding::NotIn(who, time, car)))
                }
                _ => this.evidence.push((line, fact)),
            }
        }
        if let Some(finding) = supposed {
            this.draw(finding, Ground::Supposed, []);
        }
        while let Some(Reverse((.., place))) = this.agenda.pop().filter(|_| !this.is_absurd()) {
            let finding = this.drawn[usize::from(place)].finding;
            if !std::mem::replace(&mut this.settled[finding.index()], true) {
                this.follow(finding);
            }
        }
        this
    }

    pub fn get(&self, finding: Finding) -> Option<&Inference> {
        let place = self.best[finding.index()].filter(|_| self.settled[finding.index()])?;
        Some(&self.drawn[usize::from(place)])
    }

    fn is_absurd(&self) -> bool {
        self.get(Finding::Absurd).is_some()
    }

    /// Adds to `chain` the inferences that lead to `finding`, each after its premises.
    pub fn trace(&self, finding: Finding, chain: &mut Vec<Inference>) {
        let is_new = chain.iter().all(|known| known.finding != finding);
        if let Some(inference) = self.get(finding).filter(|_| is_new) {
            inference.premises.iter().flatten().for_each(|premise| self.trace(*premise, chain));
            chain.push(*inference);
        }
    }

    /// Puts `finding` on the agenda, if all of `premises` are settled.
    fn draw(&mut self, finding: Finding, ground: Ground, from: impl IntoIterator<Item = Finding>) {
        if self.get(finding).is_some() {
            return;
        }
        let (mut premises, mut lines, mut length) = ([None; _], LineSet::default(), 1u8);
        for (slot, premise) in premises.iter_mut().zip(from) {
            let Some(known) = self.get(premise) else { return };
            (*slot, lines) = (Some(premise), lines.and(known.lines));
            length = length.saturating_add(known.length);
        }
        let own = match (finding, ground) {
            (_, Ground::Confessed) => None,
            (_, Ground::Written(line) | Ground::Evidence(line)) => Some(line),
            (Finding::True(who, time) | Finding::Lie(who, time), _) => {
                let Some(number) = self.papers.said(who, time) else { return };
                Some(Line::Statement(number))
            }
            _ => None,
        };
        if own.is_some_and(|own| !self.usable.has(own)) {
            return;
        }
        let lines = own.map_or(lines, |own| lines.and(own.into()));
        let inference = Inference { finding, ground, premises, lines, length };
        let best = &mut self.best[finding.index()];
        if best.is_none_or(|place| inference.cost() < self.drawn[usize::from(place)].cost()) {
            let place = *best.insert(self.drawn.len() as u16);
            self.agenda.push(Reverse((inference.cost(), place)));
            self.drawn.push(inference);
        }
    }

    fn follow(&mut self, finding: Finding) {
        if let Some(opposite) = finding.opposite() {
            self.draw(Finding::Absurd, Ground::Clash, [opposite, finding]);
        }
        match finding {
            Finding::In(who, time, car) => self.follow_presence(who, time, car),
            Finding::NotIn(who, time, car) => self.follow_absence(who, time, car),
            Finding::True(who, time) => self.believe(who, time),
            Finding::Lie(who, time) => self.follow_lie(who, time),
            Finding::Innocent(who) => self.follow_innocence(who),
            Finding::Thief(who) => self.follow_guilt(who),
            Finding::Absurd => {}
        }
        for place in 0..self.evidence.len() {
            let (line, fact) = self.evidence[place];
            match finding {
                Finding::In(who, time, car) => self.weigh_presence(line, fact, (who, time, car)),
                Finding::NotIn(who, time, car) => self.weigh_absence(line, fact, (who, time, car)),
                _ => break,
            }
        }
    }

    fn follow_presence(&mut self, who: Seat, time: Time, car: Car) {
        let (from, papers) = ([Finding::In(who, time, car)], self.papers);
        for then in papers.givens.times() {
            let ground = if then == time { Ground::Elsewhere } else { Ground::TooFar(time) };
            for there in Car::ALL.into_iter().filter(|it| !within_reach((time, car), (then, *it))) {
                self.draw(Finding::NotIn(who, then, there), ground, from);
            }
        }
        for said in &papers.statements {
            if (said.time, said.car, said.company) == (time, car, Company::Alone) && said.who != who
            {
                self.draw(Finding::Lie(said.who, time), Ground::Contradicted, from);
            }
        }
        if (time, car) == (papers.givens.theft, papers.givens.scene) {
            self.draw(Finding::Thief(who), Ground::Scene, from);
        }
    }

    fn follow_absence(&mut self, who: Seat, time: Time, car: Car) {
        let (from, papers) = ([Finding::NotIn(who, time, car)], self.papers);
        let not_in = |car| Finding::NotIn(who, time, car);
        let mut possible = Car::ALL.into_iter().filter(|car| self.get(not_in(*car)).is_none());
        if let (Some(left), None) = (possible.next(), possible.next()) {
            let ruled_out = Car::ALL.into_iter().filter(|other| *other != left).map(not_in);
            self.draw(Finding::In(who, time, left), Ground::NoOther, ruled_out);
        }
        for said in papers.statements.iter().filter(|said| (said.time, said.car) == (time, car)) {
            if said.who == who || said.company == Company::With(who) {
                self.draw(Finding::Lie(said.who, time), Ground::Contradicted, from);
            }
        }
        if (time, car) == (papers.givens.theft, papers.givens.scene) {
            self.draw(Finding::Innocent(who), Ground::Scene, from);
        }
    }

    fn believe(&mut self, who: Seat, time: Time) {
        let Some(number) = self.papers.said(who, time) else { return };
        let (said, ground) =
            (self.papers.statements[number], Ground::Written(Line::Statement(number)));
        let from = [Finding::True(who, time)];
        self.draw(Finding::In(who, time, said.car), ground, from);
        match said.company {
            Company::Unsaid => {}
            Company::Alone => (self.papers.givens.others(who))
                .for_each(|other| self.draw(Finding::NotIn(other, time, said.car), ground, from)),
            Company::With(other) => self.draw(Finding::In(other, time, said.car), ground, from),
        }
    }

    fn follow_lie(&mut self, who: Seat, time: Time) {
        let (from, papers) = ([Finding::Lie(who, time)], self.papers);
        for said in &papers.statements {
            match (said.who == who, said.time == time) {
                (true, false) => self.draw(Finding::True(who, said.time), Ground::OneLieEach, from),
                (false, true) => {
                    self.draw(Finding::True(said.who, time), Ground::OneLiarATime, from)
                }
                _ => {}
            }
        }
        match time == papers.givens.theft {
            true => self.draw(Finding::Thief(who), Ground::Alibi, from),
            false => self.draw(Finding::Innocent(who), Ground::OneLieEach, from),
        }
    }

    fn follow_innocence(&mut self, who: Seat) {
        let givens = self.papers.givens;
        self.draw(Finding::True(who, givens.theft), Ground::Alibi, [Finding::Innocent(who)]);
        for left in givens.others(who) {
            let cleared = givens.others(left).map(Finding::Innocent);
            self.draw(Finding::Thief(left), Ground::NoOther, cleared);
        }
    }

    fn follow_guilt(&mut self, who: Seat) {
        let (from, givens) = ([Finding::Thief(who)], self.papers.givens);
        self.draw(Finding::In(who, givens.theft, givens.scene), Ground::Scene, from);
        for time in givens.lit_times() {
            self.draw(Finding::True(who, time), Ground::OneLieEach, from);
        }
        for other in givens.others(who) {
            self.draw(Finding::True(other, givens.theft), Ground::Alibi, from);
        }
    }
}
