//! What each action does, and the time that it takes.

mod classic;
mod examine;
mod jobs;
mod liars;
mod satchel;
mod talk;
mod travel;

use parlour::kit::listed;
use parlour::{Reply, Rng, Rule, Turn};

use super::case::{Alias, ClassicCase, Clue, Habit, Hideout};
use super::prose::liars::text as liars_text;
use super::prose::view::{self, Detail};
use super::prose::{map, text};
use super::rule;
use super::world::*;
use crate::games::mystery::Suspect;

const WAIT_MINUTES: u32 = 5;

/// The minutes that a move took. One that fails has changed nothing in the world.
type MoveResult = Result<u32, MoveError>;

fn refuse<T>(rule: Rule, reason: impl Into<String>) -> Result<T, MoveError> {
    Err(MoveError::new(rule, reason))
}

impl Train {
    pub fn play(&mut self, action: Action, reply: &mut Reply) -> Result<(), MoveError> {
        self.asking = None;
        let absent = Item::CLASSIC.map(|item| self.items.spot(item).is_none().then_some(item));
        let mut minutes = 0;
        match action {
            Action::Go(way) => minutes = self.go(way, reply)?,
            Action::Walk(place) => minutes = self.walk(place, reply)?,
            Action::Unlock => minutes = self.unlock(reply)?,
            Action::Take(items) => minutes = self.take(&items, reply)?,
            Action::Drop(items) => minutes = self.drop(&items, reply)?,
            Action::Ask(person, topic) if self.inquiry().is_some() => {
                minutes = self.inquire(person, topic, reply)?;
            }
            Action::Ask(person, topic) => minutes = self.ask(person, topic, reply)?,
            Action::Give(item, person) => minutes = self.give(item, person, reply)?,
            Action::Special(_) => minutes = self.special(reply)?,
            Action::Recover(hideout) => minutes = self.recover(hideout, reply)?,
            Action::Wait => {
                reply.say(text::WAIT);
                minutes = WAIT_MINUTES;
            }
            Action::Begin => {
                reply.fire(rule::START);
                self.narrator().beginning(self, reply);
                self.phase = Phase::Running;
                self.arrive(reply);
            }
            Action::Accuse(_) if !self.can_accuse() => {
                return refuse(rule::ACCUSE_EARLY, self.narrator().accuse_early(self));
            }
            Action::Accuse(suspect) => {
                let right = suspect == self.thief();
                reply.fire(if right { rule::ACCUSE_RIGHT } else { rule::ACCUSE_WRONG });
                self.narrator().accusation(suspect, reply);
                self.phase = Phase::Accused(suspect);
            }
            Action::Examine(noun) => self.examine(noun, reply)?,
            Action::Inventory => view::satchel(self, reply),
            Action::Notebook => self.narrator().notebook(self, reply),
            Action::Map => map::draw(self, reply),
            // A hint follows the solver, which is built on these rules.
            Action::Hint => {}
            Action::Goal => self.narrator().goal(self, reply),
            Action::Confront(who, hour) => minutes = self.confront(who, hour, reply)?,
            Action::Study(noun) => minutes = self.study(noun, reply)?,
            Action::Use(item) => minutes = self.employ(item, reply)?,
            Action::Jot(jotting) => self.jot(jotting, reply)?,
            Action::Erase(place) => self.erase(place, reply)?,
            Action::Rounds => minutes = self.make_rounds(reply)?,
            Action::Timetable => {
                reply.fire(rule::TIMETABLE);
                self.expect_inquiry().casebook().draw_timetable(self.known_theft(), reply);
            }
            Action::Lesson => {
                reply.fire(rule::LESSON);
                self.expect_inquiry().casebook().lesson(self.known_theft(), reply);
            }
            Action::Each(actions) => return self.play_each(actions, reply),
            Action::Query { verb, choices, .. } => {
                reply.fire(rule::WHICH);
                reply.say(text::question(verb, &choices));
                (self.asking, self.choices) = (Some(verb), Choices(choices));
            }
            Action::Aside { answer, .. } => {
                reply.fire(rule::ASIDE);
                reply.say(answer);
            }
        }
        if let Some(new) = absent.into_iter().flatten().find(|item| self.at_hand(*item)) {
            self.attend(Noun::Item(new), reply);
        }
        self.spend(minutes, reply);
        Ok(())
    }

    /// Plays them all or none, since a refusal takes back the minutes but not what was heard. But
    /// among liars, one who is in no state to answer does not silence the rest.
    fn play_each(&mut self, actions: Vec<Action>, reply: &mut Reply) -> Result<(), MoveError> {
        if self.inquiry().is_none() || !actions.iter().all(|it| matches!(it, Action::Ask(..))) {
            let mut trial = self.clone();
            if let Some(refused) = actions.iter().find(|it| !trial.rehearse((*it).clone())) {
                return trial.play(refused.clone(), reply);
            }
        }
        for action in actions {
            if self.phase == Phase::Running {
                reply.heading(text::turn_of(&action));
                if let Err(error) = self.play(action, reply) {
                    error.tell(reply);
                    reply.gap();
                }
            }
        }
        Ok(())
    }

    /// Plays `action` unheard, and tells whether it came off.
    pub fn rehearse(&mut self, action: Action) -> bool {
        // Nothing is left to chance once the case is dealt.
        Turn::scratch(&mut Rng::seeded(0), |turn| self.play(action, turn).is_ok()) == Some(true)
    }

    fn spend(&mut self, minutes: u32, reply: &mut Reply) {
        let before = self.minutes_left();
        self.elapsed = self.elapsed.saturating_add(minutes);
        let left = self.minutes_left();
        let crossed = text::WARNINGS.iter().find(|(mark, _)| (left..before).contains(mark));
        reply.gap();
        if left == 0 {
            reply.fire(rule::OUT_OF_TIME);
            self.narrator().frontier(self, reply);
            self.phase = Phase::Frontier;
        } else if let Some((_, warning)) = crossed {
            reply.fire(rule::WARNING);
            reply.say(warning);
        }
    }

    /// Makes `noun` what a pronoun stands for.
    pub(super) fn attend(&mut self, noun: Noun, reply: &mut Reply) {
        reply.mention(noun);
        if !self.preset().keeps_conversation {
            return;
        }
        if let Noun::Person(person) = noun {
            self.company = Some(person);
        }
        if !matches!(noun, Noun::Person(person) if person != Person::Parrot) {
            self.it = Some(noun.id().into());
        }
    }
}
