//! The luggage van, where trunks bar the way to the roof.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luggage {
    shifted: bool,
}

pub const AIR: (&str, &str) =
    ("Something in the crate is ripening audibly.", "Cheese. Oh, cheese.");

pub const PROPS: &[Prop] = &[
    prop(
        "trunks",
        "trunk luggage baggage pile heap",
        "The Countess's, all locked and all heavy. It is a porter's lot to `shift` them.",
    )
    .with(Role::Special),
    prop(
        "crate",
        "cheese cheeses lid slats nails box",
        "\"CHEESE. STOW AWAY FROM PASSENGERS.\" It is underlined twice.",
    )
    .with(Role::Hideout(Hideout::Crate)),
    prop("bear", "stuffed label", "It is labelled NOT WANTED ON VOYAGE, and seems to know."),
    prop(
        "ladder",
        "hatch skylight",
        "It goes `up` to the roof, which is the only road to the engine.",
    )
    .with(Role::Passage(Way::Up)),
];

impl Space for Luggage {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        if self.shifted {
            return Err("The ladder is clear, and your back has had enough.");
        }
        job.reply.say(
            "At last, work that you were trained for. You shift eleven trunks, and catch \
             yourself holding out a hand to the bear for a tip. The way `up` is clear.",
        );
        self.shifted = true;
        Ok(JobOutcome::taking(10).and(Change::Lift(Barrier::Trunks)))
    }

    fn done(&self) -> bool {
        self.shifted
    }

    fn settle(&mut self) {
        self.shifted = true;
    }

    fn describe(&self, _: bool) -> &'static str {
        if self.shifted {
            "A stuffed bear stands guard over a crate of cheese. The trunks are stacked as trunks \
             should be, and a ladder rises to a hatch."
        } else {
            "A stuffed bear stands guard over a crate of cheese. Somebody has toppled a heap of \
             trunks against the ladder to the roof."
        }
    }
}
