//! The dining car, where the bell brings a biscuit.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diner {
    served: bool,
}

pub const AIR: (&str, &str) =
    ("Forty forks shiver in time with the rails.", "The ghost of a turbot.");

pub const PROPS: &[Prop] = &[
    prop("bell", "silver service", "Nothing is served in this car until you `ring` it.")
        .with(Role::Special),
    prop(
        "order book",
        "orders steward's bills",
        "The steward forgets nothing, and charges for it.",
    )
    .with(Role::Orders),
    prop(
        "tank",
        "lobster claws water aquarium",
        "One lobster, unordered since Easter. It has come to think of itself as staff.",
    )
    .with(Role::Hideout(Hideout::Tank)),
    prop(
        "tables",
        "table linen cloth breakfast chair chairs cutlery",
        "Laid for a breakfast that one passenger does not deserve.",
    ),
    prop(
        "sideboard",
        "mahogany",
        "Mahogany, locked, and full of biscuits. The steward answers only to the bell.",
    ),
    prop("timetable", "", "The Professor has shown in the margin that this train is impossible."),
    prop("cards", "patience pack", "Fifty-two, at least."),
    prop("glass", "", "One more polish and it will be gone altogether."),
    prop("menu", "", "\"Lobster, if he agrees. After midnight: water biscuit. Kindly ring.\""),
];

impl Space for Diner {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        if self.served {
            return Err("\"One has had one's biscuit,\" says the steward.");
        }
        job.reply.say(
            "The steward, who is standing next to you, withdraws so as to be able to arrive. He \
             returns with a silver dome and lifts it on one water biscuit.",
        );
        self.served = true;
        Ok(JobOutcome::taking(5).giving(Item::Biscuit))
    }

    fn done(&self) -> bool {
        self.served
    }

    fn describe(&self, _: bool) -> &'static str {
        "The tables are laid for breakfast, and a lobster watches them from its tank. On the \
         sideboard are a menu, a silver bell and the steward's order book."
    }
}
