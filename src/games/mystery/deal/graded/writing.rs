//! Adds to a script, and takes care that nothing added gives a later step away.

use parlour::Rng;

use super::clue::{Belief, Clue, Says};
use super::script::Script;
use super::trap::{Newest, Snare, Stock, Trap};
use crate::games::mystery::deal::plot::STORY_LENGTH;
use crate::games::mystery::deal::shuffled;
use crate::games::mystery::logic::{Company, Seat, Sighting, Statement, Time};

/// How many lies to try for one trap.
const MOST_LIES: usize = 30;
/// How many statements to try for a place in a story that no trap needs.
const MOST_FILLERS: usize = 60;
/// How many snares to try for one lie.
const MOST_SNARES: usize = 4;

impl Script {
    /// Adds the lie of `turn`, and the lines by which `trap` catches it.
    pub fn with_trap(&self, turn: usize, trap: Trap, rng: &mut Rng) -> Option<Self> {
        let stock = self.stock(turn, trap, rng);
        let is_revealed = (1..=self.confessions()).contains(&turn);
        let mut lies = shuffled(self.possible_lies(turn), rng);
        // Some lies cast doubt on a true alibi, or the one in doubt would always be the thief's.
        if turn < self.confessions() && self.breaks_alibi() && rng.below(2) == 0 {
            lies.sort_by_cached_key(|lie| !self.doubts_an_alibi(*lie));
        }
        lies.into_iter().take(MOST_LIES).find_map(|lie| {
            let told = self.with(|script| script.tell_lie(turn, lie, rng))?;
            let snares = trap.snares(lie, Belief::open(self.givens).and([lie]), told.truth, &stock);
            snares.take(MOST_SNARES).find_map(|Snare { key, others }| {
                told.with(|script| {
                    match key.map(|key| key.says) {
                        Some(Says::Fact(fact)) if is_revealed => script.reveal(turn, fact)?,
                        _ => key.into_iter().try_for_each(|key| script.add(key))?,
                    }
                    others.into_iter().flatten().try_for_each(|clue| script.add(clue))
                })
            })
        })
    }

    pub fn doubts_an_alibi(&self, lie: Statement) -> bool {
        self.truths.iter().any(|said| said.time == self.givens.theft && said.clashes_with(lie))
    }

    /// A copy in which the lie of `turn` is told, and no trap set for it.
    pub fn with_idle_lie(&self, turn: usize, rng: &mut Rng) -> Option<Self> {
        let mut lies = self.most_clashing(self.possible_lies(turn), rng);
        lies.find_map(|(_, lie)| self.with(|script| script.tell_lie(turn, lie, rng)))
    }

    /// Tells the last lie and the rest of each story.
    pub fn filled(mut self, rng: &mut Rng) -> Option<Self> {
        match self.with_idle_lie(self.turns.len() - 1, rng) {
            Some(script) => self = script,
            // If there is no lie to be had, one passenger is honest.
            None => _ = self.turns.pop_if(|turn| turn.who != self.thief)?,
        }
        for who in shuffled(self.givens.seats(), rng) {
            while self.story(who).count() < STORY_LENGTH {
                let mut truths: Vec<_> =
                    self.most_clashing(self.possible_truths(who, |_| true), rng).collect();
                // Lies are often of being alone. Truths must be too, or the thief would never be.
                if rng.below(4) < 2 + u32::from(who == self.thief) {
                    truths.sort_by_key(|(_, said)| said.company != Company::Alone);
                }
                truths.sort_by_key(|(is_twin, _)| !is_twin);
                // The traps name the thief often enough.
                truths.sort_by_key(|(_, said)| said.company == Company::With(self.thief));
                self = truths
                    .into_iter()
                    .find_map(|(_, said)| self.with(|script| script.add(said.into())))?;
            }
        }
        Some(self)
    }

    /// Finds the exhibits that no trap needs.
    pub fn with_all_exhibits(mut self, rng: &mut Rng) -> Option<Self> {
        let mut facts = shuffled(self.possible_facts(), rng).into_iter();
        while self.has_room_for_an_exhibit() {
            self = facts.find_map(|fact| self.with(|script| script.add(fact.into())))?;
        }
        Some(self)
    }

    /// Idle clashes hide the ones that matter, unless they are with a lie that must be found. Twins
    /// come first, and each statement comes with whether it is one.
    fn most_clashing(
        &self,
        statements: Vec<Statement>,
        rng: &mut Rng,
    ) -> impl Iterator<Item = (bool, Statement)> + use<> {
        // A clash is worth more where it adds to others, and so makes a rival for the first lie.
        let worth = |old: Statement| match Some(old) == self.turns[0].lie {
            true => -4,
            false if self.traps_with_evidence().any(|(_, lie, _)| lie == old) => -2,
            false => 1 + self.statements().filter(|it| it.clashes_with(old)).take(2).count() as i32,
        };
        let written: Vec<_> = self.statements().map(|old| (old, worth(old))).collect();
        let is_twin = self.twin_test();
        let mut statements = shuffled(statements.into_iter().map(|it| (is_twin(it), it)), rng);
        statements.sort_by_cached_key(|(is_twin, said)| {
            let clashes = written.iter().filter(|(old, _)| old.clashes_with(*said));
            (!is_twin, -clashes.map(|(_, worth)| worth).sum::<i32>())
        });
        statements.into_iter().take(MOST_FILLERS)
    }

