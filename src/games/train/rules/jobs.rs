//! The rules for the special actions, and for recovering the sapphire.

use super::*;

const RECOVERY_MINUTES: u32 = 10;

impl Train {
    pub(super) fn special(&mut self, reply: &mut Reply) -> MoveResult {
        let (here, lit, telling) = (self.place, self.lit(), self.telling());
        let errand = self.errands_here().find(|errand| errand.obstacle.is_job());
        if let Some(errand) = errand
            && let [job, other] = errand.obstacle.spec().remedies
            && !self.is_equipped(job)
        {
            let tool = other.needs().last().filter(|_| self.is_equipped(other));
            return self.employ(*tool.ok_or_else(|| errand.error())?, reply);
        }
        self.unhindered(Guarded::Job(here))?;
        let obstructed = errand.is_some() || self.classic().is_some();
        let (Self { items, layout, .. }, (_, job_rule)) = (&mut *self, here.special());
        reply.fire(rule::SPECIAL);
        reply.fire(job_rule);
        let job = JobContext { here, lit, obstructed, telling, items, reply };
        let outcome = layout.space_mut(here).special(job);
        let outcome = outcome.map_err(|reason| MoveError::new(job_rule, reason))?;
        errand.into_iter().for_each(|errand| self.finish(errand, reply));
        match self.classic().cloned() {
            Some(case) => self.find_in_classic(&case, reply),
            None => self.find_among_liars(reply),
        }
        match outcome.change {
            Some(Change::Lift(barrier)) => self.layout.lift(barrier),
            Some(Change::Couple) => {
                reply.fire(rule::SPACE_ADDED);
                reply.gap();
                reply.say(telling.of(Episode::Junction, text::COUPLED));
                self.layout.couple_mail_van();
            }
            Some(Change::Uncouple) => self.uncouple(reply),
            None => {}
        }
        Ok(outcome.minutes)
    }

    fn uncouple(&mut self, reply: &mut Reply) {
        reply.fire(rule::SPACE_REMOVED);
        reply.gap();
        let saved = self.items.all_in(Spot::At(self.place));
        if !saved.is_empty() {
            let titles = saved.iter().copied().map(Noun::Item);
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

    pub(super) fn recover(&mut self, hideout: Hideout, reply: &mut Reply) -> MoveResult {
        let words = hideout.text();
        let daunted = |why: &str| refuse(rule::RECOVER, format!("{} {why}", words.daunting));
        match self.known_hideout() {
            _ if self.recovered() => return refuse(rule::RECOVER, text::ALREADY_FOUND),
            None if self.preset().hides_sapphire => return daunted(text::NO_REASON),
            None => return daunted(liars_text::STILL_ON_THE_THIEF),
            Some(known) if known != hideout => {
                let riddle = self.narrator().riddle();
                return daunted(&format!("Nor does it fit the thief's message: \"{riddle}\"."));
            }
            Some(_) => self.unhindered(Guarded::Sapphire)?,
        }
        if !self.at_hand(hideout.tool()) {
            return refuse(rule::RECOVER, words.lacking);
        }
        reply.fire(rule::RECOVER);
        reply.say(words.found);
        reply.gap();
        if self.classic().is_some() {
            reply.say(text::SAPPHIRE_FOUND);
            self.read_clue(Clue::Note, reply);
        } else {
            reply.say(self.telling().of(Episode::Search, liars_text::RECOVERIES));
            self.notebook.enter(Clue::Note);
        }
        reply.gap();
        reply.say(if self.can_accuse() { text::NOW_ACCUSE } else { liars_text::PROOF_WANTING });
        self.attend(Noun::Sapphire, reply);
        Ok(RECOVERY_MINUTES)
    }
}
