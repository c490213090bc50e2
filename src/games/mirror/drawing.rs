//! The box as a picture, 37 columns wide at most.

use std::fmt;

use super::guess::Spot;
use super::optics::{Beam, Slant};
use super::window::{GRID, Side, Window};
use crate::engine::grid::Cell;

/// Puts the first cell of a row outside the box above the first cell inside it.
const MARGIN: &str = "        ";
const WALL: &str = "      +-------------------------+";

pub struct Drawing<'a> {
    /// The marks on a closed box, or the mirrors in an open one.
    pub spots: &'a [Spot],
    pub beams: &'a [Beam],
}

impl Drawing<'_> {
    /// The brackets keep a beam's number apart from the number of a row.
    fn label(&self, window: Window) -> String {
        let beam = (1..).zip(self.beams).find(|(_, beam)| beam.touches(window));
        beam.map(|(number, _)| format!("({number})")).unwrap_or_default()
    }

    fn labels(&self, side: Side) -> String {
        across(side.windows().map(|window| self.label(window)))
    }

    fn symbol(&self, cell: Cell) -> char {
        let spot = self.spots.iter().find(|spot| spot.cell == cell);
        spot.map_or('.', |spot| spot.slant.map_or('?', Slant::symbol))
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MARGIN}{}", across(Side::Top.windows().map(Window::place)))?;
        writeln!(f, "{MARGIN}{}\n{WALL}", self.labels(Side::Top))?;
        for window in Side::Left.windows() {
            let row = GRID.cells().filter(|cell| cell.row == window.cell().row);
            let cells = across(row.map(|cell| self.symbol(cell)));
            let (left, right) = (self.label(window), self.label(window.opposite()));
            writeln!(f, "{} {left:>4}| {cells}|{right}", window.place())?;
        }
        write!(f, "{WALL}\n{MARGIN}{}", self.labels(Side::Bottom))
    }
}

/// One item to each column of the box.
fn across(items: impl Iterator<Item = impl fmt::Display>) -> String {
    items.map(|item| format!("{item:^4}")).collect()
}
