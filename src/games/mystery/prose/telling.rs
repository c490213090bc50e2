//! One argument, as a person would say it.
//!
//! Only a step that gets somewhere has a sentence: a place that is forced, a lie, an acquittal. What a line
//! says, and where somebody was not, come in as the reasons for it.

use parlour::kit::{capitalised, listed};

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{Argument, Car, Finding, Ground, Inference, Line, Seat, Time};

pub(super) struct Teller<'a> {
    book: &'a Casebook<'a>,
    argument: &'a Argument,
    /// The whereabouts that the last sentence spoke of, which the next can call "that".
    latest: Option<Finding>,
}

/// Why somebody was not in a place, or was.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    /// Where they were instead. Places at several times are told a car at a time.
    Distance(Finding, Option<Car>),
    Evidence(Line),
    Other(Finding),
}

impl<'a> Teller<'a> {
    pub fn new(book: &'a Casebook<'a>, argument: &'a Argument) -> Self {
        Self { book, argument, latest: None }
    }

    /// `None` if it needs no sentence of its own.
    pub fn sentence(&mut self, inference: &Inference) -> Option<String> {
        let (book, clause) = (self.book, self.clause(inference.finding));
        let theft = book.theft();
        let sentence = match (inference.finding, inference.ground) {
            (_, Ground::Supposed) => format!("suppose that {clause}"),
            (Finding::NotIn(..), _) | (_, Ground::Written(_) | Ground::Confessed) => return None,
            (Finding::Innocent(_), _) if inference.lines.len() == 0 => return None,
            (Finding::True(..), _)
                if self.second_lie().is_some_and(|it| it.finding == inference.finding) =>
            {
                return None;
            }
            (Finding::In(..) | Finding::Thief(_), Ground::NoOther)
                if self.is_ruled_out_too(inference) =>
            {
                return None;
            }
            (Finding::In(..), Ground::NoOther) => self.only_car_left(inference)?,
            (Finding::In(..), Ground::Scene) => format!("then {clause}"),
            (Finding::Thief(who), Ground::NoOther) => book.leaving(who),
            (Finding::Lie(who, time), _) => self.lie(inference, who, time)?,
            (Finding::True(..), Ground::OneLieEach)
                if matches!(inference.premises().next(), Some(Finding::Thief(_))) =>
            {
                format!("the thief lies only about {theft}, so {clause}")
            }
            (Finding::True(_, time), Ground::OneLiarATime) => {
                format!("no two lie about {}, so {clause}", book.hour(time))
            }
            (_, Ground::OneLieEach) => format!("nobody lies twice, so {clause}"),
            (_, Ground::Alibi) => format!("only the thief lies about {theft}, so {clause}"),
            (Finding::Absurd, _) => self.refutation(inference)?,
            (Finding::In(..), Ground::Evidence(line)) => {
                let (reasons, fact) = (self.reasons(inference.premises()), self.quoted(line));
                match inference.premises().count() {
                    1 => format!("{reasons}, and {fact}, so {clause}"),
                    _ => format!("{reasons}. {}, so {clause}", capitalised(fact)),
                }
            }
            _ => format!("{}, so {clause}", self.reasons(inference.premises())),
        };
        self.latest = Some(inference.finding).filter(|it| matches!(it, Finding::In(..)));
        Some(capitalised(sentence) + ".")
    }

    fn lie(&mut self, inference: &Inference, who: Seat, time: Time) -> Option<String> {
        let (book, label) = (self.book, self.label(who, time));
        let said = book.papers.statements[book.papers.said(who, time)?];
        let cause = self.inference(inference.premises().next()?)?;
        let is_just_said = self.latest == Some(cause.finding);
        let reason = self.reasons(inference.premises());
        Some(match (cause.finding, cause.ground) {
            (Finding::In(..), _) if is_just_said => {
                format!("so {} was not alone there, and {label} is a lie", book.name(who))
            }
            (Finding::In(..), _) => {
                format!("{reason}, so {} was not alone there, and {label} is a lie", book.name(who))
            }
            (_, Ground::Elsewhere | Ground::TooFar(_)) => {
                format!("{reason}, so {}'s {label} is a lie", book.name(who))
            }
            _ => format!(
                "{reason}, so {} lied about being {} at {} ({label})",
                book.name(who),
                book.claimed(said),
                book.hour(time)
            ),
        })
    }

    /// Whether the last one left is ruled out like the rest, which ends the argument.
    fn is_ruled_out_too(&self, last: &Inference) -> bool {
        let mut users =
            self.argument.chain.iter().filter(|it| it.premises().any(|it| it == last.finding));
        last.ground == Ground::NoOther
            && users.all(|it| it.finding == Finding::Absurd)
            && self.argument.supposing.is_some()
    }

    fn only_car_left(&mut self, inference: &Inference) -> Option<String> {
        let Finding::In(who, time, car) = inference.finding else { return None };
        let (name, hour, car) =
            (self.book.name(who), self.book.hour(time), self.book.carriage(car));
        Some(match self.hemmed_in(inference.premises(), time) {
            (Some(journey), None) => format!("{journey}, so in the {car} in between, at {hour}"),
            (journey, rest) => {
                let reasons: Vec<_> = journey.into_iter().chain(rest).collect();
                format!("{}. That leaves {name} only the {car} at {hour}", reasons.join(", and "))
            }
        })
    }

