//! The minefield as a board.

use parlour::board::{Board, Ink, Label, Look, State, Tile};
use parlour::kit::{Cell, counted};

use super::{Action, Cells, FIELD, Mines};

const GUIDE: [&str; 2] = [
    "Tap every cell but the ten mines. An open cell shows how many mines touch it, corners \
     included. The first is always safe, and you never need to guess.",
    "To flag a mine, press and hold it, click it with the right button, or switch Flag on.",
];

/// The `exposed` mines are in plain sight.
pub fn of(field: &Mines, exposed: Cells) -> Board {
    let header = |name: String| Tile::new(&name, "").label(Label::new(name, Ink::Faint)).header();
    let letters = (0..FIELD.size()).map(|column| header(Cell::new(0, column).letter().into()));
    let rows = (0..FIELD.size()).map(|row| {
        let cells = (0..FIELD.size()).map(move |column| match Cell::new(row, column) {
            cell if exposed.contains(cell) => Tile::new(cell, "a mine").label('*'),
            cell => tile(field, cell),
        });
        [header((row + 1).to_string())].into_iter().chain(cells)
    });
    let board = GUIDE.iter().fold(Board::new("Minefield", Look::Tiles).mode("Flag"), Board::guide);
    let board = ["# closed", "⚑ flag", "· no mine near"].iter().fold(board, Board::legend);
    rows.fold(board.row([Tile::blank()].into_iter().chain(letters)), Board::row)
}

fn tile(field: &Mines, cell: Cell) -> Tile {
    if field.flags.contains(cell) {
        let flag = Tile::new(cell, "flagged").label('⚑').state(State::Marked);
        return flag.held(Action::Unflag(vec![cell]));
    }
    if !field.open.contains(cell) {
        let closed = Tile::new(cell, "closed").state(State::Closed);
        return closed.plays(Action::Open(vec![cell])).held(Action::Flag(vec![cell]));
    }
    match field.count(cell) {
        0 => Tile::new(cell, "no mine near"),
        count => Tile::new(cell, format_args!("{} near", counted(count, "mine")))
            .label(Label::from(count).colour(count)),
    }
}
