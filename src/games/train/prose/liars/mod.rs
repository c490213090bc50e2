//! Everything said in the liars' cases alone.

pub mod ending;
pub mod errand;
pub mod notebook;
pub mod reasoning;
pub mod source;
pub mod speech;
pub mod text;
pub mod timetable;

use std::fmt::Display;

use parlour::kit::listed;

use crate::games::mystery::{
    Company, Fact, Hour, Line, LineSet, Papers, Seat, Statement, Suspect, Time,
};
use crate::games::train::world::Inquiry;

/// `template` with each `{blank}` filled in.
fn filled(template: &str, blanks: &[(&str, &dyn Display)]) -> String {
    blanks.iter().fold(template.into(), |text, (blank, value)| {
        text.replace(&format!("{{{blank}}}"), &value.to_string())
    })
}

/// "S1, S4 and F2".
pub fn labels(lines: LineSet) -> String {
    listed(lines.iter(), "and")
}

impl Inquiry {
    pub fn name(&self, who: Seat) -> Suspect {
        self.mystery.passenger(who)
    }

    pub fn hour(&self, time: Time) -> Hour {
        self.givens().hour(time)
    }

    /// A line as the notebook has it. Other programs read these, so the form is fixed.
    pub fn written(&self, papers: &Papers, line: Line) -> String {
        match line {
            Line::Statement(number) => {
                let said = papers.statements[number];
                format!(
                    "{line} {}, {}: {}.",
                    self.name(said.who),
                    self.hour(said.time),
                    self.claim(said)
                )
            }
            Line::Fact(number) => {
                let Fact { who, time, car } = papers.facts[number];
                let who = who.map_or("Nobody", |who| self.name(who).title());
                format!("{line} {who}, {}: {}.", self.hour(time), self.place(car))
            }
        }
    }

    /// "saloon, with Mr Dimmock".
    fn claim(&self, said: Statement) -> String {
        let car = self.place(said.car);
        match said.company {
            Company::Unsaid => car.to_string(),
            Company::Alone => format!("{car}, alone"),
            Company::With(other) => format!("{car}, with {}", self.name(other)),
        }
    }

    /// Fills in `{time}`, `{car}` and `{other}`.
    fn about(&self, template: &str, Fact { who, time, car }: Fact) -> String {
        let other = who.map_or("nobody", |who| self.name(who).title());
        filled(
            template,
            &[("time", &self.hour(time)), ("car", &self.place(car)), ("other", &other)],
        )
    }
}
