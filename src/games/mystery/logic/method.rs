//! The kind of argument that a proof makes, which a hint can name and a lesson can teach.

use super::fact::{Fact, Form};
use super::inference::{Finding, Ground};
use super::judge::Charge;
use super::papers::{Line, Papers};
use super::proof::Proof;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// One line that is known to be true contradicts it.
    Contradiction,
    OneAgainstTwo,
    LiesTwice,
    TooFar,
    EmptyCar,
    NoOtherWay,
    Supposing,
    LastOneLeft,
    BrokenAlibi,
    /// It turns on a fact of this form.
    Evidence(Form),
}

impl Method {
    pub fn of(proof: &Proof, papers: &Papers) -> Self {
        let inferences = || proof.arguments.iter().flat_map(|it| &it.chain);
        let (who, time) = match proof.charge {
            Charge::Lied(who, time) => (who, time),
            Charge::Stole(thief) => {
                let alibi = Finding::Lie(thief, papers.givens.theft);
                let is_broken = inferences()
                    .any(|it| it.finding == alibi || it.finding.opposite() == Some(alibi));
                return if is_broken { Self::BrokenAlibi } else { Self::LastOneLeft };
            }
        };
        let (mut facts, mut others) = (Vec::<Fact>::new(), Vec::new());
        for line in proof
            .lines()
            .iter()
            .filter(|it| Some(*it) != papers.said(who, time).map(Line::Statement))
        {
            match line {
                Line::Fact(number) => facts.push(papers.facts[number]),
                Line::Statement(number) => others.push(papers.statements[number]),
            }
        }
        let is_certain = others.iter().all(|said| papers.is_ticked(*said));
        match others[..] {
            _ if let Some(fact) = facts.iter().rfind(|it| it.form() != Form::Seen) => {
                Self::Evidence(fact.form())
            }
            _ if is_certain && facts.iter().any(|fact| fact.people().is_empty()) => Self::EmptyCar,
            _ if is_certain && inferences().any(|it| it.ground == Ground::NoOther) => {
                Self::NoOtherWay
            }
            _ if is_certain => Self::Contradiction,
            [one, other] if facts.is_empty() && one.who == other.who => Self::LiesTwice,
            [one, _] if facts.is_empty() && one.time == time => Self::OneAgainstTwo,
            [_, _] if facts.is_empty() => Self::TooFar,
            _ => Self::Supposing,
        }
    }
}
