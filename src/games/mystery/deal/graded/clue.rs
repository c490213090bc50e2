//! A quick test of whether some lines can all be true, which asks nothing about who lies.

use parlour::Rng;

use crate::games::mystery::deal::any;
use crate::games::mystery::logic::{
    Car, Fact, Givens, MOST_TIMES, Moves, PossibleCars, Seat, Sighting, Span, Statement, Time,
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

impl From<Sighting> for Clue {
    fn from(fact: Sighting) -> Self {
        Self { says: Says::Fact(fact.into()), time: fact.time, cars: PossibleCars::given(fact) }
    }
}

impl From<Fact> for Clue {
    fn from(fact: Fact) -> Self {
        match fact {
            Fact::Seen(sighting) => sighting.into(),
            _ => Self { says: Says::Fact(fact), time: Time(0), cars: PossibleCars::ANY },
        }
    }
}

impl Clue {
    pub fn fact(self) -> Option<Fact> {
        match self.says {
            Says::Statement(_) => None,
            Says::Fact(fact) => Some(fact),
        }
    }

    pub fn is_near(self, said: Statement) -> bool {
        self.time.0.abs_diff(said.time.0) <= 2
    }

    /// Its fact, if that says more than one time's cars can hold.
    pub fn evidence(self) -> Option<Fact> {
        self.fact().filter(|fact| fact.sighting().is_none())
    }
}

/// More than any case has. One past these would be left to the judge.
const MOST_EVIDENCE: usize = 10;

/// Where everybody could be at each time, if some clues are true.
#[derive(Clone, Copy)]
pub struct Belief {
    givens: Givens,
    cars: [PossibleCars; MOST_TIMES],
    /// From each time to the next.
    moves: [Moves; MOST_TIMES],
    /// The facts that may say more once more is known.
    evidence: [Option<Fact>; MOST_EVIDENCE],
}

impl Belief {
    pub fn open(givens: Givens) -> Self {
        Self { givens, cars: [PossibleCars::ANY; _], moves: [Moves::FREE; _], evidence: [None; _] }
    }

    #[inline]
    pub fn and(mut self, clues: impl IntoIterator<Item = impl Into<Clue>>) -> Self {
        self.learn(clues);
        self
    }

    pub fn learn(&mut self, clues: impl IntoIterator<Item = impl Into<Clue>>) {
        let mut is_news = false;
        for clue in clues.into_iter().map(Into::into) {
            let cars = &mut self.cars[clue.time.index()];
            is_news |= cars.and(clue.cars) != *cars || clue.evidence().is_some();
            *cars = cars.and(clue.cars);
            clue.evidence().into_iter().for_each(|fact| self.take_in(fact));
        }
        if is_news {
            self.follow_through();
        }
    }

    fn follow_through(&mut self) {
        let (cars, moves) = (&mut self.cars, &self.moves);
        let evidence = self.evidence.iter().map_while(|it| *it);
        loop {
            // Once forwards and once back rules out every car that is on no whole route.
            let steps = (1..MOST_TIMES).map(|time| (time - 1, time));
            steps
                .clone()
                .for_each(|(from, to)| cars[to] = cars[to].and(cars[from].after(moves[from])));
            steps.rev().for_each(|(to, from)| cars[to] = cars[to].and(cars[from].after(moves[to])));
            if self.evidence[0].is_none() || !cars[0].is_possible(self.givens) {
                return;
            }
            let routed = *cars;
            evidence.clone().for_each(|fact| narrow(fact, cars, self.givens));
            if *cars == routed {
                return;
            }
        }
    }

    fn take_in(&mut self, fact: Fact) {
        let Span(from, to) = fact.span(self.givens);
        match fact {
            Fact::Door(..) | Fact::Stay(..) => {
                let (steps, allowed) =
                    (&mut self.moves[from.index()..to.index()], fact.moves(from));
                steps.iter_mut().for_each(|moves| *moves = moves.and(allowed));
            }
            Fact::Never(..) | Fact::Not(..) => {
                let (times, left) = (&mut self.cars[from.index()..=to.index()], fact.leaves(from));
                times.iter_mut().for_each(|cars| *cars = cars.and(left));
            }
            _ if let Some(free) = self.evidence.iter_mut().find(|it| it.is_none()) => {
                *free = Some(fact);
            }
            _ => {}
        }
    }

    /// Whether everybody can still get through the night.
    pub fn is_possible(&self) -> bool {
        self.cars[0].is_possible(self.givens)
    }

    /// Whether it leaves everybody just the cars that `other` does.
    pub fn has_the_cars_of(&self, other: &Self) -> bool {
        self.cars == other.cars
    }

    /// Most of a deal's time is spent here.
    #[inline]
    pub fn allows(&self, clue: impl Into<Clue>) -> bool {
        let clue = clue.into();
        self.cars[clue.time.index()].and(clue.cars).is_possible(self.givens)
            && (clue.evidence().is_none() || self.is_possible_with(clue))
    }

    #[inline(never)]
    fn is_possible_with(&self, clue: Clue) -> bool {
        self.and([clue]).is_possible()
    }

    /// As [`Belief::allows`], but it also follows `clue` through the evidence, which is slower.
    pub fn survives(&self, clue: impl Into<Clue>) -> bool {
        let clue = clue.into();
        self.allows(clue) && (self.evidence[0].is_none() || self.is_possible_with(clue))
    }

    /// Whether `fact` would be no news. A door or a stay always is.
    pub fn implies(&self, fact: Fact) -> bool {
        let is_known =
            |time: Time, cars| self.cars[time.index()].and(cars) == self.cars[time.index()];
        match fact {
            Fact::Door(..) | Fact::Stay(..) => false,
            Fact::Seen(_) | Fact::Never(..) | Fact::Not(..) => {
                self.givens.times().all(|time| is_known(time, fact.leaves(time)))
            }
            _ => fact.ways(self.givens).into_iter().any(|(time, cars)| is_known(time, cars)),
        }
    }

    /// Puts `who` in any car that they can be in at `time`, except one that is `barred`.
    pub fn settle(
        &mut self,
        who: Seat,
        time: Time,
        barred: Option<Car>,
        rng: &mut Rng,
    ) -> Option<Sighting> {
        let cars = Car::ALL.into_iter().filter(|car| Some(*car) != barred);
        let facts = cars.map(|car| Sighting { who: Some(who), time, car });
        let fact = any(facts.filter(|fact| self.survives(*fact)), rng)?;
        self.learn([fact]);
        Some(fact)
    }
}

/// Takes out of `cars` what `fact` plainly forbids.
fn narrow(fact: Fact, cars: &mut [PossibleCars], givens: Givens) {
    match fact {
        Fact::Door(..) | Fact::Stay(..) | Fact::Never(..) | Fact::Not(..) | Fact::Seen(_) => {}
        Fact::Sometime(who, car) => {
            let mut chances = givens.times().filter(|time| cars[time.index()].has(who, car));
            if let (last, None) = (chances.next(), chances.next()) {
                let now = &mut cars[last.map_or(0, Time::index)];
                *now = now.with(who, car);
            }
        }
        Fact::Count(time, car, count) => {
            cars[time.index()] = cars[time.index()].counted(car, count, givens);
        }
        Fact::Together([one, other], time) => {
            cars[time.index()] = cars[time.index()].beside(one, other).beside(other, one);
        }
        Fact::Apart([one, other], time) => {
            cars[time.index()] = cars[time.index()].away_from(one, other).away_from(other, one);
        }
        Fact::Either([one, other], time, car) => {
            let now = &mut cars[time.index()];
            for [one, other] in [[one, other], [other, one]] {
                *now = if now.has(one, car) { *now } else { now.with(other, car) };
            }
        }
    }
}
