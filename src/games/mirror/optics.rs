//! Mirrors, and what they do to light.

use parlour::kit::Cell;
use serde::{Deserialize, Serialize};

use super::window::{GRID, Side, WINDOW_COUNT, Window};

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
    pub fn through(mirrors: &[Mirror], entry: Window) -> Self {
        Self::trace(mirrors, entry, |_, _| {})
    }

    /// Tells `visit` of each cell on the way, with the sides by which the light comes and goes.
    /// Every path can be walked backwards, so one that came in from outside cannot join a loop.
    pub fn trace(
        mirrors: &[Mirror],
        entry: Window,
        mut visit: impl FnMut(Cell, [Side; 2]),
    ) -> Self {
        let (mut cell, mut heading) = (entry.cell(), entry.side().opposite());
        loop {
            let behind = heading.opposite();
            if let Some(mirror) = mirrors.iter().find(|mirror| mirror.cell == cell) {
                heading = mirror.slant.turn(heading);
            }
            visit(cell, [behind, heading]);
            let (down, right) = match heading {
                Side::Left => (0, -1),
                Side::Top => (-1, 0),
                Side::Right => (0, 1),
                Side::Bottom => (1, 0),
            };
            match GRID.step(cell, down, right) {
                Some(next) => cell = next,
                None => return Self { entry, exit: heading.window_facing(cell) },
            }
        }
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
