//! The lines of the notebook.
//!
//! Those that begin `Cars`, `Times`, `Theft`, `Scene`, `S1` and `F1` are read by other programs. Up to the
//! first full stop after the colon, their form never changes.

use std::fmt::Display;

use parlour::Reply;

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{Company, Fact, Line, Papers, Sighting, Statement, Time};

/// `template` with each `{blank}` filled in.
pub fn filled(template: &str, blanks: &[(&str, &dyn Display)]) -> String {
    blanks.iter().fold(template.into(), |text, (blank, value)| {
        text.replace(&format!("{{{blank}}}"), &value.to_string())
    })
}

/// A part of the notebook, which is left out if it has no `lines`.
pub fn section(heading: &str, lines: impl IntoIterator<Item = String>, reply: &mut Reply) {
    let mut lines = lines.into_iter().peekable();
    if lines.peek().is_some() {
        reply.gap();
        reply.heading(heading);
        lines.for_each(|line| reply.numbered(line));
    }
}

fn with_commas(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl Casebook<'_> {
    /// Shows what is beyond dispute, with the time of the `theft` if that is known.
    pub fn show_givens(&self, theft: Option<Time>, reply: &mut Reply) {
        let papers = &self.papers;
        reply.say(format_args!("Cars, from the front: {}.", with_commas(self.cars)));
        reply.say(format_args!("Times: {}.", with_commas(papers.givens.hours())));
        match theft {
            Some(time) => reply.say(format_args!("Theft: {}.", self.hour(time))),
            None => reply.say("Theft: unknown."),
        }
    }

    /// Shows the statements and the facts. `origin` says who or what gave a fact.
    pub fn show_lines(&self, origin: impl Fn(Fact) -> &'static str, reply: &mut Reply) {
        let papers = &self.papers;
        let statements = papers.numbered().map(|(number, _)| Line::Statement(number));
        let statements = statements.map(|line| self.written(line) + self.standing(line));
        section("Statements", statements, reply);
        let facts = (papers.facts.iter().enumerate()).map(|(number, fact)| {
            format!("{} From {}.", self.written(Line::Fact(number)), origin(*fact))
        });
        section("Facts", facts, reply);
    }

    /// Shows the lines that have been added since the notebook stood as it did `before`.
    pub fn show_lines_since(&self, before: &Papers, reply: &mut Reply) {
        let added = self.papers.lines().filter(|line| !before.has(*line));
        added.for_each(|line| reply.numbered(self.written(line)));
    }

    pub fn show_jottings(&self, reply: &mut Reply) {
        let jottings = self.jottings.0.iter().zip(1..);
        section(
            "In pencil",
            jottings.map(|(it, number)| format!("P{number} {}", it.sentence())),
            reply,
        );
    }

    /// A line as the notebook has it.
    pub fn written(&self, line: Line) -> String {
        match line {
            Line::Statement(number) => {
                let said = self.papers.statements[number];
                let (name, hour) = (self.name(said.who), self.hour(said.time));
                format!("{line} {name}, {hour}: {}.", self.claim(said))
            }
            Line::Fact(number) => format!("{line} {}.", self.entered(self.papers.facts[number])),
        }
    }

    /// "saloon, with Mr Dimmock".
    pub(super) fn claim(&self, said: Statement) -> String {
        let car = self.carriage(said.car);
        match said.company {
            Company::Unsaid => car.to_string(),
            Company::Alone => format!("{car}, alone"),
            Company::With(other) => format!("{car}, with {}", self.name(other)),
        }
    }

    /// Fills in `{time}`, `{car}` and `{other}`.
    pub fn about(&self, template: &str, Sighting { who, time, car }: Sighting) -> String {
        let (hour, car) = (self.hour(time), self.carriage(car));
        let other = who.map_or("nobody", |who| self.name(who).title());
        filled(template, &[("time", &hour), ("car", &car), ("other", &other)])
    }
}
