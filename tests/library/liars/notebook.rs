//! Reads a notebook from its text, and says what it proves. It shares no code with the game.
//!
//! The game follows each passenger alone. This takes every way to seat them all at each time, tests
//! each line against it, and keeps the seatings that can follow one another.

use std::collections::BTreeSet;

pub use super::line::Line;
use super::line::{Names, place};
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

/// Who lied about each time.
pub type Liars = Vec<Option<usize>>;

impl Notebook {
    pub fn read(text: &str, passengers: &[String]) -> Self {
        let list = |heading: &str| -> Vec<String> {
            let line = text.lines().find_map(|line| line.trim().strip_prefix(heading)).unwrap();
            line.trim_end_matches('.').split(", ").map(String::from).collect()
        };
        let names =
            Names { passengers, cars: list("Cars, from the front: "), times: list("Times: ") };
        let scene = if text.contains("\nScene: ") {
            list("Scene: ").remove(0)
        } else {
            "sleeping car".into()
        };
        let scene = place(&names.cars, &scene).unwrap();
        let alone_there = Seatings::holding(passengers.len(), scene, 1);
        Self {
            lines: text.lines().filter_map(|line| Line::read(line, &names)).collect(),
            theft: place(&names.times, &list("Theft: ")[0]),
            thefts: (0..passengers.len()).map(|who| alone_there.with(who, scene)).collect(),
            passengers: passengers.into(),
            times: names.times,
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
        let everywhere = Seatings::all(self.passengers.len());
        let visits: Vec<&Line> = self.lines.iter().filter(|line| line.form == "sometime").collect();
        // The liars so far, a bit for each visit that has been made, and where all could be next.
        let mut stories = vec![(Liars::new(), 0_u32, everywhere)];
        for time in 0..self.times.len() {
            let liars = (0..self.passengers.len()).map(Some).chain([None]);
            let ways: Vec<_> =
                liars.filter_map(|liar| Some((liar, self.seatings(time, liar)?))).collect();
            let in_force = |form| {
                self.lines
                    .iter()
                    .filter(move |it| it.form == form && (it.time..it.until).contains(&time))
            };
            let locked: Vec<usize> = in_force("door").map(|it| it.cars[0]).collect();
            let still: Vec<usize> = in_force("stay").map(|it| it.people[0]).collect();
            let mut longer = Vec::new();
            for (liars, made, reached) in &stories {
                for (liar, seatings) in
                    ways.iter().filter(|(it, _)| it.is_none() || !liars.contains(it))
                {
                    let mut parts = vec![(*made, reached & seatings)];
                    for (visit, bit) in
                        visits.iter().zip(0..).filter(|(_, bit)| made >> bit & 1 == 0)
                    {
                        let split = |(made, now): (u32, Seatings)| {
                            [(made | 1 << bit, &now & &visit.holds), (made, &now & &!&visit.holds)]
                        };
                        parts = parts.into_iter().flat_map(split).collect();
                    }
                    for (made, now) in parts.into_iter().filter(|(_, now)| !now.is_empty()) {
                        longer.push((
                            [liars, &[*liar][..]].concat(),
                            made,
                            now.a_step_with(&locked, &still),
                        ));
                    }
                }
            }
            stories = longer;
        }
        let whole =
            stories.into_iter().filter(|(_, made, _)| made.count_ones() as usize == visits.len());
        whole.map(|(liars, ..)| liars).collect()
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
        for line in self.lines.iter().filter(|line| line.is_about(time) && line.form != "sometime")
        {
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
