//! The lines of a notebook. All reasoning starts from these, and so can give nothing else away.

use std::fmt;

use parlour::kit::listed;

use super::{Fact, Givens, Seat, Sighting, Statement, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct Papers {
    pub givens: Givens,
    pub statements: Vec<Statement>,
    pub facts: Vec<Fact>,
    /// The statements that have been owned up to as lies.
    pub confessed: Vec<Statement>,
}

/// A line's place in the notebook. It displays as its label, such as `S9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Statement(usize),
    Fact(usize),
}

/// A set of lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineSet {
    statements: u32,
    facts: u32,
}

impl Papers {
    pub fn new(givens: Givens) -> Self {
        Self { givens, statements: Vec::new(), facts: Vec::new(), confessed: Vec::new() }
    }

    /// Adds `fact`, unless it is there already.
    pub fn note(&mut self, fact: impl Into<Fact>) {
        let fact = fact.into();
        if !self.facts.contains(&fact) {
            self.facts.push(fact);
        }
    }

    /// The number of what `who` said about `time`.
    pub fn said(&self, who: Seat, time: Time) -> Option<usize> {
        self.statements.iter().position(|said| (said.who, said.time) == (who, time))
    }

    /// What `who` has said, which is nothing or a whole story.
    pub fn story(&self, who: Seat) -> impl Iterator<Item = Statement> {
        self.statements.iter().copied().filter(move |said| said.who == who)
    }

    pub fn numbered(&self) -> impl Iterator<Item = (usize, Statement)> {
        self.statements.iter().copied().enumerate()
    }

    /// The statements that a passenger can still be confronted with.
    pub fn open(&self) -> impl Iterator<Item = (usize, Statement)> {
        self.numbered()
            .filter(|(_, said)| said.time != self.givens.theft && !self.confessed.contains(said))
    }

    /// Whether a confession shows `said` to be true: it is the rest of that story, or of that time.
    pub fn is_ticked(&self, said: Statement) -> bool {
        self.confessed.iter().any(|lie| lie.vouches_for(said))
    }

    /// The statements of `who` that cannot be true if `line` is.
    pub fn at_odds_with(&self, line: Line, who: Seat) -> impl Iterator<Item = Statement> {
        let is_at_odds = move |own: &Statement| match line {
            Line::Statement(number) => {
                self.statements.get(number).is_some_and(|it| it.clashes_with(*own))
            }
            Line::Fact(number) => {
                self.facts.get(number).is_some_and(|it| it.belies(*own, self.givens))
            }
        };
        self.story(who).filter(is_at_odds)
    }

    /// The facts that put a passenger or nobody in a car, with their lines.
    pub fn sightings(&self) -> impl Iterator<Item = (Line, Sighting)> {
        let facts = self.facts.iter().enumerate();
        facts.filter_map(|(number, fact)| Some((Line::Fact(number), fact.sighting()?)))
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        (0..self.statements.len()).map(Line::Statement).chain((0..self.facts.len()).map(Line::Fact))
    }

    pub fn has(&self, line: Line) -> bool {
        self.lines().any(|known| known == line)
    }

    /// The first, if it is about several.
    pub fn time_of(&self, line: Line) -> Time {
        match line {
            Line::Statement(number) => self.statements[number].time,
            Line::Fact(number) => self.facts[number].span(self.givens).0,
        }
    }

    /// These papers with all but `kept` torn out.
    pub fn only(&self, kept: LineSet) -> Self {
        let mut papers = Self::new(self.givens);
        for line in kept.iter() {
            match line {
                Line::Statement(number) => papers.statements.push(self.statements[number]),
                Line::Fact(number) => papers.facts.push(self.facts[number]),
            }
        }
        Self { confessed: self.confessed.clone(), ..papers }
    }
}

impl Line {
    /// As a command has it.
    pub fn id(self) -> String {
        self.to_string().to_lowercase()
    }
}

impl LineSet {
    pub const ALL: Self = Self { statements: u32::MAX, facts: u32::MAX };

    pub fn without(self, line: Line) -> Self {
        self.iter().filter(|it| *it != line).collect()
    }

    pub fn and(self, other: Self) -> Self {
        Self { statements: self.statements | other.statements, facts: self.facts | other.facts }
    }

    pub fn has(self, line: Line) -> bool {
        self.and(line.into()) == self
    }

    pub fn len(self) -> u32 {
        self.statements.count_ones() + self.facts.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Line> {
        let numbers = |set: u32| (0..32).filter(move |number| set >> number & 1 == 1);
        numbers(self.statements).map(Line::Statement).chain(numbers(self.facts).map(Line::Fact))
    }
}

impl From<Line> for LineSet {
    fn from(line: Line) -> Self {
        match line {
            Line::Statement(number) => Self { statements: 1 << number, facts: 0 },
            Line::Fact(number) => Self { statements: 0, facts: 1 << number },
        }
    }
}

impl FromIterator<Line> for LineSet {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        lines.into_iter().map(Self::from).fold(Self::default(), Self::and)
    }
}

// "S1, S4 and F2".
display_as!(LineSet, |lines| listed(lines.iter(), "and"));

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Statement(number) => write!(f, "S{}", number + 1),
            Self::Fact(number) => write!(f, "F{}", number + 1),
        }
    }
}
