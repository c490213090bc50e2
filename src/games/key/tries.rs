//! Answers to what an adventurer might try, though the game has no use for it. Each is an error that
//! takes no time, and points to what does work.

use parlour::kit::{self, Stock};

use super::Key;
use super::room::Room;

pub const DOOR: [&str; 5] = ["door", "doors", "lock", "locked", "it"];
const KEY: [&str; 3] = ["key", "keys", "car"];
const PLAYER: [&str; 6] = ["me", "myself", "self", "yourself", "pocket", "pockets"];
const BEARINGS: &str = "north south east west n s e w ne nw se sw up down u d upstairs downstairs";

const LATE: &str = "You are late enough already. `search` this room, or name one next door.";
const RUMMAGE: &str = "`search` goes through the whole room at once: in, under and behind.";

pub fn is_key(phrase: &str) -> bool {
    phrase.contains("key") && is_only(phrase, &KEY)
}

pub fn is_bearing(phrase: &str) -> bool {
    kit::is_among(phrase, BEARINGS)
}

/// Whether `word` is one that [`answer`] looks for.
pub fn knows(word: &str) -> bool {
    [&DOOR[..], &KEY, &PLAYER].iter().any(|words| words.contains(&word))
}

fn is_only(phrase: &str, own: &[&str]) -> bool {
    let words = kit::words(phrase);
    !words.is_empty() && words.iter().all(|word| own.contains(word))
}

/// `phrase` follows the verb, and may name a `room`. `None` leaves the line to the shell.
pub fn answer(game: &Key, verb: Stock, phrase: &str, room: Option<Room>) -> Option<&'static str> {
    use Stock::*;
    let is_door = kit::words(phrase).iter().any(|word| ["door", "doors", "lock"].contains(word));
    let is_here = room == Some(game.room) || is_only(phrase, &["room", "house", "around"]);
    Some(match verb {
        Answer | Exits | Help => return None,
        _ if phrase.starts_with("and ") || (verb == Find && phrase.is_empty()) => return None,
        Inventory => "You have everything that you need for the day, except your car key.",
        Find | Think => "It is on the tip of your mind. `hint` brings it back, and takes 1.",
        Leave => "Not without your car key. Name a room next door, or `quit` and take the bus.",
        Examine | Search if is_only(phrase, &PLAYER) => {
            "You are dressed, late and keyless. You have been through your pockets twice."
        }
        Examine | Read if phrase == "map" => "`map` lists the doors seen and the rooms searched.",
        _ if is_key(phrase) => "You must find it first. `search` the room, or take a `hint`.",
        _ if phrase == "car" => "The car is outside, and knows nothing.",
        Close | Lock => "You have trouble enough with doors as it is.",
        Knock => "Nobody is in but you.",
        _ if is_door => "To try a door, name the room behind it. A locked one you can `unlock`.",
        Examine if is_here => "It looks as it always does, with no key in sight. Try `search`.",
        Examine | Search if room.is_some() => "You cannot see much of it from here. Walk there.",
        Examine | Search | Open | Push | Pull | Turn | Shake | Touch | Dig => RUMMAGE,
        Take | Wear | Drop | Put => "The one thing worth carrying is your key. `search` for it.",
        Talk | Ask | Tell | Say | Shout | Pray => "Nobody answers, and least of all the key.",
        Listen | Smell => "The key is keeping very quiet. `search` would tell you more.",
        Swear => "That helps, though not to find it.",
        _ => LATE,
    })
}