    fn no_car_left(&mut self, last: &Inference, absence: Finding) -> Option<String> {
        let Finding::In(who, time, _) = last.finding else { return None };
        let (name, hour) = (self.book.name(who), self.book.hour(time));
        Some(match self.hemmed_in(last.premises().chain([absence]), time) {
            (Some(journey), Some(rest)) => {
                format!("{journey}. But {rest}, so there was no way through")
            }
            (journey, rest) => {
                format!("{}. That leaves {name} no car at {hour}", journey.or(rest)?)
            }
        })
    }

    /// Why somebody was not in these cars at `time`: a journey that passes through that time, and all else.
    fn hemmed_in(
        &mut self,
        absences: impl Iterator<Item = Finding>,
        time: Time,
    ) -> (Option<String>, Option<String>) {
        let (mut sources, mut others) = (Vec::new(), Vec::new());
        for absence in absences {
            match self.source_of_distance(absence) {
                Some(source) if sources.contains(&source) => {}
                Some(source) => sources.push(source),
                None => others.push(absence),
            }
        }
        sources.sort_by_key(|it| if let Finding::In(_, then, _) = it { Some(*then) } else { None });
        let journey = match sources[..] {
            [before @ Finding::In(_, then, _), after @ Finding::In(_, later, there)]
                if (then..later).contains(&time) =>
            {
                sources.clear();
                let (start, cited) = (self.whereabouts(before), self.citation(after));
                Some(format!(
                    "{start} and the {} at {}{cited}",
                    self.book.carriage(there),
                    self.book.hour(later)
                ))
            }
            _ => None,
        };
        // It has only just been said.
        sources.retain(|it| others.is_empty() || self.latest != Some(*it));
        let mut reasons: Vec<String> = sources.into_iter().map(|it| self.whereabouts(it)).collect();
        let blocked = (!others.is_empty()).then(|| self.reasons(others.into_iter()));
        reasons.retain(|it| blocked.as_ref().is_none_or(|blocked| !blocked.contains(it)));
        reasons.extend(blocked);
        (journey, (!reasons.is_empty()).then(|| reasons.join(", and ")))
    }

    fn refutation(&mut self, absurdity: &Inference) -> Option<String> {
        let (book, mut sides) = (self.book, absurdity.premises().collect::<Vec<_>>());
        sides.sort_by_key(|it| matches!(it, Finding::NotIn(..)));
        let objection = match (self.second_lie().map(|it| (it.finding, it.ground)), &sides[..]) {
            (Some((Finding::True(_, time), Ground::OneLiarATime)), _) => {
                format!("but no two lie about {}", book.hour(time))
            }
            (Some(_), _) => "but nobody lies twice".into(),
            (None, &[presence, absence @ Finding::NotIn(..)])
                if let Some(last) =
                    self.inference(presence).filter(|it| self.is_ruled_out_too(it)) =>
            {
                self.no_car_left(last, absence)?
            }
            (None, &[presence, absence @ Finding::NotIn(..)]) => {
                let is_told = self.latest.take() == Some(presence);
                let reason = self.reasons([absence].into_iter());
                match is_told {
                    true => format!("but {reason}"),
                    false => format!("{reason}, and yet {}", self.whereabouts(presence)),
                }
            }
            (None, [Finding::Thief(_), _] | [_, Finding::Thief(_)])
                if self.argument.chain.iter().any(|it| self.is_ruled_out_too(it)) =>
            {
                "but then nobody is the thief".into()
            }
            _ => "that cannot all be so".into(),
        };
        Some(match self.argument.supposing? {
            Finding::True(who, time) if time == book.papers.givens.theft => {
                format!(
                    "{objection}. So {} lies about {}, and is the thief",
                    book.name(who),
                    book.theft()
                )
            }
            Finding::True(who, time) => {
                format!("{objection}. So the lie is {}", self.label(who, time))
            }
            Finding::Thief(who) => format!("{objection}. That clears {}", book.name(who)),
            _ => return None,
        })
    }

    /// Why each of these places is known, or ruled out. Those with one cause are told together.
    fn reasons(&mut self, findings: impl Iterator<Item = Finding>) -> String {
        let findings: Vec<Finding> = findings.collect();
        let place = |it: &Finding| match *it {
            Finding::NotIn(_, time, car) => Some((time, car)),
            _ => None,
        };
        let times: Vec<Time> = findings.iter().filter_map(place).map(|it| it.0).collect();
        let is_one_time = times.iter().all(|it| *it == times[0]);
        let cause = |it: &Finding| match (self.source_of_distance(*it), self.inference(*it)) {
            (Some(source), _) => {
                Cause::Distance(source, place(it).filter(|_| !is_one_time).map(|it| it.1))
            }
            (_, Some(Inference { ground: Ground::Evidence(line), .. })) if place(it).is_some() => {
                Cause::Evidence(*line)
            }
            _ => Cause::Other(*it),
        };
        let mut groups: Vec<(Cause, Vec<Finding>)> = Vec::new();
        for finding in &findings {
            match groups.iter_mut().find(|(it, _)| *it == cause(finding)) {
                Some((_, group)) => group.push(*finding),
                None => groups.push((cause(finding), vec![*finding])),
            }
        }
        let mut clauses = Vec::new();
        for (cause, group) in groups {
            let clause = self.reason(cause, &group);
            if !clauses.contains(&clause) {
                clauses.push(clause);
            }
        }
        clauses.join(if clauses.len() > 2 { "; " } else { ", and " })
    }

