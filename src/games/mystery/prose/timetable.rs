//! Draws passengers against times, in a form that fits 40 columns.
//!
//! Cars are shown by number, so that a possible move is a change of one at most.

use parlour::Reply;
use parlour::kit::listed;

use super::drawing::{self, WIDE};
use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{Car, Company, Line, Seat, Time};

/// With six times, these come to 40 columns.
const NAME: usize = 9;
const CELL: usize = 4;

fn number(car: Car) -> usize {
    car.index() + 1
}

impl Casebook<'_> {
    /// Marks the time of the `theft`, if that is known.
    pub fn draw_timetable(&self, theft: Option<Time>, reply: &mut Reply) {
        reply.wide_drawing(self.picture(WIDE, theft), self.legend());
        reply.board_drawing(drawing::NAME, self.grid(theft), self.grid_in_words(theft));
        let cars = Car::ALL.map(|car| format!("{} {}", number(car), self.carriage(car)));
        reply.legend(format_args!("Cars: {}.", cars.join(", ")));
        reply.legend(
            "2: says car 2. 2a: says alone there. 2+L: says with L. [2]: a fact. x: a confessed lie.",
        );
        if self.jottings.marks().next().is_some() {
            reply.legend("In pencil: = is trusted, ? is doubted, and (2) is your guess.");
        }
    }

    fn grid(&self, theft: Option<Time>) -> String {
        let givens = self.papers.givens;
        let cells = |cell: &dyn Fn(Time) -> String| givens.times().map(cell).collect::<Vec<_>>();
        let row = |name: &str, cells: Vec<String>| {
            let cells: String = cells.iter().map(|cell| format!("{cell:CELL$}|")).collect();
            format!("{name:NAME$}|{cells}")
        };
        let if_any = |name: &str, cells: Vec<String>| {
            cells.iter().any(|cell| !cell.is_empty()).then(|| row(name, cells))
        };
        let rule = format!("{}+{}", "-".repeat(NAME), "----+".repeat(givens.times.into()));

        let mut rows = vec![row("", cells(&|time| self.hour(time).to_string().replace('.', "")))];
        rows.extend(if_any(
            "theft",
            cells(&|time| "*".repeat(CELL * usize::from(theft == Some(time)))),
        ));
        for who in givens.seats() {
            rows.push(rule.clone());
            rows.push(row(&self.name_cell(who), cells(&|time| self.claim_cell(who, time))));
            rows.extend(if_any("", cells(&|time| self.fact_cell(Some(who), time))));
        }
        rows.push(rule);
        rows.extend(if_any("Nobody", cells(&|time| self.fact_cell(None, time))));
        rows.join("\n")
    }

    fn name_cell(&self, who: Seat) -> String {
        let name = self.name(who);
        format!("{} {}", name.surname(), self.jottings.on_passenger(name).unwrap_or_default())
    }

    fn claim_cell(&self, who: Seat, time: Time) -> String {
        let Some(line) = self.papers.said(who, time) else { return String::new() };
        let said = self.papers.statements[line];
        let pencilled = self.jottings.on_statement(line);
        let mark =
            if self.papers.confessed.contains(&said) { "x" } else { pencilled.unwrap_or(" ") };
        let company = match said.company {
            Company::Unsaid => String::new(),
            Company::Alone => "a".into(),
            Company::With(other) => format!("+{}", &self.name(other).surname()[..1]),
        };
        format!("{mark}{}{company}", number(said.car))
    }

    /// The facts about `who`, or failing those the player's guess.
    fn fact_cell(&self, who: Option<Seat>, time: Time) -> String {
        let facts = self.papers.facts.iter().filter(|fact| (fact.who, fact.time) == (who, time));
        let cars: String = facts.map(|fact| number(fact.car).to_string()).collect();
        let guess = who.and_then(|who| self.guess(who, time));
        match (cars.len(), guess) {
            (0, None) => String::new(),
            (0, Some(car)) => format!("({})", number(car)),
            (1 | 2, _) => format!("[{cars}]"),
            _ => format!("[{cars}"),
        }
    }

    /// The same, a time to a paragraph.
    pub(super) fn grid_in_words(&self, theft: Option<Time>) -> String {
        let papers = &self.papers;
        let told = |line: Line| match line {
            Line::Statement(number) => {
                let said = papers.statements[number];
                let verb = if papers.confessed.contains(&said) { "lied in saying" } else { "says" };
                format!("{} {verb} {} ({line}).", self.name(said.who), self.claim(said))
            }
            Line::Fact(number) => {
                let fact = self.about("In fact {other} was in the {car}", papers.facts[number]);
                format!("{fact} ({line}).")
            }
        };
        let paragraph = |time: Time| {
            let lines: Vec<_> =
                papers.lines().filter(|it| papers.time_of(*it) == time).map(told).collect();
            let lines = if lines.is_empty() { "Nothing yet.".into() } else { lines.join(" ") };
            let theft = if theft == Some(time) { ", the time of the theft" } else { "" };
            format!("At {}{theft}. {lines}", self.hour(time))
        };
        [format!("The cars, from the front, are the {}.", listed(self.cars, "and"))]
            .into_iter()
            .chain(papers.givens.times().map(paragraph))
            .chain(self.jottings.marks().map(|mark| format!("In pencil: {}", mark.sentence())))
            .collect::<Vec<_>>()
            .join("\n")
    }
}
