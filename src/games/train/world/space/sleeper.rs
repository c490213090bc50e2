//! The sleeping car, which is the scene of the crime.

use serde::{Deserialize, Serialize};

use crate::games::train::case::Clue;
use crate::games::train::world::prop::prop;
use crate::games::train::world::{Episode, JobContext, JobOutcome, JobResult, Prop, Role, Space};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sleeper {
    searched: bool,
}

const PROPS: &[Prop] = &[
    prop("compartment", "countess's scene crime room floor", "A thief has been through it in the dark, and in a hurry. It would repay a `search`.")
        .with(Role::Special),
    prop("berth", "bed bunk pillows pillow", "Nine pillows. There is room underneath for things to roll, should you `search`.")
        .with(Role::Special),
    prop("jewel case", "empty box velvet", "Blue velvet, with a dent the size of a pigeon's egg. The Countess was the first to look inside.")
        .with(Role::Special),
    prop("hatboxes", "hatbox hat hats boxes", "Fourteen. She is only going for the weekend.")
        .with(Role::Special),
];

const RUMMAGES: [&str; 3] = [
    "You go through fourteen hatboxes and find fourteen hats. Then you look under the berth.",
    "You search the compartment, and the Countess tells you when you are getting impertinent. \
     At \"How dare you\", your hand closes on something with corners.",
    "You get down on all fours, as detectives do, and the Countess puts her feet up on you. \
     From there you can see under the berth.",
];

impl Space for Sleeper {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        if self.searched {
            return Err("The clock was all there was. See your `notebook`.");
        }
        if !job.lit {
            return Err(
                "\"Nobody else is groping about in here tonight,\" says the Countess, \"with a \
                 lamp or without.\" The lights come first, then, and the fuse box is under your \
                 pantry.",
            );
        }
        self.searched = true;
        let Some(case) = job.case else {
            job.reply.say(job.telling.of(Episode::Search, RUMMAGES));
            job.reply.gap();
            return Ok(JobOutcome::taking(10));
        };
        job.reply.say(format_args!(
            "You go through fourteen hatboxes and find fourteen hats. But under the berth lies \
             a travelling clock, swept off the jewel case by the thief's sleeve. It stopped at {}.",
            case.time_of(case.scene)
        ));
        job.reply.gap();
        job.reply.say("So that is when. The driver's log would say where the train was just then.");
        job.notebook.add(Clue::Clock, job.reply);
        Ok(JobOutcome::taking(10))
    }

    fn done(&self) -> bool {
        self.searched
    }

    fn settle(&mut self) {
        self.searched = true;
    }

    fn describe(&self, lit: bool) -> &'static str {
        if lit {
            "The lights shine on the Countess's compartment: a tumbled berth, a landslide of \
             hatboxes and an empty jewel case."
        } else {
            "The thief drew the fuse, and this car is as dark as a boot. You find the Countess's \
             compartment by falling over her hatboxes."
        }
    }

    fn props(&self) -> &'static [Prop] {
        PROPS
    }

    fn air(&self) -> (&'static str, &'static str) {
        ("The Countess is breathing in a marked manner.", "Violets and smelling salts.")
    }
}
