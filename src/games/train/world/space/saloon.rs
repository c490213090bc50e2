//! The saloon, where a parrot has the key.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saloon {
    fed: bool,
}

pub const AIR: (&str, &str) =
    ("People are not talking about it, loudly.", "Tobacco, with a top note of parrot.");

pub const PROPS: &[Prop] = &[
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
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        if self.fed {
            return Err("The parrot has dined, and no longer knows you.");
        }
        if !job.has(Item::Biscuit) {
            return Err(match job.obstructed {
                true => {
                    "The parrot will let go of the key for a biscuit, and for nothing else. They \
                     keep biscuits in the dining car."
                }
                false => "The parrot takes only biscuits, from the dining car.",
            });
        }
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
        Ok(JobOutcome::taking(5))
    }

    fn done(&self) -> bool {
        self.fed
    }

    fn describe(&self, _: bool) -> &'static str {
        "Plush armchairs sit about under a portrait of the late Count. An aspidistra in a tub has \
         the best corner, and a brass perch the next best."
    }

    fn tools(&self) -> &'static [Item] {
        &[Item::Biscuit]
    }
}
