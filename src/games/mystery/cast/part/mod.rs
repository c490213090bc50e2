//! Each passenger's lines.
//!
//! `{time}`, `{car}` and `{other}` are filled in. A line must tell no more than the notebook will
//! record: a secret names no other passenger, and a revelation does not put its teller anywhere.

mod actress;
mod doctor;
mod major;
mod novelist;
mod nun;
mod peer;
mod professor;
mod salesman;

use super::{Carriage, Suspect};

pub struct Part {
    /// What begins a story. The same lines serve for the truth and for lies.
    pub openers: [&'static str; 3],
    pub alone: [&'static str; 3],
    pub with: [&'static str; 3],
    /// A statement that says nothing of company.
    pub plain: [&'static str; 3],
    /// For a confrontation that fails.
    pub blusters: [&'static str; 3],
    /// For one that succeeds. The secret follows.
    pub cracks: [&'static str; 2],
    pub secrets: Secrets,
    /// The revelation that somebody was in a car, or that it was empty.
    pub saw: [&'static str; 2],
    pub empty: [&'static str; 2],
    /// When spoken to after confessing.
    pub afterwards: &'static str,
    /// When shown a line: their own, one that bears them out, one that does not, or any other.
    pub stands: &'static str,
    pub agrees: &'static str,
    pub differs: &'static str,
    pub unconcerned: &'static str,
    /// When shown the clock or the log, the telegram, or the sapphire.
    pub on_time: &'static str,
    pub on_telegram: &'static str,
    pub on_recovery: &'static str,
    /// When wrongly accused.
    pub wronged: &'static str,
    /// When unmasked as the thief.
    pub motives: [&'static str; 3],
}

/// What they were really doing, in the car that they were really in.
pub struct Secrets {
    pub diner: [&'static str; 4],
    pub saloon: [&'static str; 4],
    pub sleeper: [&'static str; 4],
    pub pantry: [&'static str; 4],
    /// With those of a car, enough for a fortnight of dailies.
    pub anywhere: [&'static str; 12],
}

impl Secrets {
    pub fn of(&self, carriage: Carriage) -> &[&'static str] {
        match carriage {
            Carriage::Diner => &self.diner,
            Carriage::Saloon => &self.saloon,
            Carriage::Sleeper => &self.sleeper,
            Carriage::Pantry => &self.pantry,
        }
    }
}

impl Suspect {
    pub fn part(self) -> &'static Part {
        match self {
            Self::Major => &major::PART,
            Self::Actress => &actress::PART,
            Self::Professor => &professor::PART,
            Self::Nun => &nun::PART,
            Self::Salesman => &salesman::PART,
            Self::Doctor => &doctor::PART,
            Self::Novelist => &novelist::PART,
            Self::Peer => &peer::PART,
        }
    }
}
