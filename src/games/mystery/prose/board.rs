//! The timetable as a board: passengers against times, with what can be done about each square.

use parlour::board::{Board, Ink, Label, Look, State, Tile};
use parlour::kit::{capitalised, listed};

use super::drawing::{NAME, WIDE};
use crate::games::mystery::casebook::{Casebook, Jotting, Opinion};
use crate::games::mystery::logic::{
    Car, Charge, Company, Fact, Line, LineSet, Papers, Seat, Statement, Time,
};

const GUIDE: [&str; 3] = [
    "So whoever lies about another time is innocent, and the rest of their story is true.",
    "Tap a statement to read it, pencil it or confront it. Tap a name to accuse: you get one try.",
    "S is a statement and F a fact. + means \"with\". A car in brackets is where somebody else puts \
     that passenger. The row called Empty has cars with nobody in them. The order of the cars is \
     above the table.",
];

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

/// How a game spells a move, if it can be made now.
pub struct Commands<'a> {
    pub charge: &'a dyn Fn(Charge) -> Option<String>,
    pub hear: &'a dyn Fn(Seat) -> Option<String>,
}

impl Timetable<'_> {
    /// Its guide opens with the game's `aim`.
    pub fn board(&self, aim: &str) -> Board {
        let (book, givens) = (self.book, self.book.papers.givens);
        let cited = match self.hint {
            Some((charge, 1..)) => book.proving_lines(charge),
            _ => LineSet::default(),
        };
        let row = |header: Tile, who| {
            [header.header()].into_iter().chain(givens.times().map(move |time| {
                let lines = book.lines_in_square(who, time);
                self.square(who, time, &lines).lit(lines.iter().any(|line| cited.has(*line)))
            }))
        };
        let maxims = book.maxims(self.theft);
        let guide = [aim].into_iter().chain(maxims.lines()).chain(GUIDE);
        let mut board = guide.fold(Board::new(NAME, Look::Table), Board::guide);
        for car in Car::ALL {
            let label = self.car(car, Ink::Strong);
            board = board.caption(if car == givens.scene { label.tag("scene:") } else { label });
        }
        let times = givens.times().map(|time| self.time(time));
        board = board.row([self.margin()].into_iter().chain(times).map(Tile::header));
        if book.papers.facts.iter().any(|fact| fact.who.is_none()) {
            let header = Tile::new("Empty", "Cars that are known to have had nobody in them.");
            board = board.row(row(header.label(Label::new("Empty", Ink::Faint)), None));
        }
        givens.seats().fold(board, |board, who| board.row(row(self.passenger(who), Some(who))))
    }

    fn square(&self, who: Option<Seat>, time: Time, lines: &[Line]) -> Tile {
        let (book, hour) = (self.book, self.book.hour(time));
        let own = who.and_then(|who| book.papers.said(who, time));
        let guess = who.and_then(|who| book.guess(who, time));
        let name = match (own, who) {
            (Some(number), _) => Line::Statement(number).to_string(),
            (None, Some(who)) => format!("{} {hour}", book.name(who).surname()),
            (None, None) => format!("Empty {hour}"),
        };
        let told = lines.iter().map(|&line| match own.map(Line::Statement) == Some(line) {
            true => self.sentence(line),
            false => format!("{line}: {}", self.sentence(line)),
        });
        let pencilled = guess.map(|car| format!("In pencil: the {}.", book.carriage(car)));
        let told: Vec<_> = told.chain(pencilled).collect();
        let description = if told.is_empty() { "Nothing is said.".into() } else { told.join("\n") };

        let labels = lines.iter().flat_map(|line| self.labels(*line, who));
        let labels = labels.chain(guess.map(|car| self.car(car, Ink::Plain).tag('✎')));
        let said = own.map(|number| book.papers.statements[number]);
        let is_pencilled =
            guess.is_some() || own.is_some_and(|it| book.jottings.on_statement(it).is_some());
        let tile = labels.fold(Tile::new(name, description), Tile::label).state(match said {
            Some(said) if book.papers.confessed.contains(&said) => State::False,
            _ if lines.iter().any(|line| !self.before.has(*line)) => State::New,
            Some(said) if book.papers.is_ticked(said) => State::True,
            _ if is_pencilled => State::Marked,
            _ => State::Plain,
        });
        let Some(who) = who else { return tile };
        let tile = own.into_iter().fold(tile, |tile, number| self.with_verdicts(tile, number));
        if lines.iter().any(|line| matches!(line, Line::Fact(_))) && guess.is_none() {
            return tile;
        }
        Car::ALL.into_iter().map(|car| book.carriage(car)).fold(tile, |tile, car| {
            let mark = Jotting::Whereabouts(book.name(who), hour, car);
            self.with_mark(tile, car.short_name(WIDE), mark)
        })
    }

    /// Offers to confront a statement that is in doubt, and to pencil it.
    fn with_verdicts(&self, mut tile: Tile, number: usize) -> Tile {
        let (papers, said) = (&self.book.papers, self.book.papers.statements[number]);
        if papers.confessed.contains(&said) || papers.is_ticked(said) {
            return tile;
        }
        if let Some(Commands { charge, .. }) = self.commands {
            tile = match charge(Charge::Lied(said.who, said.time)) {
                _ if self.theft == Some(said.time) => self.with_accusation(tile, said.who),
                None => tile.offer("Too early to confront", None::<&str>),
                command => {
                    tile.offer(format_args!("Confront {}", Line::Statement(number)), command)
                }
            };
        }
        let marks = [("true", Opinion::Trusted), ("false", Opinion::Doubted)];
        marks.into_iter().fold(tile, |tile, (word, opinion)| {
            self.with_mark(tile, word, Jotting::Statement(number, opinion))
        })
    }

    fn with_accusation(&self, tile: Tile, who: Seat) -> Tile {
        match self.commands.as_ref().map(|it| (it.charge)(Charge::Stole(who))) {
            None => tile,
            Some(None) => tile.offer("Too early to accuse", None::<&str>),
            Some(command) => {
                tile.offer(format_args!("Accuse {}", self.book.name(who).surname()), command)
            }
        }
    }

    /// Offers to make `mark`, or to rub it out if it is made.
    fn with_mark(&self, tile: Tile, word: &str, mark: Jotting) -> Tile {
        let jottings = self.book.jottings;
        match jottings.0.iter().position(|made| *made == mark) {
            _ if self.commands.is_none() => tile,
            Some(place) => tile.offer(format_args!("Rub out “{word}”"), Some(erasure(place))),
            None => tile.offer(format_args!("✎ {word}"), jottings.has_room(&mark).then_some(mark)),
        }
    }

    fn labels(&self, line: Line, row: Option<Seat>) -> Vec<Label> {
        let papers = &self.book.papers;
        let (number, said) = match line {
            Line::Fact(it) => return vec![self.car(papers.facts[it].car, Ink::Strong).tag(line)],
            Line::Statement(number) => (number, papers.statements[number]),
        };
        if papers.confessed.contains(&said) {
            return vec![Label::from("lie").tag(line)];
        }
        let sign = match self.book.jottings.on_statement(number) {
            _ if papers.is_ticked(said) => "✓",
            pencilled => pencilled.unwrap_or_default(),
        };
        if Some(said.who) != row {
            let car = self.book.carriage(said.car);
            let echo = Label::new(format_args!("({})", car.short_name(WIDE)), Ink::Faint);
            return vec![echo.colour(car as usize).tag(format_args!("{sign}{line}"))];
        }
        let company = match said.company {
            Company::Unsaid => None,
            Company::Alone => Some("alone".into()),
            Company::With(other) => Some(format!("+{}", self.book.name(other).surname()).into()),
        };
        let claim = self.car(said.car, Ink::Plain).tag(format_args!("{sign}{line}"));
        [claim].into_iter().chain(company).collect()
    }

    fn car(&self, car: Car, ink: Ink) -> Label {
        let car = self.book.carriage(car);
        Label::new(car.short_name(WIDE), ink).colour(car as usize)
    }

    fn sentence(&self, line: Line) -> String {
        let book = self.book;
        let (number, said) = match line {
            Line::Statement(number) => (number, book.papers.statements[number]),
            Line::Fact(number) => {
                let new = if self.before.has(line) { "" } else { " This is new." };
                let fact = book.papers.facts[number];
                return book.about("In fact {other} was in the {car} at {time}.", fact) + new;
            }
        };
        let Statement { who, time, car, company } = said;
        let company = match company {
            Company::Unsaid => String::new(),
            Company::Alone => ", alone".into(),
            Company::With(other) => format!(", with {}", book.name(other)),
        };
        let standing = match book.jottings.0.iter().find(|it| it.is_on_statement(number)) {
            _ if book.papers.confessed.contains(&said) => " A confessed lie.".into(),
            _ if book.papers.is_ticked(said) => " Known to be true.".into(),
            Some(mark) => format!(" In pencil: {}", mark.sentence()),
            None => String::new(),
        };
        let (name, car, hour) = (book.name(who), book.carriage(car), book.hour(time));
        format!("{name} claims to have been in the {car} at {hour}{company}.{standing}")
    }

    /// The header of a time, which tells who is said to have been in each car.
    fn time(&self, time: Time) -> Tile {
        let (book, papers) = (self.book, &self.book.papers);
        let told = Car::ALL.map(|car| {
            let claims = papers.lines().filter(|line| papers.time_of(*line) == time);
            let claims: Vec<_> = claims.filter_map(|line| self.claim_on(car, line)).collect();
            let claims = if claims.is_empty() { "no word".into() } else { claims.join(", ") };
            format!("{}: {claims}.", capitalised(book.carriage(car)))
        });
        let is_theft = self.theft == Some(time);
        let opening = if is_theft { "The time of the theft." } else { "Who claims which car." };
        let tile = Tile::new(book.hour(time), format_args!("{opening}\n{}", told.join("\n")));
        let is_lit =
            self.hint.is_some_and(|(it, grade)| grade == 0 && book.time_to_study(it) == time);
        let tile = tile.label(book.hour(time)).lit(is_lit);
        if is_theft { tile.label(Label::new("theft", Ink::Strong)) } else { tile }
    }

    /// Such as "Lark with Voss (S4)", if `line` is about `car` and is no confessed lie.
    fn claim_on(&self, car: Car, line: Line) -> Option<String> {
        let (papers, name) = (&self.book.papers, |who| self.book.name(who).surname());
        let (there, who, company) = match line {
            Line::Fact(number) => {
                let Fact { who, car, .. } = papers.facts[number];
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

    fn passenger(&self, who: Seat) -> Tile {
        let (book, name) = (self.book, self.book.name(who));
        let hear = self.commands.as_ref().and_then(|it| (it.hear)(who));
        let with_story =
            |tile: Tile| hear.iter().fold(tile, |it, line| it.offer("Talk", Some(line)));
        let tile = |standing: &str| {
            Tile::new(name.surname(), format_args!("{name} {standing}.")).label(name.surname())
        };
        let note = |word| Label::new(word, Ink::Faint);
        if book.papers.confessed.iter().any(|lie| lie.who == who) {
            let tile = tile("has confessed to a lie, and so is innocent").label(note("✓ cleared"));
            return with_story(tile.state(State::True));
        }
        let marks = [("innocent", Opinion::Trusted), ("suspect", Opinion::Doubted)];
        let marks = marks.map(|(word, opinion)| (word, Jotting::Passenger(name, opinion)));
        let tile = match marks.iter().find(|(_, mark)| book.jottings.0.contains(mark)) {
            Some((word, _)) => {
                tile(&format!("is pencilled in as {word}")).label(note(word)).state(State::Marked)
            }
            None => tile("has confessed to nothing"),
        };
        let tile = self.with_accusation(tile, who);
        with_story(marks.into_iter().fold(tile, |it, (word, mark)| self.with_mark(it, word, mark)))
    }

    /// The corner, which lists all that is in pencil.
    fn margin(&self) -> Tile {
        let jottings = self.book.jottings.0.iter().map(Jotting::sentence);
        let description = match jottings.len() {
            0 => "You have pencilled nothing in. Tap a square or a name to begin.".into(),
            _ => {
                listed(jottings.clone().map(|it| it.trim_end_matches('.').to_owned()), "and") + "."
            }
        };
        let tile = Tile::new("Pencil", description).label(Label::new('✎', Ink::Faint));
        let erasable = jottings.enumerate().filter(|_| self.commands.is_some());
        erasable.fold(tile, |tile, (place, sentence)| {
            tile.offer(format_args!("Rub out: {sentence}"), Some(erasure(place)))
        })
    }
}

fn erasure(place: usize) -> String {
    format!("erase p{}", place + 1)
}
