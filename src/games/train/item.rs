//! The things that can be carried, and where each of them is.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::place::Place;
use super::rule;
use crate::engine::Reply;

pub const SATCHEL_SIZE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Lamp,
    Wire,
    Cocoa,
    Biscuit,
    Key,
    Letter,
    Crowbar,
    Tongs,
    Shovel,
}

pub struct Label {
    pub name: &'static str,
    /// The other words that it answers to.
    pub words: &'static str,
    /// As it stands in a list.
    pub listed: &'static str,
    pub look: &'static str,
    /// What to say when it is used in the wrong way.
    pub nudge: &'static str,
}

impl Item {
    pub const ALL: [Self; 9] = [
        Self::Lamp,
        Self::Wire,
        Self::Cocoa,
        Self::Biscuit,
        Self::Key,
        Self::Letter,
        Self::Crowbar,
        Self::Tongs,
        Self::Shovel,
    ];

    pub fn label(self) -> Label {
        match self {
            Self::Lamp => Label {
                name: "lamp",
                words: "lantern torch",
                listed: "a hand lamp",
                look: "Company issue, already lit. It throws enough light for one small job.",
                nudge: "The lamp is lit, and needs only carrying to where there is a repair to do.",
            },
            Self::Wire => Label {
                name: "fuse wire",
                words: "card",
                listed: "a card of fuse wire",
                look: "Fifteen amps, wound on a card. Enough for one fuse.",
                nudge: "The wire belongs in the fuse box, in the crawlway under the pantry.",
            },
            Self::Cocoa => Label {
                name: "cocoa",
                words: "flask hot chocolate drink",
                listed: "a flask of cocoa",
                look: "Hot, sweet and thick enough to calm the aristocracy.",
                nudge: "Keep the cocoa for somebody who has had a shock.",
            },
            Self::Biscuit => Label {
                name: "biscuit",
                words: "water cracker cookie food",
                listed: "a water biscuit",
                look: "Dry, pale and joyless. It would take a beak to enjoy it.",
                nudge: "Keep the biscuit for somebody with a beak.",
            },
            Self::Key => Label {
                name: "key",
                words: "van brass keys",
                listed: "the van key",
                look: "Brass, stamped LUGGAGE, and slightly chewed.",
                nudge: "The key fits the door of the luggage van, at the front of the corridor.",
            },
            Self::Letter => Label {
                name: "letter",
                words: "authority",
                listed: "the Countess's letter",
                look: "\"Driver: stop at Orlo Junction and take on the mail van. My porter \
                    requires its wireless. My late husband owned this railway, and I have not \
                    sold it. Zelenka.\"",
                nudge: "The letter is meant for the driver, in the cab.",
            },
            Self::Crowbar => Label {
                name: "crowbar",
                words: "crow iron jemmy tool",
                listed: "a crowbar",
                look: "A yard of iron. It wins most arguments with nails and coupling pins.",
                nudge: "Keep the crowbar for nails and coupling pins. The Company docks your pay \
                    for anything else.",
            },
            Self::Tongs => Label {
                name: "tongs",
                words: "pair long ice tool",
                listed: "a pair of tongs",
                look: "Long silver ice tongs, for reaching where you would not put a hand.",
                nudge: "The tongs are for fishing things out of water, but only the right water.",
            },
            Self::Shovel => Label {
                name: "shovel",
                words: "spare spade tool",
                listed: "a shovel",
                look: "Worn bright by coal. The fireman also fries eggs on it.",
                nudge: "The shovel is for digging, but only in the right place.",
            },
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.label().name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spot {
    Satchel,
    #[serde(untagged)]
    At(Place),
}

/// An item that is left out has yet to appear, or has been used up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Items(BTreeMap<Item, Spot>);

impl Items {
    pub fn spot(&self, item: Item) -> Option<Spot> {
        self.0.get(&item).copied()
    }

    pub fn all_in(&self, spot: Spot) -> Vec<Item> {
        Item::ALL.into_iter().filter(|item| self.spot(*item) == Some(spot)).collect()
    }

    pub fn carried(&self, item: Item) -> bool {
        self.spot(item) == Some(Spot::Satchel)
    }

    /// What lies at your feet can be used without first making room for it.
    pub fn at_hand(&self, item: Item, here: Place) -> bool {
        self.carried(item) || self.spot(item) == Some(Spot::At(here))
    }

    pub fn satchel_is_full(&self) -> bool {
        self.all_in(Spot::Satchel).len() >= SATCHEL_SIZE
    }

    pub fn put(&mut self, item: Item, spot: Spot) {
        self.0.insert(item, spot);
    }

    pub fn use_up(&mut self, item: Item) {
        self.0.remove(&item);
    }

    /// Brings a new item into play: into the satchel if it fits.
    pub fn receive(&mut self, item: Item, here: Place, reply: &mut Reply) {
        reply.gap();
        if self.satchel_is_full() {
            reply.fire(rule::BAG_FULL);
            reply.say(format_args!(
                "Your satchel is full, so you set the {item} down here. `drop` something to make \
                 room, then `take {item}`."
            ));
            self.put(item, Spot::At(here));
        } else {
            reply.say(format_args!("You put the {item} in your satchel."));
            self.put(item, Spot::Satchel);
        }
    }
}
