//! The kinds of evidence, and every fact of each form.

use crate::games::mystery::logic::{Car, Fact, Form, Givens, Seat, Sighting, Span, Time};

/// The most steps of time that a door is locked for, or a passenger stays.
const LONGEST_SPAN: u8 = 3;
const LARGEST_COUNT: u8 = 3;

table! {
    /// What the facts of a case may be, besides a passenger in a car and an empty car.
    pub enum Evidence;

    pub fn forms(self) -> &'static [Form] {
        Plain => &[],
        Doors => &[Form::Door, Form::Stay],
        Counts => &[Form::Count, Form::Together, Form::Apart],
        Traces => &[Form::Either, Form::Sometime, Form::Never, Form::Not],
        Mixed => &[
            Form::Door, Form::Stay, Form::Count, Form::Together, Form::Apart, Form::Either,
            Form::Sometime, Form::Never, Form::Not,
        ],
    }
}

/// All that could be said in that form. Nobody is seen or counted in the dark.
pub fn every_fact(form: Form, givens: Givens) -> Vec<Fact> {
    fn each<A: Copy, B>(
        ones: impl Iterator<Item = A>,
        others: impl Iterator<Item = B> + Clone,
    ) -> impl Iterator<Item = (A, B)> {
        ones.flat_map(move |one| others.clone().map(move |other| (one, other)))
    }
    let (seats, times, cars) = (givens.seats(), givens.lit_times(), Car::ALL.into_iter());
    let places: Vec<(Time, Car)> = each(times.clone(), cars.clone()).collect();
    let places = places.into_iter();
    let pairs = each(seats.clone(), seats.clone()).filter(|(one, other)| one < other);
    let pairs = pairs.map(<[Seat; 2]>::from);
    let spans = each(givens.times(), givens.times()).map(|(from, to)| Span(from, to));
    let spans = spans.filter(|Span(from, to)| from < to && to.0 - from.0 <= LONGEST_SPAN);
    match form {
        Form::Door => each(spans, cars.take(3)).map(|(span, car)| Fact::Door(car, span)).collect(),
        Form::Stay => each(spans, seats).map(|(span, who)| Fact::Stay(who, span)).collect(),
        Form::Count => each(1..=LARGEST_COUNT, places)
            .map(|(count, (time, car))| Fact::Count(time, car, count))
            .collect(),
        Form::Together => {
            each(pairs, times).map(|(pair, time)| Fact::Together(pair, time)).collect()
        }
        Form::Apart => each(pairs, times).map(|(pair, time)| Fact::Apart(pair, time)).collect(),
        Form::Either => {
            each(pairs, places).map(|(pair, (time, car))| Fact::Either(pair, time, car)).collect()
        }
        Form::Sometime => each(seats, cars).map(|(who, car)| Fact::Sometime(who, car)).collect(),
        Form::Never => each(seats, cars).map(|(who, car)| Fact::Never(who, car)).collect(),
        Form::Not => {
            each(seats, places).map(|(who, (time, car))| Fact::Not(who, time, car)).collect()
        }
        Form::Seen => each(seats.map(Some).chain([None]), places)
            .map(|(who, (time, car))| Sighting { who, time, car }.into())
            .collect(),
    }
}
