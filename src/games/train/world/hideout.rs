//! Where each hiding place is, and what it takes to search it.

use super::{Item, Place};
use crate::games::train::case::Hideout;

impl Hideout {
    pub fn place(self) -> Place {
        match self {
            Self::Tank => Place::Diner,
            Self::Aspidistra => Place::Saloon,
            Self::Crate => Place::Luggage,
            Self::Cistern => Place::Roof,
            Self::Coal => Place::Tender,
        }
    }

    pub fn tool(self) -> Item {
        match self {
            Self::Tank | Self::Cistern => Item::Tongs,
            Self::Aspidistra | Self::Coal => Item::Shovel,
            Self::Crate => Item::Crowbar,
        }
    }
}