    fn reason(&mut self, cause: Cause, group: &[Finding]) -> String {
        match cause {
            Cause::Distance(source, _) => self.distance(source, group),
            Cause::Evidence(line) => {
                let inferences: Vec<_> =
                    group.iter().filter_map(|it| self.inference(*it)).collect();
                let premises = inferences.into_iter().flat_map(Inference::premises);
                format!("{}, and {}", self.reasons(premises), self.quoted(line))
            }
            Cause::Other(finding) => match (finding, self.inference(finding)) {
                (Finding::NotIn(..), Some(Inference { ground: Ground::Written(line), .. })) => {
                    self.quoted(*line)
                }
                (Finding::In(..), _) => self.whereabouts(finding),
                _ => self.clause(finding),
            },
        }
    }

    /// That being at `source` rules out these places, which are all in one car or at one time.
    fn distance(&mut self, source: Finding, ruled_out: &[Finding]) -> String {
        let Finding::In(_, then, _) = source else { return self.clause(source) };
        let (mut times, mut cars) = (Vec::new(), Vec::new());
        for finding in ruled_out {
            if let Finding::NotIn(_, time, car) = *finding {
                times.extend((time != then).then(|| self.book.hour(time)));
                cars.push(format!("the {}", self.book.carriage(car)));
            }
        }
        times.dedup();
        cars.dedup();
        let (times, cars) = (listed(times, "or"), listed(cars, "or"));
        let is_latest = self.latest == Some(source);
        match (times.is_empty(), is_latest) {
            (true, true) => format!("that is not {cars}"),
            (true, false) => format!("{}, not {cars}", self.whereabouts(source)),
            (false, true) => format!("that is too far from {cars} at {times}"),
            (false, false) => {
                format!("{}, too far from {cars} at {times}", self.whereabouts(source))
            }
        }
    }

    /// Where somebody was, if that is why they could not be at `absence`.
    fn source_of_distance(&self, absence: Finding) -> Option<Finding> {
        let inference = self.inference(absence)?;
        matches!(inference.ground, Ground::Elsewhere | Ground::TooFar(_))
            .then(|| inference.premises().next())?
    }

    fn whereabouts(&mut self, presence: Finding) -> String {
        self.latest = Some(presence);
        self.clause(presence) + &self.citation(presence)
    }

    fn citation(&self, finding: Finding) -> String {
        match self.inference(finding).map(|it| it.ground) {
            Some(Ground::Written(line)) => format!(" ({line})"),
            _ => String::new(),
        }
    }

    /// What a fact says, or a statement about being alone.
    fn quoted(&mut self, line: Line) -> String {
        let book = self.book;
        self.latest = None;
        match line {
            Line::Fact(number) => format!("{} ({line})", book.stated(book.papers.facts[number])),
            Line::Statement(number) => {
                let said = book.papers.statements[number];
                let place = book.claimed(said);
                format!("{} was {place} at {} ({line})", book.name(said.who), book.hour(said.time))
            }
        }
    }

    fn clause(&self, finding: Finding) -> String {
        let book = self.book;
        match finding {
            Finding::In(who, time, car) | Finding::NotIn(who, time, car) => format!(
                "{} was {}in the {} at {}",
                book.name(who),
                if matches!(finding, Finding::In(..)) { "" } else { "not " },
                book.carriage(car),
                book.hour(time)
            ),
            Finding::True(who, time) => format!("{} is true", self.label(who, time)),
            Finding::Lie(who, time) => format!("{} is a lie", self.label(who, time)),
            Finding::Innocent(who) => format!("{} is not the thief", book.name(who)),
            Finding::Thief(who) => format!("{} is the thief", book.name(who)),
            Finding::Absurd => String::new(),
        }
    }

    fn label(&self, who: Seat, time: Time) -> String {
        self.book.papers.said(who, time).map_or(String::new(), |it| Line::Statement(it).to_string())
    }

    fn inference(&self, finding: Finding) -> Option<&'a Inference> {
        self.argument.chain.iter().find(|it| it.finding == finding)
    }

    /// The inference that a statement is true because another is a lie, where both are shown to be lies.
    fn second_lie(&self) -> Option<&'a Inference> {
        self.argument.chain.iter().find(|it| match (it.finding, it.ground) {
            (Finding::True(who, time), Ground::OneLieEach | Ground::OneLiarATime) => {
                self.inference(Finding::Lie(who, time)).is_some()
            }
            _ => false,
        })
    }
}
