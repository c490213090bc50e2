//! The state of an inquest: what was dealt, and what the porter has made of it.

use std::fmt;
use std::sync::Arc;

use parlour::{Date, Rng, Status};
use serde::{Deserialize, Serialize};

use super::crimes::{CRIMES, Crime, GUIDED, crime};
use super::level::Level;
use crate::games::mystery::{
    Carriage, Casebook, Charge, Evidence, Extract, Jottings, Judge, Line, Mystery, Papers,
    Pencilling, Plot, Prover, Seat, Suspect, Time,
};

/// This one loses.
pub const LAST_MISTAKE: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inquest {
    pub level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_guided: bool,
    /// Shared, because the state is copied for every move.
    pub mystery: Arc<Mystery>,
    /// From the front.
    pub cars: [Carriage; 4],
    /// Its number, which also chooses among the secrets.
    pub crime: usize,
    /// Who has confessed, in order, and how each was caught.
    pub confessions: Vec<(Seat, Mark)>,
    /// How the step in hand has gone so far.
    pub mark: Mark,
    /// How many hints that step has had.
    pub hints: u8,
    pub mistakes: u8,
    pub jottings: Jottings,
    pub accused: Option<Suspect>,
}

/// How a step went. A later one outweighs an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Clean,
    AfterMistake,
    AfterHint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// With the statement that has this number.
    Confront(usize),
    Accuse(Suspect),
    Timetable,
    Extract(Extract),
    Notebook,
    Read(Line),
    Hear(Suspect),
    Pencil(Pencilling),
    Hint,
    /// The five rules, or else the example with this number.
    Lesson(Option<usize>),
}

impl Inquest {
    /// Dailies take the crimes in turn, so that none comes back until all have been seen.
    pub fn deal(level: Level, evidence: Evidence, date: Option<Date>, rng: &mut Rng) -> Self {
        let in_turn = date.map(|date| date.day_number().rem_euclid(CRIMES as i32) as usize);
        let number = in_turn.unwrap_or(rng.index(CRIMES));
        let mystery = Mystery::deal_graded(level.preset(), evidence, rng);
        let mut cars = Carriage::ALL;
        rng.shuffle(&mut cars);
        let scene = cars.iter().take_while(|car| **car != crime(number).1).count();
        cars.swap(scene, mystery.plot.givens.scene.index());
        let evidence = Some(evidence).filter(|it| *it != Evidence::Plain);
        Self { evidence, ..Self::of(level, Arc::new(mystery), cars, number) }
    }

    pub fn of(level: Level, mystery: Arc<Mystery>, cars: [Carriage; 4], crime: usize) -> Self {
        Self {
            level,
            evidence: None,
            is_guided: false,
            cars,
            crime,
            mystery,
            confessions: Vec::new(),
            mark: Mark::Clean,
            hints: 0,
            mistakes: 0,
            jottings: Jottings::default(),
            accused: None,
        }
    }

    pub fn plot(&self) -> &Plot {
        &self.mystery.plot
    }

    pub fn evidence(&self) -> Evidence {
        self.evidence.unwrap_or(Evidence::Plain)
    }

    /// How many confessions it takes before the thief can be accused.
    pub fn confessions_needed(&self) -> usize {
        // The guided case has every lie owned up to.
        if self.is_guided {
            self.mystery.cast.0.len() - 1
        } else {
            self.level.preset().confessions()
        }
    }

    pub fn theft(&self) -> Option<Time> {
        Some(self.plot().givens.theft)
    }

    pub fn crime(&self) -> &'static Crime {
        if self.is_guided { &GUIDED } else { crime(self.crime).0 }
    }

    pub fn casebook(&self) -> Casebook<'_> {
        let papers = self.papers_after(self.confessions.len());
        Casebook { cast: &self.mystery.cast, cars: self.cars, papers, jottings: &self.jottings }
    }

    /// The notebook as it stood after so many confessions. Revelations come in their own order,
    /// whoever confesses, so a lie that is caught early skips no step.
    pub fn papers_after(&self, confessions: usize) -> Papers {
        let mut papers = self.plot().papers_after(0);
        for (step, (who, _)) in self.confessions[..confessions].iter().enumerate() {
            self.plot().own_up(*who, &mut papers);
            self.plot().revelations.get(step).into_iter().for_each(|(_, fact)| papers.note(*fact));
        }
        papers
    }

    /// Whether the notebook leaves just one who could be the thief.
    pub fn is_proved(&self) -> bool {
        // The deal has seen to it that fewer confessions are never enough.
        self.confessions.len() >= self.confessions_needed()
            && Judge::new(&self.casebook().papers).upholds(Charge::Stole(self.plot().thief))
    }

    /// What a person could prove next, from the notebook alone, and the move that does.
    pub fn next_step(&self) -> Option<(Charge, Action)> {
        let book = self.casebook();
        let prover = Prover::new(&book.papers);
        let lies = book.papers.open().map(|(_, said)| Charge::Lied(said.who, said.time));
        let charge = match self.is_guided && !self.is_proved() {
            true => lies.into_iter().find(|charge| prover.prove(*charge).is_some())?,
            false => prover.next_step()?.charge,
        };
        Some(match charge {
            Charge::Lied(who, time) => (charge, Action::Confront(book.papers.said(who, time)?)),
            Charge::Stole(who) => (charge, Action::Accuse(book.name(who))),
        })
    }

    pub fn outcome(&self) -> Status {
        match self.accused {
            Some(accused) if accused == self.mystery.thief() => Status::Won,
            None if self.mistakes < LAST_MISTAKE => Status::Playing,
            _ => Status::Lost,
        }
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let (preset, plot) = (self.level.preset(), self.plot());
        self.mystery.validate(
            preset.seats(),
            preset.exhibits_with(self.evidence()),
            self.evidence(),
        )?;
        let confessed = |who| self.confessions.iter().filter(|(it, _)| *it == who).count();
        let could_confess =
            |who| plot.white_lies().any(|lie| lie.who == who) && confessed(who) == 1;
        if !Carriage::ALL.iter().all(|car| self.cars.contains(car)) {
            Err("the train lacks a car")
        } else if self.crime >= CRIMES
            || crime(self.crime).1 != self.cars[plot.givens.scene.index()]
        {
            Err("there is no such crime at that scene")
        } else if !self.confessions.iter().all(|(who, _)| could_confess(*who)) {
            Err("somebody has confessed who had nothing to confess")
        } else if self.mistakes > LAST_MISTAKE {
            Err("there are more mistakes than can be made")
        } else if self.accused.is_some_and(|who| self.mystery.cast.seat(who).is_none()) {
            Err("the accused is not aboard")
        } else if !self.casebook().has_sound_jottings() {
            Err("a pencil mark makes no sense")
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Confront(number) => write!(f, "confront {}", Line::Statement(*number)),
            Self::Accuse(who) => write!(f, "accuse {}", who.id()),
            Self::Timetable => f.write_str("timetable"),
            Self::Extract(extract) => extract.fmt(f),
            Self::Notebook => f.write_str("notebook"),
            Self::Read(line) => write!(f, "read {line}"),
            Self::Hear(who) => write!(f, "talk to {}", who.id()),
            Self::Pencil(pencilling) => pencilling.fmt(f),
            Self::Hint => f.write_str("hint"),
            Self::Lesson(None) => f.write_str("lesson"),
            Self::Lesson(Some(number)) => write!(f, "lesson {number}"),
        }
    }
}
