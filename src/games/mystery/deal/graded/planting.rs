//! The traps of a case with evidence, in which the newest fact need not point at the next lie.

use parlour::Rng;

use super::clue::{Belief, Clue, Says};
use super::evidence::every_fact;
use super::script::Script;
use super::trap::{Newest, Stock, Trap};
use crate::games::mystery::deal::{any, shuffled};
use crate::games::mystery::logic::{Car, Company, Fact, Form, Sighting, Statement};

/// How many lies to try for one trap, how many keys for one lie, and how many snares.
const MOST_LIES: usize = 12;
const MOST_KEYS: usize = 8;
const MOST_SNARES: usize = 4;
const MOST_LINKS: usize = 10;
const CORNERED: Planting = (Trap::Cornered, Newest::Key);
const CHAIN: Planting = (Trap::Chain, Newest::Key);
const TWO_FACTS: Planting = (Trap::TwoFacts, Newest::Key);
/// The traps of three lines of which the newest fact is one.
const SHORT: [Planting; 3] =
    [TWO_FACTS, (Trap::TwoFacts, Newest::Sighting), (Trap::Witness, Newest::Key)];

type Planting = (Trap, Newest);

impl Script {
    /// The ways to try for `turn`. A long one takes four lines, and a short one three.
    pub fn plantings(&self, turn: usize, is_long: bool, rng: &mut Rng) -> Vec<Planting> {
        let is_last = turn == self.confessions();
        match (turn, is_long) {
            (0, true) => vec![CORNERED; 2],
            (0, false) => shuffled([TWO_FACTS, CORNERED], rng).repeat(2),
            // To corner somebody within an accusation would be to suppose two things at once.
            (_, true) if is_last => vec![CHAIN],
            (_, false) if is_last => shuffled(SHORT, rng),
            // The last resort is the quickest to set.
            (_, true) => [self.middle_plantings(turn, true, rng), vec![CORNERED; 2]].concat(),
            (_, false) => [(); 2].map(|()| self.middle_plantings(turn, false, rng)).concat(),
        }
    }

    fn middle_plantings(&self, turn: usize, is_long: bool, rng: &mut Rng) -> Vec<Planting> {
        let direct = if is_long { shuffled([CORNERED, CHAIN], rng) } else { shuffled(SHORT, rng) };
        let (tick, other) = match is_long {
            true => ((Trap::Chain, Newest::Tick), direct[1]),
            false => ((Trap::Witness, Newest::Tick), (Trap::TwoFacts, Newest::Secret)),
        };
        // Two ticks running would leave three lies open at once.
        let may_tick = self.turns[turn + 1].newest != Newest::Tick;
        match (rng.below(8), may_tick) {
            (0..6, true) => vec![tick, tick],
            (6, true) => vec![other, tick],
            (0..4, false) => vec![other, direct[0]],
            _ => direct,
        }
    }

    /// As [`Script::with_trap`], with a key of this `form`.
    pub fn with_evidence(
        &self,
        turn: usize,
        trap: Trap,
        form: Form,
        newest: Newest,
        rng: &mut Rng,
    ) -> Option<Self> {
        let teller = turn.checked_sub(1).map(|it| self.turns[it]);
        let is_news = |fact: &Fact| teller.is_none_or(|it| !fact.people().contains(&it.who));
        let mut keys = self.facts_of(form);
        keys.retain(|key| newest != Newest::Key || is_news(key));
        rng.shuffle(&mut keys);
        let others: Vec<Clue> = match (newest, teller) {
            (Newest::Secret, Some(it)) => shuffled(
                Car::ALL.map(|car| Sighting { who: Some(it.who), time: it.time, car }.into()),
                rng,
            ),
            (Newest::Sighting, _) => {
                let news = self.possible_facts().into_iter().filter(|it| is_news(&Fact::from(*it)));
                shuffled(news.map(Clue::from), rng)
            }
            (Newest::Tick, _) => self.newly_trusted(turn, turn - 1, rng),
            _ => self.others(turn, trap, shuffled(self.possible_facts(), rng), rng),
        };
        let links = if trap == Trap::Chain { self.links(turn, form, rng) } else { Vec::new() };
        let mut stock = Stock { keys: Vec::new(), others: others.clone(), links: Vec::new() };
        let mut script = self.clone();
        script.turns[turn].newest = newest;
        if matches!(newest, Newest::Secret | Newest::Tick) {
            script.hold_back(turn, rng);
        }
        self.varied_lies(turn, rng).into_iter().take(MOST_LIES).find_map(|lie| {
            let told = script.with(|script| script.tell_lie(turn, lie, rng))?;
            let bearing =
                keys.iter().filter(|key| self.bears_on(**key, lie) && told.truth.allows(**key));
            stock.keys = bearing.take(MOST_KEYS).copied().map(Clue::from).collect();
            let believed = Belief::open(self.givens).and([lie]);
            if trap == Trap::Chain {
                let may_serve = |it: &Clue| it.is_near(lie) && believed.allows(*it);
                stock.others = others.iter().copied().filter(may_serve).collect();
                stock.links = told.links_for(lie, &links);
            }
            let snares = trap.snares(lie, believed, told.truth, &stock);
            snares.take(MOST_SNARES).find_map(|snare| {
                let (Says::Fact(key), [other, third]) = (snare.key?.says, snare.others) else {
                    return None;
                };
                let mut script = told.with(|script| script.set(turn, key, other?, third))?;
                script.turns[turn].facts = [Some(key), third.or(other)?.fact()];
                Some(script)
            })
        })
    }

