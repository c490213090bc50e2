//! The Quest for Gungnir. Cross the nine worlds, pass their trials and win Odin's spear.

mod action;
mod board;
mod hint;
mod intent;
mod journal;
mod map;
mod noun;
mod offers;
mod parse;
mod quest;
mod rule;
mod saga;
mod set;
mod sight;
mod solver;
#[cfg(test)]
mod tests;
mod text;
mod thing;
mod trial;
mod validate;
mod world;

use parlour::board::Board;
use parlour::kit::{Noun, Reach, Trail};
use parlour::{
    Command, Game, GameOption, Options, Refusal, Reply, Rng, Rule, Score, Status, Turn, Verb,
};
use serde::{Deserialize, Serialize};

use action::{Action, Word};
use noun::Named;
use set::Set;
use thing::{Kind, Thing};
use trial::{Trial, Trials, hangman};
use world::World;

const FULL_HEALTH: u8 = 100;
const POTION_HEALS: u8 = 30;
const STRIKE_COST: u8 = 10;
const UNARMED_COST: u8 = 25;
const TREASURES_NEEDED: usize = 2;
const ITEMS_NEEDED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Gungnir {
    room: World,
    phase: Phase,
    health: u8,
    /// A trial counts as passed when its prize is in here.
    bag: Set<Thing>,
    visited: Set<World>,
    /// Where a trial has been failed or given up.
    failed: Set<World>,
    potion_drunk: bool,
    monster_slain: bool,
    moves: u32,
    par: u32,
    trials: Trials,
    #[serde(skip)]
    trail: Trail<World>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Roaming,
    /// Playing the trial of the room.
    Trial,
    /// Asking whether to give that trial up.
    GivingUp,
}

impl Game for Gungnir {
    type Verb = Word;
    type Action = Action;

    const ID: &str = "gungnir";
    const TITLE: &str = "The Quest for Gungnir";
    const BLURB: &str = "Nine worlds, four trials and a dragon, for Odin's spear.";
    const VERBS: &[Verb<Word>] = action::VERBS;
    const RULES: &[Rule] = rule::ALL;
    const OPTIONS: &[GameOption] = &[GameOption::words(
        "words",
        "Take hangman's words from this list",
        hangman::usable,
        "words of 3 to 15 letters from a to z",
    )];

    fn new(options: &Options, turn: &mut Turn<'_>) -> Self {
        let trials = Trials::deal(options.words("words"), turn);
        let game = Self {
            room: World::Midgard,
            phase: Phase::Roaming,
            health: FULL_HEALTH,
            bag: Set::of(&[]),
            visited: Set::of(&[World::Midgard]),
            failed: Set::of(&[]),
            potion_drunk: false,
            monster_slain: false,
            moves: 0,
            par: solver::par(&trials),
            trials,
            trail: Trail::default(),
        };
        turn.fire(rule::START);
        turn.say(text::STORY);
        turn.gap();
        let hint = if turn.allows_help() { ", `hint`" } else { "" };
        turn.say(format_args!("{} `bag`, `map`{hint} and `help` are free.", text::HOW_TO_PLAY));
        turn.gap();
        game.describe(turn);
        game
    }

    fn offers(&self, verb: Word) -> bool {
        let trial_of = |world| self.phase != Phase::Roaming && self.room == world;
        match verb {
            Word::Go | Word::Move | Word::Take | Word::Drink => self.phase == Phase::Roaming,
            Word::Attack | Word::Challenge | Word::TrialMove => self.phase == Phase::Roaming,
            Word::Slide => trial_of(World::Jotunheim),
            Word::GuessNumber => trial_of(World::Svartalfheim),
            Word::GuessLetters => trial_of(World::Helheim),
            Word::Open | Word::Flag | Word::Unflag => trial_of(World::Muspelheim),
            Word::GiveUp | Word::Begun => self.phase != Phase::Roaming,
            Word::Yes | Word::No => self.phase == Phase::GivingUp,
            Word::Examine | Word::Bag | Word::Map | Word::Hint | Word::Back | Word::Stock(_) => {
                true
            }
        }
    }

