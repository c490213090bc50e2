//! Minesweeper, the trial of Muspelheim.

mod board;
mod cells;
mod reason;
mod text;

use parlour::board::Board;
use parlour::kit::Cell;
use parlour::{Command, Refusal, Reply, Rng, Turn};
use serde::{Deserialize, Serialize};

use super::{Action, Outcome, Parsed, Terms, Trial, Word, rule};

pub(crate) use cells::{Cells, FIELD};
use reason::{Clue, Proof};

pub const MINE_COUNT: usize = 10;

/// A good place to begin.
const MIDDLE: Cell = Cell::new(4, 4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mines {
    /// Empty until the first cell is opened.
    pub mines: Cells,
    pub open: Cells,
    pub flags: Cells,
}

impl Mines {
    pub fn open(&mut self, cell: Cell, turn: &mut Turn<'_>) -> Outcome {
        if self.open.contains(cell) {
            return Outcome::Free;
        }
        if self.mines.is_empty() {
            turn.fire(rule::MINES_DEAL);
            self.mines = lay(cell, turn.rng());
        }
        if self.mines.contains(cell) {
            turn.fire(rule::MINES_HIT);
            turn.say(format_args!("There is a mine at {cell}!"));
            text::draw(self, self.mines, turn);
            return Outcome::Failed;
        }
        turn.fire(if self.count(cell) == 0 { rule::MINES_SPREAD } else { rule::MINES_OPEN });
        self.uncover(cell);
        if !self.is_cleared() {
            return Outcome::Going;
        }
        turn.fire(rule::MINES_CLEARED);
        text::draw(self, self.mines, turn);
        Outcome::Passed
    }

    pub fn flag(&mut self, cell: Cell, turn: &mut Turn<'_>) -> Outcome {
        turn.fire(rule::MINES_FLAG);
        self.flags = self.flags | (Cells::only(cell) - self.open);
        Outcome::Free
    }

    pub fn unflag(&mut self, cell: Cell, turn: &mut Turn<'_>) -> Outcome {
        turn.fire(rule::MINES_FLAG);
        self.flags = self.flags - Cells::only(cell);
        Outcome::Free
    }

    /// Opens a safe cell, and all round it if it touches no mine.
    fn uncover(&mut self, cell: Cell) {
        if self.open.contains(cell) {
            return;
        }
        self.open = self.open | Cells::only(cell);
        self.flags = self.flags - self.open;
        if self.count(cell) == 0 {
            FIELD.neighbours(cell).for_each(|next| self.uncover(next));
        }
    }

    /// How many mines touch `cell`.
    fn count(&self, cell: Cell) -> usize {
        (Cells::around(cell) & self.mines).len()
    }

    fn closed(&self) -> Cells {
        Cells::ALL - self.open
    }

    /// The cells that are neither open nor flagged.
    pub fn unmarked(&self) -> Cells {
        self.closed() - self.flags
    }

    pub fn is_cleared(&self) -> bool {
        self.closed() == self.mines
    }

    /// What the numbers on show prove. Flags are left out, since they may be wrong.
    fn proof(&self) -> Option<Proof> {
        let closed = |cell| Cells::around(cell) & self.closed();
        let clue = |cell| Clue { cell, count: self.count(cell), closed: closed(cell) };
        reason::proof(&self.open.iter().map(clue).collect::<Vec<_>>())
    }

    /// Whether following the hints clears the field from here.
    pub fn yields_to_reason(mut self) -> bool {
        while let Some(proof) = self.proof() {
            proof.safe.iter().for_each(|cell| self.uncover(cell));
        }
        self.is_cleared()
    }

    fn check(&self, verb: Word, cells: Vec<Cell>) -> Parsed {
        let refuse = |rule, reason| Err(Refusal::new(rule, reason));
        if !cells.iter().all(|cell| FIELD.contains(*cell)) {
            return refuse(rule::MINES_BAD_CELL, text::OFF_THE_FIELD.into());
        }
        let named: Cells = cells.iter().copied().collect();
        match (verb, (named & self.flags).iter().next()) {
            _ if (named - self.open).is_empty() => {
                refuse(rule::MINES_BAD_CELL, format!("{} is already open.", cells[0]))
            }
            (Word::Flag, _) => Ok(Action::Flag(cells)),
            (Word::Unflag, Some(_)) => Ok(Action::Unflag(cells)),
            (Word::Unflag, None) => refuse(rule::MINES_FLAG, format!("{} has no flag.", cells[0])),
            (_, Some(cell)) => {
                refuse(rule::MINES_FLAG, format!("{cell} has a flag. `unflag {cell}` lifts it."))
            }
            (_, None) => Ok(Action::Open(cells)),
        }
    }
}

/// Lays mines until `first` opens a field that reasoning can finish, but has not finished yet.
/// Seeds depend on the draws here.
fn lay(first: Cell, rng: &mut Rng) -> Cells {
    let room: Vec<Cell> = (Cells::ALL - Cells::around(first) - Cells::only(first)).iter().collect();
    loop {
        let mut field = Mines::default();
        while field.mines.len() < MINE_COUNT {
            field.mines = field.mines | Cells::only(*rng.pick(&room));
        }
        field.uncover(first);
        if !field.is_cleared() && field.yields_to_reason() {
            return field.mines;
        }
    }
}

impl Trial for Mines {
    fn terms(&self) -> &'static Terms {
        &text::TERMS
    }

    fn parse(&self, command: Command<'_, Word>) -> Option<Parsed> {
        // Bare cells come first, since `f 5` and `h 5` begin with verbs too.
        let listed = || {
            let is_cell = |word: &&str| !["and", "at", "on", "in", "cell", "cells"].contains(word);
            Cell::parse_list(&command.rest.split(' ').filter(is_cell).collect::<Vec<_>>().join(" "))
        };
        let (verb, cells) = match (Cell::parse_list(command.line), command.verb) {
            (None, Some(verb @ (Word::Open | Word::Flag | Word::Unflag))) => {
                (verb, listed().unwrap_or_default())
            }
            (cells, _) => (Word::Open, cells?),
        };
        Some(match cells.is_empty() {
            true => Err(Refusal::new(rule::MINES_BAD_CELL, text::WHICH_CELL)),
            false => self.check(verb, cells),
        })
    }

    fn recall(&self, verb: &str, rest: &str) -> Option<Action> {
        let verb = match verb {
            "open" => Word::Open,
            "flag" => Word::Flag,
            "unflag" => Word::Unflag,
            _ => return None,
        };
        self.check(verb, Cell::parse_list(rest).filter(|cells| !cells.is_empty())?).ok()
    }

    fn show(&self, reply: &mut Reply) {
        text::draw(self, Cells::default(), reply);
        let (flags, left) = (self.flags.len(), self.closed().len() - MINE_COUNT);
        reply.status(format_args!("Flags: {flags}. Safe cells left: {left}."));
    }

    fn board(&self) -> Board {
        board::of(self, Cells::default())
    }

    fn hint(&self, reply: &mut Reply) {
        reply.fire(rule::MINES_HINT);
        let (safe, reason) = match self.proof() {
            Some(proof) => (proof.safe, text::explained(&proof)),
            None => (Cells::only(MIDDLE), text::FIRST_IS_SAFE.into()),
        };
        reply.say(text::advice(safe, safe & self.flags, &reason));
    }

    fn winning_move(&self) -> Action {
        let safe = self.proof().map_or(Cells::only(MIDDLE), |proof| proof.safe);
        match safe & self.flags {
            flagged if flagged.is_empty() => Action::Open(safe.iter().collect()),
            flagged => Action::Unflag(flagged.iter().collect()),
        }
    }
}
