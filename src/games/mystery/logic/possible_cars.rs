//! Which cars each passenger could be in at one time.

use super::{Car, Company, Givens, Seat, Sighting, Statement};

/// A byte for each passenger, with a bit for each car, so that the judge handles all of them at once.
#[derive(Clone, Copy, PartialEq)]
pub struct PossibleCars(u64);

const EACH_SEAT: u64 = u64::from_ne_bytes([1; 8]);
const ANY_CAR: u64 = 0b1111;

fn cars_of(who: Seat) -> u64 {
    ANY_CAR << (8 * who.0)
}

/// The first bit of each passenger.
fn seated(givens: Givens) -> u64 {
    EACH_SEAT >> (8 * (8 - givens.seats))
}

/// `who` in `car`.
fn bit(who: Seat, car: Car) -> u64 {
    1 << (8 * who.0 + car.0)
}

/// Who may move from which cars, between one time and the next.
#[derive(Clone, Copy)]
pub struct Moves {
    backwards: u64,
    forwards: u64,
}

impl Moves {
    pub const FREE: Self = Self { backwards: u64::MAX, forwards: u64::MAX };

    /// With no way between `car` and the one behind it.
    pub fn locked(self, car: Car) -> Self {
        let (before, behind) = (EACH_SEAT << car.0, EACH_SEAT << (car.0 + 1));
        self.and(Self { backwards: !before, forwards: !behind })
    }

    pub fn holding(self, who: Seat) -> Self {
        self.and(Self { backwards: !cars_of(who), forwards: !cars_of(who) })
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            backwards: self.backwards & other.backwards,
            forwards: self.forwards & other.forwards,
        }
    }
}

impl PossibleCars {
    pub const ANY: Self = Self(ANY_CAR * EACH_SEAT);

    const NONE: Self = Self(0);

    /// What is left if `fact` is true.
    pub fn given(Sighting { who, car, .. }: Sighting) -> Self {
        Self(match who {
            Some(who) => Self::ANY.0 & !cars_of(who) | bit(who, car),
            None => Self::ANY.0 & !(EACH_SEAT << car.0),
        })
    }

    /// What is left if `said` is true.
    pub fn believing(Statement { who, time, car, company }: Statement) -> Self {
        let given = |who| Self::given(Sighting { who, time, car });
        given(Some(who)).and(match company {
            Company::Unsaid => Self::ANY,
            Company::Alone => Self(given(None).0 | bit(who, car)),
            Company::With(other) => given(Some(other)),
        })
    }

    /// What is left if this is wrong about `who`.
    pub fn wrong_about(self, who: Seat) -> Self {
        Self(Self::ANY.0 & !(self.0 & cars_of(who)))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// A quarter of an hour later, or earlier.
    pub fn a_step_on(self) -> Self {
        self.after(Moves::FREE)
    }

    /// The same, with only these `moves`.
    pub fn after(self, Moves { backwards, forwards }: Moves) -> Self {
        Self(self.0 | (self.0 & backwards) << 1 | (self.0 & forwards) >> 1).and(Self::ANY)
    }

    pub fn with(self, who: Seat, car: Car) -> Self {
        self.and(Self(!cars_of(who) | bit(who, car)))
    }

    pub fn without(self, who: Seat, car: Car) -> Self {
        Self(self.0 & !bit(who, car))
    }

    /// With `follower` in no car that `who` could not be in.
    pub fn beside(self, who: Seat, follower: Seat) -> Self {
        Self(self.0 & (!cars_of(follower) | self.cars(who) << (8 * follower.0)))
    }

    /// With `stranger` out of the car that `who` must be in, if there is one.
    pub fn away_from(self, who: Seat, stranger: Seat) -> Self {
        if self.cars(who).is_power_of_two() { self.without(stranger, self.car(who)) } else { self }
    }

    /// What plainly follows if just `count` passengers are in `car`.
    pub fn counted(self, car: Car, count: u8, givens: Givens) -> Self {
        let perhaps = self.0 >> car.0 & seated(givens);
        let unsure = perhaps & Self(self.0 & !(EACH_SEAT << car.0)).somewhere();
        let (fewest, most) = ((perhaps & !unsure).count_ones(), perhaps.count_ones());
        match u32::from(count) {
            count if count < fewest || count > most => Self::NONE,
            count if count == fewest => Self(self.0 & !(unsure << car.0)),
            count if count == most => Self(self.0 & !(unsure * ANY_CAR) | unsure << car.0),
            _ => self,
        }
    }

    fn cars(self, who: Seat) -> u64 {
        self.0 >> (8 * who.0) & ANY_CAR
    }

    pub fn has(self, who: Seat, car: Car) -> bool {
        self.0 & bit(who, car) != 0
    }

    /// Whether everybody can be somewhere.
    pub fn is_possible(self, givens: Givens) -> bool {
        self.somewhere() & seated(givens) == seated(givens)
    }

    /// The first bit of each who has a car left.
    fn somewhere(self) -> u64 {
        // Adding 15 to a byte carries into its fifth bit unless it was 0.
        (self.0 + Self::ANY.0) >> 4 & EACH_SEAT
    }

    /// The foremost car that `who` could be in.
    pub fn car(self, who: Seat) -> Car {
        Car(((self.0 & cars_of(who)).trailing_zeros() % 8) as u8)
    }

    /// Just that car, for each passenger.
    pub fn settled(self, givens: Givens) -> Self {
        let settle = |all: u64, who| all & !cars_of(who) | bit(who, self.car(who));
        Self(givens.seats().fold(self.0, settle))
    }
}
