//! The cab, where the train is stopped to take on the mail van.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cab {
    braked: bool,
}

pub const AIR: (&str, &str) = ("WHAT?", "Hot oil and hotter driver.");

pub const PROPS: &[Prop] = &[
    prop(
        "brake",
        "brakes red handle lever",
        "Red, and as long as your leg. You could `pull` it, with the driver's leave.",
    )
    .with(Role::Special),
    prop(
        "gauges",
        "gauge dials needles brass",
        "Every needle is in the red. The driver says that is how you know they work.",
    ),
    prop("whistle", "cord", "Every boy's dream. The driver sees you looking, and shakes his head."),
    prop(
        "pipes",
        "pipe boiler steam fire firebox heat",
        "Some are hot, and the rest are very hot.",
    ),
];

const ARRIVALS: [&str; 3] = [
    "\"Gently,\" he says, too late. The Meridian Express arrives at Orlo Junction like a \
     sideboard falling downstairs.",
    "You have wanted to do this for nineteen years, and it shows. The engine stops at Orlo \
     Junction, and the other cars join it there one at a time.",
    "You pull. There is a noise like a giant sitting on an organ, and everything that was at \
     the back of the train comes forward to see why. It is Orlo Junction.",
];

impl Space for Cab {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        if self.braked {
            return Err("\"Once,\" says the driver, \"was plenty.\"");
        }
        if job.obstructed && !job.has(Item::Letter) {
            return Err(
                "The driver lifts your hand off the brake. \"I stop for signals, avalanches and \
                 the owner. Bring me a letter from the Countess.\"",
            );
        }
        let leave = match job.obstructed {
            true => "reads the letter, takes off his cap to it,",
            false => "sighs, looks at his watch as at a dying friend,",
        };
        let arrival = job.telling.of(Episode::Junction, ARRIVALS);
        job.reply.say(format_args!("The driver {leave} and nods at the brake. {arrival}"));
        self.braked = true;
        job.items.use_up(Item::Letter);
        Ok(JobOutcome::taking(15).and(Change::Couple))
    }

    fn done(&self) -> bool {
        self.braked
    }

    fn describe(&self, _: bool) -> &'static str {
        "All pipes and gauges. The driver's log hangs beside the whistle, and out of the floor \
         grows a great red brake."
    }

    fn tools(&self) -> &'static [Item] {
        &[Item::Letter]
    }
}
