//! Mirrors, and what they do to light.

use parlour::kit::Cell;
use serde::{Deserialize, Serialize};

use super::window::{Side, WINDOW_COUNT, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slant {
    Slash,
    Backslash,
}

impl Slant {
    pub const BOTH: [Self; 2] = [Self::Slash, Self::Backslash];

    pub fn symbol(self) -> char {
        match self {
            Self::Slash => '/',
            Self::Backslash => '\\',
        }
    }

    /// Where light that was heading for one side heads next.
    fn turn(self, heading: Side) -> Side {
        let off_slash = match heading {
            Side::Right => Side::Top,
            Side::Top => Side::Right,
            Side::Left => Side::Bottom,
            Side::Bottom => Side::Left,
        };
        match self {
            Self::Slash => off_slash,
            Self::Backslash => off_slash.opposite(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mirror {
    pub cell: Cell,
    pub slant: Slant,
}

/// All that the player learns of a beam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub entry: Window,
    pub exit: Window,
}

impl Beam {
    /// Every path can be walked backwards, so one that came in from outside cannot join a loop.
    pub fn through(mirrors: &[Mirror], entry: Window) -> Self {
        let exit = Leg::all(mirrors, entry).last().map_or(entry, |leg| leg.to_window());
        Self { entry, exit }
    }

    /// The sides by which the light from `entry` comes into `cell` and leaves it, each time it does.
    pub fn sides_in(cell: Cell, mirrors: &[Mirror], entry: Window) -> Vec<Side> {
        let mut sides = Vec::new();
        for leg in Leg::all(mirrors, entry) {
            let end = leg.next_mirror(mirrors).map_or(u8::MAX, |(distance, _)| distance);
            let Some(distance) = leg.distance(cell).filter(|it| *it <= end) else { continue };
            sides.extend((distance >= leg.nearest).then_some(leg.heading.opposite()));
            sides.extend((distance < end).then_some(leg.heading));
        }
        sides
    }

    pub fn touches(self, window: Window) -> bool {
        self.entry == window || self.exit == window
    }

    /// Where light from `window` comes out, if this beam shows that.
    pub fn other_end(self, window: Window) -> Option<Window> {
        self.touches(window).then_some(if window == self.entry { self.exit } else { self.entry })
    }

    /// Whether a box with these mirrors would have sent it the same way.
    pub fn fits(self, mirrors: &[Mirror]) -> bool {
        Self::through(mirrors, self.entry) == self
    }
}

/// A straight part of a beam, from a window or a mirror to the next.
#[derive(Clone, Copy)]
struct Leg {
    from: Cell,
    heading: Side,
    /// How far off the first cell that it enters is: 0 from a window, and 1 from a mirror.
    nearest: u8,
}

impl Leg {
    fn all(mirrors: &[Mirror], entry: Window) -> impl Iterator<Item = Self> {
        let first = Self { from: entry.cell(), heading: entry.side().opposite(), nearest: 0 };
        std::iter::successors(Some(first), |leg| {
            let (_, mirror) = leg.next_mirror(mirrors)?;
            Some(Self { from: mirror.cell, heading: mirror.slant.turn(leg.heading), nearest: 1 })
        })
    }

    fn next_mirror(self, mirrors: &[Mirror]) -> Option<(u8, &Mirror)> {
        let ahead = mirrors.iter().filter_map(|it| Some((self.distance(it.cell)?, it)));
        ahead.filter(|(distance, _)| *distance >= self.nearest).min_by_key(|it| it.0)
    }

    /// How many steps ahead `cell` is, if it is in line.
    fn distance(self, cell: Cell) -> Option<u8> {
        let from = self.from;
        match self.heading {
            Side::Left if cell.row() == from.row() => from.column().checked_sub(cell.column()),
            Side::Right if cell.row() == from.row() => cell.column().checked_sub(from.column()),
            Side::Top if cell.column() == from.column() => from.row().checked_sub(cell.row()),
            Side::Bottom if cell.column() == from.column() => cell.row().checked_sub(from.row()),
            _ => None,
        }
    }

    fn to_window(self) -> Window {
        self.heading.window_facing(self.from)
    }
}

/// For each window, the place in `beams` of the one that touches it.
pub fn by_window(beams: &[Beam]) -> [Option<usize>; WINDOW_COUNT] {
    let mut places = [None; _];
    for (place, Beam { entry, exit }) in beams.iter().enumerate() {
        (places[entry.index()], places[exit.index()]) = (Some(place), Some(place));
    }
    places
}

/// Where a box lets out the light from each window. Boxes with equal answers are twins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answers([Window; WINDOW_COUNT]);

impl Answers {
    pub fn of(mirrors: &[Mirror]) -> Self {
        let mut exits = Window::ALL;
        for entry in Window::ALL {
            // No beam leaves by its own window, so such an entry is still to be traced. One
            // tracing then serves for both ends.
            if exits[entry.index()] == entry {
                let exit = Beam::through(mirrors, entry).exit;
                (exits[entry.index()], exits[exit.index()]) = (exit, entry);
            }
        }
        Self(exits)
    }

    pub fn exit(&self, entry: Window) -> Window {
        self.0[entry.index()]
    }

    /// In the order of [`Window::ALL`].
    pub fn exits(&self) -> &[Window] {
        &self.0
    }
}
