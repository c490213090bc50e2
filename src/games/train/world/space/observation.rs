//! The observation car, which catches fire and is left behind.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Observation {
    ablaze: bool,
}

pub const AIR: (&str, &str) = ("The brakes are complaining.", "Hot iron and warm wicker.");

pub const PROPS: &[Prop] = &[
    prop("coupling", "pin iron", "One iron pin holds this car to the train. With a crowbar and a good reason, you could `uncouple` it.")
        .with(Role::Special),
    prop("wicker chairs", "chair seat", "They face backwards, for those who prefer to see what they have missed."),
    prop("telescope", "brass", "You see the place where you were a minute ago. It looks peaceful."),
    prop("glass", "dome", "The Company's pride: four hundred panes, and you clean them."),
    prop("brakes", "brake wheels smoke sparks fire flames", "A hard stop jams this car's brakes, jammed brakes get hot, and wicker needs no encouragement."),
];

const PARTINGS: [&str; 3] = [
    "You step across to the pantry, set the crowbar under the pin and throw nineteen years of \
     service on it. The observation car falls away into the night, blazing like a birthday. It \
     has never been so well worth observing.",
    "You step across to the pantry, call \"Mind the gap\" from habit, and lever out the pin. \
     The observation car slows, thinks it over, and sets off back down the mountain with all \
     its windows lit. It will be in Vienna by six.",
    "You step across to the pantry and lean on the crowbar. The pin comes out like a tooth. \
     The observation car dwindles to a bonfire, a candle and a spark, and it comes to you that \
     you will never clean those four hundred panes again.",
];

impl Space for Observation {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        if !self.ablaze {
            return Err(
                "The Company likes to arrive with as many cars as it set out with. You would \
                 need a burning reason.",
            );
        }
        if !job.has(Item::Crowbar) {
            return Err(
                "Fingers will not move the coupling pin, nor will anything dainty. You need the \
                 crowbar. `find crowbar` tells you if you have seen it.",
            );
        }
        job.reply.say(job.telling.of(Episode::Fire, PARTINGS));
        Ok(JobOutcome::taking(10).and(Change::Uncouple))
    }

    /// Once it is uncoupled, it is not there to be asked.
    fn done(&self) -> bool {
        false
    }

    fn describe(&self, _: bool) -> &'static str {
        if self.ablaze {
            "The brakes have jammed, and smoke is pouring up between the wicker chairs. Flames \
             are admiring themselves in the glass. Only the coupling joins all this to the train."
        } else {
            "The tail of the train, all glass and wicker chairs, with a telescope for looking at \
             the dark. The coupling clanks in the doorway."
        }
    }

    fn tools(&self) -> &'static [Item] {
        &[Item::Crowbar]
    }

    fn jolt(&mut self) {
        self.ablaze = true;
    }
}
