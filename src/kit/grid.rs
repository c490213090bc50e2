//! Square boards whose cells are named by column letter and row number, as in `C5`.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

/// A cell, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cell {
    row: u8,
    column: u8,
}

/// One for each letter.
const MOST_COLUMNS: u8 = 26;

impl Cell {
    /// `Cell::new(4, 2)` is C5.
    ///
    /// # Panics
    /// If the column is past Z.
    pub const fn new(row: u8, column: u8) -> Self {
        assert!(column < MOST_COLUMNS);
        Self { row, column }
    }

    /// Its row, from 0.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Its column, from 0.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The letter of its column.
    pub const fn letter(self) -> char {
        (b'A' + self.column) as char
    }

    /// Reads the cell that `text` begins with, as `c5`, `c,5`, `c 5` or `5c`, and returns what
    /// follows it too. The cell may lie outside any given [`Grid`].
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let between = |text| str::trim_start_matches(text, [' ', ',', '-']);
        let (column, row, rest) = match read_column(text) {
            Some((column, rest)) => {
                read_row(between(rest)).map(|(row, rest)| (column, row, rest))?
            }
            None => {
                let (row, rest) = read_row(text)?;
                read_column(between(rest)).map(|(column, rest)| (column, row, rest))?
            }
        };
        Some((Self { row, column }, rest))
    }

    /// The cell that is the whole of `text`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::read(text).filter(|(_, rest)| rest.is_empty()).map(|(cell, _)| cell)
    }

    /// The cells that are the whole of `text`, separated by spaces or commas.
    pub fn parse_list(mut text: &str) -> Option<Vec<Self>> {
        let mut cells = Vec::new();
        while !text.is_empty() {
            let (cell, rest) = Self::read(text)?;
            cells.push(cell);
            text = rest.trim_start_matches([' ', ',']);
        }
        Some(cells)
    }
}

/// Reads a letter that is not the start of a word.
fn read_column(text: &str) -> Option<(u8, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rest = &text[1..];
    let column = letter.to_ascii_uppercase() - b'A';
    (!rest.starts_with(char::is_alphabetic)).then_some((column, rest))
}

/// Row 0 and rows past 255 are read as the last row there can be, which is outside every grid.
fn read_row(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let row = digits.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
    (!digits.is_empty()).then_some((row.unwrap_or(u8::MAX), rest))
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())?;
        // A bot is offered dozens of cells a turn, and a digit is quicker to write than a number.
        match u32::from(self.row) + 1 {
            row if let Some(digit) = char::from_digit(row, 10) => f.write_char(digit),
            row => write!(f, "{row}"),
        }
    }
}

impl TryFrom<String> for Cell {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("\"{text}\" is not a cell"))
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

/// A square board.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    size: u8,
}

impl Grid {
    /// A board of `size` by `size` cells.
    ///
    /// # Panics
    /// If that takes columns past Z.
    pub const fn new(size: u8) -> Self {
        assert!(size <= MOST_COLUMNS);
        Self { size }
    }

    /// The cells along one side.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// Whether `cell` is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.size && cell.column < self.size
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.size).flat_map(move |row| (0..self.size).map(move |column| Cell { row, column }))
    }

    /// Where `cell` comes in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.size) + usize::from(cell.column)
    }

    /// The cell that lies `down` and to the `right` of `cell`, if it is on the board.
    pub fn step(self, cell: Cell, down: i8, right: i8) -> Option<Cell> {
        let row = cell.row.checked_add_signed(down)?;
        let column = cell.column.checked_add_signed(right)?;
        Some(Cell { row, column }).filter(|cell| self.contains(*cell))
    }

    /// The cells that touch `cell`, also by a corner.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        (-1..=1)
            .flat_map(move |down| (-1..=1).filter_map(move |right| self.step(cell, down, right)))
            .filter(move |neighbour| *neighbour != cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_has_several_spellings() {
        for text in ["C5", "c5", "c,5", "c, 5", "c 5", "5c", "5,C"] {
            assert_eq!(Cell::parse(text), Some(Cell { row: 4, column: 2 }), "{text}");
        }
        for text in ["", "c", "5", "cc5", "5cc", "c5x", "é5"] {
            assert_eq!(Cell::parse(text), None, "{text}");
        }
    }

    #[test]
    fn impossible_rows_are_cells_outside_the_grid() {
        for text in ["a0", "a11", "a99999999999"] {
            assert!(!Grid { size: 10 }.contains(Cell::parse(text).unwrap()), "{text}");
        }
    }

    #[test]
    fn a_list_takes_any_spelling() {
        let cells = Cell::parse_list("a1, b 10 3c").unwrap();
        assert_eq!(cells.iter().map(Cell::to_string).collect::<Vec<_>>(), ["A1", "B10", "C3"]);
    }

    #[test]
    fn a_corner_has_three_neighbours() {
        let around = |name| Grid { size: 6 }.neighbours(Cell::parse(name).unwrap()).count();
        assert_eq!(["a1", "f6", "a3", "c3"].map(around), [3, 3, 5, 8]);
    }
}