    /// What a trap can be made of: lines that are there, and then those that there is room for.
    fn stock(&self, turn: usize, trap: Trap, rng: &mut Rng) -> Stock {
        let last = self.confessions();
        let mut facts = shuffled(self.possible_facts(), rng);
        // An empty car makes a trap so easily that it would be in nearly all of them.
        if rng.below(2) == 0 {
            facts.retain(|fact| fact.who.is_some());
        }
        // Nobody's revelation is about themselves.
        let is_news = |fact: &&Sighting| turn == 0 || fact.who != Some(self.turns[turn - 1].who);
        let keys = match turn > last {
            true => self.newly_trusted(turn, last, rng),
            false => facts.iter().filter(is_news).copied().map(Clue::from).collect(),
        };
        Stock { keys, others: self.others(turn, trap, facts, rng), links: Vec::new() }
    }

    /// What may go with a key. Any of `facts` may become an exhibit.
    pub fn others(
        &self,
        turn: usize,
        trap: Trap,
        facts: Vec<Sighting>,
        rng: &mut Rng,
    ) -> Vec<Clue> {
        match trap {
            Trap::Blunt => Vec::new(),
            Trap::TwoFacts => {
                let new = facts.into_iter().filter(|_| self.has_room_for_an_exhibit());
                self.facts_before(turn).map(Clue::from).chain(new.map(Clue::from)).collect()
            }
            Trap::Witness | Trap::Chain => self.sayings(turn, |it| self.is_trusted(it, turn), rng),
            _ => self.sayings(turn, |it| !self.is_trusted(it, turn), rng),
        }
    }

    /// What is known to be true by `turn`, and was not at the turn `before`.
    pub fn newly_trusted(&self, turn: usize, before: usize, rng: &mut Rng) -> Vec<Clue> {
        self.sayings(turn, |it| self.is_trusted(it, turn) && !self.is_trusted(it, before), rng)
    }

    fn sayings(
        &self,
        turn: usize,
        is_wanted: impl Fn((Seat, Time)) -> bool,
        rng: &mut Rng,
    ) -> Vec<Clue> {
        let last = self.confessions();
        // Whoever the accusation begins with must have a word left, to bring down the next.
        let speakers =
            self.givens.seats().filter(|who| turn != last || *who != self.turns[last].who);
        let new = speakers.flat_map(|who| self.possible_truths(who, |time| is_wanted((who, time))));
        let old = self.statements().filter(|said| is_wanted((said.who, said.time)));
        old.chain(shuffled(new, rng)).map(Clue::from).collect()
    }

    /// A copy with `change` made, if that can be done and gives nothing away.
    pub fn with(&self, change: impl FnOnce(&mut Self) -> Option<()>) -> Option<Self> {
        let mut script = self.clone();
        change(&mut script)?;
        script.keeps_its_secrets().then_some(script)
    }

    /// Whether, at a glance, no lie can be caught before its turn and the last suspects stay suspects.
    /// The judge has the last word, once the plot is whole.
    fn keeps_its_secrets(&self) -> bool {
        let (givens, last) = (self.givens, self.confessions());
        // A thief's story is true and so is every other alibi, so whoever breaks one is no suspect.
        let first_suspect = last + usize::from(self.breaks_alibi());
        let told: Vec<_> = self.statements().map(|said| (said, Clue::from(said))).collect();
        let could_stand = |belief| self.could_stand(belief, &told);
        let at_last = self.certain(last);
        let revealed = at_last.and(self.turns[last].revelation);
        self.turns.iter().enumerate().rev().all(|(number, turn)| {
            let lit_story = || self.story(turn.who).filter(|said| said.time != givens.theft);
            let as_thief = |belief: Belief| belief.and(lit_story().chain([givens.deed(turn.who)]));
            let can_lie = |lie| match number {
                0 => self.exhibits.iter().all(|fact| !fact.belies(lie, givens)),
                // Whoever sees through the lie before it can catch this one too.
                1 if turn.newest == Newest::Tick => self.certain(0).survives(lie),
                _ if turn.newest == Newest::Tick => {
                    could_stand(self.certain(number - 1).and([lie]))
                }
                _ if number < last => could_stand(self.certain(number).and([lie])),
                _ => could_stand(at_last.and([lie])) && (number == last || revealed.allows(lie)),
            };
            let is_cleared_already = number > last && turn.had_no_chance;
            let stays_a_suspect = || {
                (number < first_suspect || could_stand(as_thief(at_last)))
                    && (number <= last || as_thief(revealed).is_possible())
            };
            turn.lie.is_none_or(can_lie) && (is_cleared_already || stays_a_suspect())
        })
    }

    /// Whether `belief` survives what follows from it. Each statement that is `told`, and
    /// that it makes false, vouches for others.
    fn could_stand(&self, mut belief: Belief, told: &[(Statement, Clue)]) -> bool {
        let mut caught = 0u8;
        while belief.is_possible() {
            let is_belied = |(said, clue): &&(Statement, Clue)| {
                caught >> said.who.0 & 1 == 0 && !belief.allows(*clue)
            };
            let Some((lie, _)) = told.iter().find(is_belied) else { return true };
            let theft = (lie.time == self.givens.theft).then(|| self.givens.deed(lie.who).into());
            let vouched = told.iter().filter(|(said, _)| lie.vouches_for(*said));
            belief.learn(vouched.map(|(_, clue)| *clue).chain(theft));
            caught |= 1 << lie.who.0;
        }
        false
    }
}
