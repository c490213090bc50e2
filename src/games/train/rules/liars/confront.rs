//! The rules for confronting a passenger with a lie.

use parlour::Reply;

use crate::games::mystery::{Charge, Hour, Judge, Suspect};
use crate::games::train::prose::liars::reasoning::Reasoning;
use crate::games::train::prose::liars::text;
use crate::games::train::rule;
use crate::games::train::rules::MoveResult;
use crate::games::train::world::liars::rebuff_minutes;
use crate::games::train::world::{Entry, MoveError, Noun, Person, Train};

const CONFESSION_MINUTES: u32 = 5;

impl Train {
    /// The notebook alone decides what comes of it. What really happened is not consulted.
    pub(in super::super) fn confront(
        &mut self,
        name: Suspect,
        hour: Hour,
        reply: &mut Reply,
    ) -> MoveResult {
        let refused = |reason: String| MoveError::new(rule::CONFRONT_EARLY, reason);
        let inquiry = self.liars()?;
        let (papers, givens) = (&inquiry.papers(), inquiry.givens());
        let who = inquiry.mystery.seat(name).ok_or_else(|| refused(text::not_heard(name)))?;
        if !self.knows_time_of_theft() {
            return Err(refused(text::TIME_UNKNOWN.into()));
        }
        let number = givens.time(hour).and_then(|time| papers.said(who, time));
        let number = number.ok_or_else(|| refused(text::which_time(inquiry, who)))?;
        let said = papers.statements[number];
        if said.time == givens.theft {
            return Err(refused(text::about_the_theft(name, hour)));
        }
        if papers.confessed.contains(&said) {
            return Err(refused(format!("{name} has confessed to that already.")));
        }

        reply.mention(Noun::Person(Person::Passenger(name)));
        reply.say(text::approach(number, name, hour, self.place));
        reply.gap();
        let Some(night) = Judge::new(papers).doubt(Charge::Lied(who, said.time)) else {
            reply.fire(rule::CONFESSION);
            inquiry.confession(said, reply);
            self.enter(Entry::Confession(who), reply)?;
            return Ok(CONFESSION_MINUTES);
        };
        reply.fire(rule::REBUFFED);
        reply.say(inquiry.bluster(who, number));
        reply.gap();
        reply.say(Reasoning { inquiry, papers }.doubt(number, &night));
        reply.gap();
        let earlier = inquiry.rebuffs;
        reply.say(text::cost_of_rebuff(earlier));
        self.liars_mut()?.rebuffs = earlier.saturating_add(1);
        Ok(rebuff_minutes(earlier))
    }
}
