//! The things that can be carried, and where each of them is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Place;

pub const SATCHEL_SIZE: usize = 3;

table! {
    pub enum Item;

    /// The id that commands and saves call it by, and the other words that it answers to.
    pub fn names(self) -> (&'static str, &'static str) {
        Lamp => ("lamp", "lantern torch"),
        Wire => ("fuse wire", "card"),
        Cocoa => ("cocoa", "flask hot chocolate drink"),
        Biscuit => ("biscuit", "water cracker cookie food"),
        Key => ("key", "van brass keys"),
        Letter => ("letter", "authority"),
        Crowbar => ("crowbar", "crow iron jemmy tool"),
        Tongs => ("tongs", "pair long ice tool"),
        Shovel => ("shovel", "spare spade tool"),
        // The rest are for the errands of the full case.
        Gong => ("gong", "dinner brass"),
        Siphon => ("siphon", "soda syphon"),
        Bill => ("bill", "bar account"),
        Lemon => ("lemon", "fruit"),
        Oil => ("oil can", "oilcan"),
        Lozenges => ("lozenges", "lozenge pastilles sweets"),
        Honey => ("honey", "pot jar spoon"),
        Corkscrew => ("corkscrew", "screw"),
        Sovereign => ("sovereign", "gold coin money tip"),
        Brandy => ("brandy", "cognac spirits flask"),
        Hairpin => ("hairpin", "pin"),
        Mirror => ("mirror", "looking"),
        Sand => ("sand", "fire bucket grit"),
        Salt => ("salt", "cellar shaker"),
        Beer => ("beer", "bottle ale pilsner"),
        Magnifier => ("magnifier", "magnifying glass lens"),
        OperaGlasses => ("opera glasses", "binoculars lens"),
        Petticoat => ("petticoat", "red flannel flag"),
        Hanger => ("coat hanger", "coathanger"),
        Fork => ("toasting fork", "prongs"),
        Bun => ("bun", "currant roll"),
        Umbrella => ("umbrella", "brolly"),
        Kipper => ("kipper", "fish herring"),
        Wool => ("wool", "ball yarn"),
    }
}

impl Item {
    pub const CLASSIC: [Self; 9] = *Self::ALL.first_chunk().unwrap();
}

display_as!(Item, |item| item.names().0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spot {
    Satchel,
    #[serde(untagged)]
    At(Place),
}

/// An item with no spot has yet to appear, or has been used up. A save leaves it out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Item, Spot>", into = "BTreeMap<Item, Spot>")]
pub struct Items([Option<Spot>; Item::ALL.len()]);

impl Items {
    pub fn spot(&self, item: Item) -> Option<Spot> {
        self.0[item as usize]
    }

    /// In the order of [`Item::ALL`].
    pub fn in_play(&self) -> impl Iterator<Item = Item> {
        Item::ALL.into_iter().filter(|item| self.spot(*item).is_some())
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
        self.0.iter().filter(|spot| **spot == Some(Spot::Satchel)).count() >= SATCHEL_SIZE
    }

    pub fn put(&mut self, item: Item, spot: Spot) {
        self.0[item as usize] = Some(spot);
    }

    pub fn use_up(&mut self, item: Item) {
        self.0[item as usize] = None;
    }
}

impl Default for Items {
    fn default() -> Self {
        Self([None; _])
    }
}

impl From<BTreeMap<Item, Spot>> for Items {
    fn from(spots: BTreeMap<Item, Spot>) -> Self {
        Self(Item::ALL.map(|item| spots.get(&item).copied()))
    }
}

impl From<Items> for BTreeMap<Item, Spot> {
    fn from(items: Items) -> Self {
        Item::ALL.into_iter().filter_map(|item| Some((item, items.spot(item)?))).collect()
    }
}
