//! The steps that a person takes with doors, counts and traces.

use super::{Finding, Ground, Reasoner};
use crate::games::mystery::logic::fact::Fact;
use crate::games::mystery::logic::night::{Car, Seat, Time, within_reach};
use crate::games::mystery::logic::papers::Line;
use crate::games::mystery::logic::possible_cars::PossibleCars;

/// Who, when and where.
type Place = (Seat, Time, Car);

impl Reasoner<'_> {
    /// What `fact` makes of somebody's being in a car.
    pub(super) fn weigh_presence(&mut self, line: Line, fact: Fact, (who, time, car): Place) {
        let (from, ground, givens) =
            ([Finding::In(who, time, car)], Ground::Evidence(line), self.papers.givens);
        match fact {
            Fact::Door(..) | Fact::Stay(..) => {
                // Each is a time, and the earlier end of the step that leads to it.
                let later = (time.0 + 1..givens.times).map(|then| (Time(then), Time(then - 1)));
                let earlier = (0..time.0).rev().map(|then| (Time(then), Time(then)));
                for steps in [later.collect::<Vec<_>>(), earlier.collect()] {
                    let mut cars = PossibleCars::ANY.with(who, car);
                    for (then, start) in steps {
                        cars = cars.after(fact.moves(start));
                        let is_cut_off = |it: &Car| {
                            !cars.has(who, *it) && within_reach((time, car), (then, *it))
                        };
                        for there in Car::ALL.into_iter().filter(is_cut_off) {
                            self.draw(Finding::NotIn(who, then, there), ground, from);
                        }
                    }
                }
            }
            Fact::Count(then, there, count) if (then, there) == (time, car) => {
                let [is_in, is_out] =
                    [Finding::In, Finding::NotIn].map(|it| move |who| it(who, time, car));
                self.settle_the_rest(givens.seats(), count.into(), is_in, is_out, ground);
            }
            Fact::Together(pair, then)
                if then == time
                    && let Some(other) = partner(pair, who) =>
            {
                self.draw(Finding::In(other, time, car), ground, from);
            }
            Fact::Apart(pair, then)
                if then == time
                    && let Some(other) = partner(pair, who) =>
            {
                self.draw(Finding::NotIn(other, time, car), ground, from);
            }
            _ => {}
        }
    }

    /// What `fact` makes of somebody's not being in a car.
    pub(super) fn weigh_absence(&mut self, line: Line, fact: Fact, (who, time, car): Place) {
        let (from, ground, givens) =
            ([Finding::NotIn(who, time, car)], Ground::Evidence(line), self.papers.givens);
        match fact {
            Fact::Stay(still, span) if still == who && span.has(time) => {
                span.times()
                    .for_each(|then| self.draw(Finding::NotIn(who, then, car), ground, from));
            }
            Fact::Count(then, there, count) if (then, there) == (time, car) => {
                let [is_in, is_out] =
                    [Finding::In, Finding::NotIn].map(|it| move |who| it(who, time, car));
                self.settle_the_rest(
                    givens.seats(),
                    (givens.seats - count).into(),
                    is_out,
                    is_in,
                    ground,
                );
            }
            Fact::Together(pair, then)
                if then == time
                    && let Some(other) = partner(pair, who) =>
            {
                self.draw(Finding::NotIn(other, time, car), ground, from);
            }
            Fact::Either(pair, then, there)
                if (then, there) == (time, car)
                    && let Some(other) = partner(pair, who) =>
            {
                self.draw(Finding::In(other, time, car), ground, from);
            }
            Fact::Sometime(visitor, there) if (visitor, there) == (who, car) => {
                let [is_in, is_out] =
                    [Finding::In, Finding::NotIn].map(|it| move |time| it(who, time, car));
                self.settle_the_rest(
                    givens.times(),
                    usize::from(givens.times) - 1,
                    is_out,
                    is_in,
                    ground,
                );
            }
            _ => {}
        }
    }

    /// Once `known` is found of so many of `all`, `rest` follows of the others.
    fn settle_the_rest<T: Copy>(
        &mut self,
        all: impl Iterator<Item = T>,
        so_many: usize,
        known: impl Fn(T) -> Finding,
        rest: impl Fn(T) -> Finding,
        ground: Ground,
    ) {
        let (found, others): (Vec<T>, Vec<T>) = all.partition(|it| self.get(known(*it)).is_some());
        for other in others.into_iter().filter(|_| found.len() == so_many) {
            self.draw(rest(other), ground, found.iter().map(|it| known(*it)));
        }
    }
}

fn partner([one, other]: [Seat; 2], of: Seat) -> Option<Seat> {
    (of == one).then_some(other).or((of == other).then_some(one))
}
