//! One line of a notebook, read from its text.

use super::seatings::Seatings;

#[derive(Clone)]
pub struct Line {
    pub label: String,
    /// The first whom it names. `None` is nobody.
    pub who: Option<usize>,
    pub people: Vec<usize>,
    pub cars: Vec<usize>,
    /// The first and the last time that it is about.
    pub time: usize,
    pub until: usize,
    pub confessed: bool,
    /// Such as "alone" or "with Dr Voss".
    pub company: String,
    /// Such as "door", or "seen" for a statement or a plain fact.
    pub form: &'static str,
    /// The seatings that make it true: at each of its times, or for "sometime" at any.
    pub holds: Seatings,
}

/// What a notebook calls things.
pub struct Names<'a> {
    pub passengers: &'a [String],
    pub cars: Vec<String>,
    pub times: Vec<String>,
}

pub fn place(names: &[String], name: &str) -> Option<usize> {
    names.iter().position(|it| it == name)
}

impl Line {
    pub fn read(text: &str, names: &Names<'_>) -> Option<Self> {
        let (label, rest) = text.trim().split_once(' ')?;
        label.strip_prefix(['S', 'F'])?.parse::<u8>().ok()?;
        let (subject, rest) = rest.split_once(", ").unwrap();
        let (when, rest) = rest.split_once(": ").unwrap();
        let (claim, remark) = rest.split_once('.').unwrap();
        let (claim, company) = claim.split_once(", ").unwrap_or((claim, ""));

        let named = subject
            .split(" and ")
            .flat_map(|it| it.split(" or "))
            .chain(company.strip_prefix("with "));
        let people: Vec<usize> = named.filter_map(|it| place(names.passengers, it)).collect();
        assert!(!people.is_empty() || ["Nobody", "Door", "Count"].contains(&subject), "{text}");
        let cars: Vec<usize> = (0..4).filter(|car| claim.contains(&names.cars[*car])).collect();
        let (time, until) = match when.split_once(" to ").unwrap_or((when, when)) {
            ("some time" | "never", _) => (0, names.times.len() - 1),
            (from, to) => (place(&names.times, from).unwrap(), place(&names.times, to).unwrap()),
        };

        let (seats, all) = (names.passengers.len(), Seatings::all(names.passengers.len()));
        let (is_in, is_out) = (|who| all.with(who, cars[0]), |who| all.without(who, cars[0]));
        let together = || {
            let apart = (0..4).map(|car| !&all.with(people[0], car).with(people[1], car));
            !&apart.fold(all.clone(), |one, other| &one & &other)
        };
        let (form, holds) = match (subject, when, claim) {
            ("Door", ..) => ("door", all.clone()),
            (.., "did not move") => ("stay", all.clone()),
            ("Count", ..) => {
                ("count", Seatings::holding(seats, cars[0], claim[..1].parse().unwrap()))
            }
            (.., "together") => ("together", together()),
            (.., "apart") => ("apart", !&together()),
            (_, "some time", _) => ("sometime", is_in(people[0])),
            (_, "never", _) => ("never", is_out(people[0])),
            _ if claim.starts_with("not ") => ("not", is_out(people[0])),
            _ if subject.contains(" or ") => {
                ("either", !&(&is_out(people[0]) & &is_out(people[1])))
            }
            ("Nobody", ..) => ("seen", Seatings::holding(seats, cars[0], 0)),
            _ if company == "alone" => {
                ("seen", &is_in(people[0]) & &Seatings::holding(seats, cars[0], 1))
            }
            _ => ("seen", people.iter().fold(all.clone(), |left, who| left.with(*who, cars[0]))),
        };
        let (who, confessed) = (people.first().copied(), remark.contains("lie"));
        let (label, company) = (label.into(), company.into());
        Some(Self { label, who, people, cars, time, until, confessed, company, form, holds })
    }

    pub fn is_statement(&self) -> bool {
        self.label.starts_with('S')
    }

    pub fn is_about(&self, time: usize) -> bool {
        (self.time..=self.until).contains(&time)
    }
}
