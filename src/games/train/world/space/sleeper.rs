//! The sleeping car, which is the scene of the crime.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sleeper {
    searched: bool,
}

pub const AIR: (&str, &str) =
    ("The Countess is breathing in a marked manner.", "Violets and smelling salts.");

pub const PROPS: &[Prop] = &[
    prop("compartment", "countess's scene crime room floor", "A thief has been through it in the dark, and in a hurry. It would repay a `search`.")
        .with(Role::Special),
    prop("berth", "bed bunk pillows pillow", "Nine pillows. There is room underneath for things to roll, should you `search`.")
        .with(Role::Special),
    prop("jewel case", "empty box velvet", "Blue velvet, with a dent the size of a pigeon's egg. The Countess was the first to look inside.")
        .with(Role::Special),
    prop("hatboxes", "hatbox hat hats boxes", "Fourteen. She is only going for the weekend.")
        .with(Role::Special),
];

impl Space for Sleeper {
    /// What the search turns up is for the rules of the case to say.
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
}
