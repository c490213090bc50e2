//! Deals a plot in which each step is an argument of a chosen kind.
//!
//! Such steps are too rare to find in a night drawn at random. So each lie is planted together with
//! the lines that will catch it, from the accusation back to the first, and the night is then made
//! to fit. The judge and the prover check the result. Released seeds depend on all that is here.
//!
//! With evidence, a trap's key is a door, a count or a trace, and need not be the newest fact.

mod clue;
mod evidence;
mod grade;
mod habit;
mod planting;
mod rivals;
mod script;
mod trap;
mod writing;

use std::ops::RangeInclusive;

use parlour::Rng;

use super::{Plot, persist, shuffled};
use crate::games::mystery::logic::{Car, Charge, Form, Givens, Judge, Seat, Time};
pub use evidence::{Evidence, every_fact};
use grade::Grade;
use rivals::has_rivals;
use script::Script;
use trap::Newest;
pub use trap::Trap;

/// How many traps to set in one script, before giving up on it.
const PATIENCE: usize = 40;
/// A turn with only one kind of trap gets a second try too.
const FEWEST_TRIES: usize = 2;
/// For so many more scripts the thief must have a rival, once the first liar needs none.
const LAST_TRIES: usize = 12;
/// After so many scripts with no luck, other forms of evidence are tried.
const SCRIPTS_A_PLAN: usize = 8;

/// What a seed deals depends on every field, so a released one is frozen.
pub struct GradedPreset {
    pub exhibits: usize,
    /// The traps to choose from for each lie that must be confessed, and for the two that the
    /// accusation uncovers. There is one more passenger than that, and as many times as passengers.
    pub traps: &'static [&'static [Trap]],
    /// How many lines the accusation may take.
    pub accusation: RangeInclusive<u32>,
    /// One of these is drawn: whether the accusation breaks the alibi, or clears everybody else.
    pub breaks_alibi: &'static [bool],
    /// For so many scripts the first liar must have two rivals, and for as many more one. Soon
    /// after that any fair plot will do, so that no deal takes long.
    pub choosy_for: usize,
}

impl GradedPreset {
    pub fn seats(&self) -> u8 {
        self.traps.len() as u8 + 1
    }

    /// How many must confess before the thief can be proved.
    pub fn confessions(&self) -> usize {
        self.traps.len() - 2
    }

    /// A case with evidence has as many as its steps need.
    pub fn exhibits_with(&self, evidence: Evidence) -> RangeInclusive<usize> {
        if evidence == Evidence::Plain {
            self.exhibits..=self.exhibits
        } else {
            0..=self.exhibits + 1
        }
    }
}

pub fn generate(preset: &GradedPreset, evidence: Evidence, rng: &mut Rng) -> Plot {
    let seats = preset.seats();
    // Drawn once, so that dropping scripts favours no seat, nor the ending that comes easily.
    let thief = Seat(rng.below(seats.into()) as u8);
    let breaks_alibi = *rng.pick(preset.breaks_alibi);
    let (may_be_quietest, mut scripts) = (rng.below(2) == 0, 0);
    let mut plan = Vec::new();
    persist(rng, |rng| {
        if evidence != Evidence::Plain && scripts % SCRIPTS_A_PLAN == 0 {
            plan = evidence.plan(preset.confessions(), rng);
        }
        let is_choosy = scripts < 2 * preset.choosy_for + LAST_TRIES;
        let rivals = is_choosy.then(|| 2_usize.saturating_sub(scripts / preset.choosy_for));
        scripts += 1;
        let theft = Time(1 + rng.below(u32::from(seats) - 2) as u8);
        let givens = Givens { seats, times: seats, theft, scene: *rng.pick(&Car::ALL) };
        let exhibits = *preset.exhibits_with(evidence).end();
        let script = Script::new(givens, thief, breaks_alibi, exhibits, rng)?;
        // The hardest to plant go first, while there is still room in every story.
        let last = script.confessions();
        let turns: Vec<usize> = [last, last + 1].into_iter().chain((0..last).rev()).collect();
        Search { preset, plan: &plan, rivals, may_be_quietest, patience: PATIENCE }
            .plant(script, &turns, rng)
    })
}

