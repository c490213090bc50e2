//! What the player can type, and what it means.

use std::fmt;

use super::room::Room;
use super::{Key, rule, text};
use crate::engine::{Command, NO, Refusal, Verb, YES};

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Go,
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
    Verb::unlisted(Word::Unlock, &["unlock", "open", "unlock door", "open door", "unlock it"]),
    Verb::unlisted(Word::Quit, &["quit", "q"]),
];

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Go(Room),
    Search,
    Hint,
    Map,
    Unlock,
    LeaveLocked,
    Quit,
}

pub fn parse(game: &Key, command: Command<'_, Word>) -> Result<Action, Refusal> {
    let invalid = |reason| Err(Refusal::new(rule::INVALID, reason));
    match (command.verb, command.rest, room_meant(game, command.rest)) {
        (None | Some(Word::Go), _, Some(room)) => match game.house.known(room) {
            Some(_) => Ok(Action::Go(room)),
            None => invalid(format!("This house has no {room}.")),
        },
        (Some(Word::Go), "", _) | (None | Some(Word::Go), "back", _) => {
            invalid(text::WHICH_ROOM.into())
        }
        (Some(Word::Search), "", _) => Ok(Action::Search),
        (Some(Word::Search), _, Some(room)) if room == game.room => Ok(Action::Search),
        (Some(Word::Search), _, Some(_)) => invalid(text::SEARCH_HERE_ONLY.into()),
        (Some(Word::Hint), "", _) => Ok(Action::Hint),
        (Some(Word::Map), "", _) => Ok(Action::Map),
        (Some(Word::Yes), "", _) => Ok(Action::Unlock),
        (Some(Word::No), "", _) => Ok(Action::LeaveLocked),
        (Some(Word::Unlock), rest, room) => match game.door_in_question() {
            Some(asked) if rest.is_empty() || room == Some(asked) => Ok(Action::Unlock),
            _ => invalid(text::TRY_THE_DOOR_FIRST.into()),
        },
        (Some(Word::Quit), "", _) => Ok(Action::Quit),
        _ => Err(Refusal::not_understood(rule::INVALID)),
    }
}

/// The room with this name, or a room seen that has this word in its name, as "hall". Only
/// "room" is in more names than one.
fn room_meant(game: &Key, name: &str) -> Option<Room> {
    Room::named(name).or_else(|| {
        let mut seen = game.rooms_seen().map(|(room, _)| room);
        seen.find(|room| name != "room" && room.name().split(' ').any(|word| word == name))
    })
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Go(room) => room.name(),
            Self::Search => "search",
            Self::Hint => "hint",
            Self::Map => "map",
            Self::Unlock => "yes",
            Self::LeaveLocked => "no",
            Self::Quit => "quit",
        })
    }
}
