//! What each step of a case with evidence is to be, before any line of it is written.

use parlour::Rng;

use super::{Demands, Evidence, Trap};
use crate::games::mystery::deal::shuffled;
use crate::games::mystery::logic::Form;

/// How many lines a step before the accusation may take.
pub const MOST_LINES: u32 = 4;
/// With fewer, one line would contradict the lie.
pub const FEWEST_DEEP_LINES: u32 = 3;

/// The openings that need no evidence, and turn on what others say.
const OPENING: &[Trap] =
    &[Trap::Outvoted, Trap::TwoLies, Trap::TooFar, Trap::EitherWay, Trap::Cornered];

/// The aim of one turn: a confession, or one of the two halves of the accusation.
#[derive(Clone, Copy)]
pub enum Aim {
    /// One of these traps, with no evidence.
    Plain(&'static [Trap]),
    /// A lie that is caught with a fact of this form.
    Lie { form: Form, is_long: bool },
    /// A suspect who, going by their own story, had no way to the scene.
    NoChance { is_long: bool },
}

/// How the accusation goes.
#[derive(Clone, Copy)]
pub enum Ending {
    /// One suspect is caught in a lie, and the rest of that story brings down the next.
    Chain,
    /// One or two had no way to the scene.
    NoChance,
}

impl Aim {
    /// How many lines its confession must take.
    pub fn fewest_lines(self) -> u32 {
        if matches!(self, Self::Lie { is_long: true, .. }) { MOST_LINES } else { FEWEST_DEEP_LINES }
    }
}

/// An aim for each confession before the `last` step, and two for that.
pub fn plan(
    last: usize,
    demands: &Demands,
    evidence: Evidence,
    ending: Ending,
    rng: &mut Rng,
) -> Vec<Aim> {
    let forms = forms(evidence, last, rng);
    // Few statements are left in doubt by the last confessions, so those are the long ones. With
    // two of them, the opening is long too.
    let is_long = |turn| turn + demands.long_steps >= last || (turn == 0 && demands.long_steps > 1);
    let mut plan: Vec<Aim> = (forms.iter().zip(0..))
        .map(|(&form, turn)| match (form, turn) {
            (Form::Seen, 0) => Aim::Plain(OPENING),
            _ => Aim::Lie { form, is_long: is_long(turn) },
        })
        .collect();

    // The second half of the accusation takes two lines, and the first half the rest.
    let whole = *rng.pick(&[*demands.accusation.start(), *demands.accusation.end()]);
    let lines = MOST_LINES.min(whole - 2);
    let blunt = Aim::Plain(&[Trap::Blunt]);
    let caught = match lines {
        2 => blunt,
        _ => Aim::Lie { form: *rng.pick(&forms), is_long: lines == MOST_LINES },
    };
    let no_chance = |lines| Aim::NoChance { is_long: lines > 2 };
    plan.extend(match ending {
        Ending::Chain => [caught, blunt],
        Ending::NoChance if lines < MOST_LINES && rng.below(2) == 0 => {
            [no_chance(lines), no_chance(2)]
        }
        Ending::NoChance => [caught, no_chance(2)],
    });
    plan
}

/// No form of evidence comes at two confessions, and past two of them there is a plain sighting.
fn forms(evidence: Evidence, confessions: usize, rng: &mut Rng) -> Vec<Form> {
    let mut forms: Vec<Form> = match evidence {
        Evidence::Mixed => {
            let kinds = shuffled([Evidence::Doors, Evidence::Counts, Evidence::Traces], rng);
            kinds.into_iter().map(|kind| *rng.pick(kind.forms())).collect()
        }
        _ => shuffled(evidence.forms().iter().copied(), rng),
    };
    forms.truncate(2.max(confessions - 1));
    while forms.len() < confessions {
        let is_opening = forms[0] != Form::Seen && rng.below(2) == 0;
        let place = if is_opening { 0 } else { 1 + rng.index(forms.len()) };
        forms.insert(place, Form::Seen);
    }
    forms
}
