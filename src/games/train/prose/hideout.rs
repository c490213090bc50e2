//! What comes of searching each hiding place.

use crate::games::train::case::Hideout;

pub struct HideoutText {
    /// Why it is not to be searched on a whim.
    pub daunting: &'static str,
    pub lacking: &'static str,
    pub found: &'static str,
}

impl Hideout {
    pub fn text(self) -> HideoutText {
        match self {
            Self::Tank => HideoutText {
                daunting: "The lobster raises both claws.",
                lacking: "Something is wedged under the lobster, who would love you to try it \
                    bare-handed. You need tongs.",
                found: "You engage the lobster with the tongs. It fences well, but it has never \
                    worked nights, and at last you draw an oilskin packet from under it.",
            },
            Self::Aspidistra => HideoutText {
                daunting: "The aspidistra has been a long time in that tub, and has tenure.",
                lacking: "The earth has been rammed down hard. You need a shovel, and the fireman \
                    has two.",
                found: "You dig up the aspidistra before a hushed saloon. Beneath eleven years \
                    of cigar ends lies an oilskin packet.",
            },
            Self::Crate => HideoutText {
                daunting: "The crate was nailed shut for the good of everybody.",
                lacking: "Something has been posted between the slats, and the lid is nailed \
                    down. You need a crowbar.",
                found: "The lid comes up with a shriek, and so does the smell. Between two \
                    cheeses, where no customs officer would linger, lies an oilskin packet.",
            },
            Self::Cistern => HideoutText {
                daunting: "The cistern is deep, black and very nearly ice.",
                lacking: "Something bobs in the cistern, a foot beyond your fingers. You need tongs.",
                found: "Flat on your stomach at sixty miles an hour, you fish with the tongs. \
                    The third cast lands an oilskin packet.",
            },
            Self::Coal => HideoutText {
                daunting: "There are six tons of coal, all alike.",
                lacking: "Six tons is too much for bare hands. You need a shovel, and the fireman \
                    has two.",
                found: "You dig at the back, where the fireman would not have come before \
                    morning. The shovel turns up an oilskin packet.",
            },
        }
    }
}
