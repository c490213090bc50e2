//! The nine worlds and the paths between them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The rooms of the maze, in the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum World {
    Midgard,
    Alfheim,
    Jotunheim,
    Vanaheim,
    Svartalfheim,
    Niflheim,
    Helheim,
    Muspelheim,
    Asgard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    North,
    South,
    East,
    West,
}

/// Each path is listed once and runs both ways. Together they make a tree.
const PATHS: [(World, Direction, World); 8] = [
    (World::Midgard, Direction::East, World::Alfheim),
    (World::Midgard, Direction::South, World::Vanaheim),
    (World::Alfheim, Direction::East, World::Jotunheim),
    (World::Alfheim, Direction::South, World::Svartalfheim),
    (World::Svartalfheim, Direction::East, World::Niflheim),
    (World::Svartalfheim, Direction::South, World::Muspelheim),
    (World::Niflheim, Direction::South, World::Asgard),
    (World::Helheim, Direction::East, World::Muspelheim),
];

impl World {
    /// The worlds as they lie, with north at the top.
    pub const ROWS: [[Self; 3]; 3] = [
        [Self::Midgard, Self::Alfheim, Self::Jotunheim],
        [Self::Vanaheim, Self::Svartalfheim, Self::Niflheim],
        [Self::Helheim, Self::Muspelheim, Self::Asgard],
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ROWS.into_iter().flatten().find(|world| world.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Midgard => "Midgard",
            Self::Alfheim => "Alfheim",
            Self::Jotunheim => "Jotunheim",
            Self::Vanaheim => "Vanaheim",
            Self::Svartalfheim => "Svartalfheim",
            Self::Niflheim => "Niflheim",
            Self::Helheim => "Helheim",
            Self::Muspelheim => "Muspelheim",
            Self::Asgard => "Asgard",
        }
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn towards(self, direction: Direction) -> Option<Self> {
        PATHS.into_iter().find_map(|(near, way, far)| match self {
            _ if self == near && direction == way => Some(far),
            _ if self == far && direction == way.opposite() => Some(near),
            _ => None,
        })
    }

    pub fn paths(self) -> impl Iterator<Item = (Direction, Self)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.towards(way)?)))
    }

    /// The steps from here to `goal`. In a tree there is only one way.
    pub fn route(self, goal: Self) -> Vec<Direction> {
        self.route_avoiding(self, goal).unwrap_or_default()
    }

    fn route_avoiding(self, behind: Self, goal: Self) -> Option<Vec<Direction>> {
        if self == goal {
            return Some(Vec::new());
        }
        self.paths().filter(|(_, next)| *next != behind).find_map(|(way, next)| {
            let mut route = next.route_avoiding(self, goal)?;
            route.insert(0, way);
            Some(route)
        })
    }
}

impl Direction {
    const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The direction with this name or initial.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|way| name == way.name() || name == &way.name()[..1])
    }

    fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::South => "south",
            Self::East => "east",
            Self::West => "west",
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }
}

impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
