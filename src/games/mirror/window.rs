//! The 24 windows round the box, and their names.

use std::fmt::{self, Write};

use parlour::kit::{Cell, Grid, Name, Noun};
use serde::{Deserialize, Serialize};

pub const GRID: Grid = Grid::new(6);
pub const WINDOW_COUNT: usize = Side::ALL.len() * GRID.size() as usize;
const LAST: u8 = GRID.size() - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Top,
    Right,
    Bottom,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Top => "top",
            Self::Right => "right",
            Self::Bottom => "bottom",
        }
    }

    /// The rest of a `name` that has this side at either end. Before a row or a column its initial
    /// will do, as in `l4` and `t c`, but `b3` is a cell.
    pub fn place_in(self, name: &str) -> Option<&str> {
        let is_place = |place: &&str| match place.trim_start().as_bytes() {
            [b'0'..=b'9'] => self != Self::Bottom,
            letter => matches!(letter, [b'a'..=b'f']),
        };
        let in_full = name.strip_prefix(self.name()).or(name.strip_suffix(self.name()));
        in_full.or(name.strip_prefix(&self.name()[..1]).filter(is_place))
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Top => Self::Bottom,
            Self::Right => Self::Left,
            Self::Bottom => Self::Top,
        }
    }

    pub fn windows(self) -> impl Iterator<Item = Window> {
        (0..GRID.size()).map(move |place| Window::new(self, place))
    }

    /// The window on this side that is in line with `cell`.
    pub(super) fn window_facing(self, cell: Cell) -> Window {
        match self {
            Self::Left | Self::Right => Window::new(self, cell.row()),
            Self::Top | Self::Bottom => Window::new(self, cell.column()),
        }
    }
}

impl Noun for Side {
    fn name(self) -> Name {
        Name::new(Self::name(self), "side")
    }
}

/// Windows are numbered side by side, so that tables can be indexed by them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Window(u8);

impl Window {
    pub const ALL: [Self; WINDOW_COUNT] = {
        let (mut all, mut index) = ([Self(0); WINDOW_COUNT], 0);
        while index < WINDOW_COUNT {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    pub const fn new(side: Side, place: u8) -> Self {
        Self(side as u8 * GRID.size() + place)
    }

    /// Two for a corner, one for another edge cell, and none for the rest.
    pub(super) fn of(cell: Cell) -> Vec<Self> {
        let facing = Side::ALL.into_iter().filter(|_| GRID.contains(cell));
        facing.map(|side| side.window_facing(cell)).filter(|it| it.cell() == cell).collect()
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn side(self) -> Side {
        Side::ALL[usize::from(self.0 / GRID.size())]
    }

    /// The edge cell that it opens into.
    pub(super) fn cell(self) -> Cell {
        let place = self.0 % GRID.size();
        match self.side() {
            Side::Left => Cell::new(place, 0),
            Side::Top => Cell::new(0, place),
            Side::Right => Cell::new(place, LAST),
            Side::Bottom => Cell::new(LAST, place),
        }
    }

    pub fn opposite(self) -> Self {
        self.side().opposite().window_facing(self.cell())
    }

    /// Its row number or column letter.
    pub fn place(self) -> char {
        let first = if matches!(self.side(), Side::Left | Side::Right) { b'1' } else { b'A' };
        char::from(first + self.0 % GRID.size())
    }

    /// Whether `typed` is its [place](Window::place).
    pub fn is_at(self, typed: &str) -> bool {
        typed.eq_ignore_ascii_case(self.place().encode_utf8(&mut [0; 4]))
    }

    /// As the player types it, and as saves keep it: `left 5`.
    pub fn spelling(self) -> impl fmt::Display {
        // A bot is offered two dozen a turn, so this does without `write!`.
        fmt::from_fn(move |f| {
            f.write_str(self.side().name())?;
            [' ', self.place()].into_iter().try_for_each(|letter| f.write_char(letter))
        })
    }

    pub fn name(self) -> String {
        self.spelling().to_string()
    }
}

/// As the game reports it: `A5 (left)`.
impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)?;
        [" (", self.side().name(), ")"].into_iter().try_for_each(|piece| f.write_str(piece))
    }
}

impl TryFrom<String> for Window {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let window = Self::ALL.into_iter().find(|window| window.name() == name);
        window.ok_or_else(|| format!("\"{name}\" is not a window"))
    }
}

impl From<Window> for String {
    fn from(window: Window) -> Self {
        window.name()
    }
}
