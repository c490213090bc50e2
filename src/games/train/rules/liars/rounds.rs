//! The rule for gathering the whole of a short case at once.

use super::*;

impl Train {
    pub fn make_rounds(&mut self, reply: &mut Reply) -> MoveResult {
        if self.expect_inquiry().is_gathered() {
            return refuse(
                rule::ROUNDS,
                "You have every story and every fact. See your `timetable`.",
            );
        }
        // The cars are in a row, so the best walk takes them in order, from one end or the other.
        let from_front = self.expect_inquiry().cars.map(Place::from);
        let walks = [
            self.after_calling_at(from_front.into_iter().rev()),
            self.after_calling_at(from_front),
        ];
        let Some(done) = walks.into_iter().flatten().min_by_key(|game| game.elapsed) else {
            return refuse(rule::ROUNDS, "Something is in the way. Go round by yourself.");
        };
        let (before, minutes) = (self.expect_inquiry().casebook().papers, done.elapsed);
        *self = Self { elapsed: self.elapsed, limit: self.limit, ..done };

        reply.fire(rule::ROUNDS);
        let book = self.expect_inquiry().casebook();
        for line in book.papers.lines().filter(|line| !before.has(*line)) {
            reply.numbered(book.written(line));
        }
        Ok(minutes)
    }

    /// The game once all is gathered from `places`, with only the minutes of that on its clock.
    fn after_calling_at(&self, places: impl IntoIterator<Item = Place>) -> Option<Self> {
        let (inquiry, mut game) =
            (self.expect_inquiry(), Self { elapsed: 0, limit: u32::MAX, ..self.clone() });
        for place in places {
            let stories = inquiry.unheard().map(Step::Hear);
            let steps = stories.chain(inquiry.unconsulted().map(Step::Consult));
            for step in steps.filter(|step| step.place(self) == place) {
                // A walk stops at each car that is new.
                while game.place != place {
                    game.rehearse(Action::Walk(place)).then_some(())?;
                }
                game.rehearse(step.action(&game)?).then_some(())?;
            }
        }
        Some(game)
    }
}
