//! Says exactly what a notebook proves, by searching every night that fits it.
//!
//! So any sound reasoning of the player's is accepted, however it was come by. For each time in
//! turn the search picks a liar, or none, and a passenger whom that lie has wrong. What is left
//! binds each passenger separately, so the cars that each could be in are all that it carries along.
//!
//! A fact that can be true in several ways, such as a count, is left out until the night that is found
//! breaks it. Each of its ways is then tried in turn.

use super::possible_cars::Moves;
use super::{Fact, Givens, LineSet, MOST_TIMES, Night, Papers, PossibleCars, Seat, Time};

pub struct Judge {
    givens: Givens,
    /// For each time, the ways that it could have gone.
    versions: Vec<Vec<Version>>,
    /// From each time to the next.
    moves: [Moves; MOST_TIMES],
    facts: Vec<Fact>,
}

/// Whether a passenger, or nobody, may be the liar about a time.
trait Allowed: Fn(Time, Option<Seat>) -> bool {}

impl<T: Fn(Time, Option<Seat>) -> bool> Allowed for T {}

/// Where everybody may be at each time, by the ways of the facts that are being tried.
type Limits = [PossibleCars; MOST_TIMES];

/// Who lied about a time, and where everybody could then have been.
struct Version {
    liar: Option<Seat>,
    cars: PossibleCars,
}

/// What a notebook may prove.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Charge {
    Lied(Seat, Time),
    Stole(Seat),
}

impl Judge {
    pub fn new(papers: &Papers) -> Self {
        let givens = papers.givens;
        let versions = givens.times().map(|time| versions(papers, time)).collect();
        let facts: Vec<Fact> =
            papers.facts.iter().copied().filter(|it| it.sighting().is_none()).collect();
        let moves = std::array::from_fn(|time| {
            facts.iter().map(|fact| fact.moves(Time(time as u8))).fold(Moves::FREE, Moves::and)
        });
        Self { givens, versions, moves, facts }
    }

    pub fn upholds(&self, charge: Charge) -> bool {
        self.doubt(charge).is_none()
    }

    /// A night that fits the notebook, and in which `charge` is false.
    pub fn doubt(&self, charge: Charge) -> Option<Night> {
        let (who, when) = match charge {
            Charge::Lied(who, when) => (who, when),
            Charge::Stole(who) => (who, self.givens.theft),
        };
        self.night(&|time, liar| (time, liar) != (when, Some(who)))
    }

    /// Those who could be the thief.
    pub fn suspects(&self) -> impl Iterator<Item = Seat> {
        self.givens.seats().filter(|who| {
            self.night(&|time, liar| time != self.givens.theft || liar == Some(*who)).is_some()
        })
    }

    fn night(&self, allowed: &impl Allowed) -> Option<Night> {
        self.night_within([PossibleCars::ANY; _], &mut vec![0; self.facts.len()], allowed)
    }

    /// Of the facts that a night breaks, it takes up the one that has had the most `failures`. Otherwise
    /// it would try every way of the harmless ones before each look at the one that matters.
    fn night_within(
        &self,
        limits: Limits,
        failures: &mut [u32],
        allowed: &impl Allowed,
    ) -> Option<Night> {
        let backwards = self.search(Time(0), PossibleCars::ANY, 0, &limits, allowed)?;
        let route = |who| backwards.iter().rev().map(|cars| cars.car(who)).collect();
        let night = Night(self.givens.seats().map(route).collect());
        let broken = (0..self.facts.len()).filter(|it| !self.facts[*it].holds_in(&night));
        let Some(broken) = broken.max_by_key(|it| failures[*it]) else { return Some(night) };
        let found = self.facts[broken].ways(self.givens).into_iter().find_map(|(time, cars)| {
            let mut limits = limits;
            let limit = limits[time.index()].and(cars);
            limits[time.index()] = limit;
            let fits = |it: &Version| {
                it.cars.and(limit).is_possible(self.givens) && allowed(time, it.liar)
            };
            self.versions[time.index()]
                .iter()
                .any(fits)
                .then(|| self.night_within(limits, failures, allowed))?
        });
        failures[broken] += u32::from(found.is_none());
        found
    }

    /// Where everybody was, from the last time back to `time`, if they had `reached` so far by then.
    /// `lied` has a bit for each who has had their lie.
    fn search(
        &self,
        time: Time,
        reached: PossibleCars,
        lied: u8,
        limits: &Limits,
        allowed: &impl Allowed,
    ) -> Option<Vec<PossibleCars>> {
        let Some(versions) = self.versions.get(time.index()) else { return Some(Vec::new()) };
        let (reached, moves) = (reached.and(limits[time.index()]), self.moves[time.index()]);
        versions.iter().find_map(|&Version { liar, cars }| {
            let (now, lies) = (reached.and(cars), liar.map_or(0, |who| 1 << who.0));
            if lied & lies != 0 || !now.is_possible(self.givens) || !allowed(time, liar) {
                return None;
            }
            let mut later =
                self.search(Time(time.0 + 1), now.after(moves), lied | lies, limits, allowed)?;
            let next = later.last().map_or(PossibleCars::ANY, |next| next.after(moves));
            later.push(now.and(next).settled(self.givens));
            Some(later)
        })
    }
}

/// Lines that prove `charge`, of which none can be spared. `papers` must prove it.
pub fn grounds(papers: &Papers, charge: Charge) -> LineSet {
    papers.lines().fold(papers.lines().collect(), |kept: LineSet, spare| {
        let fewer = kept.without(spare);
        if Judge::new(&papers.only(fewer)).upholds(charge) { fewer } else { kept }
    })
}

fn versions(papers: &Papers, time: Time) -> Vec<Version> {
    let givens = papers.givens;
    let certain =
        papers.facts.iter().map(|it| it.leaves(time)).fold(PossibleCars::ANY, PossibleCars::and);
    let owned_up = papers.confessed.iter().find(|said| said.time == time);
    let about = || papers.statements.iter().filter(|said| said.time == time).chain(owned_up);

    let mut versions = Vec::new();
    for liar in [None].into_iter().chain(givens.seats().map(Some)) {
        if owned_up.is_some_and(|said| Some(said.who) != liar) {
            continue;
        }
        let truths = about().filter(|said| Some(said.who) != liar);
        let mut cars =
            truths.map(|said| PossibleCars::believing(*said)).fold(certain, PossibleCars::and);
        if time == givens.theft {
            let Some(who) = liar else { continue };
            cars = cars.and(PossibleCars::believing(givens.deed(who)));
        }
        let version = |cars| Version { liar, cars };
        match about().find(|said| Some(said.who) == liar).map(|lie| PossibleCars::believing(*lie)) {
            Some(lie) => {
                versions.extend(givens.seats().map(|who| version(cars.and(lie.wrong_about(who)))));
            }
            // The thief lies about the theft, whether or not the notebook has that lie yet.
            None if liar.is_none() || time == givens.theft => versions.push(version(cars)),
            None => {}
        }
    }
    versions.retain(|version| version.cars.is_possible(givens));
    versions
}
