//! A quick test of whether some lines can all be true, which asks nothing about who lies.

use parlour::Rng;

use crate::games::mystery::deal::any;
use crate::games::mystery::logic::{
    Car, Fact, Givens, MOST_TIMES, PossibleCars, Seat, Statement, Time,
};

/// A line that is in the notebook, or could be put there.
#[derive(Clone, Copy)]
pub struct Clue {
    pub says: Says,
    time: Time,
    /// What it leaves possible at that time.
    cars: PossibleCars,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Says {
    Statement(Statement),
    Fact(Fact),
}

impl From<Statement> for Clue {
    fn from(said: Statement) -> Self {
        Self { says: Says::Statement(said), time: said.time, cars: PossibleCars::believing(said) }
    }
}

impl From<Fact> for Clue {
    fn from(fact: Fact) -> Self {
        Self { says: Says::Fact(fact), time: fact.time, cars: PossibleCars::given(fact) }
    }
}

/// Where everybody could be at each time, if some clues are true.
#[derive(Clone, Copy)]
pub struct Belief {
    givens: Givens,
    cars: [PossibleCars; MOST_TIMES],
}

impl Belief {
    pub fn open(givens: Givens) -> Self {
        Self { givens, cars: [PossibleCars::ANY; _] }
    }

    pub fn and(mut self, clues: impl IntoIterator<Item = impl Into<Clue>>) -> Self {
        let cars = &mut self.cars;
        for clue in clues.into_iter().map(Into::into) {
            cars[clue.time.index()] = cars[clue.time.index()].and(clue.cars);
        }
        // Once forwards and once back rules out every car that is on no whole route.
        let steps = (1..MOST_TIMES).map(|time| (time - 1, time));
        steps.clone().for_each(|(from, to)| cars[to] = cars[to].and(cars[from].a_step_on()));
        steps.rev().for_each(|(to, from)| cars[to] = cars[to].and(cars[from].a_step_on()));
        self
    }

    /// Whether everybody can still get through the night.
    pub fn is_possible(&self) -> bool {
        self.cars[0].is_possible(self.givens)
    }

    pub fn allows(&self, clue: impl Into<Clue>) -> bool {
        let Clue { time, cars, .. } = clue.into();
        self.cars[time.index()].and(cars).is_possible(self.givens)
    }

    /// Puts `who` in any car that they can be in at `time`, except one that is `barred`.
    pub fn settle(
        &mut self,
        who: Seat,
        time: Time,
        barred: Option<Car>,
        rng: &mut Rng,
    ) -> Option<Fact> {
        let cars = Car::ALL.into_iter().filter(|car| Some(*car) != barred);
        let facts = cars.map(|car| Fact { who: Some(who), time, car });
        let fact = any(facts.filter(|fact| self.allows(*fact)), rng)?;
        *self = self.and([fact]);
        Some(fact)
    }
}
