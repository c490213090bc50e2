//! The box as a picture, 37 columns wide at most.

use parlour::kit::Cell;

use super::guess::Spot;
use super::optics::{Beam, Slant};
use super::window::{Side, Window};

/// Its rows are all of one length, so that any place in it can be worked out.
const BLANK: &str = concat!(
    "         A   B   C   D   E   F       \n",
    "                                     \n",
    "      +-------------------------+    \n",
    "1     |  .   .   .   .   .   .  |    \n",
    "2     |  .   .   .   .   .   .  |    \n",
    "3     |  .   .   .   .   .   .  |    \n",
    "4     |  .   .   .   .   .   .  |    \n",
    "5     |  .   .   .   .   .   .  |    \n",
    "6     |  .   .   .   .   .   .  |    \n",
    "      +-------------------------+    \n",
    "                                     \n",
);
const ROW_LENGTH: usize = 38;
const FIRST_ROW: usize = 3;
const FIRST_COLUMN: usize = 9;
const CELL_WIDTH: usize = 4;
const LEFT_WALL: usize = 6;
const RIGHT_WALL: usize = 32;

/// `spots` are the marks on a closed box, or the mirrors in an open one.
pub fn picture(spots: &[Spot], beams: &[Beam]) -> String {
    let mut picture = String::from(BLANK);
    let mut write = |(row, column): (usize, usize), text: &str| {
        let at = row * ROW_LENGTH + column;
        picture.replace_range(at..at + text.len(), text);
    };
    for Spot { cell, slant } in spots {
        let symbol = slant.map_or('?', Slant::symbol);
        write(place(*cell), symbol.encode_utf8(&mut [0; 4]));
    }
    for (number, beam) in (1..).zip(beams) {
        // The brackets keep a beam's number apart from the number of a row.
        let label = format!("({number})");
        for window in [beam.entry, beam.exit] {
            write(beside(window, label.len()), &label);
        }
    }
    picture
}

fn place(cell: Cell) -> (usize, usize) {
    (FIRST_ROW + usize::from(cell.row()), FIRST_COLUMN + CELL_WIDTH * usize::from(cell.column()))
}

/// Where a label of this `width` begins, just outside the wall.
fn beside(window: Window, width: usize) -> (usize, usize) {
    let (row, column) = place(window.cell());
    match window.side() {
        Side::Left => (row, LEFT_WALL - width),
        Side::Right => (row, RIGHT_WALL + 1),
        Side::Top => (row - 2, column - 1),
        Side::Bottom => (row + 2, column - 1),
    }
}
