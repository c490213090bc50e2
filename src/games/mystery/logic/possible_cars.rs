//! Which cars each passenger could be in at one time.

use super::{Car, Company, Fact, Givens, Seat, Statement};

/// A byte for each passenger, with a bit for each car, so that the judge handles all of them at once.
#[derive(Clone, Copy)]
pub struct PossibleCars(u64);

const EACH_SEAT: u64 = u64::from_ne_bytes([1; 8]);
const ANY_CAR: u64 = 0b1111;

fn cars_of(who: Seat) -> u64 {
    ANY_CAR << (8 * who.0)
}

/// `who` in `car`.
fn bit(who: Seat, car: Car) -> u64 {
    1 << (8 * who.0 + car.0)
}

impl PossibleCars {
    pub const ANY: Self = Self(ANY_CAR * EACH_SEAT);

    /// What is left if `fact` is true.
    pub fn given(Fact { who, car, .. }: Fact) -> Self {
        Self(match who {
            Some(who) => Self::ANY.0 & !cars_of(who) | bit(who, car),
            None => Self::ANY.0 & !(EACH_SEAT << car.0),
        })
    }

    /// What is left if `said` is true.
    pub fn believing(Statement { who, time, car, company }: Statement) -> Self {
        let given = |who| Self::given(Fact { who, time, car });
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
        Self(self.0 | self.0 << 1 | self.0 >> 1).and(Self::ANY)
    }

    /// Whether everybody can be somewhere.
    pub fn is_possible(self, givens: Givens) -> bool {
        let taken = EACH_SEAT >> (8 * (8 - givens.seats));
        // Adding 15 to a byte carries into its fifth bit unless it was 0.
        (self.0 + Self::ANY.0) >> 4 & taken == taken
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
