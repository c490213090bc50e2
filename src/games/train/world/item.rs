//! The things that can be carried, and where each of them is.

use std::collections::BTreeMap;
use std::fmt;

use parlour::Reply;
use serde::{Deserialize, Serialize};

use super::Place;
use crate::games::train::rule;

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
    // The rest are for the errands of the full case.
    Gong,
    Siphon,
    Bill,
    Lemon,
    Oil,
    Lozenges,
    Honey,
    Corkscrew,
    Sovereign,
    Brandy,
    Hairpin,
    Mirror,
    Sand,
    Salt,
    Beer,
    Magnifier,
    OperaGlasses,
    Petticoat,
    Hanger,
    Fork,
    Bun,
    Umbrella,
    Kipper,
    Wool,
}

impl Item {
    #[rustfmt::skip]
    pub const ALL: [Self; 33] = [
        Self::Lamp, Self::Wire, Self::Cocoa, Self::Biscuit, Self::Key, Self::Letter,
        Self::Crowbar, Self::Tongs, Self::Shovel, Self::Gong, Self::Siphon, Self::Bill,
        Self::Lemon, Self::Oil, Self::Lozenges, Self::Honey, Self::Corkscrew, Self::Sovereign,
        Self::Brandy, Self::Hairpin, Self::Mirror, Self::Sand, Self::Salt, Self::Beer,
        Self::Magnifier, Self::OperaGlasses, Self::Petticoat, Self::Hanger, Self::Fork, Self::Bun,
        Self::Umbrella, Self::Kipper, Self::Wool,
    ];

    pub const CLASSIC: [Self; 9] = [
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

    /// The id that commands and saves call it by, and the other words that it answers to.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Lamp => ("lamp", "lantern torch"),
            Self::Wire => ("fuse wire", "card"),
            Self::Cocoa => ("cocoa", "flask hot chocolate drink"),
            Self::Biscuit => ("biscuit", "water cracker cookie food"),
            Self::Key => ("key", "van brass keys"),
            Self::Letter => ("letter", "authority"),
            Self::Crowbar => ("crowbar", "crow iron jemmy tool"),
            Self::Tongs => ("tongs", "pair long ice tool"),
            Self::Shovel => ("shovel", "spare spade tool"),
            Self::Gong => ("gong", "dinner brass"),
            Self::Siphon => ("siphon", "soda syphon"),
            Self::Bill => ("bill", "bar account"),
            Self::Lemon => ("lemon", "fruit"),
            Self::Oil => ("oil can", "oilcan"),
            Self::Lozenges => ("lozenges", "lozenge pastilles sweets"),
            Self::Honey => ("honey", "pot jar spoon"),
            Self::Corkscrew => ("corkscrew", "screw"),
            Self::Sovereign => ("sovereign", "gold coin money tip"),
            Self::Brandy => ("brandy", "cognac spirits flask"),
            Self::Hairpin => ("hairpin", "pin"),
            Self::Mirror => ("mirror", "looking"),
            Self::Sand => ("sand", "fire bucket grit"),
            Self::Salt => ("salt", "cellar shaker"),
            Self::Beer => ("beer", "bottle ale pilsner"),
            Self::Magnifier => ("magnifier", "magnifying glass lens"),
            Self::OperaGlasses => ("opera glasses", "binoculars lens"),
            Self::Petticoat => ("petticoat", "red flannel flag"),
            Self::Hanger => ("coat hanger", "coathanger"),
            Self::Fork => ("toasting fork", "prongs"),
            Self::Bun => ("bun", "currant roll"),
            Self::Umbrella => ("umbrella", "brolly"),
            Self::Kipper => ("kipper", "fish herring"),
            Self::Wool => ("wool", "ball yarn"),
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().0)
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

    /// In the order of [`Item::ALL`].
    pub fn in_play(&self) -> impl Iterator<Item = Item> {
        self.0.keys().copied()
    }

    pub fn all_in(&self, spot: Spot) -> Vec<Item> {
        self.0.iter().filter(|(_, lies)| **lies == spot).map(|(item, _)| *item).collect()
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
