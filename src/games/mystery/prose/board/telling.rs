//! What a square of the timetable says when it is read out.

use parlour::kit::{capitalised, listed};

use super::marks::ruling_out;
use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{Car, Company, Line, Seat, Sighting, Statement, Time};

pub fn of_line(book: &Casebook<'_>, line: Line) -> String {
    let (number, Statement { who, time, car, company }) = match line {
        Line::Statement(number) => (number, book.papers.statements[number]),
        Line::Fact(number) => {
            return format!("In fact {}.", book.stated(book.papers.facts[number]));
        }
    };
    let company = match company {
        Company::Unsaid => String::new(),
        Company::Alone => ", alone".into(),
        Company::With(other) => format!(", with {}", book.name(other)),
    };
    let standing = match (book.standing(line), book.jottings.on_statement(number)) {
        ("", Some(opinion)) => format!(" In pencil: {}.", opinion.of_statement()),
        (standing, _) => standing.into(),
    };
    let (name, car, hour) = (book.name(who), book.carriage(car), book.hour(time));
    format!("{name} claims to have been in the {car} at {hour}{company}.{standing}")
}

/// The cars that the facts cross out of a square, if there are any.
pub fn of_crosses(book: &Casebook<'_>, who: Seat, time: Time) -> Option<String> {
    let told =
        |car| Some(format!("the {} ({})", book.carriage(car), ruling_out(book, who, time, car)?));
    let cars: Vec<_> = Car::ALL.into_iter().filter_map(told).collect();
    (!cars.is_empty()).then(|| format!("Not in {}.", listed(cars, "or")))
}

/// Who is said to have been in each car.
pub fn of_time(book: &Casebook<'_>, time: Time) -> String {
    let told = Car::ALL.map(|car| {
        let lines = book.papers.lines().filter(|line| book.papers.time_of(*line) == time);
        let claims: Vec<_> = lines.filter_map(|line| claim_on(book, car, line)).collect();
        let claims = if claims.is_empty() { "no word".into() } else { claims.join(", ") };
        format!("{}: {claims}.", capitalised(book.carriage(car)))
    });
    told.join("\n")
}

/// Such as "Lark with Voss (S4)", if `line` is about `car` and is no confessed lie.
fn claim_on(book: &Casebook<'_>, car: Car, line: Line) -> Option<String> {
    let (papers, name) = (&book.papers, |who| book.name(who).surname());
    let (there, who, company) = match line {
        Line::Fact(number) => {
            let Sighting { who, car, .. } = papers.facts[number].sighting()?;
            (car, who, Company::Unsaid)
        }
        Line::Statement(number) => {
            let said = Some(papers.statements[number]);
            let said = said.filter(|said| !papers.confessed.contains(said))?;
            (said.car, Some(said.who), said.company)
        }
    };
    let company = match company {
        Company::Unsaid => String::new(),
        Company::Alone => " alone".into(),
        Company::With(other) => format!(" with {}", name(other)),
    };
    (there == car).then(|| format!("{}{company} ({line})", who.map_or("nobody", name)))
}
