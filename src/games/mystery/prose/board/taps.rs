//! The buttons that a square of the timetable offers once it is selected.

use parlour::board::Tile;

use crate::games::mystery::casebook::{Casebook, Guess, Jotting, Opinion, Pencilling};
use crate::games::mystery::logic::{Charge, Line, Seat, Time};

/// How a game spells a move, if it can be made now.
pub struct Commands<'a> {
    pub charge: &'a dyn Fn(Charge) -> Option<String>,
    pub hear: &'a dyn Fn(Seat) -> Option<String>,
}

pub struct Taps<'a> {
    pub book: &'a Casebook<'a>,
    pub theft: Option<Time>,
    pub commands: &'a Commands<'a>,
}

impl Taps<'_> {
    /// Offers to confront a statement that is in doubt, and to pencil it.
    pub fn on_statement(&self, tile: Tile, number: usize) -> Tile {
        let (papers, said) = (&self.book.papers, self.book.papers.statements[number]);
        if papers.confessed.contains(&said) || papers.is_ticked(said) {
            return tile;
        }
        let tile = match (self.commands.charge)(Charge::Lied(said.who, said.time)) {
            _ if self.theft == Some(said.time) => self.accusing(tile, said.who),
            None => tile.offer("Too early to confront", None::<&str>),
            command => tile.offer(format_args!("Confront {}", Line::Statement(number)), command),
        };
        Opinion::BOTH.into_iter().fold(tile, |tile, opinion| {
            self.marking(tile, opinion.of_statement(), Jotting::Statement(number, opinion))
        })
    }

    /// A button for each car, which crosses it out, then chooses it, and then rubs it out.
    pub fn on_cars(&self, tile: Tile, who: Seat, time: Time) -> Tile {
        let (name, hour) = (self.book.name(who), self.book.hour(time));
        let Guess { chosen, crossed } = self.book.guess(who, time).cloned().unwrap_or_default();
        self.book.cars.into_iter().fold(tile, |tile, car| {
            let mark =
                |chosen, crossed| Jotting::Whereabouts(name, hour, Guess { chosen, crossed });
            let word = car.short_name();
            if chosen.contains(&car) {
                let rubbing = Pencilling::Uncross(name, hour, car);
                tile.offer(format_args!("Rub out {word}"), Some(rubbing))
            } else if crossed.contains(&car) {
                let chosen = chosen.iter().copied().chain([car]).collect();
                self.writing(tile, &format!("○ {word}"), mark(chosen, Vec::new()))
            } else {
                self.writing(tile, &format!("⊘ {word}"), mark(Vec::new(), vec![car]))
            }
        })
    }

    pub fn on_passenger(&self, mut tile: Tile, who: Seat, is_cleared: bool) -> Tile {
        if !is_cleared {
            tile = Opinion::BOTH.into_iter().fold(self.accusing(tile, who), |tile, opinion| {
                let mark = Jotting::Passenger(self.book.name(who), opinion);
                self.marking(tile, opinion.of_passenger(), mark)
            });
        }
        (self.commands.hear)(who)
            .into_iter()
            .fold(tile, |tile, line| tile.offer("Talk", Some(line)))
    }

    pub fn on_margin(&self, tile: Tile) -> Tile {
        self.book.jottings.0.iter().enumerate().fold(tile, |tile, (place, jotting)| {
            let erasure = Pencilling::Erase(Some(place));
            tile.offer(format_args!("Rub out: {}", jotting.sentence()), Some(erasure))
        })
    }

    fn accusing(&self, tile: Tile, who: Seat) -> Tile {
        match (self.commands.charge)(Charge::Stole(who)) {
            None => tile.offer("Too early to accuse", None::<&str>),
            command => {
                tile.offer(format_args!("Accuse {}", self.book.name(who).surname()), command)
            }
        }
    }

    /// Offers to make `mark`, or to rub it out if it is made.
    fn marking(&self, tile: Tile, word: &str, mark: Jotting) -> Tile {
        match self.book.jottings.0.iter().position(|made| *made == mark) {
            None => self.writing(tile, &format!("✎ {word}"), mark),
            place => tile.offer(format_args!("Rub out {word}"), Some(Pencilling::Erase(place))),
        }
    }

    fn writing(&self, tile: Tile, label: &str, mark: Jotting) -> Tile {
        tile.offer(label, self.book.jottings.has_room(&mark).then_some(mark))
    }
}
