//! Turns a draft into a puzzle, a link at a time.
//!
//! A plot is fair when it is a single chain. At each link the judge upholds one charge and no
//! other, and the sleuth can prove that one in a few lines. So no way round is shorter, no step is
//! a guess, and a hint always has something to say. Released seeds depend on all that is here.

use std::ops::RangeInclusive;

use parlour::Rng;

use super::draft::{Draft, any, other_lies, shuffled};
use super::judge::{Charge, Judge};
use super::night::{Car, Fact, Seat, Setting, Statement, Time};
use super::papers::{Line, Lines, Papers};
use super::plot::Plot;
use super::proof::Sleuth;

/// How large and how hard a plot is to be.
pub struct Grade {
    pub seats: u8,
    pub times: u8,
    pub exhibits: usize,
    /// How many lines each step may take: the lies that must be confessed, and last the thief.
    pub links: &'static [RangeInclusive<u32>],
    /// How many statements that can be confronted must clash with another at the start, so that guessing is hopeless.
    pub clashing: usize,
}

const FEWEST_SUSPECTS: usize = 3;
const MOST_SUPPOSITIONS: usize = 2;
/// How many variations to try for one link, before giving up on the night.
const PATIENCE: usize = 200;
/// How many good last links to choose the hardest from.
const SHORTLIST: usize = 3;

pub fn weave(grade: &Grade, rng: &mut Rng) -> Plot {
    let Grade { seats, times, .. } = *grade;
    // Drawn once, so that dropping drafts cannot favour any seat.
    let thief = Seat(rng.below(seats.into()) as u8);
    loop {
        let theft = Time(1 + rng.below(u32::from(times) - 2) as u8);
        // The last car is the pantry.
        let scene = *rng.pick(&Car::ALL[..3]);
        let setting = Setting { seats, times, theft, scene };
        let honest = usize::from(rng.below(2) == 0);
        let white_lies = setting.others(thief).count() - honest;
        if let Some((draft, plot)) = Draft::new(setting, thief, white_lies, grade.exhibits, rng)
            && let Some(plot) = (Loom { draft, grade }).weave(plot, rng)
        {
            return plot;
        }
    }
}

struct Loom<'a> {
    draft: Draft,
    grade: &'a Grade,
}

/// A plot that is fair as far as its revelations go.
struct Chain {
    plot: Plot,
    /// What its last link proves.
    charge: Charge,
    /// How many lines its links take, and how many exhibits are among them.
    merit: usize,
}

