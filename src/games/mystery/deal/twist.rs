//! Steps that are too rare to come by chance, and so are planted before the stories are told.

use super::Plot;
use crate::games::mystery::logic::{
    Car, Company, Givens, PossibleCars, Seat, Sighting, Statement, Time, within_reach,
};

/// What sets a plot apart. Without one, each revelation spoils a story by itself, and the thief is
/// whoever is left.
#[derive(Clone, Copy, PartialEq)]
pub enum Twist {
    Straight,
    /// The last lie to be confessed is caught in a [`Pincer`].
    Pincer,
    /// The last link bears out somebody who was with the thief, too far from the thief's alibi.
    Sighting,
}

/// A lie that two facts expose between them, and neither alone.
#[derive(Clone, Copy)]
pub struct Pincer {
    pub lie: Statement,
    pub exhibit: Sighting,
    pub revelation: Sighting,
}

/// The ways that `facts` could catch `who` lying about `time`.
pub fn pincers(plot: &Plot, facts: &[Sighting], (who, time): (Seat, Time)) -> Vec<Pincer> {
    let givens = plot.givens;
    let cars = Car::ALL.into_iter().filter(|car| *car != plot.night.car(who, time));
    let companies = givens.others(who).map(Company::With).chain([Company::Alone]);
    let lies = cars.flat_map(|car| {
        companies.clone().map(move |company| Statement { who, time, car, company })
    });
    let near = facts.iter().filter(|fact| fact.time.0.abs_diff(time.0) <= 1);
    let mut pincers = Vec::new();
    for lie in lies {
        let spare = near.clone().filter(|fact| !fact.belies(lie));
        let spare: Vec<_> = spare.map(|fact| (*fact, bearing(*fact, time))).collect();
        for &(exhibit, one) in &spare {
            let left = PossibleCars::believing(lie).and(one);
            let closing = spare.iter().filter(|(_, other)| !left.and(*other).is_possible(givens));
            pincers.extend(closing.map(|&(revelation, _)| Pincer { lie, exhibit, revelation }));
        }
    }
    pincers
}

/// What `fact` leaves possible at `time`.
fn bearing(fact: Sighting, time: Time) -> PossibleCars {
    (0..fact.time.0.abs_diff(time.0)).fold(PossibleCars::given(fact), |cars, _| cars.a_step_on())
}

/// What `liars` could truly say of being with the thief, that would break some alibi.
pub fn sightings(plot: &Plot, liars: &[(Seat, Time)]) -> impl Iterator<Item = Statement> {
    let Plot { givens, thief, night, .. } = plot;
    let seen = move |who, time| Statement {
        who,
        time,
        car: night.car(*thief, time),
        company: Company::With(*thief),
    };
    let sightings = liars.iter().flat_map(move |&(who, lie)| {
        givens.lit_times().filter(move |time| *time != lie).map(move |time| seen(who, time))
    });
    sightings.filter(|said| {
        night.bears_out(*said) && Car::ALL.into_iter().any(|car| breaks(*givens, *said, car))
    })
}

/// Whether the one seen in `sighting` cannot have been in `alibi` at the theft.
pub fn breaks(givens: Givens, sighting: Statement, alibi: Car) -> bool {
    !within_reach((sighting.time, sighting.car), (givens.theft, alibi))
}
