//! The porter's pantry, where the night begins and cocoa is brewed.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pantry {
    brewed: bool,
}

pub const AIR: (&str, &str) = ("The urn mutters to itself.", "Cocoa and boot polish. Home.");

pub const PROPS: &[Prop] = &[
    prop(
        "urn",
        "kettle tap water milk",
        "Always on the boil, like the Major. You can `brew cocoa` with it.",
    )
    .with(Role::Special),
    prop("tin", "cocoa shelf", "Van Hoek's Cocoa: \"For Shock, Grief and Foreign Travel.\"")
        .with(Role::Special),
    prop(
        "stool",
        "seat chair",
        "You have slept on it for nineteen years without once being caught.",
    ),
    prop(
        "hook",
        "empty",
        "The key of the luggage van hung here at supper. Somebody has had the use of it.",
    ),
    prop(
        "notice",
        "sign rules regulations",
        "\"IN CASE OF CRIME. 1. Mend the lights. 2. Give the victim cocoa. 3. Inform the police \
         by wireless. 4. Do not run.\" This train has no wireless.",
    ),
    prop("trapdoor", "trap hatch floor", "It leads `down` to the crawlway, where the fuse box is.")
        .with(Role::Passage(Way::Down)),
];

impl Space for Pantry {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        if self.brewed {
            return Err("You have used the last of the tin.");
        }
        job.reply.say(
            "Three spoons, hot milk, and a slow count of two hundred. Empires have fallen \
             through hurrying cocoa.",
        );
        self.brewed = true;
        Ok(JobOutcome::taking(6).giving(Item::Cocoa))
    }

    fn done(&self) -> bool {
        self.brewed
    }

    fn describe(&self, _: bool) -> &'static str {
        "Your kingdom, six feet by nine: an urn, a cocoa tin, a stool and an empty hook. A notice \
         tells you what to do in case of crime. There is a trapdoor in the floor."
    }
}
