//! From what the player typed to a move.

use parlour::kit::{self, Miss, Reach, Scope, Stock, after_phrase};
use parlour::{Command, Refusal};

use super::action::{Action, Word};
use super::house::Lock;
use super::room::Room;
use super::{Key, rule, text, tries};

type Parsed = Result<Action, Refusal>;

pub fn action(game: &Key, command: Command<'_, Word>) -> Parsed {
    match (command.verb, command.rest) {
        // A room's full name is by far the commonest line, and needs no scope.
        (None | Some(Word::Go), name) if let Some(room) = Room::named(name) => walk(game, room),
        (Some(Word::Search), "") => Ok(Action::Search),
        (Some(Word::Hint), "") => Ok(Action::Hint),
        (Some(Word::Map), "") => Ok(Action::Map),
        (Some(Word::Yes), "") => Ok(Action::Yes),
        (Some(Word::No), "") => Ok(Action::No),
        (Some(Word::Quit), "") => Ok(Action::Quit),
        _ if command.runs_on() || command.hedge().is_some() => Err(not_understood()),
        _ => Reader { game, command, scope: scope(game, command) }.read(),
    }
}

fn scope<'a>(game: &Key, command: Command<'a, Word>) -> Scope<'a, Room> {
    let next_door = game.house.exits(game.room).map(|(room, _)| room);
    let seen = game.rooms_seen().map(|(room, _)| room);
    Scope::new(command).with(Reach::Here, next_door).with(Reach::Far, seen)
}

/// Reads the wordings that take more than a glance.
struct Reader<'a> {
    game: &'a Key,
    command: Command<'a, Word>,
    scope: Scope<'a, Room>,
}

impl<'a> Reader<'a> {
    fn read(&self) -> Parsed {
        let Command { verb, rest, line, .. } = self.command;
        match (verb, stock_verb(line)) {
            (Some(Word::Back), _) => self.going_back(rest),
            (Some(Word::Go), _) => self.going(rest),
            (Some(Word::Search), _) => self.searching(rest),
            (Some(Word::Unlock), _) => self.unlocking(rest),
            (Some(_), _) => Err(not_understood()),
            (None, _) if tries::is_bearing(line) => Err(invalid(text::NO_COMPASS)),
            (None, Some((Stock::Exits, ""))) => Ok(Action::Exits),
            (None, Some((Stock::Go | Stock::Enter, rest))) => self.going(rest),
            (None, Some((Stock::Search | Stock::Find, rest))) if self.is_for_the_key(rest) => {
                self.searching(rest)
            }
            (None, Some((verb, rest))) => Err(self.trying(verb, rest)),
            (None, None) => match self.room(line) {
                Ok(room) => walk(self.game, room),
                Err(miss @ Miss::Unclear(..)) => Err(self.scope.refuse(rule::INVALID, miss)),
                Err(_) => Err(not_understood()),
            },
        }
    }

    /// "Room" alone is no name, even where only one room has it.
    fn room(&self, phrase: &'a str) -> Result<Room, Miss<'a, Room>> {
        let words = kit::words(phrase);
        match Room::named(&words.join(" ")) {
            Some(room) => Ok(room),
            None if words == ["room"] => Err(Miss::Missing(phrase)),
            None => self.scope.find(phrase, |_| true),
        }
    }

    fn going(&self, phrase: &'a str) -> Parsed {
        match self.room(phrase) {
            Ok(room) => walk(self.game, room),
            Err(_) if tries::is_bearing(phrase) => Err(invalid(text::NO_COMPASS)),
            Err(Miss::Missing(_)) => Err(invalid(text::WHICH_ROOM)),
            Err(miss @ Miss::Unclear(..)) => Err(self.scope.refuse(rule::INVALID, miss)),
            Err(_) => Err(not_understood()),
        }
    }

    fn going_back(&self, phrase: &'a str) -> Parsed {
        match self.game.trail.last() {
            _ if !phrase.is_empty() => self.going(phrase),
            Some(room) => Ok(Action::Go(room)),
            None => Err(invalid(text::NO_WAY_BACK)),
        }
    }

    /// Reads `[room] [for the key]`.
    fn searching(&self, phrase: &'a str) -> Parsed {
        let place = match kit::halves(phrase) {
            (place, "for", sought) if tries::is_key(sought) => place,
            (sought, "in", place) if tries::is_key(sought) => place,
            _ if tries::is_key(phrase) => "",
            _ => phrase,
        };
        match self.room(place) {
            Ok(room) if room == self.game.room => Ok(Action::Search),
            Ok(_) => Err(invalid(text::SEARCH_HERE_ONLY)),
            Err(Miss::Missing(_)) if place != "it" => Ok(Action::Search),
            Err(_) if matches!(place, "around" | "everywhere") => Ok(Action::Search),
            Err(_) => Err(self.trying(Stock::Search, place)),
        }
    }

    /// `where is my key` asks for a hint, not for a search.
    fn is_for_the_key(&self, phrase: &str) -> bool {
        tries::is_key(phrase) && !self.command.line.starts_with("where")
    }

    /// Only a door that is known to be locked can be unlocked, so trying gives nothing away.
    fn unlocking(&self, phrase: &'a str) -> Parsed {
        let game = self.game;
        let is_locked = |room| game.house.lock(game.room, room) == Some(Lock::Locked);
        let is_any_door = kit::words(phrase).iter().all(|word| tries::DOOR.contains(word));
        let meant = match game.door_in_question() {
            Some(asked) if is_any_door => Ok(asked),
            _ if is_any_door => self.scope.find("door", is_locked),
            _ => self.room(phrase.trim_start_matches("it ")),
        };
        match meant {
            Ok(room) if Some(room) == game.door_in_question() => Ok(Action::Yes),
            Ok(room) if is_locked(room) => Ok(Action::Unlock(room)),
            Err(Miss::Unclear(_, rooms)) if rooms.iter().copied().all(is_locked) => {
                Err(self.scope.ask(rule::INVALID, text::which_door(&rooms), ""))
            }
            Ok(_) | Err(Miss::Unclear(..)) => Err(invalid(text::TRY_THE_DOOR_FIRST)),
            Err(_) => Err(self.trying(Stock::Open, phrase)),
        }
    }

    fn trying(&self, verb: Stock, phrase: &'a str) -> Refusal {
        let answer = tries::answer(self.game, verb, phrase, self.room(phrase).ok());
        answer.map_or_else(not_understood, invalid)
    }
}

/// The stock verbs are left out of the verb table, which every line is held against.
fn stock_verb(line: &str) -> Option<(Stock, &str)> {
    let names = Stock::ALL.iter().flat_map(|verb| verb.names().iter().map(|name| (*verb, *name)));
    (names.chain([(Stock::Examine, "look"), (Stock::Examine, "l")]))
        .filter_map(|(verb, name)| Some((verb, after_phrase(line, name)?)))
        .min_by_key(|(_, rest)| rest.len())
}

fn walk(game: &Key, room: Room) -> Parsed {
    match game.house.known(room) {
        Some(_) => Ok(Action::Go(room)),
        None => Err(invalid(format_args!("This house has no {room}."))),
    }
}

fn invalid(reason: impl std::fmt::Display) -> Refusal {
    Refusal::new(rule::INVALID, reason)
}

fn not_understood() -> Refusal {
    Refusal::not_understood(rule::INVALID)
}
