//! The roof, which leads to the engine and has a view of the line.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roof {
    surveyed: bool,
    /// The train has made its stop, so the view has changed.
    past_junction: bool,
}

pub const AIR: (&str, &str) = ("Wind, and your own teeth.", "Your nose resigned some time ago.");

pub const PROPS: &[Prop] = &[
    prop(
        "line",
        "track rails ahead horizon",
        "It winds up towards the pass. Hold on to something, and you could `survey` it.",
    )
    .with(Role::Special),
    prop(
        "cistern",
        "water tank lid",
        "It feeds the washbasins, and is deeper than your arm is long.",
    )
    .with(Role::Hideout(Hideout::Cistern)),
    prop(
        "catwalk",
        "walkway ice icy",
        "Designed by somebody who had seen a cat, but never been one.",
    ),
    prop("wind", "", "It has come straight from Russia, and wants your cap."),
    prop("smoke", "soot", "It streams back from the funnel, by way of your face."),
    prop("hatch", "ladder skylight", "It leads `down` to the luggage van.")
        .with(Role::Passage(Way::Down)),
];

impl Space for Roof {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        job.reply.say(if self.past_junction {
            "You stand up into the wind. Far behind, something is burning merrily. Far ahead \
             are the lamps of the frontier. The mail van has no hatch on top, but you recall \
             that they all have one in the floor."
        } else {
            "You stand up into the wind. Many bends ahead are the lamps of Orlo Junction, and in \
             its siding a mail van with a wireless aerial. The Express does not stop there, \
             unless somebody pulls the brake in the cab."
        });
        self.surveyed = true;
        Ok(JobOutcome::taking(2))
    }

    fn done(&self) -> bool {
        self.surveyed
    }

    fn describe(&self, _: bool) -> &'static str {
        if self.past_junction {
            "Stars, smoke and a wind like a razor. An icy catwalk leads from the hatch, past the \
             water cistern and over the blank top of the mail van, towards the engine. You can \
             see miles of the line from here."
        } else {
            "Stars, smoke and a wind like a razor. An icy catwalk leads from the hatch, past the \
             water cistern, towards the engine. You can see miles of the line from here."
        }
    }

    fn jolt(&mut self) {
        self.past_junction = true;
    }
}
