//! A night aboard: who was in which car at which time, and what can be said about that.

use serde::{Deserialize, Serialize};

pub const MOST_SEATS: usize = 7;
pub const MOST_TIMES: usize = 7;

/// A passenger, by their place in the passenger list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

/// A quarter of an hour, counted from the first that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u8);

/// One of the four cars that count, numbered from the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Car(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Time {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Car {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Whether somebody who moves a car at a time could keep both appointments.
pub fn within_reach((then, there): (Time, Car), (now, here): (Time, Car)) -> bool {
    there.0.abs_diff(here.0) <= then.0.abs_diff(now.0)
}

/// What is beyond dispute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Givens {
    pub seats: u8,
    pub times: u8,
    pub theft: Time,
    /// Where the theft took place.
    pub scene: Car,
}

impl Givens {
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.seats).map(Seat)
    }

    pub fn others(self, than: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(move |seat| *seat != than)
    }

    pub fn times(self) -> impl Iterator<Item = Time> + Clone {
        (0..self.times).map(Time)
    }

    /// What `who` would have to say, as the thief.
    pub fn deed(self, who: Seat) -> Statement {
        Statement { who, time: self.theft, car: self.scene, company: Company::Alone }
    }

    /// The times at which there was light to see anybody by.
    pub fn lit_times(self) -> impl Iterator<Item = Time> + Clone {
        self.times().filter(move |time| *time != self.theft)
    }
}

/// Where a passenger says that they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub who: Seat,
    pub time: Time,
    pub car: Car,
    pub company: Company,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Company {
    Unsaid,
    /// No other passenger was in the car.
    Alone,
    /// This one was, and perhaps others.
    With(Seat),
}

impl Statement {
    /// Whether `other` must be true if this is a lie: it has the same speaker, or the same time.
    pub fn vouches_for(self, other: Self) -> bool {
        (self.who == other.who) != (self.time == other.time)
    }

    /// Whether the two cannot both be true.
    #[inline]
    pub fn clashes_with(self, other: Self) -> bool {
        // Most pairs are settled by this alone, and a deal asks about millions.
        let is_far_enough =
            self.time != other.time && within_reach((self.time, self.car), (other.time, other.car));
        !is_far_enough && (self.belies(other) || other.belies(self))
    }

    fn belies(self, other: Self) -> bool {
        let places =
            |who| Sighting { who: Some(who), time: self.time, car: self.car }.belies(other);
        places(self.who) || matches!(self.company, Company::With(who) if places(who))
    }
}

/// A passenger in a car, or a car with nobody in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    /// `None` if the car was empty.
    pub who: Option<Seat>,
    pub time: Time,
    pub car: Car,
}

impl Sighting {
    /// Whether it shows `said` to be false, with no other line to help.
    pub fn belies(self, said: Statement) -> bool {
        let same = (self.time, self.car) == (said.time, said.car);
        match self.who {
            Some(who) if who == said.who || said.company == Company::With(who) => {
                !within_reach((self.time, self.car), (said.time, said.car))
            }
            Some(_) => same && said.company == Company::Alone,
            None => same,
        }
    }
}

/// Each passenger's car at each time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night(pub Vec<Vec<Car>>);

impl Night {
    pub fn car(&self, who: Seat, time: Time) -> Car {
        self.0[who.index()][time.index()]
    }

    pub fn occupants(&self, time: Time, car: Car) -> impl Iterator<Item = Seat> {
        (0..).map(Seat).take(self.0.len()).filter(move |seat| self.car(*seat, time) == car)
    }

    pub fn bears_out(&self, Statement { who, time, car, company }: Statement) -> bool {
        self.car(who, time) == car
            && match company {
                Company::Unsaid => true,
                Company::Alone => self.occupants(time, car).count() == 1,
                Company::With(other) => self.car(other, time) == car,
            }
    }

    pub fn includes(&self, Sighting { who, time, car }: Sighting) -> bool {
        match who {
            Some(who) => self.car(who, time) == car,
            None => self.occupants(time, car).next().is_none(),
        }
    }

    /// Where `who` really was.
    pub fn whereabouts(&self, who: Seat, time: Time) -> Sighting {
        Sighting { who: Some(who), time, car: self.car(who, time) }
    }

    /// All that anybody could have witnessed.
    pub fn facts(&self, givens: Givens) -> Vec<Sighting> {
        let mut facts = Vec::new();
        for time in givens.lit_times() {
            facts.extend(givens.seats().map(|who| self.whereabouts(who, time)));
            let empty = Car::ALL.map(|car| Sighting { who: None, time, car });
            facts.extend(empty.into_iter().filter(|fact| self.includes(*fact)));
        }
        facts
    }
}
