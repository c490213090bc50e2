//! The timetable as a board. Time runs down, and each passenger has a lane for each car.

mod marks;
mod taps;
mod telling;

use parlour::board::{Board, Ink, Label, Look, State, Tile};

use crate::games::mystery::casebook::{Casebook, Jotting, Opinion};
use crate::games::mystery::logic::{Car, Charge, Company, Fact, Line, LineSet, Papers, Seat, Time};
pub use taps::Commands;
use taps::Taps;

const GUIDE: [&str; 2] = [
    "So whoever lies about another time is innocent, and the rest of their story is true.",
    "Time runs down, and each passenger has a place for each car, in the order above the table. 9 \
     is statement S9, set where it puts them. 9a adds \"alone\". 9L adds \"with Lark\", who has ~9. F2 \
     is a fact, × a car that they were not in, and a double line a locked door. ✓ is known to be \
     true, and ! is a confessed lie.",
];
const TAPS: &str =
    "Tap a square to read it, pencil it or confront it. Tap a name to accuse: you get one try.";

/// A casebook, with all that its game knows about showing it.
pub struct Timetable<'a> {
    pub book: &'a Casebook<'a>,
    /// The time of the theft, if it is known.
    pub theft: Option<Time>,
    /// The notebook before its last entry.
    pub before: Papers,
    /// What the last hint was about, and its grade from 0.
    pub hint: Option<(Charge, u8)>,
    /// `None` once the game is over.
    pub commands: Option<Commands<'a>>,
}

impl<'a> Timetable<'a> {
    /// With nothing new, hinted at or on offer.
    pub fn of(book: &'a Casebook<'a>, theft: Option<Time>) -> Self {
        Self { book, theft, before: book.papers.clone(), hint: None, commands: None }
    }

    /// Its guide opens with the game's `aim`. With none, it only says what a tap does.
    pub fn board(&self, aim: Option<&str>) -> Board {
        let (book, givens) = (self.book, self.book.papers.givens);
        let cited = match self.hint {
            Some((charge, 1..)) => book.proving_lines(charge),
            _ => LineSet::default(),
        };
        let maxims = book.maxims(self.theft);
        let rules =
            aim.into_iter().flat_map(|aim| [aim].into_iter().chain(maxims.lines()).chain(GUIDE));
        let guide = rules.chain([TAPS]);
        let mut board = guide.fold(Board::new("Timetable", Look::Table), Board::guide);
        for car in Car::ALL {
            let (carriage, is_scene) = (book.carriage(car), car == givens.scene);
            let name = [carriage.short_name(), if is_scene { " (scene *)" } else { "" }].concat();
            let name = Label::new(name, Ink::Strong).tag(carriage.letter());
            let sign = Label::from(carriage.letter());
            board = board.caption(name.colour(carriage as usize));
            board = board.lane(sign.colour(carriage as usize));
        }
        let names = givens.seats().map(|who| self.passenger(who));
        board = board.row([self.margin()].into_iter().chain(names).map(Tile::header));
        for time in givens.times() {
            let squares = givens.seats().map(|who| self.square(who, time, cited));
            board = board.row([self.time(time).header()].into_iter().chain(squares));
        }
        for (number, &fact) in book.papers.facts.iter().enumerate() {
            let (line, Some(words)) = (Line::Fact(number), book.jotted(fact)) else { continue };
            let note = Tile::new(line, self.sentence(line)).label(Label::from(words).tag(line));
            let state = if self.before.has(line) { State::Plain } else { State::New };
            board = board.note(note.state(state).lit(cited.has(line)));
        }
        marks::legend(book).fold(board, Board::legend)
    }

