//! The saloon, where a parrot has the key.

use serde::{Deserialize, Serialize};

use crate::games::train::case::Hideout;
use crate::games::train::world::prop::prop;
use crate::games::train::world::{Item, JobContext, JobOutcome, JobResult, Prop, Role, Space};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saloon {
    fed: bool,
}

const PROPS: &[Prop] = &[
    prop(
        "aspidistra",
        "plant tub pot earth soil",
        "It has lived for eleven years on soda water and cigar ends.",
    )
    .with(Role::Hideout(Hideout::Aspidistra)),
    prop(
        "armchairs",
        "armchair chair chairs plush seat",
        "So deep that a bishop was once carried two stops too far in one.",
    ),
    prop(
        "portrait",
        "painting picture count late",
        "The late Count, who built this railway to get away from the Countess. She has a free pass.",
    ),
    prop("newspaper", "paper news", "It is Tuesday's. The Major has nearly talked it round."),
    prop(
        "perch",
        "brass stand cage crumbs",
        "The parrot's freehold. The crumbs beneath it are all of water biscuit.",
    ),
];

impl Space for Saloon {
    fn special(&mut self, mut job: JobContext<'_>) -> JobResult {
        if self.fed {
            return Err("The parrot has dined, and no longer knows you.");
        }
        match (job.has(Item::Biscuit), job.obstructed) {
            (false, false) => Err("The parrot takes only biscuits, from the dining car."),
            (false, true) => {
                Err("The parrot will let go of the key for a biscuit, and for nothing else. They \
                 keep biscuits in the dining car.")
            }
            (true, _) => Ok(()),
        }?;
        self.fed = true;
        job.items.use_up(Item::Biscuit);
        if !job.obstructed {
            job.reply
                .say("The parrot eats the biscuit. \"This will not affect my evidence,\" it says.");
            return Ok(JobOutcome::taking(1));
        }
        job.reply.say(
            "The parrot looks at the biscuit, and at the key, and at how many feet it can spare. \
             After long thought the key hits the carpet. \"Hold this, Polly,\" it says, in a \
             whisper that might be anybody's.",
        );
        if job.case.is_some() {
            job.receive(Item::Key);
        }
        Ok(JobOutcome::taking(5))
    }

    fn done(&self) -> bool {
        self.fed
    }

    fn describe(&self, _: bool) -> &'static str {
        "Plush armchairs sit about under a portrait of the late Count. An aspidistra in a tub has \
         the best corner, and a brass perch the next best."
    }

    fn props(&self) -> &'static [Prop] {
        PROPS
    }

    fn air(&self) -> (&'static str, &'static str) {
        ("People are not talking about it, loudly.", "Tobacco, with a top note of parrot.")
    }

    fn tools(&self) -> &'static [Item] {
        &[Item::Biscuit]
    }
}
