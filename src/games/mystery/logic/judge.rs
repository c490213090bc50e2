//! Says exactly what a notebook proves, by searching every night that fits it.
//!
//! So any sound reasoning of the player's is accepted, however it was come by. For each time in
//! turn the search picks a liar, or none, and a passenger whom that lie has wrong. What is left
//! binds each passenger separately, so the cars that each could be in are all that it carries along.

use super::{Givens, LineSet, Night, Papers, PossibleCars, Seat, Time};

pub struct Judge {
    givens: Givens,
    /// For each time, the ways that it could have gone.
    versions: Vec<Vec<Version>>,
}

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
        Self { givens, versions: givens.times().map(|time| versions(papers, time)).collect() }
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

    fn night(&self, allowed: &impl Fn(Time, Option<Seat>) -> bool) -> Option<Night> {
        let backwards = self.search(Time(0), PossibleCars::ANY, 0, allowed)?;
        let route = |who| backwards.iter().rev().map(|cars| cars.car(who)).collect();
        Some(Night(self.givens.seats().map(route).collect()))
    }

    /// Where everybody was, from the last time back to `time`, if they had `reached` so far by then.
    /// `lied` has a bit for each who has had their lie.
    fn search(
        &self,
        time: Time,
        reached: PossibleCars,
        lied: u8,
        allowed: &impl Fn(Time, Option<Seat>) -> bool,
    ) -> Option<Vec<PossibleCars>> {
        let Some(versions) = self.versions.get(time.index()) else { return Some(Vec::new()) };
        versions.iter().find_map(|&Version { liar, cars }| {
            let (now, lies) = (reached.and(cars), liar.map_or(0, |who| 1 << who.0));
            if lied & lies != 0 || !now.is_possible(self.givens) || !allowed(time, liar) {
                return None;
            }
            let mut later = self.search(Time(time.0 + 1), now.a_step_on(), lied | lies, allowed)?;
            let next = later.last().map_or(PossibleCars::ANY, |next| next.a_step_on());
            later.push(now.and(next).settled(self.givens));
            Some(later)
        })
    }
}

/// Lines that prove `charge`, of which none can be spared. `papers` must prove it.
pub fn grounds(papers: &Papers, charge: Charge) -> LineSet {
    papers.lines().fold(papers.lines().collect(), |kept: LineSet, spare| {
        let fewer = kept.iter().filter(|line| *line != spare).collect();
        if Judge::new(&papers.only(fewer)).upholds(charge) { fewer } else { kept }
    })
}

fn versions(papers: &Papers, time: Time) -> Vec<Version> {
    let givens = papers.givens;
    let facts = papers.facts.iter().filter(|fact| fact.time == time);
    let certain =
        facts.map(|fact| PossibleCars::given(*fact)).fold(PossibleCars::ANY, PossibleCars::and);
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