    fn parse(&self, command: Command<'_, Word>) -> Result<Action, Refusal> {
        parse::action(self, command)
    }

    fn recall(&self, entry: &str) -> Option<Action> {
        journal::recall(self, entry)
    }

    fn synonyms(&self) -> Vec<&'static str> {
        let in_sight = self.nouns().filter(|(_, reach)| *reach != Reach::Far);
        in_sight.flat_map(|(noun, _)| noun.name().words()).collect()
    }

    fn knows(&self, word: &str) -> bool {
        self.nouns().any(|(noun, _)| noun.name().answers_to(word))
    }

    fn apply(&mut self, action: Action, turn: &mut Turn<'_>) {
        match action {
            Action::Go(direction) => self.go(direction, turn),
            Action::Back(direction) => {
                turn.fire(rule::BACK);
                self.go(direction, turn);
            }
            Action::Travel(world) => self.travel(world, turn),
            Action::Take => self.take(turn),
            Action::Drink => self.drink(turn),
            Action::Attack(weapon) => self.attack(weapon, turn),
            Action::Challenge => self.challenge(turn),
            Action::Slide(tiles) => {
                self.attempt(tiles, turn, |t, tile, turn| t.puzzle.slide(tile, turn))
            }
            Action::Number(guess) => {
                self.attempt([guess], turn, |t, guess, turn| t.number.guess(guess, turn))
            }
            Action::Letter(letter) => {
                self.attempt([letter], turn, |t, letter, turn| t.hangman.guess_letter(letter, turn))
            }
            Action::Word(word) => {
                self.attempt([word], turn, |t, word, turn| t.hangman.guess_word(word, turn))
            }
            Action::Open(cells) => {
                self.attempt(cells, turn, |t, cell, turn| t.mines.open(cell, turn))
            }
            Action::Flag(cells) => {
                self.attempt(cells, turn, |t, cell, turn| t.mines.flag(cell, turn))
            }
            Action::Unflag(cells) => {
                self.attempt(cells, turn, |t, cell, turn| t.mines.unflag(cell, turn))
            }
            Action::GiveUp => {
                turn.fire(rule::GIVE_UP);
                self.phase = Phase::GivingUp;
            }
            Action::Yes => {
                self.count_move();
                self.fail(turn);
            }
            Action::No => {
                turn.fire(rule::CARRY_ON);
                turn.say("You set your jaw and carry on.");
                self.carry_on(turn);
            }
            Action::Try(deed) => saga::answer(self, &deed, turn),
            Action::Bag => {
                turn.fire(rule::BAG);
                text::bag(self, turn);
            }
            Action::Map => {
                turn.fire(rule::MAP);
                turn.heading("The worlds so far");
                turn.board(|| board::worlds(self), map::sentences(self));
            }
            Action::Hint => {
                turn.mark_helped();
                match self.trial_in_play() {
                    Some(trial) => trial.hint(turn),
                    None => hint::give(self, turn),
                }
            }
        }
    }

    fn describe(&self, reply: &mut Reply) {
        text::room(self, reply);
        match self.trial_in_play() {
            Some(trial) => text::trial(trial, reply),
            None => text::contents(self, reply),
        }
    }

    fn prompt(&self, reply: &mut Reply) {
        if self.phase == Phase::Roaming {
            reply.gap();
            reply.recap(format_args!("Paths: {}.", map::paths(self, self.room)));
        }
    }

    fn short_status(&self) -> Option<String> {
        Some(format!("health {}, treasures {}/{TREASURES_NEEDED}", self.health, self.treasures()))
    }

    fn question(&self) -> Option<String> {
        let trial = self.trial_in_play().filter(|_| self.phase == Phase::GivingUp)?;
        Some(text::give_up_question(trial.terms().cost, self.health))
    }

    fn boards(&self) -> Vec<Board> {
        vec![board::of(self)]
    }

    fn explain(&self, reply: &mut Reply) {
        match self.trial_in_play() {
            Some(trial) => {
                reply.say(format_args!("{}. {}", trial.terms().title, trial.terms().instructions))
            }
            None => reply.say(text::AIM),
        }
    }

    fn status(&self) -> Status {
        match self.room {
            _ if self.health == 0 => Status::Lost,
            World::Asgard if self.is_worthy() => Status::Won,
            World::Asgard => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn score(&self) -> Option<Score> {
        (self.status() == Status::Won).then_some(Score::new("Moves", self.moves, self.par))
    }

    fn actions(&self) -> Vec<Action> {
        offers::actions(self)
    }

    fn risk(&self, action: &Action) -> Option<&'static str> {
        let cost = match *action {
            Action::Go(way) | Action::Back(way) => match self.room.towards(way)? {
                World::Asgard if !self.is_worthy() => {
                    return Some("To enter Asgard without both treasures and three items loses.");
                }
                next => self.monster_in(next).then_some(STRIKE_COST)?,
            },
            Action::Attack(_) if self.weapons().next().is_none() => UNARMED_COST,
            Action::Challenge => self.trial_in(self.room)?.terms().cost,
            _ => return None,
        };
        (cost >= self.health).then_some("That can cost all the health you have, and so the game.")
    }

    fn is_pencil(&self, action: &Action) -> bool {
        matches!(action, Action::Flag(_) | Action::Unflag(_))
    }

    fn is_help(&self, action: &Action) -> Option<bool> {
        Some(matches!(action, Action::Hint))
    }

    fn completions(&self) -> Vec<String> {
        offers::completions(self)
    }

    fn solve(&self, rng: Rng) -> Option<Vec<Action>> {
        solver::solve(self.clone(), rng)
    }

    fn validate(&self) -> Result<(), String> {
        validate::game(self)
    }
}

