//! The game's prose.

use std::fmt::{self, Display};

use parlour::kit::{Cell, counted, listed};

use super::Action;
use super::guess::{Objection, Spot};
use super::optics::{Beam, Slant};
use super::solver::Advice;
use super::window::{Side, Window};

pub const WELCOME: &str = "There are mirrors in this box, each slanted like / or \\, and the lid \
    is shut. All you have is a torch, and a row of windows along each side.";
pub const WINDOWS: &str = "Columns run A to F, and rows 1 to 6 from the top. To shine light \
    in, name a window by its edge cell, `A5`, or by its side and place, `left 5` or `top C`.";
pub const EXAMPLE: &str = "Light goes straight until a mirror turns it. With a \\ at C5, light \
    sent in at A5 would turn down and come out at C6. You would then `guess C5`.";
pub const AIM: &str = "Find the mirrors in the box with as few beams as you can. Par is how many \
    you would use by following every hint. `look` shows your beams and marks.";
pub const GUESS_COST: &str = "Guess as often as you like, but a wrong guess counts as three beams.";
pub const EXAMPLE_IN_WORDS: &str = "A slash mirror joins the left to the top, and the right to \
    the bottom. A backslash joins the left to the bottom, and the right to the top.";
pub const EXAMPLE_DRAWN: &str = "         A   B   C   D
5  in >  -   -   \\   .
6        .   .   |   .
                out";
pub const EMPTY_WITH_SLANT: &str =
    "An empty cell has no slant. Leave it out, as in `mark C5 empty`.";
pub const HOW_MANY: &str = "How many mirrors to hide? (1, 2 or 3)";
pub const NOTHING_HIDDEN: &str = "The box is open, and still empty.";
pub const BAD_COUNT: &str = "First choose how many mirrors: type `1`, `2` or `3`.";
pub const COUNT_HINT: &str = "One mirror is the gentlest start. Try `1`.";
pub const WHICH_WINDOW: &str =
    "Name a window to shine through: an edge cell such as `A5`, or a side and a place, `top C`.";
pub const OUTSIDE: &str = "That is outside the box. Its columns are A to F, and its rows 1 to 6.";
pub const RIGHT: &str = "Right! You lift the lid, and there it all is.";
pub const TWIN: &str = "As good as right! Yours is not quite the box that I hid, but no beam \
    could ever tell the two apart, so you win.";
pub const TRY_AGAIN: &str = "Shine more beams, or guess again.";

fn sample_guess(count: usize) -> String {
    format!("`guess {}`", ["C5", "D2", "B3"][..count].join(" "))
}

pub fn hidden(count: usize) -> String {
    format!("The box hides {}.", counted(count, "mirror"))
}

pub fn begin(count: usize, allows_help: bool) -> String {
    let hint = if allows_help { ", and `hint` suggests a move" } else { "" };
    format!(
        "Shine some beams, then say where every mirror is, as in {}.\n\
         `mark C5` pencils in a cell{hint}.",
        sample_guess(count)
    )
}

pub fn beam(Beam { entry, exit }: Beam) -> impl Display {
    fmt::from_fn(move |f| write!(f, "In at {entry}, out at {exit}."))
}

pub fn numbered(number: usize) -> String {
    format!("That was beam {number}.")
}

pub fn repeated(number: usize) -> impl Display {
    fmt::from_fn(move |f| write!(f, "You knew that from beam {number}, so it is not counted."))
}

pub fn which_side(corner: Cell) -> String {
    let sides = Window::of(corner).into_iter().map(|window| format!("`{}`", window.side().name()));
    format!("{corner} has two windows. Which one: {}?", listed(sides, "or"))
}

/// `line` is a row or a column, which has a window at each end.
pub fn which_end(line: &str, near: Window) -> String {
    let (place, near, far) = (near.place(), near.side().name(), near.side().opposite().name());
    format!("{line} {place} has two windows. Which one: `{near}` or `{far}`?")
}

/// For a player who says where mirrors are, but not what to do about it.
pub fn guess_or_mark(spots: &[Spot], count: usize) -> String {
    let (mark, guess) = (Action::Mark(spots.into()), Action::Guess(spots.into()));
    if spots.len() == count {
        format!("Type `{guess}` to make that your guess, or `{mark}` to pencil it in.")
    } else {
        let (cells, sample) = (counted(count, "cell"), sample_guess(count));
        format!("Type `{mark}` to pencil that in. A guess names {cells}, as in {sample}.")
    }
}

