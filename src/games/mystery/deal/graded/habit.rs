//! Misleads a player who goes by habit. Whatever a lie looks like beside a fact, so does a truth.

use parlour::Rng;

use super::script::Script;
use crate::games::mystery::deal::shuffled;
use crate::games::mystery::logic::{Company, Fact, Statement};

/// How many facts to try for one decoy.
const MOST_DECOYS: usize = 8;

/// How a statement stands to a fact, to somebody who does not reason.
#[derive(PartialEq)]
struct Bearing {
    names_speaker: bool,
    names_companion: bool,
    is_alone: bool,
    /// In steps of time.
    gap: Option<u8>,
    /// In cars.
    distance: Option<u8>,
}

impl Script {
    /// Whether `said` would stand to a fact of some trap just as that trap's lie does.
    pub fn is_twin(&self, said: Statement) -> bool {
        self.traps_with_evidence().any(|(turn, lie, facts)| {
            let is_alike = |fact| self.bearing(fact, said) == self.bearing(fact, lie);
            self.is_in_doubt(said, turn)
                && !said.clashes_with(lie)
                && facts.into_iter().flatten().any(is_alike)
        })
    }

    /// The turn, the lie and the facts of each such trap that leads to a confession.
    pub fn traps_with_evidence(
        &self,
    ) -> impl Iterator<Item = (usize, Statement, [Option<Fact>; 2])> {
        let turns = self.turns[..self.confessions()].iter().enumerate();
        turns.filter_map(|(turn, it)| it.facts[0].and(Some((turn, it.lie?, it.facts))))
    }

    /// Adds facts that are like the keys and catch nobody: one for each turn that has nothing to
    /// reveal, and then one or more, to make up the `exhibits`. Every revelation must be news.
    pub fn with_decoys(mut self, exhibits: usize, rng: &mut Rng) -> Option<Self> {
        for turn in 1..self.confessions() {
            if self.turns[turn].revelation.is_none() {
                let teller = self.turns[turn - 1].who;
                let news =
                    self.decoys(turn, rng).into_iter().filter(|it| !it.people().contains(&teller));
                self = news
                    .take(MOST_DECOYS)
                    .find_map(|it| self.with(|script| script.reveal(turn, it)))?;
            }
        }
        let spare = exhibits.saturating_sub(self.exhibits.len()).max(1);
        for turn in shuffled(0..self.confessions(), rng).into_iter().cycle().take(spare) {
            let mut decoys = self.decoys(turn, rng).into_iter().take(MOST_DECOYS);
            self = decoys.find_map(|it| self.with(|script| script.add(it.into()))).unwrap_or(self);
        }
        let is_stale = |turn: usize| {
            self.turns[turn].revelation.is_some_and(|it| self.certain(turn).implies(it))
        };
        (!(1..=self.confessions()).any(is_stale)).then_some(self)
    }

    /// Facts that could be true, and that stand to another statement as the key of `turn` does to its lie.
    fn decoys(&self, turn: usize, rng: &mut Rng) -> Vec<Fact> {
        let (Some(lie), [Some(key), _]) = (self.turns[turn].lie, self.turns[turn].facts) else {
            return Vec::new();
        };
        let rivals: Vec<_> = self.statements().filter(|it| self.is_in_doubt(*it, turn)).collect();
        let (wanted, known) = (self.bearing(key, lie), self.certain(turn));
        let mut facts = shuffled(self.facts_of(key.form()), rng);
        facts.retain(|fact| !self.bears_on(*fact, lie));
        facts.sort_by_cached_key(|fact| {
            !rivals.iter().any(|said| self.bearing(*fact, *said) == wanted)
        });
        facts
            .into_iter()
            .filter(|it| !self.gives(*it) && self.truth.allows(*it) && !known.implies(*it))
            .take(2 * MOST_DECOYS)
            .collect()
    }

    /// Whether a player at `turn` might take `said` for the lie, which it is not.
    fn is_in_doubt(&self, said: Statement, turn: usize) -> bool {
        said.time != self.givens.theft
            && !self.is_trusted(said, turn)
            && self.turns[..=turn].iter().all(|it| it.lie != Some(said))
    }

    fn bearing(&self, fact: Fact, said: Statement) -> Bearing {
        let is_named = |who| fact.people().contains(&who);
        Bearing {
            names_speaker: is_named(said.who),
            names_companion: matches!(said.company, Company::With(other) if is_named(other)),
            is_alone: said.company == Company::Alone,
            gap: fact.span(self.givens).times().map(|it| it.0.abs_diff(said.time.0)).min(),
            distance: fact.car().map(|car| car.0.abs_diff(said.car.0)),
        }
    }
}
