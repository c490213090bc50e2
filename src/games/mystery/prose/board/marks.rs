//! What is written in the timetable's squares, and the legend for it.

use parlour::board::{Ink, Label};

use crate::games::mystery::casebook::{Casebook, Jotting, Opinion};
use crate::games::mystery::logic::{Car, Company, Fact, Line, Seat, Sighting, Time};

pub const TRUE: char = '✓';
pub const THEFT: char = '*';
const LIE: char = '!';
const NOT_THERE: char = '×';
const CHOSEN: char = '○';
/// Unlike `NOT_THERE`, so that a guess never passes for a fact.
const CROSSED: char = '⊘';

pub fn sign(opinion: Opinion) -> char {
    if opinion == Opinion::Trusted { '=' } else { '?' }
}

/// The labels for the square that has these `lines`.
pub fn of_square(
    book: &Casebook<'_>,
    who: Seat,
    time: Time,
    lines: &[Line],
    theft: Option<Time>,
) -> Vec<Label> {
    let (papers, guess) = (&book.papers, book.guess(who, time));
    // Once the passenger's car is certain, a cross or another's true statement adds nothing but a row.
    let is_certain = lines.iter().any(|line| matches!(line, Line::Fact(_)))
        || papers.said(who, time).is_some_and(|own| papers.is_ticked(papers.statements[own]));
    let is_needless = |line: &Line| match *line {
        Line::Statement(number) => {
            let said = papers.statements[number];
            is_certain && said.who != who && papers.is_ticked(said)
        }
        Line::Fact(_) => false,
    };
    let needed = lines.iter().filter(|line| !is_needless(line));
    let mut marks: Vec<(Car, Label)> = needed.filter_map(|it| of_line(book, *it, who)).collect();
    for car in Car::ALL {
        let is_ruled_out = ruling_out(book, who, time, car).is_some();
        let is_free = marks.iter().all(|(taken, _)| *taken != car);
        let mark = match guess {
            Some(guess) if guess.chosen.contains(&book.carriage(car)) => CHOSEN.into(),
            Some(guess) if guess.crossed.contains(&book.carriage(car)) => CROSSED.into(),
            _ if is_ruled_out && (is_free || !is_certain) => Label::new(NOT_THERE, Ink::Faint),
            _ if is_free && (theft, car) == (Some(time), papers.givens.scene) => {
                Label::new(THEFT, Ink::Faint)
            }
            _ => continue,
        };
        marks.push((car, mark));
    }
    let placed =
        |(car, label): (Car, Label)| label.lane(car.index()).colour(book.carriage(car) as usize);
    let words = papers.said(who, time).and_then(|number| match papers.statements[number] {
        said if papers.confessed.contains(&said) => {
            Some(format!("{} lie", Line::Statement(number)))
        }
        said => match said.company {
            Company::Unsaid => None,
            Company::Alone => Some("alone".into()),
            Company::With(other) => Some(format!("+{}", book.name(other).surname())),
        },
    });
    marks.into_iter().map(placed).chain(words.map(|it| Label::new(it, Ink::Faint))).collect()
}

/// The fact that crosses `car` out of a square. One that places the passenger is shown instead.
pub fn ruling_out(book: &Casebook<'_>, who: Seat, time: Time, car: Car) -> Option<Line> {
    let rules_out = |fact: &Fact| {
        fact.sighting().is_none_or(|it| it.who.is_none()) && !fact.leaves(time).has(who, car)
    };
    book.papers.facts.iter().position(rules_out).map(Line::Fact)
}

fn of_line(book: &Casebook<'_>, line: Line, column: Seat) -> Option<(Car, Label)> {
    let papers = &book.papers;
    let (number, said) = match line {
        Line::Fact(number) => {
            return Some((papers.facts[number].car()?, Label::new(line, Ink::Strong)));
        }
        Line::Statement(number) => (number, papers.statements[number]),
    };
    let is_true = papers.is_ticked(said);
    let label = if papers.confessed.contains(&said) {
        Label::new(LIE, Ink::Faint)
    } else if said.who != column {
        Label::from(format_args!("{}{}", if is_true { TRUE } else { '~' }, number + 1))
    } else {
        let company = match said.company {
            Company::Unsaid => "",
            Company::Alone => "a",
            Company::With(other) => &book.name(other).surname()[..1],
        };
        let tag = is_true.then_some(TRUE).or(book.jottings.on_statement(number).map(sign));
        tag.into_iter().fold(Label::from(format_args!("{}{company}", number + 1)), Label::tag)
    };
    Some((said.car, label))
}

/// It explains only what the timetable has in it, by its own statements, so as to keep to one row.
pub fn legend(book: &Casebook<'_>) -> impl Iterator<Item = String> {
    let open = || book.papers.numbered().filter(|(_, said)| !book.papers.confessed.contains(said));
    let alone = open().find(|(_, said)| said.company == Company::Alone);
    let alone = alone.map(|(it, _)| format!("{0}a: S{0}, alone", it + 1));
    let with = open().find_map(|(it, said)| match said.company {
        Company::With(other) => Some((it + 1, book.name(other).surname())),
        _ => None,
    });
    let with = with.map(|(it, name)| format!("{it}{}: with {name} (~{it})", &name[..1]));
    let guesses = || book.jottings.0.iter().filter_map(Jotting::guess);
    let in_doubt = || open().filter(|(_, said)| !book.papers.is_ticked(*said));
    let suspects = || {
        book.papers
            .givens
            .seats()
            .filter(|who| book.papers.confessed.iter().all(|lie| lie.who != *who))
    };
    let has_opinion = |opinion| {
        in_doubt().any(|(number, _)| book.jottings.on_statement(number) == Some(opinion))
            || suspects().any(|who| book.jottings.on_passenger(book.name(who)) == Some(opinion))
    };
    let has = |kind: fn(&Fact) -> bool| book.papers.facts.iter().any(kind);
    let has_cross = has(|it| {
        matches!(it, Fact::Not(..) | Fact::Never(..) | Fact::Seen(Sighting { who: None, .. }))
    });
    let has_door = has(|it| matches!(it, Fact::Door(..)));
    let signs = [
        // A door's note shows what an F is, and there is no room for both.
        (!has_door, "F fact"),
        (has_door, "║ locked"),
        (has_cross, "× not there"),
        (!book.papers.confessed.is_empty(), "✓ true  ! lie"),
        (guesses().any(|it| !it.chosen.is_empty()), "○ your guess"),
        (guesses().any(|it| !it.crossed.is_empty()), "⊘ your cross"),
        (has_opinion(Opinion::Trusted), "= trusted"),
        (has_opinion(Opinion::Doubted), "? doubted"),
    ];
    let signs = signs.into_iter().filter(|(is_there, _)| *is_there).map(|(_, sign)| sign.into());
    alone.into_iter().chain(with).chain(signs)
}
