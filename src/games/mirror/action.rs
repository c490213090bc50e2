//! The verbs and the moves.

use std::fmt;

use parlour::Verb;
use parlour::kit::Cell;

use super::guess::Spot;
use super::window::Window;

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Count,
    Shine,
    Guess,
    Mark,
    Unmark,
    /// Says where mirrors are, and not what to do about it.
    Claim,
    Hint,
    Map,
}

pub const VERBS: &[Verb<Word>] = &[
    Verb::new(Word::Count, &[], "1, 2, 3", "Choose how many mirrors to hide."),
    Verb::new(
        Word::Shine,
        &["shine", "beam", "fire"],
        "shine WINDOW",
        "Send light in. The window alone will do, as `A5` or `top C`.",
    ),
    Verb::new(
        Word::Guess,
        &["guess"],
        "guess CELLS",
        "Name every mirror's cell. A slant, as in `C5\\`, must be right.",
    ),
    Verb::new(
        Word::Mark,
        &["mark", "pencil", "pencil in"],
        "mark CELLS",
        "Pencil in mirrors, as `C5` or `C5/`, or cells as `C5 empty`.",
    ),
    Verb::new(Word::Unmark, &["unmark", "erase", "rub out"], "unmark CELLS", "Rub marks out."),
    Verb::new(
        Word::Hint,
        &["hint", "h"],
        "hint, h",
        "Ask what to try next. A win then counts as helped.",
    ),
    Verb::unlisted(Word::Claim, &["mirror", "mirrors", "there is", "there are", "i think"]),
    Verb::unlisted(Word::Map, &["map", "m", "box", "beams", "look at box", "examine box", "x box"]),
];

#[derive(Clone, Debug)]
pub enum Action {
    Count(usize),
    Shine(Window),
    /// Shine at a corner cell, without saying through which window.
    Corner(Cell),
    Guess(Vec<Spot>),
    Mark(Vec<Spot>),
    /// Pencil in that these cells have no mirror.
    Empty(Vec<Cell>),
    Unmark(Vec<Spot>),
    Hint,
    Map,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, spots) = match self {
            Self::Count(count) => return write!(f, "{count}"),
            Self::Shine(window) => return f.write_str("shine ").and(window.spelling().fmt(f)),
            Self::Corner(cell) => return write!(f, "shine {cell}"),
            Self::Empty(cells) => {
                f.write_str("mark")?;
                cells.iter().try_for_each(|cell| write!(f, " {cell}"))?;
                return f.write_str(" empty");
            }
            Self::Guess(spots) => ("guess", &spots[..]),
            Self::Mark(spots) => ("mark", &spots[..]),
            Self::Unmark(spots) => ("unmark", &spots[..]),
            Self::Hint => ("hint", &[][..]),
            Self::Map => ("map", &[][..]),
        };
        f.write_str(verb)?;
        spots.iter().try_for_each(|spot| f.write_str(" ").and_then(|()| spot.fmt(f)))
    }
}
