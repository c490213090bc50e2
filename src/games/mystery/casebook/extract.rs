//! A part of the timetable that the player asks to have read out.

use std::fmt;

use super::Casebook;
use crate::games::mystery::cast::Suspect;
use crate::games::mystery::logic::{Company, Hour, Line};

/// A passenger, a time or both. It displays as its command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extract {
    pub who: Option<Suspect>,
    pub hour: Option<Hour>,
}

impl fmt::Display for Extract {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("timetable")?;
        self.who.iter().try_for_each(|who| write!(f, " {}", who.id()))?;
        self.hour.iter().try_for_each(|hour| write!(f, " {hour}"))
    }
}

impl Casebook<'_> {
    /// The lines that speak of it, whoever said them, from the earliest time.
    pub fn lines_about(&self, Extract { who, hour }: Extract) -> Vec<Line> {
        let (papers, who) = (&self.papers, who.and_then(|who| self.cast.seat(who)));
        let time = hour.and_then(|hour| papers.givens.time(hour));
        let is_about = |line: &Line| match *line {
            Line::Fact(number) => {
                let fact = papers.facts[number];
                time.is_none_or(|it| fact.span(papers.givens).has(it))
                    && who.is_none_or(|it| fact.people().contains(&it))
            }
            Line::Statement(number) => {
                let said = papers.statements[number];
                time.is_none_or(|it| it == said.time)
                    && who.is_none_or(|it| said.who == it || said.company == Company::With(it))
            }
        };
        let mut lines: Vec<_> = papers.lines().filter(is_about).collect();
        lines.sort_by_key(|line| papers.time_of(*line));
        lines
    }
}
