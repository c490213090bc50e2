//! The verbs and the moves.

use std::fmt;

use parlour::Verb;
use parlour::kit::{NO, YES};

use super::room::Room;

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Go,
    Back,
    Search,
    Hint,
    Map,
    Yes,
    No,
    Unlock,
    Quit,
}

pub const VERBS: &[Verb<Word>] = &[
    Verb::new(Word::Yes, YES, "yes", "Unlock the door. Takes 1."),
    Verb::new(Word::No, NO, "no", "Leave the door locked. Free."),
    Verb::new(
        Word::Go,
        &["go", "go to", "go into", "enter", "walk to", "move to"],
        "go ROOM",
        "Walk to a room next door; its name alone will do. Takes 1.",
    ),
    Verb::new(
        Word::Back,
        &["back", "go back", "return"],
        "back",
        "Walk to the room you came from.",
    ),
    Verb::new(
        Word::Search,
        &[
            "search",
            "s",
            "search room",
            "search here",
            "search for key",
            "look for key",
            "find key",
        ],
        "search, s",
        "Search the room you are in. Takes 1 to 3.",
    ),
    Verb::new(Word::Hint, &["hint", "h"], "hint, h", "Remember where the key is. Takes 1."),
    Verb::new(Word::Map, &["map", "m"], "map, m", "List the doors seen and rooms searched. Free."),
    Verb::new(
        Word::Unlock,
        &["unlock", "open"],
        "unlock [ROOM]",
        "Open a door that you found locked. Takes 1.",
    ),
    Verb::unlisted(Word::Quit, &["quit", "q"]),
];

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Go(Room),
    Search,
    Hint,
    Map,
    Exits,
    /// Unlock the door in question.
    Yes,
    No,
    /// Unlock the door to this room, which was left locked earlier.
    Unlock(Room),
    Quit,
}

impl Action {
    /// The move that displays as `entry`.
    pub fn spelt(entry: &str) -> Option<Self> {
        let wordless = [Self::Search, Self::Hint, Self::Map, Self::Exits, Self::Yes, Self::No];
        match entry.strip_prefix("unlock ") {
            Some(name) => Room::named(name).map(Self::Unlock),
            None => (Room::named(entry).map(Self::Go))
                .or_else(|| wordless.into_iter().find(|action| action.to_string() == entry)),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Go(room) => room.name(),
            Self::Search => "search",
            Self::Hint => "hint",
            Self::Map => "map",
            Self::Exits => "exits",
            Self::Unlock(room) => return write!(f, "unlock {room}"),
            Self::Yes => "yes",
            Self::No => "no",
            Self::Quit => "quit",
        })
    }
}