    /// Puts each line of a trap where the player is to find it.
    fn set(&mut self, turn: usize, key: Fact, other: Clue, third: Option<Clue>) -> Option<()> {
        match (self.turns[turn].newest, other.says) {
            (Newest::Key, _) if turn > 0 => self.reveal(turn, key).and(self.add(other))?,
            (Newest::Sighting, Says::Fact(it)) => {
                self.reveal(turn, it).and(self.add(key.into()))?
            }
            (Newest::Secret, Says::Fact(Fact::Seen(it))) => {
                self.open_by_secret(turn, it).and(self.add(key.into()))?
            }
            _ => self.add(key.into()).and(self.add(other))?,
        }
        third.into_iter().try_for_each(|clue| self.add(clue))
    }

    /// The facts that a chain might run through: those that are there, and then sightings and more of this `form`.
    pub fn links(&self, turn: usize, form: Form, rng: &mut Rng) -> Vec<Fact> {
        let new = [Form::Seen, form].into_iter().flat_map(|form| self.facts_of(form));
        let new = shuffled(new.filter(|_| self.has_room_for_an_exhibit()), rng);
        self.facts_before(turn).chain(new).collect()
    }

    pub fn links_for(&self, lie: Statement, links: &[Fact]) -> Vec<Clue> {
        let bearing = links.iter().filter(|it| self.bears_on(**it, lie) && self.truth.allows(**it));
        bearing.take(MOST_LINKS).copied().map(Clue::from).collect()
    }

    pub fn facts_of(&self, form: Form) -> Vec<Fact> {
        match form {
            Form::Seen => self.possible_facts().into_iter().map(Fact::from).collect(),
            _ => every_fact(form, self.givens),
        }
    }

    /// Has an exhibit that only a later turn needs revealed at `turn`. It looks as a key does, and is no waste.
    fn hold_back(&mut self, turn: usize, rng: &mut Rng) {
        let teller = self.turns[turn - 1].who;
        let news = self.exhibits.iter().copied().filter(|it| !it.people().contains(&teller));
        let held = any(news, rng);
        self.exhibits.retain(|it| Some(*it) != held);
        self.turns[turn].revelation = held;
    }

    /// No more of them are of being alone than of the truths.
    fn varied_lies(&self, turn: usize, rng: &mut Rng) -> Vec<Statement> {
        let (mut lies, is_alone) = (shuffled(self.possible_lies(turn), rng), rng.below(3) == 0);
        lies.sort_by_key(|lie| (lie.company == Company::Alone) != is_alone);
        // One must cast doubt on a true alibi, or the one in doubt would be the thief's.
        let mut told = self.turns.iter().filter(|it| it.who != self.thief).flat_map(|it| it.lie);
        if self.breaks_alibi() && !told.any(|lie| self.doubts_an_alibi(lie)) {
            lies.sort_by_cached_key(|lie| !self.doubts_an_alibi(*lie));
        }
        lies
    }

    /// Whether `lie` could make any difference to what `key` allows.
    pub fn bears_on(&self, key: Fact, lie: Statement) -> bool {
        let is_named = |who| key.people().contains(&who);
        let is_of_its_people = match lie.company {
            Company::Alone => true,
            Company::With(other) => is_named(lie.who) || is_named(other),
            Company::Unsaid => is_named(lie.who),
        };
        (is_of_its_people || key.people().is_empty())
            && key.span(self.givens).times().any(|time| time.0.abs_diff(lie.time.0) <= 1)
    }
}
