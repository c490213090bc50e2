//! The rooms that a house can have.

use std::fmt;

use parlour::kit::{Name, Noun};
use serde::{Deserialize, Serialize};

struct RoomText {
    name: &'static str,
    whereabouts: &'static str,
    rummaging: &'static str,
}

/// Every turn says where the player is, so that sentence is put together beforehand.
macro_rules! rooms {
    ($(($name:literal, $rummaging:literal),)+) => {
        [$(RoomText {
            name: $name,
            whereabouts: concat!("You are in the ", $name, "."),
            rummaging: $rummaging,
        }),+]
    };
}

/// Each room's name, and what searching it is like. Seeds and saves rely on the names and their
/// order. No name may begin with a command, which rules out a games room.
static ROOMS: [RoomText; 21] = rooms![
    ("entrance hall", "You turn out the pockets of every coat on the pegs."),
    ("attic", "You open a trunk of old school reports, and regret it."),
    ("bathroom", "You peer behind the soap and, with some dread, down the plughole."),
    ("bedroom", "You shake out the blankets and find a sock you had mourned."),
    ("billiard room", "You feel in all six pockets of the table."),
    ("box room", "You open box after box. Most of them hold smaller boxes."),
    ("cellar", "You grope along the wine racks, to the alarm of a spider."),
    ("conservatory", "You lift each flowerpot in turn."),
    ("dining room", "You crawl the length of the table on your hands and knees."),
    ("drawing room", "You reach down the back of the sofa and come up a coin richer."),
    ("guest room", "You go through the drawers that you keep empty for visitors."),
    ("kitchen", "You try the bread bin, the teapot and, on a hunch, the fridge."),
    ("laundry", "You wade through a week of washing, pocket by pocket."),
    ("library", "You run a hand behind the books, and nearly start reading one."),
    ("music room", "You raise the lid of the piano, which groans in B flat."),
    ("nursery", "You interrogate the rocking horse and frisk the bears."),
    ("pantry", "You move eleven jars of marmalade, and move them back."),
    ("sewing room", "You plunge a hand into the work basket and locate the pins."),
    ("study", "You dig through the papers on the desk, down to last spring."),
    ("sun lounge", "You lift the cushions, and the cat that was on them."),
    ("workshop", "You rattle through a tin of screws, hinges and other keys."),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct Room(u8);

impl Room {
    pub const ENTRANCE_HALL: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map(Self).take(ROOMS.len())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|room| room.name() == name)
    }

    pub fn name(self) -> &'static str {
        ROOMS[usize::from(self.0)].name
    }

    pub fn whereabouts(self) -> &'static str {
        ROOMS[usize::from(self.0)].whereabouts
    }

    pub fn rummaging(self) -> &'static str {
        ROOMS[usize::from(self.0)].rummaging
    }
}

/// A room also stands for the door that leads to it.
impl Noun for Room {
    fn name(self) -> Name {
        Name::new(Self::name(self), "door locked").place()
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl TryFrom<String> for Room {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or_else(|| format!("no house has a room called \"{name}\""))
    }
}

impl From<Room> for &str {
    fn from(room: Room) -> Self {
        room.name()
    }
}