/// What follows from the state.
impl Gungnir {
    /// The trial of `world`, until it is passed.
    fn trial_in(&self, world: World) -> Option<&dyn Trial> {
        self.trials.of(world).filter(|trial| !self.bag.contains(trial.terms().prize))
    }

    fn trial_in_play(&self) -> Option<&dyn Trial> {
        self.trials.of(self.room).filter(|_| self.phase != Phase::Roaming)
    }

    /// What lies in `world` for the taking.
    fn loot_in(&self, world: World) -> Option<Thing> {
        let thing = match world {
            World::Alfheim => Thing::Brisingamen,
            World::Jotunheim if self.trial_in(world).is_none() || self.failed.contains(world) => {
                Thing::Draupnir
            }
            World::Niflheim if self.monster_slain => Thing::Gjallarhorn,
            _ => return None,
        };
        (!self.bag.contains(thing)).then_some(thing)
    }

    fn is_ring_frozen(&self) -> bool {
        self.loot_in(World::Jotunheim).is_none() && !self.bag.contains(Thing::Draupnir)
    }

    fn is_far(&self, noun: Named) -> bool {
        self.nouns().any(|known| known == (noun, Reach::Far))
    }

    fn monster_in(&self, world: World) -> bool {
        world == World::Niflheim && !self.monster_slain
    }

    fn potion_in(&self, world: World) -> bool {
        world == World::Vanaheim && !self.potion_drunk
    }

    /// Whether a trial or the monster in `from` shuts the path to `to`.
    fn is_barred(&self, from: World, to: World) -> bool {
        !self.visited.contains(to) && (self.trial_in(from).is_some() || self.monster_in(from))
    }

    /// What the player carries, and what lies here.
    fn things_at_hand(&self) -> impl Iterator<Item = Thing> {
        self.bag.iter().chain(self.loot_in(self.room))
    }

    fn weapons(&self) -> impl Iterator<Item = Thing> {
        self.bag.iter().filter(|thing| thing.kind() == Kind::Weapon)
    }

    fn is_armed(&self) -> bool {
        self.weapons().next().is_some()
    }

    fn treasures(&self) -> usize {
        self.bag.iter().filter(|thing| thing.kind() == Kind::Treasure).count()
    }

    fn items(&self) -> usize {
        self.bag.iter().count() - self.treasures()
    }

    fn is_worthy(&self) -> bool {
        self.treasures() == TREASURES_NEEDED && self.items() >= ITEMS_NEEDED
    }
}
