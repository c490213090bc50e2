//! Reads a notebook from its text, and says what it proves. It shares no code with the game.
//!
//! The game follows each passenger alone. This takes every way to seat them all at each time, tests
//! each line against it, and keeps the seatings that can follow one another.

use std::collections::BTreeSet;

use super::seatings::Seatings;

#[derive(Clone)]
pub struct Notebook {
    pub times: Vec<String>,
    pub theft: Option<usize>,
    pub passengers: Vec<String>,
    pub lines: Vec<Line>,
    /// For each passenger, the seatings that have them alone at the scene.
    thefts: Vec<Seatings>,
}

#[derive(Clone)]
pub struct Line {
    pub label: String,
    /// `None` is nobody.
    pub who: Option<usize>,
    pub time: usize,
    pub confessed: bool,
    /// Such as "alone" or "with Dr Voss".
    pub company: String,
    /// The seatings that make it true.
    holds: Seatings,
}

/// Who lied about each time.
pub type Liars = Vec<Option<usize>>;

impl Line {
    pub fn is_statement(&self) -> bool {
        self.label.starts_with('S')
    }
}

impl Notebook {
    pub fn read(text: &str, passengers: &[String]) -> Self {
        let list = |heading: &str| -> Vec<String> {
            let line = text.lines().find_map(|line| line.trim().strip_prefix(heading)).unwrap();
            line.trim_end_matches('.').split(", ").map(String::from).collect()
        };
        let (cars, times) = (list("Cars, from the front: "), list("Times: "));
        let place = |names: &[String], name: &str| names.iter().position(|it| it == name);
        let all = Seatings::all(passengers.len());
        let only = |who: Option<usize>, car| {
            (0..passengers.len()).fold(all.clone(), |left, other| match Some(other) == who {
                true => left.with(other, car),
                false => left.without(other, car),
            })
        };
        let line = |text: &str| {
            let (label, rest) = text.trim().split_once(' ')?;
            label.strip_prefix(['S', 'F'])?.parse::<u8>().ok()?;
            let (name, rest) = rest.split_once(", ").unwrap();
            let (time, rest) = rest.split_once(": ").unwrap();
            let (claim, remark) = rest.split_once('.').unwrap();
            let (car, company) = claim.split_once(", ").unwrap_or((claim, ""));
            let (car, who) = (place(&cars, car).unwrap(), place(passengers, name));
            assert!(who.is_some() || name == "Nobody", "{text}");
            let holds = match (who, company.strip_prefix("with ")) {
                (Some(who), Some(other)) => {
                    all.with(who, car).with(place(passengers, other).unwrap(), car)
                }
                (Some(who), None) if company.is_empty() => all.with(who, car),
                _ => only(who, car),
            };
            let (time, confessed) = (place(&times, time).unwrap(), remark.contains("lie"));
            Some(Line { label: label.into(), who, time, confessed, company: company.into(), holds })
        };
        let scene = if text.contains("\nScene: ") {
            list("Scene: ").remove(0)
        } else {
            "sleeping car".into()
        };
        let scene = place(&cars, &scene).unwrap();
        Self {
            lines: text.lines().filter_map(line).collect(),
            theft: place(&times, &list("Theft: ")[0]),
            thefts: (0..passengers.len()).map(|who| only(Some(who), scene)).collect(),
            passengers: passengers.into(),
            times,
        }
    }

    /// The statements that a passenger could be confronted with.
    pub fn open(&self) -> impl Iterator<Item = &Line> {
        let is_open = |line: &&Line| !line.confessed && Some(line.time) != self.theft;
        self.lines.iter().filter(|line| line.is_statement()).filter(is_open)
    }

    pub fn confrontation(&self, line: &Line) -> String {
        format!("confront {} about {}", self.passengers[line.who.unwrap()], self.times[line.time])
    }

    /// Whether the two cannot both be true.
    pub fn clash(&self, one: &Line, other: &Line) -> bool {
        let reached =
            (0..one.time.abs_diff(other.time)).fold(one.holds.clone(), |now, _| now.a_step_on());
        (&reached & &other.holds).is_empty()
    }

    /// Just these lines, and what has been confessed.
    pub fn only(&self, labels: &[&str]) -> Self {
        let mut fewer = self.clone();
        fewer.lines.retain(|line| line.confessed || labels.contains(&line.label.as_str()));
        fewer
    }

    pub fn suspects(&self, nights: &BTreeSet<Liars>) -> BTreeSet<usize> {
        nights.iter().filter_map(|liars| liars[self.theft.unwrap()]).collect()
    }

    /// The liars of every night that fits.
    pub fn nights(&self) -> BTreeSet<Liars> {
        let mut stories = vec![(Liars::new(), Seatings::all(self.passengers.len()))];
        for time in 0..self.times.len() {
            let liars = (0..self.passengers.len()).map(Some).chain([None]);
            let ways: Vec<_> =
                liars.filter_map(|liar| Some((liar, self.seatings(time, liar)?))).collect();
            let mut longer = Vec::new();
            for (liars, reached) in &stories {
                for (liar, seatings) in
                    ways.iter().filter(|(it, _)| it.is_none() || !liars.contains(it))
                {
                    let now = reached & seatings;
                    longer.extend(
                        (!now.is_empty())
                            .then(|| ([liars, &[*liar][..]].concat(), now.a_step_on())),
                    );
                }
            }
            stories = longer;
        }
        stories.into_iter().map(|(liars, _)| liars).collect()
    }

    /// Those at which `liar`, and nobody else, lies about `time`.
    fn seatings(&self, time: usize, liar: Option<usize>) -> Option<Seatings> {
        let is_theft = Some(time) == self.theft;
        let mut seatings = if is_theft {
            self.thefts[liar?].clone()
        } else {
            Seatings::all(self.passengers.len())
        };
        let mut has_lied = is_theft || liar.is_none();
        for line in self.lines.iter().filter(|line| line.time == time) {
            let is_lie = line.is_statement() && line.who == liar;
            if line.confessed && !is_lie {
                return None;
            }
            has_lied |= is_lie;
            seatings = if is_lie { &seatings & &!&line.holds } else { &seatings & &line.holds };
        }
        has_lied.then_some(seatings)
    }
}

pub fn is_proved_false(line: &Line, nights: &BTreeSet<Liars>) -> bool {
    nights.iter().all(|liars| liars[line.time] == line.who)
}
