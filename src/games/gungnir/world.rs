//! The nine worlds and the paths between them.

use parlour::kit::{self, Name};

table! {
    /// The rooms of the maze, in the order of their numbers.
    pub enum World;

    pub fn name(self) -> Name {
        Midgard => Name::new("midgard", "home").titled("Midgard"),
        Alfheim => Name::new("alfheim", "").titled("Alfheim"),
        Jotunheim => Name::new("jotunheim", "").titled("Jotunheim"),
        Vanaheim => Name::new("vanaheim", "").titled("Vanaheim"),
        Svartalfheim => Name::new("svartalfheim", "").titled("Svartalfheim"),
        Niflheim => Name::new("niflheim", "").titled("Niflheim"),
        Helheim => Name::new("helheim", "").titled("Helheim"),
        Muspelheim => Name::new("muspelheim", "").titled("Muspelheim"),
        Asgard => Name::new("asgard", "").titled("Asgard"),
    }
}

table! {
    pub enum Direction;

    pub fn name(self) -> Name {
        North => Name::new("north", "n northward northwards path").place(),
        South => Name::new("south", "s southward southwards path").place(),
        East => Name::new("east", "e eastward eastwards path").place(),
        West => Name::new("west", "w westward westwards path").place(),
    }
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
        kit::route(self, goal, Self::paths).unwrap_or_default()
    }

    /// The worlds that those steps enter.
    pub fn worlds_towards(self, goal: Self) -> Vec<Self> {
        let exits = |world: Self| world.paths().map(|(_, next)| (next, next));
        kit::route(self, goal, exits).unwrap_or_default()
    }
}

impl Direction {
    /// The direction with this name or initial. Most lines are one, and need no scope.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|way| name == way.name().id() || name == &way.name().id()[..1])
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

display_as!(World, |world| world.name());

display_as!(Direction, |way| way.name().id());
