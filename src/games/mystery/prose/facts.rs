//! Each form of fact in words: as the notebook has it, as a person says it, and under the timetable.

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{Car, Fact, Sighting, Span};

const COUNTS: [&str; 4] =
    ["no passenger", "just one passenger", "just two passengers", "just three passengers"];

impl Casebook<'_> {
    /// What follows its label in the notebook. Other programs read these forms, so they never change.
    pub(super) fn entered(&self, fact: Fact) -> String {
        let (name, hour, car) = (|it| self.name(it), |it| self.hour(it), |it| self.carriage(it));
        match fact {
            Fact::Seen(Sighting { who, time, car: there }) => {
                format!(
                    "{}, {}: {}",
                    who.map_or("Nobody", |it| name(it).title()),
                    hour(time),
                    car(there)
                )
            }
            Fact::Door(door, Span(from, to)) => format!(
                "Door, {} to {}: locked between {} and {}",
                hour(from),
                hour(to),
                car(door),
                car(behind(door))
            ),
            Fact::Stay(who, Span(from, to)) => {
                format!("{}, {} to {}: did not move", name(who), hour(from), hour(to))
            }
            Fact::Count(time, there, count) => {
                format!("Count, {}: {count} in {}", hour(time), car(there))
            }
            Fact::Together([one, other], time) => {
                format!("{} and {}, {}: together", name(one), name(other), hour(time))
            }
            Fact::Apart([one, other], time) => {
                format!("{} and {}, {}: apart", name(one), name(other), hour(time))
            }
            Fact::Either([one, other], time, there) => {
                format!("{} or {}, {}: {}", name(one), name(other), hour(time), car(there))
            }
            Fact::Sometime(who, there) => format!("{}, some time: {}", name(who), car(there)),
            Fact::Never(who, there) => format!("{}, never: {}", name(who), car(there)),
            Fact::Not(who, time, there) => {
                format!("{}, {}: not {}", name(who), hour(time), car(there))
            }
        }
    }

    /// As a clause.
    pub fn stated(&self, fact: Fact) -> String {
        let (name, hour, car) = (|it| self.name(it), |it| self.hour(it), |it| self.carriage(it));
        match fact {
            Fact::Seen(it @ Sighting { who: Some(_), .. }) => {
                self.about("{other} was in the {car} at {time}", it)
            }
            Fact::Seen(it) => self.about("the {car} was empty at {time}", it),
            Fact::Door(door, Span(from, to)) => format!(
                "the door between the {} and the {} was locked from {} to {}",
                car(door),
                car(behind(door)),
                hour(from),
                hour(to)
            ),
            Fact::Stay(who, Span(from, to)) => {
                format!("{} stayed in one car from {} to {}", name(who), hour(from), hour(to))
            }
            Fact::Count(time, there, count) => {
                format!("the {} held {} at {}", car(there), COUNTS[usize::from(count)], hour(time))
            }
            Fact::Together([one, other], time) => {
                format!("{} and {} were together at {}", name(one), name(other), hour(time))
            }
            Fact::Apart([one, other], time) => {
                format!("{} and {} were apart at {}", name(one), name(other), hour(time))
            }
            Fact::Either([one, other], time, there) => {
                format!(
                    "{} or {} was in the {} at {}",
                    name(one),
                    name(other),
                    car(there),
                    hour(time)
                )
            }
            Fact::Sometime(who, there) => {
                format!("{} was in the {} at some time", name(who), car(there))
            }
            Fact::Never(who, there) => format!("{} was never in the {}", name(who), car(there)),
            Fact::Not(who, time, there) => {
                format!("{} was not in the {} at {}", name(who), car(there), hour(time))
            }
        }
    }

    /// In the fewest words, unless it has a square of the timetable to itself.
    pub(super) fn jotted(&self, fact: Fact) -> Option<String> {
        let (name, hour) = (|it| self.name(it).surname(), |it| self.hour(it));
        let car = |it| self.carriage(it).short_name();
        Some(match fact {
            Fact::Seen(Sighting { who: Some(_), .. }) => return None,
            Fact::Seen(Sighting { time, car: there, .. }) => {
                format!("{} empty at {}", car(there), hour(time))
            }
            Fact::Door(door, Span(from, to)) => {
                format!("{}/{} locked {}-{}", car(door), car(behind(door)), hour(from), hour(to))
            }
            Fact::Stay(who, Span(from, to)) => {
                format!("{} stays put {}-{}", name(who), hour(from), hour(to))
            }
            Fact::Count(time, there, count) => {
                format!("{} holds {count} at {}", car(there), hour(time))
            }
            Fact::Together([one, other], time) => {
                format!("{} with {} at {}", name(one), name(other), hour(time))
            }
            Fact::Apart([one, other], time) => {
                format!("{} not with {} at {}", name(one), name(other), hour(time))
            }
            Fact::Either([one, other], time, there) => {
                format!("{} or {} in {} at {}", name(one), name(other), car(there), hour(time))
            }
            Fact::Sometime(who, there) => format!("{} visits {}", name(who), car(there)),
            Fact::Never(who, there) => format!("{} never in {}", name(who), car(there)),
            Fact::Not(who, time, there) => {
                format!("{} not in {} at {}", name(who), car(there), hour(time))
            }
        })
    }
}

fn behind(car: Car) -> Car {
    Car(car.0 + 1)
}
