//! Turns a draft into a puzzle, a link at a time.
//!
//! A plot is fair when it is a single chain. At each link the judge upholds one charge and no
//! other, and the prover can prove that one in a few lines. So no way round is shorter, no step is
//! a guess, and a hint always has something to say. Released seeds depend on all that is here.

use parlour::Rng;

use super::draft::{any, other_lies, shuffled};
use super::twist::breaks;
use super::{Draft, LinkKind, Pincer, Plot, PlotPreset, opening, persist};
use crate::games::mystery::logic::{
    Charge, Company, Givens, Judge, Line, LineSet, Papers, Prover, Seat, Sighting, Statement, Time,
};

/// How many variations to try for one link, before giving up on the night.
const PATIENCE: usize = 100;
/// How many good last links to choose the hardest from.
const SHORTLIST: usize = 2;

pub fn generate(preset: &PlotPreset, rng: &mut Rng) -> Plot {
    let (seats, times) = (preset.seats, preset.seats);
    // Drawn once, so that dropping drafts favours no seat, nor the plots that come easily.
    let (thief, twist) = (Seat(rng.below(seats.into()) as u8), *rng.pick(preset.twists));
    persist(rng, |rng| {
        let theft = Time(1 + rng.below(u32::from(times) - 2) as u8);
        let givens = Givens { seats, times, theft, scene: *rng.pick(preset.scenes) };
        let (draft, plot) = Draft::new(preset, givens, thief, twist, rng)?;
        ChainBuilder { draft, preset }.build(plot, rng)
    })
}

struct ChainBuilder<'a> {
    draft: Draft,
    preset: &'a PlotPreset,
}

/// A plot that is fair as far as its revelations go.
struct Chain {
    plot: Plot,
    /// What its last link proves.
    charge: Charge,
    /// How many lines its links take, and how many exhibits are among them.
    merit: usize,
}

