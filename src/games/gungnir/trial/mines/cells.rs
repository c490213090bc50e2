//! Sets of the minefield's cells, a bit for each, so that copying and reasoning are cheap.

use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use parlour::kit::{Cell, Grid};
use serde::{Deserialize, Serialize};

pub const FIELD: Grid = Grid::new(10);

/// In a save it is the cells' names, as in "A1 C5".
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Cells(u128);

static AROUND: LazyLock<Vec<Cells>> =
    LazyLock::new(|| FIELD.cells().map(|cell| FIELD.neighbours(cell).collect()).collect());

impl Cells {
    pub const ALL: Self = Self((1 << FIELD.size().pow(2)) - 1);

    pub fn only(cell: Cell) -> Self {
        Self(1 << FIELD.index(cell))
    }

    /// The cells that touch `cell`.
    pub fn around(cell: Cell) -> Self {
        AROUND[FIELD.index(cell)]
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & Self::only(cell)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        FIELD.cells().filter(move |cell| self.contains(*cell))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::only).fold(Self::default(), BitOr::bitor)
    }
}

impl TryFrom<String> for Cells {
    type Error = String;

    fn try_from(names: String) -> Result<Self, String> {
        match Cell::parse_list(&names) {
            Some(cells) if cells.iter().all(|cell| FIELD.contains(*cell)) => {
                Ok(cells.into_iter().collect())
            }
            _ => Err(format!("\"{names}\" are not cells of the minefield")),
        }
    }
}

impl From<Cells> for String {
    fn from(cells: Cells) -> Self {
        cells.iter().map(Self::from).collect::<Vec<_>>().join(" ")
    }
}