impl Loom<'_> {
    fn weave(&self, mut plot: Plot, rng: &mut Rng) -> Option<Plot> {
        let mut chain = (0..PATIENCE).find_map(|_| {
            plot = self.draft.vary(&plot, rng).unwrap_or_else(|| plot.clone());
            self.test(plot.clone())
        })?;
        while let Charge::Lied(teller, _) = chain.charge {
            let longer =
                (0..PATIENCE).filter_map(|_| self.test(self.extend(&chain.plot, teller, rng)?));
            let choice = if self.is_last(chain.plot.revelations.len() + 1) { SHORTLIST } else { 1 };
            chain = longer.take(choice).max_by_key(|chain| chain.merit)?;
        }
        // The other liars can be made to confess too, once the thief can be proved.
        let mut plot = chain.plot;
        for &(who, _) in &self.draft.liars {
            if plot.revelation(who).is_none() {
                let is_new = |fact: &Fact| {
                    fact.who.is_none_or(|it| !self.draft.liars.contains(&(it, fact.time)))
                };
                plot.revelations.push((who, any(self.draft.news(&plot, who).filter(is_new), rng)?));
            }
        }
        Some(plot)
    }

    /// Adds a link: a new lie, and a revelation by `teller` that exposes it. In the
    /// last link each liar who falls brings down the next, by what they said that was true.
    fn extend(&self, plot: &Plot, teller: Seat, rng: &mut Rng) -> Option<Plot> {
        let mut plot = if rng.below(2) == 0 { self.draft.vary(plot, rng)? } else { plot.clone() };
        let link = plot.revelations.len() + 1;
        let mut open = shuffled(plot.white_lies(), rng);
        open.retain(|lie| lie.who != teller && plot.revelation(lie.who).is_none());
        let mut lie = any(other_lies(&plot, open.pop()?), rng)?;
        let exposes = |fact: &Fact| fact.belies(lie) && self.takes_thought(*fact, lie, link);
        let revelation = any(self.draft.news(&plot, teller).filter(exposes), rng)?;
        plot.revelations.push((teller, revelation));
        plot.retell(lie);
        for next in open.into_iter().filter(|_| self.is_last(link)) {
            let truths = || plot.story(lie.who).iter().filter(|said| **said != lie);
            let exposed = |other: &Statement| truths().any(|said| said.clashes_with(*other));
            lie = any(other_lies(&plot, next).filter(exposed), rng)?;
            plot.retell(lie);
        }
        Some(plot)
    }

    /// No revelation merely says where the next liar was at the time. The second that leads to a lie
    /// is about another time, so that the player must count cars.
    fn takes_thought(&self, revelation: Fact, lie: Statement, link: usize) -> bool {
        self.is_last(link)
            || revelation.time != lie.time
            || (revelation.who != Some(lie.who) && link == 1)
    }

    /// The quickest tests come first, and the newest link before those that held last time.
    fn test(&self, plot: Plot) -> Option<Chain> {
        if !self.opens_well(&plot) {
            return None;
        }
        let mut links = Vec::new();
        for link in (0..=plot.revelations.len()).rev() {
            let papers = plot.papers_after(link);
            links.push((self.only_charge(&plot, &papers)?, papers));
        }
        let (mut merit, mut used) = (0, Lines::default());
        for (charge, papers) in &links {
            let proof = Sleuth::new(papers).prove(*charge)?;
            let lines = proof.lines();
            if !self.grade.links[papers.confessed.len()].contains(&lines.len())
                || proof.suppositions() > MOST_SUPPOSITIONS
            {
                return None;
            }
            (merit, used) = (merit + lines.len() as usize, used.and(lines));
        }
        merit += (0..plot.exhibits.len()).filter(|it| used.has(Line::Fact(*it))).count();
        Some(Chain { plot, charge: links[0].0, merit })
    }

    /// Several statements clash, no exhibit settles anything by itself, and some lie is against two
    /// statements, which is how the first is caught.
    fn opens_well(&self, plot: &Plot) -> bool {
        let against =
            |said: Statement| plot.statements.iter().filter(move |it| it.clashes_with(said));
        let is_doubtful =
            |said: &&Statement| said.time != plot.setting.theft && against(**said).next().is_some();
        plot.white_lies().any(|lie| against(lie).count() > 1)
            && !plot.statements.iter().any(|said| plot.exhibits.iter().any(|it| it.belies(*said)))
            && plot.statements.iter().filter(is_doubtful).count() >= self.grade.clashing
    }

    /// The one new thing that `papers` prove, if that is what the chain needs next.
    fn only_charge(&self, plot: &Plot, papers: &Papers) -> Option<Charge> {
        let link = papers.confessed.len();
        let (judge, theft) = (Judge::new(papers), Charge::Stole(plot.thief));
        let charge = if self.is_last(link) {
            judge.upholds(theft).then_some(theft)?
        } else {
            let open = plot.white_lies().filter(|lie| !papers.confessed.contains(lie));
            let mut upheld = open.filter(|lie| judge.upholds(Charge::Lied(lie.who, lie.time)));
            let lie = upheld.next()?;
            let in_turn = plot.revelations.get(link).is_none_or(|(teller, _)| *teller == lie.who);
            (in_turn && upheld.next().is_none() && !judge.upholds(theft))
                .then_some(Charge::Lied(lie.who, lie.time))?
        };
        if link == 0 {
            return judge.suspects().nth(FEWEST_SUSPECTS - 1).map(|_| charge);
        }
        // It must be the revelation that opens the step.
        let mut unrevealed = papers.clone();
        unrevealed.facts.pop();
        (!Judge::new(&unrevealed).upholds(charge)).then_some(charge)
    }

    fn is_last(&self, link: usize) -> bool {
        link + 1 == self.grade.links.len()
    }
}