impl ChainBuilder<'_> {
    fn build(&self, mut plot: Plot, rng: &mut Rng) -> Option<Plot> {
        // A variation is kept unless it opens worse.
        let mut defects = self.defects(&plot);
        let mut chain = (0..PATIENCE).find_map(|_| {
            let varied = self.draft.vary(&plot, rng)?;
            defects = Some(self.defects(&varied)).filter(|new| *new <= defects)?;
            plot = varied;
            (defects == 0).then(|| self.test(plot.clone()))?
        })?;
        while let Charge::Lied(teller, _) = chain.charge {
            let longer = (0..PATIENCE)
                .filter_map(|_| self.extend(&chain.plot, teller, rng))
                .filter(|plot| self.defects(plot) == 0)
                .filter_map(|plot| self.test(plot));
            let choice = if self.is_last(chain.plot.revelations.len() + 1) { SHORTLIST } else { 1 };
            chain = longer.take(choice).max_by_key(|chain| chain.merit)?;
        }
        // The other liars can be made to confess too, once the thief can be proved.
        let mut plot = chain.plot;
        for &(who, _) in &self.draft.liars {
            if plot.revelation(who).is_none() {
                let is_new = |fact: &Sighting| {
                    fact.who.is_none_or(|it| !self.draft.liars.contains(&(it, fact.time)))
                };
                plot.revelations
                    .push((who, any(self.draft.news(&plot, who).filter(is_new), rng)?.into()));
            }
        }
        Some(plot)
    }

    /// Adds a link: a revelation by `teller`, and a lie that it exposes. In the last link each liar
    /// who falls brings down the next, or the thief, by what they said that was true.
    fn extend(&self, plot: &Plot, teller: Seat, rng: &mut Rng) -> Option<Plot> {
        let mut plot = if rng.below(2) == 0 { self.draft.vary(plot, rng)? } else { plot.clone() };
        let link = plot.revelations.len() + 1;
        let kind = self.link_kind(link);
        if let (LinkKind::Pincer, Some(Pincer { revelation, .. })) = (kind, self.draft.pincer) {
            plot.revelations.push((teller, revelation.into()));
            return Some(plot);
        }
        let mut open = shuffled(plot.white_lies(), rng);
        open.retain(|lie| {
            lie.who != teller
                && plot.revelation(lie.who).is_none()
                && self.draft.link_kind(lie.who) == kind
        });
        let mut lie = self.new_lie(&plot, open.pop()?, rng)?;
        // Before the last link, no revelation merely says where the liar was at the time.
        let is_blunt = |fact: &Sighting| (fact.who, fact.time) == (Some(lie.who), lie.time);
        let exposes = |fact: &Sighting| fact.belies(lie) && (self.is_last(link) || !is_blunt(fact));
        let revelation = any(self.draft.news(&plot, teller).filter(exposes), rng)?;
        plot.revelations.push((teller, revelation.into()));
        plot.retell(lie);
        for next in open.into_iter().filter(|_| self.is_last(link) && kind == LinkKind::Open) {
            let truths = || plot.story(lie.who).iter().filter(|said| **said != lie);
            let exposed = |other: &Statement| truths().any(|said| said.clashes_with(*other));
            lie = any(other_lies(&plot, next).filter(exposed), rng)?;
            plot.retell(lie);
        }
        Some(plot)
    }

    /// Where it can, a lie mostly casts doubt on an innocent's alibi, as a sighting does on the
    /// thief's.
    fn new_lie(&self, plot: &Plot, old: Statement, rng: &mut Rng) -> Option<Statement> {
        let alibis = plot
            .statements
            .iter()
            .filter(|it| it.time == plot.givens.theft && it.who != plot.thief);
        let frames = |lie: &Statement| {
            !breaks(plot.givens, *lie, plot.givens.scene)
                && alibis
                    .clone()
                    .any(|it| lie.company == Company::With(it.who) && it.clashes_with(*lie))
        };
        let decoy = any(other_lies(plot, old).filter(frames), rng).filter(|_| rng.below(4) > 0);
        decoy.or_else(|| any(other_lies(plot, old), rng))
    }

    /// Tests a plot whose opening has no defects. The quickest tests come first, and the newest link
    /// before those that held last time.
    fn test(&self, plot: Plot) -> Option<Chain> {
        let mut links = Vec::new();
        for link in (0..=plot.revelations.len()).rev() {
            let papers = plot.papers_after(link);
            links.push((self.only_charge(&plot, &papers)?, papers));
        }
        let (mut merit, mut used) = (0, LineSet::default());
        for (charge, papers) in &links {
            let proof = Prover::new(papers).prove(*charge)?;
            let lines = proof.lines();
            if !self.preset.links[papers.confessed.len()].contains(&lines.len())
                || proof.suppositions() > self.preset.most_suppositions
            {
                return None;
            }
            (merit, used) = (merit + lines.len() as usize, used.and(lines));
        }
        let (charge, papers) = &links[0];
        if matches!(charge, Charge::Stole(_)) && takes_two_lines(papers, *charge) {
            return None;
        }
        merit += (0..plot.exhibits.len()).filter(|it| used.has(Line::Fact(*it))).count();
        Some(Chain { plot, charge: *charge, merit })
    }

    fn defects(&self, plot: &Plot) -> usize {
        opening::defects(plot, self.preset, |lie| self.draft.link_kind(lie.who) == LinkKind::Open)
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
            (in_turn
                && self.may_catch(link, lie.who)
                && upheld.next().is_none()
                && !judge.upholds(theft))
            .then_some(Charge::Lied(lie.who, lie.time))?
        };
        if link == 0 {
            return judge.suspects().nth(self.preset.fewest_suspects - 1).map(|_| charge);
        }
        // It must be the revelation that opens the step.
        let mut unrevealed = papers.clone();
        unrevealed.facts.pop();
        (!Judge::new(&unrevealed).upholds(charge)).then_some(charge)
    }

    fn may_catch(&self, link: usize, who: Seat) -> bool {
        self.draft.link_kind(who) == self.link_kind(link)
            && (self.link_kind(link + 1) != LinkKind::Pincer || self.draft.could_spring_pincer(who))
    }

    /// Which liars `link` may catch.
    fn link_kind(&self, link: usize) -> LinkKind {
        match (self.draft.pincer, self.draft.sighting) {
            (Some(_), _) if self.is_last(link + 1) => LinkKind::Pincer,
            (_, Some(_)) if self.is_last(link) => LinkKind::Last,
            _ => LinkKind::Open,
        }
    }

    fn is_last(&self, link: usize) -> bool {
        link == self.preset.confessions()
    }
}

/// The prover's proof need not be the shortest. Any proof needs the newest fact.
fn takes_two_lines(papers: &Papers, charge: Charge) -> bool {
    let newest = LineSet::from(Line::Fact(papers.facts.len() - 1));
    papers.lines().any(|line| Judge::new(&papers.only(newest.and(line.into()))).upholds(charge))
}
