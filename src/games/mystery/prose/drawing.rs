//! Draws passengers against times, with each line's label and each car's name.

use parlour::Reply;
use parlour::kit::listed;

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{Car, Company, Line, Seat, Time};

pub(super) const NAME: &str = "Timetable";
pub(super) const WIDE: usize = 80;
const NARROW: usize = 40;
/// Enough for "~S12 sleeper".
const WIDEST_CELL: usize = 12;
/// Enough for "Gudgeon" and a pencil mark.
const WIDEST_NAME: usize = 8;

/// The rows of text in one square.
type Cell = Vec<String>;

impl Casebook<'_> {
    /// Draws the timetable to suit the window, or tells it in sentences.
    pub fn draw(&self, reply: &mut Reply) {
        let (papers, theft) = (&self.papers, Some(self.papers.givens.theft));
        let ticked = papers.numbered().filter(|(_, said)| papers.is_ticked(*said));
        let mut sentences = self.grid_in_words(theft);
        if !papers.confessed.is_empty() {
            let labels = listed(ticked.map(|(number, _)| Line::Statement(number)), "and");
            sentences += &format!("\nKnown to be true: {labels}.");
        }
        reply.wide_drawing(self.picture(WIDE, theft), self.legend());
        reply.board_drawing(NAME, self.picture(NARROW, theft), sentences);
        reply.legend(self.legend());
    }

    /// It explains only what the picture has in it.
    pub(super) fn legend(&self) -> String {
        let mut legend = "S: own word. ~: another's word. +: with. F: a fact.".to_owned();
        if self.papers.facts.iter().any(|fact| fact.who.is_none()) {
            legend += " Empty: empty cars.";
        }
        if !self.papers.confessed.is_empty() {
            legend += " ✓: true.";
        }
        if self.jottings.marks().next().is_some() {
            legend += " Your marks: = true or innocent, ? false or suspect, [a guess].";
        }
        legend
    }

    pub(super) fn picture(&self, width: usize, theft: Option<Time>) -> String {
        let givens = self.papers.givens;
        let times = usize::from(givens.times);
        // Each column ends in a bar. A name needs four letters to be known by.
        let room = ((width - 5) / times - 1).min(WIDEST_CELL);
        let name_room = (width - 1 - times * (room + 1)).min(WIDEST_NAME);
        let rule = format!(
            "{}+{}\n",
            "-".repeat(name_room),
            format!("{}+", "-".repeat(room)).repeat(times)
        );
        let band = |name: String, cell: &dyn Fn(Time) -> Cell| {
            let cells: Vec<Cell> = givens.times().map(cell).collect();
            let mut band = String::new();
            for row in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                add_column(if row == 0 { &name } else { "" }, name_room, &mut band);
                for cell in &cells {
                    add_column(cell.get(row).map_or("", |it| it), room, &mut band);
                }
                band.push('\n');
            }
            band
        };

        let heading = |time| {
            let hour = self.hour(time).to_string();
            let hour = if hour.len() > room { hour.replace('.', "") } else { hour };
            match format!("{hour} THEFT") {
                _ if theft != Some(time) => vec![hour],
                both if both.len() <= room => vec![both],
                _ => vec![hour, if room > 4 { "THEFT" } else { "****" }.into()],
            }
        };
        let mut bands = vec![band(String::new(), &heading)];
        bands.push(band("Empty".into(), &|time| self.square(None, time, room)));
        for who in givens.seats() {
            let (name, sign) = (self.name(who), self.jottings.on_passenger(self.name(who)));
            let label = ending_in(name.surname(), sign.unwrap_or_default(), name_room);
            bands.push(band(label, &|time| self.square(Some(who), time, room)));
        }
        bands.retain(|band| !band.is_empty());
        format!("{}\n{}{rule}", self.train(), bands.join(&rule))
    }

    /// The cars in their order, with the scene marked.
    fn train(&self) -> String {
        let car = |car| match self.carriage(car).short_name(WIDE) {
            name if car == self.papers.givens.scene => format!("({name})"),
            name => name.into(),
        };
        Car::ALL.map(car).join(" - ")
    }

    /// The lines of a square: what `who` says, then the facts, and then what others say.
    pub(super) fn lines_in_square(&self, who: Option<Seat>, time: Time) -> Vec<Line> {
        let papers = &self.papers;
        let rank = |line: Line| match line {
            _ if papers.time_of(line) != time => None,
            Line::Fact(number) => (papers.facts[number].who == who).then_some(1),
            Line::Statement(number) => match papers.statements[number] {
                said if Some(said.who) == who => Some(0),
                said if papers.confessed.contains(&said) => None,
                said => (said.company == Company::With(who?)).then_some(2),
            },
        };
        let mut lines: Vec<_> = papers.lines().filter(|line| rank(*line).is_some()).collect();
        lines.sort_by_key(|line| rank(*line));
        lines
    }

    fn square(&self, who: Option<Seat>, time: Time, room: usize) -> Cell {
        let name = |car| self.car_name(car, room);
        let rows = self.lines_in_square(who, time).into_iter().flat_map(|line| match line {
            Line::Fact(number) => {
                let car = name(self.papers.facts[number].car);
                labelled(line.to_string(), &car.to_uppercase(), room)
            }
            Line::Statement(number) => match self.papers.statements[number] {
                said if Some(said.who) == who => self.claim_rows(number, room),
                said => labelled(format!("~{line}"), name(said.car), room),
            },
        });
        let guess = who.and_then(|who| self.guess(who, time));
        rows.chain(guess.map(|car| ending_in(&format!("[{}", name(car)), "]", room))).collect()
    }

    fn claim_rows(&self, number: usize, room: usize) -> Cell {
        let (said, label) = (self.papers.statements[number], Line::Statement(number));
        if self.papers.confessed.contains(&said) {
            return labelled(label.to_string(), "lie", room);
        }
        let sign = if self.papers.is_ticked(said) {
            Some("✓")
        } else {
            self.jottings.on_statement(number)
        };
        let label = format!("{}{label}", sign.unwrap_or_default());
        let mut rows = labelled(label, self.car_name(said.car, room), room);
        rows.extend(match said.company {
            Company::Unsaid => None,
            Company::Alone => Some(if room > 4 { "alone" } else { "solo" }.into()),
            Company::With(other) => Some(format!("+{}", self.name(other).surname())),
        });
        rows
    }

    fn car_name(&self, car: Car, room: usize) -> &'static str {
        self.carriage(car).short_name(room_beside_label(room).unwrap_or(room))
    }
}

/// Adds `text`, cut or padded to fill its `room`, and a bar.
fn add_column(text: &str, room: usize, row: &mut String) {
    row.extend(text.chars().chain(std::iter::repeat(' ')).take(room));
    row.push('|');
}

/// How many letters a cell has left beside a label, if that is enough for a word.
fn room_beside_label(room: usize) -> Option<usize> {
    room.checked_sub("~S12 ".len()).filter(|left| *left >= 4)
}

fn labelled(label: String, word: &str, room: usize) -> Cell {
    match room_beside_label(room) {
        Some(_) => vec![label + " " + word],
        None => vec![label, word.into()],
    }
}

/// `text`, cut short so that `sign` fits after it.
fn ending_in(text: &str, sign: &str, room: usize) -> String {
    format!("{text:.kept$}{sign}", kept = room - sign.chars().count())
}
