//! The crawlway under the floor, where the lights are mended.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crawlway {
    mended: bool,
}

pub const AIR: (&str, &str) =
    ("The wheels say \"lose your job, lose your job\".", "Grease, most of it now yours.");

pub const PROPS: &[Prop] = &[
    prop(
        "fuse box",
        "fuse fusebox fuses terminals lights light",
        "One fuse to each car. To `mend` one takes fuse wire, and a lamp to see by.",
    )
    .with(Role::Special),
    prop(
        "dynamo",
        "generator",
        "It hums away, blameless. All that it makes goes through the fuse box.",
    )
    .with(Role::Special),
    prop(
        "plank",
        "planks gangway",
        "Ten inches wide. It runs forward to just behind the tender, under whatever car is there.",
    ),
    prop(
        "rails",
        "rail track sleepers wheels wheel axle sparks",
        "Very near, very fast, and best not thought about.",
    ),
    prop(
        "trapdoor",
        "trap hatch",
        "It leads `up` to the pantry, and has never looked so inviting.",
    )
    .with(Role::Passage(Way::Up)),
];

impl Space for Crawlway {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        match (self.mended, job.has(Item::Lamp), job.has(Item::Wire)) {
            (true, ..) => Err("The lights are on. Leave well alone."),
            (_, false, false) => Err(
                "You need fuse wire, and a lamp to see by. Both are somewhere in the cars above.",
            ),
            (_, false, true) => {
                Err("You have the wire, but these are no terminals to find by touch. Bring a lamp.")
            }
            (_, true, false) => {
                Err("The lamp shows a gap where the fuse should be. Bring fuse wire.")
            }
            (_, true, true) => Ok(()),
        }?;
        job.reply.say(
            "With the lamp in your teeth you wind the wire round the terminals. There is a blue \
             flash, and from the sleeping car a distant \"And about time.\" The lights are on, \
             and you will not need the lamp again.",
        );
        self.mended = true;
        job.items.use_up(Item::Wire);
        Ok(JobOutcome::taking(10))
    }

    fn done(&self) -> bool {
        self.mended
    }

    fn settle(&mut self) {
        self.mended = true;
    }

    fn describe(&self, lit: bool) -> &'static str {
        if lit {
            "You lie on a plank that runs the length of the train, a foot above the rails. Beside \
             the trapdoor the dynamo hums, and the fuse box is a credit to you."
        } else {
            "You lie on a plank that runs the length of the train, a foot above the rails. Beside \
             the trapdoor the dynamo hums, and the fuse box hangs open, one fuse short."
        }
    }

    fn tools(&self) -> &'static [Item] {
        &[Item::Lamp, Item::Wire]
    }
}
