//! The tender, where a turn at the fire earns a shovel.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tender {
    stoked: bool,
}

pub const AIR: (&str, &str) = ("Scrape, swing, clang. Scrape, swing, clang.", "Sulphur and onion.");

pub const PROPS: &[Prop] = &[
    prop(
        "coal",
        "hill heap slope",
        "Six tons. Anything at all could be under it, and would be black.",
    )
    .with(Role::Hideout(Hideout::Coal)),
    prop(
        "firebox",
        "fire furnace glare",
        "It eats a ton an hour. The fireman would be glad to see you `stoke` it.",
    )
    .with(Role::Special),
    prop("onion", "", "The fireman's supper, and the cleanest thing here."),
];

impl Space for Tender {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        if self.stoked {
            return Err("Any more, and you will only reach the frontier sooner.");
        }
        job.reply.say(
            "You feed the fire while the fireman eats an onion and criticises. \"Keep the \
             spare shovel,\" he says at the end. \"You need the practice.\"",
        );
        self.stoked = true;
        Ok(JobOutcome::taking(6).giving(Item::Shovel))
    }

    fn done(&self) -> bool {
        self.stoked
    }

    fn describe(&self, _: bool) -> &'static str {
        "You are on a hill of coal that slides away towards the glare of the firebox. Your white \
         gloves are a thing of the past."
    }
}
