//! Where the short case and the full one are told differently.

use crate::games::train::world::{Inquiry, Size};

pub struct Wording {
    /// `{time}` is that of the theft.
    pub crime: &'static str,
    /// What to do, after the five rules.
    pub briefing: &'static str,
    /// The commands that `help` has no room for.
    pub more_help: &'static str,
    /// Its description, if the classic's will not do.
    pub pantry: Option<&'static str>,
    pub wins: [&'static str; 3],
    /// What to play next.
    pub sequel: Option<&'static str>,
}

impl Inquiry {
    pub fn wording(&self) -> &'static Wording {
        match self.dealt.size {
            Size::Short => &SHORT,
            Size::Full => &FULL,
        }
    }
}

const SHORT: Wording = Wording {
    crime: "At {time} the lights went out for two minutes. In those two minutes somebody knocked \
        over the Countess Zelenka's clock and pocketed her sapphire, the Blue Bishop. She slept \
        through it, and has only now begun to scream.",
    briefing: "So `talk to` each of them, and find the one fact that each car has to give. Then \
        catch them out, a lie at a time. Thinking is free, and so are `notebook`, `timetable`, \
        `lesson`, `hint` and `help`.",
    more_help: "To try a line on somebody, `show F1 to NAME`.",
    pantry: Some("Your kingdom, six feet by nine: an urn, a cocoa tin, a stool and a notice."),
    wins: [
        "The Blue Bishop is in the second pocket that the police try. The Countess counts it, and \
         tips you a shilling. From the others you get a good deal more, for your poor memory.",
        "At the frontier the police hold the thief upside down, and the Blue Bishop is the fourth \
         thing to fall out. The Countess says that she has always thought highly of you, and asks \
         who you are.",
        "The Blue Bishop is handed over in a sock. At the frontier a sergeant takes the thief, an \
         inspector takes the credit, and you take everybody's bags. They have never felt so light.",
    ],
    sequel: Some("For six passengers, errands and the whole train, `play train --case full`."),
};

const FULL: Wording = Wording {
    crime: "Some time before midnight the lights went out for two minutes, and nobody thought to \
        look at a watch. Now the Countess Zelenka has woken, and is screaming. Her sapphire, the \
        Blue Bishop, has been taken and hidden, somewhere on four hundred tons of train.",
    briefing: "So `talk to` each of them, gather facts, and catch them out, a lie at a time. You \
        must also find when it was done, from the scene and the driver's log, and where the \
        sapphire is, for which the police will want a telegram. Thinking is free, and so are \
        `notebook`, `timetable`, `map`, `lesson`, `hint` and `help`.",
    more_help: "Also `up`, `down`, `map`, `i`, `drop`, `give`, `search`, `note` and `goal`.",
    pantry: None,
    wins: [
        "At the frontier the Countess takes back the Blue Bishop, and says that it has been \
         handled. The Company sends you a letter of thanks, and under separate cover a bill for \
         one observation car.",
        "At the frontier the Countess pins on the Blue Bishop, looks down the platform, and asks \
         if the train was not longer. You say that it is the cold. In the spring the Company gives \
         you a new stool.",
        "The Express reaches the frontier with one thief, one sapphire and the right number of \
         cars, so long as nobody looks at which. The Countess gives you her hand to kiss, and \
         afterwards her luggage.",
    ],
    sequel: None,
};
