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
        let is_about = |line: &Line| match (*line, who) {
            _ if hour.is_some_and(|hour| hour != self.hour(papers.time_of(*line))) => false,
            (_, None) => true,
            (Line::Fact(number), _) => papers.facts[number].who == who,
            (Line::Statement(number), Some(who)) => {
                let said = papers.statements[number];
                said.who == who || said.company == Company::With(who)
            }
        };
        let mut lines: Vec<_> = papers.lines().filter(is_about).collect();
        lines.sort_by_key(|line| papers.time_of(*line));
        lines
    }
}
