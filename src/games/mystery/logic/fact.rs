//! What can be known for certain. Each form says here what it leaves possible, which is all that the
//! judge needs.

use serde::{Deserialize, Serialize};

use super::night::{Car, Givens, Night, Seat, Sighting, Statement, Time};
use super::possible_cars::{Moves, PossibleCars};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// Nobody passed between this car and the one behind it.
    Door(Car, Span),
    /// They were in one car all the while.
    Stay(Seat, Span),
    /// Exactly so many were there.
    Count(Time, Car, u8),
    Together([Seat; 2], Time),
    Apart([Seat; 2], Time),
    /// At least one of the two was there.
    Either([Seat; 2], Time, Car),
    Sometime(Seat, Car),
    Never(Seat, Car),
    Not(Seat, Time, Car),
    #[serde(untagged)]
    Seen(Sighting),
}

/// From one time to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span(pub Time, pub Time);

/// A kind of [`Fact`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Door,
    Stay,
    Count,
    Together,
    Apart,
    Either,
    Sometime,
    Never,
    Not,
    Seen,
}

impl Span {
    pub fn times(self) -> impl Iterator<Item = Time> {
        (self.0.0..=self.1.0).map(Time)
    }

    pub fn has(self, time: Time) -> bool {
        (self.0..=self.1).contains(&time)
    }
}

impl From<Sighting> for Fact {
    fn from(sighting: Sighting) -> Self {
        Self::Seen(sighting)
    }
}

impl Fact {
    pub fn form(self) -> Form {
        match self {
            Self::Door(..) => Form::Door,
            Self::Stay(..) => Form::Stay,
            Self::Count(..) => Form::Count,
            Self::Together(..) => Form::Together,
            Self::Apart(..) => Form::Apart,
            Self::Either(..) => Form::Either,
            Self::Sometime(..) => Form::Sometime,
            Self::Never(..) => Form::Never,
            Self::Not(..) => Form::Not,
            Self::Seen(_) => Form::Seen,
        }
    }

    pub fn sighting(self) -> Option<Sighting> {
        if let Self::Seen(sighting) = self { Some(sighting) } else { None }
    }

    /// Those whom it names.
    pub fn people(&self) -> &[Seat] {
        match self {
            Self::Door(..) | Self::Count(..) => &[],
            Self::Together(pair, _) | Self::Apart(pair, _) | Self::Either(pair, ..) => pair,
            Self::Stay(who, _)
            | Self::Sometime(who, _)
            | Self::Never(who, _)
            | Self::Not(who, ..) => std::slice::from_ref(who),
            Self::Seen(sighting) => sighting.who.as_slice(),
        }
    }

    /// The car that it names, or the foremost of the two.
    pub fn car(self) -> Option<Car> {
        match self {
            Self::Stay(..) | Self::Together(..) | Self::Apart(..) => None,
            Self::Door(car, _) | Self::Sometime(_, car) | Self::Never(_, car) => Some(car),
            Self::Count(_, car, _) | Self::Either(.., car) | Self::Not(.., car) => Some(car),
            Self::Seen(sighting) => Some(sighting.car),
        }
    }

    /// The times that it is about.
    pub fn span(self, givens: Givens) -> Span {
        match self {
            Self::Door(_, span) | Self::Stay(_, span) => span,
            Self::Sometime(..) | Self::Never(..) => Span(Time(0), Time(givens.times - 1)),
            Self::Count(time, ..) | Self::Together(_, time) | Self::Apart(_, time) => {
                Span(time, time)
            }
            Self::Either(_, time, _) | Self::Not(_, time, _) => Span(time, time),
            Self::Seen(Sighting { time, .. }) => Span(time, time),
        }
    }

    pub fn holds_in(self, night: &Night) -> bool {
        let visits = |who: Seat, car| night.0[who.index()].contains(&car);
        match self {
            Self::Door(door, span) => night.0.iter().all(|route| {
                span.times()
                    .all(|time| (route[time.index()] > door) == (route[span.0.index()] > door))
            }),
            Self::Stay(who, span) => {
                span.times().all(|it| night.car(who, it) == night.car(who, span.0))
            }
            Self::Count(time, car, count) => {
                night.occupants(time, car).count() == usize::from(count)
            }
            Self::Together([one, other], time) => night.car(one, time) == night.car(other, time),
            Self::Apart([one, other], time) => night.car(one, time) != night.car(other, time),
            Self::Either(pair, time, car) => pair.iter().any(|who| night.car(*who, time) == car),
            Self::Sometime(who, car) => visits(who, car),
            Self::Never(who, car) => !visits(who, car),
            Self::Not(who, time, car) => night.car(who, time) != car,
            Self::Seen(sighting) => night.includes(sighting),
        }
    }

    /// What it leaves possible at `time`, whichever way it is true.
    pub fn leaves(self, time: Time) -> PossibleCars {
        match self {
            Self::Seen(sighting) if sighting.time == time => PossibleCars::given(sighting),
            Self::Not(who, then, car) if then == time => PossibleCars::ANY.without(who, car),
            Self::Never(who, car) => PossibleCars::ANY.without(who, car),
            _ => PossibleCars::ANY,
        }
    }

    /// The moves that it allows from `time` to the next.
    pub fn moves(self, time: Time) -> Moves {
        match self {
            Self::Door(car, Span(from, to)) if (from..to).contains(&time) => {
                Moves::FREE.locked(car)
            }
            Self::Stay(who, Span(from, to)) if (from..to).contains(&time) => {
                Moves::FREE.holding(who)
            }
            _ => Moves::FREE,
        }
    }

    /// Where it can be true in several ways, what each leaves possible at one time.
    pub fn ways(self, givens: Givens) -> Vec<(Time, PossibleCars)> {
        let any = PossibleCars::ANY;
        let for_each_car =
            |time, way: &dyn Fn(Car) -> _| Car::ALL.map(|car| (time, way(car))).into();
        match self {
            Self::Count(time, car, count) => {
                let seating = |set: u8| {
                    givens.seats().fold(any, |cars, who| match set >> who.0 & 1 {
                        1 => cars.with(who, car),
                        _ => cars.without(who, car),
                    })
                };
                let sets =
                    (0..1u8 << givens.seats).filter(|set| set.count_ones() == u32::from(count));
                sets.map(|set| (time, seating(set))).collect()
            }
            Self::Together([one, other], time) => {
                for_each_car(time, &|car| any.with(one, car).with(other, car))
            }
            Self::Apart([one, other], time) => {
                for_each_car(time, &|car| any.with(one, car).without(other, car))
            }
            Self::Either(pair, time, car) => pair.map(|who| (time, any.with(who, car))).into(),
            Self::Sometime(who, car) => givens.times().map(|it| (it, any.with(who, car))).collect(),
            Self::Door(..) | Self::Stay(..) | Self::Never(..) | Self::Not(..) | Self::Seen(_) => {
                Vec::new()
            }
        }
    }

    /// Whether it shows `said` to be false, with no other line to help.
    pub fn belies(self, said: Statement, givens: Givens) -> bool {
        if let Self::Seen(sighting) = self {
            return sighting.belies(said);
        }
        let believed = PossibleCars::believing(said).and(self.leaves(said.time));
        let fits = |(time, cars): &(Time, _)| {
            *time != said.time || believed.and(*cars).is_possible(givens)
        };
        let ways = self.ways(givens);
        !believed.is_possible(givens) || !(ways.is_empty() || ways.iter().any(fits))
    }
}
