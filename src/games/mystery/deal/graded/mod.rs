//! Deals a plot in which each step is an argument of a chosen kind.
//!
//! Such steps are too rare to find in a night drawn at random. So each lie is planted together with
//! the lines that will catch it, from the accusation back to the first, and the night is then made
//! to fit. The judge and the prover check the result. Released seeds depend on all that is here.
//!
//! With evidence, a trap's key is a door, a count or a trace, and need not be the newest fact.

mod chance;
mod clue;
mod evidence;
mod grade;
mod habit;
mod plan;
mod planting;
mod preset;
mod rivals;
mod script;
mod trap;
mod writing;

use parlour::Rng;

use super::{Plot, persist, shuffled};
use crate::games::mystery::logic::{Car, Givens, Seat, Time};
pub use evidence::{Evidence, every_fact};
use grade::{Grade, is_on_course};
use habit::habits_misses;
use plan::{Aim, Ending, plan};
pub use preset::{Demands, GradedPreset};
use rivals::has_rivals;
use script::Script;
use trap::Newest;
pub use trap::Trap;

/// How many traps to set in one script, before giving up on it.
const PATIENCE: usize = 40;
/// A turn with only one kind of trap gets a second try too.
const FEWEST_TRIES: usize = 2;
/// After so many scripts with no luck, other forms of evidence are tried.
const SCRIPTS_A_PLAN: usize = 8;
/// How often to fill in one script with evidence, in the hope of hiding its lies.
const FILLINGS: usize = 5;

pub fn generate(preset: &GradedPreset, evidence: Evidence, rng: &mut Rng) -> Plot {
    let seats = preset.seats();
    // Drawn once, so that dropping scripts favours no seat, nor the ending that comes easily.
    let thief = Seat(rng.below(seats.into()) as u8);
    let demands = if evidence == Evidence::Plain { &preset.plain } else { &preset.with_evidence };
    let breaks_alibi = *rng.pick(demands.breaks_alibi);
    let (may_be_quietest, mut scripts) = (rng.below(2) == 0, 0);
    let mut aims: Vec<Aim> = preset.traps.iter().copied().map(Aim::Plain).collect();
    persist(rng, |rng| {
        let demands = demands.after(scripts);
        if evidence != Evidence::Plain && scripts % SCRIPTS_A_PLAN == 0 {
            // A chain is the easier to come by, and the only way to break an alibi.
            let is_chain = breaks_alibi || demands.rivals.is_none();
            let ending = if is_chain { Ending::Chain } else { Ending::NoChance };
            aims = plan(preset.confessions(), &demands, evidence, ending, rng);
        }
        scripts += 1;
        let theft = Time(1 + rng.below(u32::from(seats) - 2) as u8);
        let givens = Givens { seats, times: seats, theft, scene: *rng.pick(&Car::ALL) };
        let exhibits = *preset.exhibits_with(evidence).end();
        let script = Script::new(givens, thief, breaks_alibi, exhibits, rng)?;
        // The hardest to plant go first, while there is still room in every story.
        let last = script.confessions();
        let turns: Vec<usize> = [last, last + 1].into_iter().chain((0..last).rev()).collect();
        Search { demands, evidence, aims: &aims, may_be_quietest, patience: PATIENCE }
            .plant(script, &turns, rng)
    })
}

struct Search<'a> {
    demands: Demands,
    evidence: Evidence,
    aims: &'a [Aim],
    may_be_quietest: bool,
    patience: usize,
}

impl Search<'_> {
    /// Sets a trap for each of `turns`, and goes back to try another where a later one fails.
    fn plant(&mut self, script: Script, turns: &[usize], rng: &mut Rng) -> Option<Plot> {
        let Some((&turn, later)) = turns.split_first() else { return self.finish(script, rng) };
        let (aim, evidence) = (self.aims[turn], self.evidence);
        let mut attempt = |set: &dyn Fn(&mut Rng) -> Option<Script>, rng: &mut Rng| {
            self.patience = self.patience.checked_sub(1)?;
            let script = set(rng).filter(|it| {
                evidence == Evidence::Plain || is_on_course(it, turn, self.aims, &self.demands)
            })?;
            self.plant(script, later, rng)
        };
        match aim {
            Aim::Plain(traps) => {
                let traps = shuffled(traps, rng);
                let mut tries = traps.iter().cycle().take(traps.len().max(FEWEST_TRIES));
                tries.find_map(|&&trap| attempt(&|rng| script.with_trap(turn, trap, rng), rng))
            }
            Aim::Lie { form, is_long } => {
                script.plantings(turn, is_long, rng).into_iter().find_map(|(trap, newest)| {
                    attempt(&|rng| script.with_evidence(turn, trap, form, newest, rng), rng)
                })
            }
            Aim::NoChance { is_long } => (0..FEWEST_TRIES).find_map(|_| {
                attempt(&|rng| script.with_no_chance(turn, is_long, evidence, rng), rng)
            }),
        }
    }

    fn finish(&self, script: Script, rng: &mut Rng) -> Option<Plot> {
        let Demands { rivals, misses, exhibits, ref accusation, .. } = self.demands;
        let is_hidden =
            |plot: &Plot| rivals.is_none_or(|it| has_rivals(plot, it, self.may_be_quietest));
        if self.evidence == Evidence::Plain {
            let plot = script.filled(rng)?.with_all_exhibits(rng)?.into_plot(rng)?;
            return (is_hidden(&plot) && Grade { plot: &plot, accusation }.passes_plain())
                .then_some(plot);
        }
        let ticked: Vec<Seat> =
            script.turns.iter().filter(|it| it.newest == Newest::Tick).map(|it| it.who).collect();
        let mut plots = (0..FILLINGS)
            .filter_map(|_| script.clone().filled(rng)?.with_decoys(exhibits, rng)?.into_plot(rng));
        let plot = plots.find(|it| is_hidden(it) && habits_misses(it, &ticked) >= misses)?;
        Grade { plot: &plot, accusation }.passes_with_evidence(self.aims, &ticked).then_some(plot)
    }
}
