//! Where is my key? Search a house of six rooms against the clock.

mod action;
mod board;
mod deal;
mod house;
mod parse;
mod room;
mod rule;
mod solver;
mod text;
mod tries;
mod validate;

use parlour::board::Board;
use parlour::kit::{Noun, Trail};
use parlour::{Command, Game, Options, Refusal, Reply, Rng, Rule, Score, Status, Turn, Verb};
use serde::{Deserialize, Serialize};

use action::{Action, Word};
use house::{House, Known, Lock};
use room::Room;

const MOVE_TIME: u32 = 1;
const UNLOCK_TIME: u32 = 1;
const HINT_TIME: u32 = 1;
const SAME_ROOM_TIME: u32 = 2;
const LONGEST_SEARCH_TIME: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Key {
    house: House,
    room: Room,
    key: Room,
    elapsed: u32,
    /// Worked out at the start, before any door is unlocked.
    par: u32,
    phase: Phase,
    #[serde(skip)]
    trail: Trail<Room>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Roaming,
    /// Asking whether to unlock the door to this room.
    Unlock(Room),
    Found,
}

impl Game for Key {
    type Verb = Word;
    type Action = Action;

    const ID: &str = "key";
    const TITLE: &str = "Where is my key?";
    const BLURB: &str = "Ransack your own house against the clock.";
    const VERBS: &[Verb<Word>] = action::VERBS;
    const RULES: &[Rule] = rule::ALL;

    fn new(_: &Options, turn: &mut Turn<'_>) -> Self {
        turn.fire(rule::HOUSE);
        let mut house = deal::house(turn.rng());
        turn.fire(rule::HIDDEN);
        let key = turn.rng().pick(&house.rooms).room;
        turn.fire(rule::START);
        turn.say(text::WELCOME);
        turn.gap();
        turn.say(text::HOW_TO_PLAY);
        house.learn(Room::ENTRANCE_HALL, Known::Visited);
        let par = solver::par(&house, key);
        let (room, trail) = (Room::ENTRANCE_HALL, Trail::default());
        Self { house, room, key, elapsed: 0, par, phase: Phase::Roaming, trail }
    }

    fn offers(&self, verb: Word) -> bool {
        !matches!(verb, Word::Yes | Word::No) || self.door_in_question().is_some()
    }

    fn parse(&self, command: Command<'_, Word>) -> Result<Action, Refusal> {
        parse::action(self, command)
    }

    fn recall(&self, entry: &str) -> Option<Action> {
        Action::spelt(entry).filter(|action| match *action {
            Action::Go(room) => self.house.known(room).is_some(),
            Action::Yes | Action::No => self.door_in_question().is_some(),
            Action::Unlock(room) => self.house.lock(self.room, room) == Some(Lock::Locked),
            _ => true,
        })
    }

    fn knows(&self, word: &str) -> bool {
        tries::knows(word) || self.rooms_seen().any(|(room, _)| Noun::name(room).answers_to(word))
    }

    fn apply(&mut self, action: Action, turn: &mut Turn<'_>) {
        match action {
            Action::Go(room) => self.go(room, turn),
            Action::Search => self.search(turn),
            Action::Yes => self.door_in_question().into_iter().for_each(|to| self.unlock(to, turn)),
            Action::Unlock(room) => self.unlock(room, turn),
            Action::No => {
                turn.fire(rule::LEAVE_LOCKED);
                turn.say("You leave it locked.");
                self.phase = Phase::Roaming;
            }
            Action::Hint => {
                turn.fire(rule::HINT);
                turn.say(format_args!("The key is in the {}.", self.key));
                self.spend(HINT_TIME);
            }
            Action::Map => {
                turn.fire(rule::MAP);
                text::map(self, turn);
            }
            Action::Exits => {
                turn.fire(rule::EXITS);
                turn.say(text::exits(self));
            }
            Action::Quit => {
                turn.fire(rule::QUIT);
                turn.say(text::GOODBYE);
                turn.quit();
            }
        }
    }

    fn describe(&self, reply: &mut Reply) {
        if self.phase == Phase::Found {
            reply.say(format_args!("You found the key in the {}.", self.key));
        }
    }

