//! The game's prose.

use super::Action;
use super::guess::{Objection, Spot};
use super::optics::{Beam, Slant};
use super::solver::Advice;
use super::window::{Side, Window};
use crate::engine::grid::Cell;
use crate::engine::listed;

pub const WELCOME: &str = "There are mirrors in this box, each slanted like / or \\, and the lid \
    is shut. All you have is a torch, and a row of windows along each side.";
pub const WINDOWS: &str = "Columns run A to F, and rows 1 to 6 from the top. To shine light \
    in, name a window by its edge cell, `A5`, or by its side and place, `left 5` or `top C`.";
pub const EXAMPLE: &str = "Light goes straight until a mirror turns it. With a \\ at C5, light \
    sent in at A5 would turn down and come out at C6. You would then type `guess C5`.";
pub const AIM: &str = "Find the mirrors in the box with as few beams as you can. Par is how many \
    you would use by following every hint. `look` shows your beams and marks.";
pub const EXAMPLE_IN_WORDS: &str = "A slash mirror joins the left to the top, and the right to \
    the bottom. A backslash joins the left to the bottom, and the right to the top.";
pub const EXAMPLE_LEGEND: &str = "That example, with (1) at both ends of the beam.";
pub const LEGEND: &str = "Both ends of a beam bear its number.";
pub const MARKS_LEGEND: &str = "?, / and \\ are your pencil marks.";
pub const HOW_MANY: &str = "How many mirrors to hide? (1, 2 or 3)";
pub const NOTHING_HIDDEN: &str = "The box is open, and still empty.";
pub const BAD_COUNT: &str = "First choose how many mirrors: type `1`, `2` or `3`.";
pub const COUNT_HINT: &str = "One mirror is the gentlest start. Type `1`.";
pub const WHICH_WINDOW: &str =
    "Name a window to shine through: an edge cell such as `A5`, or a side and a place, `top C`.";
pub const OUTSIDE: &str = "That is outside the box. Its columns are A to F, and its rows 1 to 6.";
pub const RIGHT: &str = "Right! You lift the lid, and there it all is.";
pub const TWIN: &str = "As good as right! Yours is not quite the box that I hid, but no beam \
    could ever tell the two apart, so you win.";
pub const TRY_AGAIN: &str = "Shine more beams, or guess again.";

/// "1 beam", "2 beams".
fn counted(count: impl ToString, noun: &str, plural_ending: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { plural_ending })
}

fn mirrors(count: usize) -> String {
    counted(count, "mirror", "s")
}

fn sample_guess(count: usize) -> String {
    format!("`guess {}`", ["C5", "D2", "B3"][..count].join(" "))
}

pub fn hidden(count: usize) -> String {
    format!("The box hides {}.", mirrors(count))
}

pub fn begin(count: usize) -> String {
    format!(
        "Shine some beams, then say where every mirror is, as in {}.\n\
         `mark C5` pencils in a cell, and `hint` suggests a move.",
        sample_guess(count)
    )
}

pub fn beam(Beam { entry, exit }: Beam) -> String {
    format!("In at {entry}, out at {exit}.")
}

pub fn numbered(number: usize) -> String {
    format!("That was beam {number}.")
}

pub fn repeated(number: usize) -> String {
    format!("You knew that from beam {number}, so it is not counted.")
}

pub fn which_side(corner: Cell) -> String {
    let sides = Window::of(corner).into_iter().map(|window| format!("`{}`", window.side().name()));
    format!("{corner} has two windows. Which one: {}?", listed(sides, "or"))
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
    let cells = counted(count, "cell", "s");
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
pub fn hint(suspects: usize, advice: Advice) -> String {
    let (verdict, action) = match advice {
        Advice::Shine(window) => {
            (". This beam should narrow them down most", Action::Shine(window))
        }
        Advice::Guess(spots) if suspects == 1 => ("", Action::Guess(spots)),
        Advice::Guess(spots) => (", but one guess wins for all of them", Action::Guess(spots)),
    };
    let boxes =
        if suspects == 1 { "Only one box fits".into() } else { format!("{suspects} boxes fit") };
    format!("{boxes} what you have seen{verdict}:\n`{action}`")
}

pub fn solved(guesses: u32) -> String {
    format!("You solved the box in {}.", counted(guesses, "guess", "es"))
}

/// The slants are spelt out, since screen readers often skip punctuation.
pub fn spots(title: &str, spots: &[Spot]) -> String {
    let spoken = spots.iter().map(|Spot { cell, slant }| match slant {
        Some(Slant::Slash) => format!("{cell} (slash)"),
        Some(Slant::Backslash) => format!("{cell} (backslash)"),
        None => cell.to_string(),
    });
    match spots {
        [] => format!("{title}: none."),
        _ => format!("{title}: {}.", listed(spoken, "and")),
    }
}

pub fn marks(marks: &[Spot]) -> String {
    spots("Marks", marks)
}

/// A line for each beam.
pub fn beams(beams: &[Beam]) -> String {
    let lines = (1..).zip(beams).map(|(number, it)| format!("Beam {number}: {}\n", beam(*it)));
    if beams.is_empty() { "No beams yet.\n".into() } else { lines.collect() }
}
