//! Misleads a player who goes by habit. Whatever a lie looks like beside a fact, so does a truth.

use parlour::Rng;

use super::script::Script;
use crate::games::mystery::deal::{Plot, shuffled};
use crate::games::mystery::logic::{Company, Fact, Givens, Papers, Seat, Span, Statement};

/// How many facts to try for one decoy.
const MOST_DECOYS: usize = 8;

/// How a statement stands to a fact, to somebody who does not reason.
#[derive(PartialEq)]
struct Bearing {
    names_speaker: bool,
    names_companion: bool,
    is_alone: bool,
    /// In steps of time.
    gap: u8,
    /// In cars.
    distance: Option<u8>,
}

impl Bearing {
    #[inline(always)]
    fn of(fact: Fact, said: Statement, givens: Givens) -> Self {
        let Span(from, to) = fact.span(givens);
        let is_named = |who| fact.people().contains(&who);
        Self {
            names_speaker: is_named(said.who),
            names_companion: matches!(said.company, Company::With(other) if is_named(other)),
            is_alone: said.company == Company::Alone,
            gap: said.time.clamp(from, to).0.abs_diff(said.time.0),
            distance: fact.car().map(|car| car.0.abs_diff(said.car.0)),
        }
    }
}

impl Script {
    /// A test of whether a statement would stand to a fact of some trap just as that trap's lie does.
    pub fn twin_test(&self) -> impl Fn(Statement) -> bool {
        let mut looks = Vec::new();
        for (turn, lie, facts) in self.traps_with_evidence() {
            let look = |fact| (turn, lie, fact, Bearing::of(fact, lie, self.givens));
            looks.extend(facts.into_iter().flatten().map(look));
        }
        move |said| {
            looks.iter().any(|(turn, lie, fact, bearing)| {
                Bearing::of(*fact, said, self.givens) == *bearing
                    && self.is_in_doubt(said, *turn)
                    && !said.clashes_with(*lie)
            })
        }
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
        let (wanted, known) = (Bearing::of(key, lie, self.givens), self.certain(turn));
        let mut facts = shuffled(self.facts_of(key.form()), rng);
        facts.retain(|fact| !self.bears_on(*fact, lie));
        // Those that are alike come first. Few are wanted, so few are looked at.
        let is_alike =
            |fact: &&Fact| rivals.iter().any(|it| Bearing::of(**fact, *it, self.givens) == wanted);
        (facts.iter().filter(is_alike))
            .chain(facts.iter().filter(|it| !is_alike(it)))
            .copied()
            .filter(|it| !self.gives(*it) && self.truth.allows(*it) && !known.implies(*it))
            .take(2 * MOST_DECOYS)
            .collect()
    }

    /// Whether a player at `turn` might take `said` for the lie, which it is not.
    fn is_in_doubt(&self, said: Statement, turn: usize) -> bool {
        said.time != self.givens.theft
            && !self.is_trusted((said.who, said.time), turn)
            && self.turns[..=turn].iter().all(|it| it.lie != Some(said))
    }
}

/// How many mistakes a player would make who always confronts whatever looks most suspect. No more than
/// three count in a step. Those who are caught by a statement that is `ticked` can be caught a step early.
pub fn habits_misses(plot: &Plot, ticked: &[Seat]) -> usize {
    let liars: Vec<Seat> = plot.revelations.iter().map(|(who, _)| *who).collect();
    let misses = |step: usize| {
        let papers = plot.papers_after(step);
        let early = liars.get(step + 1).filter(|who| ticked.contains(who));
        let lies = [&liars[step]].into_iter().chain(early).filter_map(|who| plot.lie(*who));
        let hit = lies.map(|lie| suspicion(lie, &papers)).max();
        let doubtful = papers.open().filter(|(_, said)| !papers.is_ticked(*said));
        doubtful.filter(|(_, said)| Some(suspicion(*said, &papers)) > hit).take(3).count()
    };
    (0..liars.len()).map(misses).sum()
}

/// How much `said` looks like the next lie. The weights are near those that a fitted model finds.
fn suspicion(said: Statement, papers: &Papers) -> usize {
    let claim = match said.company {
        Company::Alone => 5,
        Company::With(_) if matches!(said.car.0, 0 | 3) => 4,
        _ => 0,
    };
    let all: usize = papers.facts.iter().map(|fact| nearness(said, *fact, papers.givens)).sum();
    let clashes = papers.statements.iter().filter(|it| it.clashes_with(said)).count();
    match papers.facts.last().filter(|_| !papers.confessed.is_empty()) {
        Some(newest) => claim + all + 5 * nearness(said, *newest, papers.givens),
        None => claim + 3 * all / 2 + [0, 10, 16][clashes.min(2)],
    }
}

fn nearness(said: Statement, fact: Fact, givens: Givens) -> usize {
    let bearing = Bearing::of(fact, said, givens);
    let (gap, is_named) = (bearing.gap, bearing.names_speaker || bearing.names_companion);
    let behind_door = matches!(fact, Fact::Door(car, _) if said.car > car);
    let distance = bearing.distance.map(|cars| cars - u8::from(behind_door));
    let is_in_reach = distance == Some(gap) && said.company != Company::Unsaid;
    let signs = [(gap == 0, 1), (gap <= 1, 1), (gap <= 1 && is_named, 2), (is_in_reach, 2)];
    signs.into_iter().filter_map(|(is_shown, weight)| is_shown.then_some(weight)).sum()
}