struct Search<'a> {
    preset: &'a GradedPreset,
    /// With evidence, the form that each step is to turn on.
    plan: &'a [Form],
    /// How many the first liar must have. With `None`, not even the thief needs one.
    rivals: Option<usize>,
    may_be_quietest: bool,
    patience: usize,
}

impl Search<'_> {
    /// Sets a trap for each of `turns`, and goes back to try another where a later one fails.
    fn plant(&mut self, script: Script, turns: &[usize], rng: &mut Rng) -> Option<Plot> {
        let Some((&turn, later)) = turns.split_first() else { return self.finish(script, rng) };
        if let Some(&form) = self.plan.get(turn).filter(|form| self.takes_evidence(turn, **form)) {
            return script.plantings(turn, self.preset.traps[turn], rng).into_iter().find_map(
                |(trap, newest)| {
                    self.patience = self.patience.checked_sub(1)?;
                    self.plant(script.with_evidence(turn, trap, form, newest, rng)?, later, rng)
                },
            );
        }
        let traps = shuffled(self.preset.traps[turn], rng);
        traps.iter().cycle().take(traps.len().max(FEWEST_TRIES)).find_map(|&&trap| {
            self.patience = self.patience.checked_sub(1)?;
            self.plant(script.with_trap(turn, trap, rng)?, later, rng)
        })
    }

    /// A plain opening or accusation is set as it is in any case, and so is one with a blunt key.
    fn takes_evidence(&self, turn: usize, form: Form) -> bool {
        (1..self.preset.confessions()).contains(&turn)
            || (form != Form::Seen && self.preset.traps[turn] != [Trap::Blunt])
    }

    fn finish(&self, script: Script, rng: &mut Rng) -> Option<Plot> {
        let script = script.filled(rng)?;
        let ticked: Vec<Seat> =
            script.turns.iter().filter(|it| it.newest == Newest::Tick).map(|it| it.who).collect();
        let plot = match self.plan {
            [] => script.with_all_exhibits(rng)?.into_plot(rng)?,
            _ => script.with_decoys(self.preset.exhibits, rng)?.into_plot(rng)?,
        };
        let is_hidden =
            self.rivals.is_none_or(|rivals| has_rivals(&plot, rivals, self.may_be_quietest));
        let is_fair = || match self.plan {
            [] => self.is_fair(&plot),
            _ => self.grade().passes_whole(&plot, &ticked),
        };
        (is_hidden && is_fair()).then_some(plot)
    }

    fn grade(&self) -> Grade<'_> {
        Grade { accusation: &self.preset.accusation }
    }

    /// Whether each step is the only one that can be made, and its proof is of the right length.
    fn is_fair(&self, plot: &Plot) -> bool {
        let theft = Charge::Stole(plot.thief);
        let charge_of = |who| plot.lie(who).map(|lie| Charge::Lied(lie.who, lie.time));
        (0..=plot.revelations.len()).rev().all(|step| {
            let mut papers = plot.papers_after(step);
            let charge =
                plot.revelations.get(step).and_then(|(who, _)| charge_of(*who)).unwrap_or(theft);
            let is_graded = self.grade().passes(&papers, charge, step == 0);
            // Before the newest fact, nothing can be proved. What the fact opens is then all that is new.
            let open = plot.white_lies().filter(|lie| !papers.confessed.contains(lie));
            let charges: Vec<_> =
                open.filter_map(|lie| charge_of(lie.who)).chain([theft]).collect();
            if step > 0 {
                papers.facts.pop();
            }
            let judge = Judge::new(&papers);
            is_graded
                && charges.into_iter().all(|it| (step == 0 && it == charge) || !judge.upholds(it))
        })
    }
}
