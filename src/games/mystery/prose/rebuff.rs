//! Why a confrontation fails.
//!
//! A whole night that fits the notebook would be the best answer, but late in a case there is only
//! one, and it has the thief in it. So a rebuff makes no deduction at all. It tells what the
//! timetable shows at a glance, and leaves out the time of the theft.

use parlour::kit::listed;

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{Company, Line, LineSet, Seat, Sighting, Statement};

impl Casebook<'_> {
    /// How the statement with this number could be true. The notebook must not prove it false.
    pub fn rebuff(&self, number: usize) -> String {
        let said = self.papers.statements[number];
        let rivals = self.papers.open().filter(|(_, other)| said.clashes_with(*other));
        let rivals: LineSet = rivals.map(|(number, _)| Line::Statement(number)).collect();
        let instead = match rivals.len() {
            0 => "Nothing that you could confront says otherwise.".into(),
            1 => format!("Then the lie would be {rivals} instead."),
            _ => format!("Then the lies would be {rivals} instead."),
        };
        let (line, way) = (Line::Statement(number), self.way_there(said));
        format!("For all that your notebook proves, {line} could be true. {way} {instead}")
    }

    /// How the speaker could have come from where they last certainly were, and gone on to the next.
    fn way_there(&self, said: Statement) -> String {
        let known = || self.sightings(said.who);
        let before = known().filter(|fact| fact.time < said.time).max_by_key(|fact| fact.time);
        let after = known().filter(|fact| fact.time > said.time).min_by_key(|fact| fact.time);
        let name = self.name(said.who);
        let being = format!("{} at {}", self.claimed(said), self.hour(said.time));
        if before.is_none() && after.is_none() {
            return format!("{name} could have been {being}: no fact puts {name} anywhere else.");
        }
        let legs = [
            before.map(|fact| self.about("start from the {car} at {time}", fact)),
            Some(format!("be {being}")),
            after.map(|fact| self.about("finish in the {car} at {time}", fact)),
        ];
        format!("{name} had time to {}.", listed(legs.into_iter().flatten(), "and"))
    }

    /// Where facts and ticked statements put `who` while the lights were on.
    fn sightings(&self, who: Seat) -> impl Iterator<Item = Sighting> {
        let papers = &self.papers;
        let ticked = (papers.statements.iter())
            .filter(move |said| said.who == who || said.company == Company::With(who))
            .filter(|said| papers.is_ticked(**said))
            .map(move |said| Sighting { who: Some(who), time: said.time, car: said.car });
        let facts =
            papers.sightings().map(|(_, fact)| fact).filter(move |fact| fact.who == Some(who));
        facts.chain(ticked).filter(|fact| fact.time != papers.givens.theft)
    }
}