pub fn no_window_on(corner: Cell, side: Side) -> String {
    format!("{corner} has no window on the {}.", side.name())
}

pub fn places_on(side: Side) -> String {
    let names: Vec<String> = side.windows().map(Window::name).collect();
    format!("The windows on that side are `{}` to `{}`.", names[0], names[names.len() - 1])
}

pub fn inner_cell(cell: Cell) -> String {
    let (across, down) = (Side::Left.window_facing(cell), Side::Top.window_facing(cell));
    format!(
        "{cell} is an inner cell, with no window. To aim at it, try `{}` or `{}`.",
        across.name(),
        down.name()
    )
}

pub fn one_window(count: usize) -> String {
    format!("Name one window at a time. If that was a guess, type it like {}.", sample_guess(count))
}

pub fn how_to_guess(count: usize) -> String {
    let cells = counted(count, "cell");
    format!("{} Name exactly {cells}, as in {}.", hidden(count), sample_guess(count))
}

pub fn how_to_mark(verb: &str) -> String {
    format!("Name one or more cells, as in `{verb} C5` or `{verb} C5 D2`.")
}

pub fn named_twice(cell: Cell) -> String {
    format!("You named {cell} twice. A cell holds one mirror at most, so name each cell once.")
}

pub fn not_marked(cell: Cell) -> String {
    format!("{cell} has no mark to rub out. `look` shows your marks.")
}

pub fn wrong(objection: Option<Objection>) -> String {
    match objection {
        Some(Objection::Beam(number, Beam { entry, exit })) => format!(
            "Wrong. Beam {number} went from {entry} to {exit}, which your mirrors would not allow."
        ),
        Some(Objection::Together) => {
            "Wrong. No choice of slants for those cells explains all your beams at once.".into()
        }
        None => "Wrong, though no beam so far rules it out.".into(),
    }
}

/// The command has a line to itself, so that wrapping does not cut it in two.
pub fn hint(candidates: usize, advice: Advice) -> String {
    let (verdict, action) = match advice {
        Advice::Shine(window) => {
            (". This beam should narrow them down most", Action::Shine(window))
        }
        Advice::Guess(spots) if candidates == 1 => ("", Action::Guess(spots)),
        Advice::Guess(spots) => (", but one guess wins for all of them", Action::Guess(spots)),
    };
    let boxes = if candidates == 1 {
        "Only one box fits".into()
    } else {
        format!("{candidates} boxes fit")
    };
    format!("{boxes} what you have seen{verdict}:\n`{action}`")
}

/// Why the score is more than the beams in the drawing.
pub fn reckoning(shone: usize, wrong: u32) -> String {
    let (beams, guesses) = (counted(shone, "beam"), counted(wrong, "wrong guess"));
    format!("You shone {beams} and made {guesses}. A wrong guess counts as three beams.")
}

pub fn status(shone: usize, wrong: u32) -> String {
    match wrong {
        0 => counted(shone, "beam"),
        _ => format!("{}, {}", counted(shone, "beam"), counted(wrong, "wrong guess")),
    }
}

/// It is spelt out, since screen readers often skip punctuation.
pub fn slant(slant: Slant) -> &'static str {
    if slant == Slant::Slash { "slash" } else { "backslash" }
}

pub fn spots(title: &str, spots: &[Spot]) -> String {
    let spoken = spots.iter().map(|spot| match spot.slant {
        Some(given) => format!("{} ({})", spot.cell, slant(given)),
        None => spot.cell.to_string(),
    });
    format!("{title}: {}.", listed(spoken, "and"))
}

pub fn marks(marks: &[Spot], empties: &[Cell]) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str(&if marks.is_empty() { "Marks: none.".into() } else { spots("Marks", marks) })?;
        if empties.is_empty() { Ok(()) } else { write!(f, " Empty: {}.", listed(empties, "and")) }
    })
}

/// A line for each beam.
pub fn beams(beams: &[Beam]) -> impl Display {
    fmt::from_fn(move |f| match beams {
        [] => writeln!(f, "No beams yet."),
        _ => (1..)
            .zip(beams)
            .try_for_each(|(number, it)| writeln!(f, "Beam {number}: {}", beam(*it))),
    })
}
