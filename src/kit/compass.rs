//! The ways out of a place.

use serde::{Deserialize, Serialize};

use super::{Name, Noun};

/// A direction. It is a [`Noun`] that answers to its name and its initials, so `n` and `go north`
/// both go there. Wrap it in a variant of your own nouns, and put each in scope as
/// [`Reach::Around`](super::Reach::Around).
///
/// ```
/// use parlour::kit::{Compass, Noun};
///
/// assert!(Compass::Northeast.name().answers_to("ne"));
/// assert_eq!(Compass::Northeast.opposite(), Compass::Southwest);
/// assert!(Compass::ALL.iter().all(|way| way.opposite().opposite() == *way));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is its own name")]
pub enum Compass {
    North,
    Northeast,
    East,
    Southeast,
    South,
    Southwest,
    West,
    Northwest,
    Up,
    Down,
}

impl Compass {
    /// Clockwise from the north, and then up and down.
    pub const ALL: [Self; 10] = {
        use Compass::*;
        [North, Northeast, East, Southeast, South, Southwest, West, Northwest, Up, Down]
    };

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            point => Self::ALL[(point as usize + 4) % 8],
        }
    }
}

impl Noun for Compass {
    fn name(self) -> Name {
        let (id, synonyms) = match self {
            Self::North => ("north", "n northward northwards"),
            Self::Northeast => ("northeast", "ne north-east north east"),
            Self::East => ("east", "e eastward eastwards"),
            Self::Southeast => ("southeast", "se south-east south east"),
            Self::South => ("south", "s southward southwards"),
            Self::Southwest => ("southwest", "sw south-west south west"),
            Self::West => ("west", "w westward westwards"),
            Self::Northwest => ("northwest", "nw north-west north west"),
            Self::Up => ("up", "u upward upwards upstairs"),
            Self::Down => ("down", "d downward downwards downstairs"),
        };
        Name::new(id, synonyms).place()
    }
}
