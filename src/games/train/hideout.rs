//! The five places where the sapphire may be hidden.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::item::Item;
use super::place::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hideout {
    Tank,
    Aspidistra,
    Crate,
    Cistern,
    Coal,
}

pub struct Cache {
    pub name: &'static str,
    pub place: Place,
    pub tool: Item,
    /// How each of the three known thieves would put it in a message.
    pub riddles: [&'static str; 3],
    /// Why it is not to be searched on a whim.
    pub daunting: &'static str,
    pub lacking: &'static str,
    pub found: &'static str,
}

impl Hideout {
    pub const ALL: [Self; 5] =
        [Self::Tank, Self::Aspidistra, Self::Crate, Self::Cistern, Self::Coal];

    pub fn cache(self) -> Cache {
        match self {
            Self::Tank => Cache {
                name: "tank",
                place: Place::Diner,
                tool: Item::Tongs,
                riddles: [
                    "AUNT IS STAYING WITH A GENTLEMAN IN ARMOUR WHO DREADS HOT WATER",
                    "AUNT HAS A DAMP ROOM AND HER LANDLORD IS ON THE MENU",
                    "AUNT IS WELL GUARDED BY TEN LEGS AND A PAIR OF PINCERS",
                ],
                daunting: "The lobster raises both claws.",
                lacking: "Something is wedged under the lobster, who would love you to try it \
                    bare-handed. You need tongs.",
                found: "You engage the lobster with the tongs. It fences well, but it has never \
                    worked nights, and at last you draw an oilskin packet from under it.",
            },
            Self::Aspidistra => Cache {
                name: "aspidistra",
                place: Place::Saloon,
                tool: Item::Shovel,
                riddles: [
                    "AUNT HAS PUT DOWN ROOTS AMONG THE ARMCHAIRS",
                    "AUNT IS IN THE TUB BUT NOT FOR A BATH",
                    "AUNT IS RESTING IN THE SHADE OF THE ONLY GARDEN ABOARD",
                ],
                daunting: "The aspidistra has been a long time in that tub, and has tenure.",
                lacking: "The earth has been rammed down hard. You need a shovel, and the fireman \
                    has two.",
                found: "You dig up the aspidistra before a hushed saloon. Beneath eleven years \
                    of cigar ends lies an oilskin packet.",
            },
            Self::Crate => Cache {
                name: "crate",
                place: Place::Luggage,
                tool: Item::Crowbar,
                riddles: [
                    "AUNT IS TRAVELLING WITH MATURE FRIENDS WHOM NOBODY WILL SIT NEAR",
                    "AUNT IS BOXED IN AND ALL THE MICE ENVY HER",
                    "AUNT IS HOLDING HER NOSE AMONG THE LUGGAGE",
                ],
                daunting: "The crate was nailed shut for the good of everybody.",
                lacking: "Something has been posted between the slats, and the lid is nailed \
                    down. You need a crowbar.",
                found: "The lid comes up with a shriek, and so does the smell. Between two \
                    cheeses, where no customs officer would linger, lies an oilskin packet.",
            },
            Self::Cistern => Cache {
                name: "cistern",
                place: Place::Roof,
                tool: Item::Tongs,
                riddles: [
                    "AUNT IS TAKING THE WATERS AT A GREAT HEIGHT",
                    "AUNT IS HIGH BUT FAR FROM DRY",
                    "AUNT IS BATHING UNDER THE STARS",
                ],
                daunting: "The cistern is deep, black and very nearly ice.",
                lacking: "Something bobs in the cistern, a foot beyond your fingers. You need tongs.",
                found: "Flat on your stomach at sixty miles an hour, you fish with the tongs. \
                    The third cast lands an oilskin packet.",
            },
            Self::Coal => Cache {
                name: "coal",
                place: Place::Tender,
                tool: Item::Shovel,
                riddles: [
                    "AUNT IS WITH SIX TONS OF THE DIAMOND'S POOR RELATIONS",
                    "AUNT HAS GONE TO A HILL THAT GETS LOWER EVERY MILE",
                    "AUNT IS LYING LOW IN BLACK AND WAITING HER TURN AT THE FIRE",
                ],
                daunting: "There are six tons of coal, all alike.",
                lacking: "Six tons is too much for bare hands. You need a shovel, and the fireman \
                    has two.",
                found: "You dig at the back, where the fireman would not have come before \
                    morning. The shovel turns up an oilskin packet.",
            },
        }
    }
}

impl fmt::Display for Hideout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cache().name)
    }
}
