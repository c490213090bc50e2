//! Checks that a mystery from a file keeps the rules that the player is told.

use std::ops::RangeInclusive;

use super::graded::{Evidence, every_fact};
use super::plot::STORY_LENGTH;
use super::{Mystery, Plot};
use crate::games::mystery::cast::Cast;
use crate::games::mystery::logic::{Car, Company, Seat, Statement, Time};

impl Mystery {
    /// It should have so many `seats` and as many times, and one of these numbers of `exhibits`. Its
    /// facts are sightings, or of the `evidence`.
    pub fn validate(
        &self,
        seats: u8,
        exhibits: RangeInclusive<usize>,
        evidence: Evidence,
    ) -> Result<(), &'static str> {
        let (Cast(cast), givens) = (&self.cast, self.plot.givens);
        if (givens.seats, givens.times) != (seats, seats)
            || cast.len() != usize::from(seats)
            || !exhibits.contains(&self.plot.exhibits.len())
            || !cast.is_sorted_by(|one, next| one.who < next.who)
        {
            Err("the passengers and the times do not fit the case")
        } else if !is_in_bounds(&self.plot, evidence) {
            Err("the case speaks of a passenger, a time or a car that it does not have")
        } else if !night_is_possible(&self.plot) {
            Err("the night could not have happened")
        } else if !lies_keep_the_rules(&self.plot) {
            Err("the lies break the rules")
        } else if !self.plot.facts().all(|fact| fact.holds_in(&self.plot.night)) {
            Err("a fact is false")
        } else {
            Ok(())
        }
    }
}

fn is_in_bounds(plot: &Plot, evidence: Evidence) -> bool {
    let Plot { givens, night, .. } = plot;
    let seat = |who: Seat| who.0 < givens.seats;
    let cell = |time: Time, car: Car| time.0 < givens.times && Car::ALL.contains(&car);
    let statement = |(place, said): (usize, &Statement)| {
        said.who.index() == place / STORY_LENGTH
            && cell(said.time, said.car)
            && !matches!(said.company, Company::With(other) if !seat(other) || other == said.who)
    };
    let route = |cars: &Vec<Car>| {
        cars.len() == usize::from(givens.times) && cars.iter().all(|car| Car::ALL.contains(car))
    };
    seat(plot.thief)
        && cell(givens.theft, givens.scene)
        && night.0.len() == usize::from(givens.seats)
        && night.0.iter().all(route)
        && plot.statements.len() == night.0.len() * STORY_LENGTH
        && plot.statements.iter().enumerate().all(statement)
        && plot.revelations.iter().all(|(teller, _)| seat(*teller))
        && plot.revelations.len() < usize::from(givens.seats)
        && plot.facts().all(|fact| match fact.sighting() {
            Some(it) => it.who.is_none_or(seat) && cell(it.time, it.car),
            None => {
                evidence.forms().contains(&fact.form())
                    && every_fact(fact.form(), *givens).contains(&fact)
            }
        })
}

fn night_is_possible(Plot { givens, night, thief, .. }: &Plot) -> bool {
    night.0.iter().flat_map(|route| route.windows(2)).all(|step| step[0].0.abs_diff(step[1].0) <= 1)
        && night.occupants(givens.theft, givens.scene).eq([*thief])
}

fn lies_keep_the_rules(plot: &Plot) -> bool {
    let lies = || plot.statements.iter().filter(|said| !plot.night.bears_out(**said));
    let is_alone = |lie: &Statement| {
        lies().filter(|other| other.who == lie.who || other.time == lie.time).count() == 1
    };
    plot.givens.seats().all(|who| plot.story(who).is_sorted_by(|one, next| one.time < next.time))
        && lies().all(is_alone)
        && plot.lie(plot.thief).is_some_and(|alibi| alibi.time == plot.givens.theft)
}
