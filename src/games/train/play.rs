//! The rules for time, things and the special actions.

use super::action::Action;
use super::case::Clue;
use super::hideout::Hideout;
use super::item::{Item, Spot};
use super::layout::Barrier;
use super::noun::Noun;
use super::person::Person;
use super::place::Place;
use super::space::{Change, Scene};
use super::view::{self, Detail};
use super::{Hitch, Phase, Train, ending, hint, map, rule, text};
use crate::engine::{Reply, listed};

const HANDLING_MINUTES: u32 = 1;
const WAIT_MINUTES: u32 = 5;
const RECOVERY_MINUTES: u32 = 10;

/// The minutes that a move took. One that meets a hitch has changed nothing in the world.
pub type Played = Result<u32, Hitch>;

impl Train {
    pub(super) fn play(&mut self, action: Action, reply: &mut Reply) -> Result<(), Hitch> {
        self.asking = None;
        let absent = Item::ALL.map(|item| self.items.spot(item).is_none().then_some(item));
        let mut minutes = 0;
        match action {
            Action::Go(way) => minutes = self.go(way, reply)?,
            Action::Walk(place) => minutes = self.walk(place, reply)?,
            Action::Unlock => minutes = self.unlock(reply)?,
            Action::Take(items) => minutes = self.take(&items, reply)?,
            Action::Drop(items) => minutes = self.drop(&items, reply)?,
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
                reply.say(text::BEGIN);
                self.phase = Phase::Running;
                self.arrive(reply);
            }
            Action::Accuse(suspect) => {
                let right = suspect == self.case.thief;
                reply.fire(if right { rule::ACCUSE_RIGHT } else { rule::ACCUSE_WRONG });
                ending::accusation(&self.case, suspect, reply);
                self.phase = Phase::Accused(suspect);
            }
            Action::Examine(noun) => self.examine(noun, reply)?,
            Action::Inventory => view::satchel(self, reply),
            Action::Notebook => self.notebook.show(&self.case, reply),
            Action::Map => map::draw(self, reply),
            Action::Hint => hint::give(self, reply),
            Action::Goal => ending::goal(&self.case, reply),
            Action::Query { verb, question, .. } => {
                reply.fire(rule::WHICH);
                reply.say(question);
                self.asking = Some(verb);
            }
            Action::Aside { answer, .. } => {
                reply.fire(rule::ASIDE);
                reply.say(answer);
            }
        }
        if let Some(new) = absent.into_iter().flatten().find(|item| self.at_hand(*item)) {
            self.attend(Noun::Item(new));
        }
        self.spend(minutes, reply);
        Ok(())
    }

    fn spend(&mut self, minutes: u32, reply: &mut Reply) {
        let before = self.minutes_left();
        self.elapsed = self.elapsed.saturating_add(minutes);
        let left = self.minutes_left();
        let crossed = text::WARNINGS.iter().find(|(mark, _)| (left..before).contains(mark));
        reply.gap();
        if left == 0 {
            reply.fire(rule::OUT_OF_TIME);
            ending::frontier(&self.case, reply);
            self.phase = Phase::Frontier;
        } else if let Some((_, warning)) = crossed {
            reply.fire(rule::WARNING);
            reply.say(warning);
        }
    }

    /// Makes `noun` what a pronoun stands for.
    pub(super) fn attend(&mut self, noun: Noun) {
        if let Noun::Person(person) = noun {
            self.company = Some(person);
        }
        if !matches!(noun, Noun::Person(person) if person != Person::Parrot) {
            self.it = Some(noun.name().into());
        }
    }

    /// Takes as many of `items` as will fit.
    fn take(&mut self, items: &[Item], reply: &mut Reply) -> Played {
        let (mut taken, mut hitch) = (Vec::new(), None);
        for &item in items {
            if self.items.spot(item) != Some(Spot::At(self.place)) {
                hitch = Some(Hitch::new(rule::TAKE, text::whereabouts(self, item)));
            } else if self.items.satchel_is_full() {
                hitch = Some(Hitch::new(rule::BAG_FULL, text::no_room(self, item)));
            } else {
                self.items.put(item, Spot::Satchel);
                self.attend(Noun::Item(item));
                taken.push(Noun::Item(item).title());
            }
        }
        if taken.is_empty() {
            return Err(hitch.unwrap_or(Hitch::new(rule::TAKE, text::NOTHING_TO_TAKE)));
        }
        reply.fire(rule::TAKE);
        reply.say(format_args!("You take {}.", listed(taken, "and")));
        if let Some(hitch) = hitch {
            reply.fire(hitch.rule);
            reply.say(hitch.reason);
        }
        Ok(HANDLING_MINUTES)
    }

    fn drop(&mut self, items: &[Item], reply: &mut Reply) -> Played {
        if items.is_empty() || !items.iter().all(|item| self.items.carried(*item)) {
            return Err(Hitch::new(rule::DROP, text::NOT_IN_SATCHEL));
        }
        for &item in items {
            self.items.put(item, Spot::At(self.place));
            self.attend(Noun::Item(item));
        }
        reply.fire(rule::DROP);
        let titles = items.iter().map(|item| Noun::Item(*item).title());
        reply.say(format_args!("You leave {} {}.", listed(titles, "and"), self.place.within()));
        Ok(HANDLING_MINUTES)
    }

    pub(super) fn special(&mut self, reply: &mut Reply) -> Played {
        let (here, lit) = (self.place, self.lit());
        let Self { case, items, notebook, layout, .. } = self;
        let space = layout.space_mut(here).ok_or(Hitch::new(rule::SPECIAL, text::LEAVE_IT))?;
        reply.fire(rule::SPECIAL);
        let deed = space.special(Scene { here, lit, case, items, notebook, reply })?;
        match deed.change {
            Some(Change::Lift(barrier)) => self.layout.lift(barrier),
            Some(Change::Couple) => {
                reply.fire(rule::SPACE_ADDED);
                reply.gap();
                reply.say(text::COUPLED);
                self.layout.couple_mail_van();
            }
            Some(Change::Uncouple) => self.uncouple(reply),
            None => {}
        }
        Ok(deed.minutes)
    }

    fn uncouple(&mut self, reply: &mut Reply) {
        reply.fire(rule::SPACE_REMOVED);
        reply.gap();
        let saved = self.items.all_in(Spot::At(self.place));
        if !saved.is_empty() {
            let titles = saved.iter().map(|item| Noun::Item(*item).title());
            reply.say(format_args!(
                "You had the presence of mind to kick {} across first.",
                listed(titles, "and")
            ));
        }
        for item in saved {
            self.items.put(item, Spot::At(Place::Pantry));
        }
        reply.say(text::SPARKS_OUT);
        self.layout.remove(self.place);
        self.layout.lift(Barrier::Sparks);
        self.place = Place::Pantry;
        view::space(self, Detail::Brief, reply);
    }

    fn recover(&mut self, hideout: Hideout, reply: &mut Reply) -> Played {
        let cache = hideout.cache();
        let hitch = |reason: String| Err(Hitch::new(rule::RECOVER, reason));
        match self.known_hideout() {
            _ if self.recovered() => return hitch(text::ALREADY_FOUND.into()),
            None => return hitch(format!("{} {}", cache.daunting, text::NO_REASON)),
            Some(known) if known != hideout => {
                let riddle = self.case.riddle();
                return hitch(format!(
                    "{} Nor does it fit the thief's message: \"{riddle}\".",
                    cache.daunting
                ));
            }
            Some(_) if !self.at_hand(cache.tool) => return hitch(cache.lacking.into()),
            Some(_) => {}
        }
        reply.fire(rule::RECOVER);
        reply.say(cache.found);
        reply.gap();
        reply.say(text::SAPPHIRE_FOUND);
        reply.say(self.case.evidence(Clue::Note));
        self.notebook.add(Clue::Note, reply);
        reply.gap();
        reply.say(text::NOW_ACCUSE);
        self.attend(Noun::Sapphire);
        Ok(RECOVERY_MINUTES)
    }
}
