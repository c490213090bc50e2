//! What is said of the things that can be carried.

use crate::games::train::world::Item;

pub struct ItemText {
    /// As it stands in a list.
    pub listed: &'static str,
    pub look: &'static str,
    /// What to say when it is used in the wrong way.
    pub nudge: &'static str,
}

impl Item {
    pub fn text(self) -> ItemText {
        match self {
            Self::Lamp => ItemText {
                listed: "a hand lamp",
                look: "Company issue, already lit. It throws enough light for one small job.",
                nudge: "The lamp is lit, and needs only carrying to where there is a repair to do.",
            },
            Self::Wire => ItemText {
                listed: "a card of fuse wire",
                look: "Fifteen amps, wound on a card. Enough for one fuse.",
                nudge: "The wire belongs in the fuse box, in the crawlway under the pantry.",
            },
            Self::Cocoa => ItemText {
                listed: "a flask of cocoa",
                look: "Hot, sweet and thick enough to calm the aristocracy.",
                nudge: "Keep the cocoa for somebody who has had a shock.",
            },
            Self::Biscuit => ItemText {
                listed: "a water biscuit",
                look: "Dry, pale and joyless. It would take a beak to enjoy it.",
                nudge: "Keep the biscuit for somebody with a beak.",
            },
            Self::Key => ItemText {
                listed: "the van key",
                look: "Brass, stamped LUGGAGE, and slightly chewed.",
                nudge: "The key fits the door of the luggage van, at the front of the corridor.",
            },
            Self::Letter => ItemText {
                listed: "the Countess's letter",
                look: "\"Driver: stop at Orlo Junction and take on the mail van. My porter \
                    requires its wireless. My late husband owned this railway, and I have not \
                    sold it. Zelenka.\"",
                nudge: "The letter is meant for the driver, in the cab.",
            },
            Self::Crowbar => ItemText {
                listed: "a crowbar",
                look: "A yard of iron. It wins most arguments with nails and coupling pins.",
                nudge: "Keep the crowbar for nails and coupling pins. The Company docks your pay \
                    for anything else.",
            },
            Self::Tongs => ItemText {
                listed: "a pair of tongs",
                look: "Long silver ice tongs, for reaching where you would not put a hand.",
                nudge: "The tongs are for fishing things out of water, but only the right water.",
            },
            Self::Shovel => ItemText {
                listed: "a shovel",
                look: "Worn bright by coal. The fireman also fries eggs on it.",
                nudge: "The shovel is for digging, but only in the right place.",
            },
            Self::Gong => ItemText {
                listed: "a dinner gong",
                look: "It has summoned people to the turbot from two countries away.",
                nudge: "Keep the gong for somebody who is very sound asleep.",
            },
            Self::Siphon => ItemText {
                listed: "a soda siphon",
                look: "Full, cold, and accurate up to six feet.",
                nudge: "Keep the siphon for somebody who needs a cold bath.",
            },
            Self::Bill => ItemText {
                listed: "a bar bill",
                look: "It is made out to bearer. You look at the total, and have to hold on to \
                    something.",
                nudge: "The bill would give anybody a fright. Keep it for somebody who needs \
                    one.",
            },
            Self::Lemon => ItemText {
                listed: "a lemon",
                look: "Small, hard and embittered.",
                nudge: "The lemon would stop anything, even hiccups.",
            },
            Self::Oil => ItemText {
                listed: "an oil can",
                look: "It has a long nose, for poking into hinges and bolts.",
                nudge: "Keep the oil for something that has rusted.",
            },
            Self::Lozenges => ItemText {
                listed: "a tube of lozenges",
                look: "\"Trawlerman's Revenge. For the throat, and for removing varnish.\"",
                nudge: "Keep the lozenges for a throat.",
            },
            Self::Honey => ItemText {
                listed: "a pot of honey",
                look: "With a spoon standing in it, at attention.",
                nudge: "The honey would soothe a throat.",
            },
            Self::Corkscrew => ItemText {
                listed: "a corkscrew",
                look: "Worn to the shape of one man's hand. It is engraved ANATOLE.",
                nudge: "The steward is not himself without the corkscrew.",
            },
            Self::Sovereign => ItemText {
                listed: "a gold sovereign",
                look: "So that is what they look like.",
                nudge: "Keep the sovereign for somebody who knows how to receive one.",
            },
            Self::Brandy => ItemText {
                listed: "a flask of brandy",
                look: "It is labelled FIRST AID, and has been needed a good deal.",
                nudge: "Keep the brandy for somebody who has had a shock.",
            },
            Self::Hairpin => ItemText {
                listed: "a hairpin",
                look: "Thin, bright steel. At a guess, about fifteen amps.",
                nudge: "The hairpin might do for a fuse, in the crawlway under the pantry.",
            },
            Self::Mirror => ItemText {
                listed: "a shaving mirror",
                look: "There is a porter in it. Somebody vainer would get more out of this.",
                nudge: "Keep the mirror for somebody with feathers to admire.",
            },
            Self::Sand => ItemText {
                listed: "a bucket of sand",
                look: "It says FIRE, and contains sand and eleven cigar ends.",
                nudge: "The sand would give a grip on something slippery.",
            },
            Self::Salt => ItemText {
                listed: "a salt cellar",
                look: "The large size, for the soup.",
                nudge: "The salt would melt ice, given time.",
            },
            Self::Beer => ItemText {
                listed: "a bottle of beer",
                look: "So cold that it has broken out in a sweat.",
                nudge: "Keep the beer for somebody who works for a living.",
            },
            Self::Magnifier => ItemText {
                listed: "a magnifier",
                look: "You look through it, and feel at once that you are getting somewhere.",
                nudge: "Keep the magnifier for small print.",
            },
            Self::OperaGlasses => ItemText {
                listed: "a pair of opera glasses",
                look: "Mother-of-pearl. They have seen some very small things made a great deal \
                    of.",
                nudge: "The opera glasses would make small writing larger.",
            },
            Self::Petticoat => ItemText {
                listed: "a red flannel petticoat",
                look: "Nobody has claimed it, and nobody is going to. It is as red as a signal.",
                nudge: "Any driver would stop for a thing as red as the petticoat.",
            },
            Self::Hanger => ItemText {
                listed: "a coat hanger",
                look: "Wire, with a hook. If you hold it up it hums a little, in German.",
                nudge: "The coat hanger would make an aerial, for a wireless that had lost one.",
            },
            Self::Fork => ItemText {
                listed: "a toasting fork",
                look: "Brass, a yard long, and good at picking things up.",
                nudge: "The toasting fork would make an aerial, for a wireless that had lost \
                    one.",
            },
            Self::Bun => ItemText {
                listed: "a railway bun",
                look: "It has been to Constantinople and back four times. A goose might eat it.",
                nudge: "Keep the bun for something that hisses.",
            },
            Self::Umbrella => ItemText {
                listed: "an umbrella",
                look: "It opens very suddenly, to the size of an eagle.",
                nudge: "Keep the umbrella for something that needs a fright, and has wings.",
            },
            Self::Kipper => ItemText {
                listed: "a kipper",
                look: "A herring, and undeniably red. All the same, somebody may want it.",
                nudge: "Keep the kipper for somebody with whiskers, and four legs.",
            },
            Self::Wool => ItemText {
                listed: "a ball of wool",
                look: "Pink, and rolls beautifully.",
                nudge: "Keep the wool for somebody with whiskers, and four legs.",
            },
        }
    }
}