    fn prompt(&self, reply: &mut Reply) {
        reply.fire(rule::TURN);
        reply.gap();
        self.show_time(reply);
        reply.say(self.room.whereabouts());
        reply.say(text::Doors(&self.house, self.room));
    }

    fn question(&self) -> Option<String> {
        self.door_in_question().map(|room| format!("Unlock the door to the {room}? (yes/no)"))
    }

    fn boards(&self) -> Vec<Board> {
        vec![board::of(self)]
    }

    fn explain(&self, reply: &mut Reply) {
        reply.say(text::AIM);
    }

    fn status(&self) -> Status {
        if self.phase == Phase::Found { Status::Won } else { Status::Playing }
    }

    fn score(&self) -> Option<Score> {
        Some(Score::new("Time", self.elapsed, self.par))
    }

    fn actions(&self) -> Vec<Action> {
        let answers = self.door_in_question().map(|_| [Action::Yes, Action::No]);
        let walks = self.house.exits(self.room).map(|(room, _)| Action::Go(room));
        let always = [Action::Search, Action::Hint, Action::Map];
        answers.into_iter().flatten().chain(walks).chain(always).collect()
    }

    fn completions(&self) -> Vec<String> {
        self.rooms_seen().flat_map(|(room, _)| [room.to_string(), format!("go {room}")]).collect()
    }

    fn solve(&self, _: Rng) -> Option<Vec<Action>> {
        solver::solve(self)
    }

    fn validate(&self) -> Result<(), String> {
        validate::game(self)
    }
}

impl Key {
    fn go(&mut self, target: Room, turn: &mut Turn<'_>) {
        match self.house.lock(self.room, target) {
            Some(Lock::Open) => {
                turn.fire(rule::MOVE);
                self.spend(MOVE_TIME);
                self.trail.leave(self.room);
                self.room = target;
                self.house.learn(target, Known::Visited);
            }
            Some(Lock::Untried | Lock::Locked) => {
                turn.fire(rule::LOCKED_DOOR);
                turn.say(format_args!("The door to the {target} is locked."));
                self.house.set_lock(self.room, target, Lock::Locked);
                self.phase = Phase::Unlock(target);
            }
            None if target == self.room => {
                turn.fire(rule::SAME_ROOM);
                turn.say(text::SAME_ROOM);
                self.spend(SAME_ROOM_TIME);
            }
            None => turn.refuse(
                rule::NO_DOOR,
                format_args!("No door leads from here to the {target}. Go by way of another room."),
            ),
        }
    }

    fn unlock(&mut self, target: Room, turn: &mut Turn<'_>) {
        turn.fire(rule::UNLOCK);
        turn.say(format_args!("The door swings open. `{target}` takes you through."));
        self.house.set_lock(self.room, target, Lock::Open);
        self.spend(UNLOCK_TIME);
    }

    fn search(&mut self, turn: &mut Turn<'_>) {
        self.spend(1 + turn.rng().below(LONGEST_SEARCH_TIME));
        self.house.learn(self.room, Known::Searched);
        turn.say(self.room.rummaging());
        if self.room == self.key {
            turn.fire(rule::SEARCH_FIND);
            self.show_time(turn);
            turn.say(text::FOUND);
            turn.fire(rule::PAR);
            self.phase = Phase::Found;
        } else {
            turn.fire(rule::SEARCH_MISS);
            turn.say("The key is not here.");
        }
    }

    /// Lets time pass, which also drops any question about a door.
    fn spend(&mut self, time: u32) {
        self.elapsed = self.elapsed.saturating_add(time);
        self.phase = Phase::Roaming;
    }

    fn show_time(&self, reply: &mut Reply) {
        reply.status(format_args!("Elapsed time: {}", self.elapsed));
    }

    fn door_in_question(&self) -> Option<Room> {
        match self.phase {
            Phase::Unlock(room) => Some(room),
            Phase::Roaming | Phase::Found => None,
        }
    }

    /// The rooms that the player has been in or next to.
    fn rooms_seen(&self) -> impl Iterator<Item = (Room, Known)> {
        let visited = move |room| self.house.known(room) > Some(Known::Unvisited);
        let seen = move |room| visited(room) || self.house.exits(room).any(|it| visited(it.0));
        self.house.rooms.iter().filter(move |it| seen(it.room)).map(|it| (it.room, it.known))
    }
}