    fn square(&self, who: Seat, time: Time, cited: LineSet) -> Tile {
        let (book, papers) = (self.book, &self.book.papers);
        let (own, guess) = (papers.said(who, time), book.guess(who, time));
        let lines = lines_in_square(papers, who, time);
        let place = format!("{} {}", book.name(who).surname(), book.hour(time));
        let told = lines.iter().map(|&line| match own.map(Line::Statement) == Some(line) {
            true => self.sentence(line),
            false => format!("{line}: {}", self.sentence(line)),
        });
        let pencilled =
            guess.map(|it| format!("In pencil: {}.", it.clause().trim_end_matches(',')));
        let barred = telling::of_crosses(book, who, time);
        let told: Vec<_> = told.chain(barred).chain(pencilled).collect();
        let description = if told.is_empty() { "Nothing is said.".into() } else { told.join("\n") };
        let tile = match own {
            Some(number) => Tile::new(Line::Statement(number), description).alias(place),
            None => Tile::new(place, description),
        };

        let said = own.map(|number| papers.statements[number]);
        let is_pencilled =
            guess.is_some() || own.is_some_and(|it| book.jottings.on_statement(it).is_some());
        let tile = tile.lit(lines.iter().any(|line| cited.has(*line))).state(match said {
            Some(said) if papers.confessed.contains(&said) => State::False,
            _ if lines.iter().any(|line| !self.before.has(*line)) => State::New,
            Some(said) if papers.is_ticked(said) => State::True,
            _ if is_pencilled => State::Marked,
            _ => State::Plain,
        });
        let labels = marks::of_square(book, who, time, &lines, self.theft);
        let tile = labels.into_iter().fold(lines.iter().fold(tile, Tile::alias), Tile::label);
        let doors = papers.facts.iter().filter_map(|fact| match *fact {
            Fact::Door(car, span) if span.has(time) => Some(car.index()),
            _ => None,
        });
        let tile = doors.fold(tile, Tile::wall);
        let is_settled = lines.iter().any(|line| matches!(line, Line::Fact(_))) && guess.is_none();
        let Some(taps) = self.taps() else { return tile };
        let tile = own.into_iter().fold(tile, |tile, number| taps.on_statement(tile, number));
        if is_settled { tile } else { taps.on_cars(tile, who, time) }
    }

    fn taps(&self) -> Option<Taps<'_>> {
        Some(Taps { book: self.book, theft: self.theft, commands: self.commands.as_ref()? })
    }

    fn sentence(&self, line: Line) -> String {
        let is_new = matches!(line, Line::Fact(_)) && !self.before.has(line);
        telling::of_line(self.book, line) + if is_new { " This is new." } else { "" }
    }

    fn time(&self, time: Time) -> Tile {
        let (book, is_theft) = (self.book, self.theft == Some(time));
        let opening = if is_theft { "The time of the theft." } else { "Who claims which car." };
        let description = format!("{opening}\n{}", telling::of_time(book, time));
        let label = match Label::from(book.hour(time)) {
            _ if is_theft => Label::new(book.hour(time), Ink::Strong).tag(marks::THEFT),
            label if book.papers.confessed.iter().any(|it| it.time == time) => {
                label.tag(marks::TRUE)
            }
            label => label,
        };
        let is_lit =
            self.hint.is_some_and(|(it, grade)| grade == 0 && book.time_to_study(it) == time);
        Tile::new(book.hour(time), description).label(label).lit(is_lit)
    }

    fn passenger(&self, who: Seat) -> Tile {
        let (book, name) = (self.book, self.book.name(who));
        let is_cleared = book.papers.confessed.iter().any(|lie| lie.who == who);
        let label = Label::from(name.surname());
        let (standing, label, state) = match book.jottings.on_passenger(name) {
            _ if is_cleared => {
                ("has confessed to a lie, and so is innocent", label.tag(marks::TRUE), State::True)
            }
            Some(opinion @ Opinion::Trusted) => {
                ("is pencilled in as innocent", label.tag(marks::sign(opinion)), State::Marked)
            }
            Some(opinion) => {
                ("is pencilled in as suspect", label.tag(marks::sign(opinion)), State::Marked)
            }
            None => ("has confessed to nothing", label, State::Plain),
        };
        let tile = Tile::new(name.surname(), format_args!("{name} {standing}."));
        let tile = tile.alias(name.id()).label(label).state(state);
        self.taps().iter().fold(tile, |tile, taps| taps.on_passenger(tile, who, is_cleared))
    }

    /// The corner, which lists all that is in pencil.
    fn margin(&self) -> Tile {
        let jottings: Vec<_> = self.book.jottings.0.iter().map(Jotting::sentence).collect();
        let description = match jottings.len() {
            0 => "You have pencilled nothing in.".into(),
            _ => jottings.join(" "),
        };
        let tile = Tile::new("Pencil", description).label(Label::new('✎', Ink::Faint));
        self.taps().iter().fold(tile, |tile, taps| taps.on_margin(tile))
    }
}

/// What `who` says, then the facts, and then what others say.
fn lines_in_square(papers: &Papers, who: Seat, time: Time) -> Vec<Line> {
    let rank = |line: Line| match line {
        _ if papers.time_of(line) != time => None,
        Line::Fact(number) => (papers.facts[number].sighting()?.who == Some(who)).then_some(1),
        Line::Statement(number) => match papers.statements[number] {
            said if said.who == who => Some(0),
            said if papers.confessed.contains(&said) => None,
            said => (said.company == Company::With(who)).then_some(2),
        },
    };
    let mut lines: Vec<_> = papers.lines().filter(|line| rank(*line).is_some()).collect();
    lines.sort_by_key(|line| rank(*line));
    lines
}
