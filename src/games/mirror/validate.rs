//! Checks a state that came from a file.

use parlour::kit::Cell;

use super::window::{GRID, Window};
use super::{MOST_MIRRORS, MirrorBox, Phase};

pub fn validate(game: &MirrorBox) -> Result<(), &'static str> {
    if game.phase == Phase::Counting {
        return ensure(*game == MirrorBox::default(), "play has begun with no number of mirrors");
    }
    ensure((1..=MOST_MIRRORS).contains(&game.mirrors.len()), "the box must hold 1 to 3 mirrors")?;
    ensure(
        in_order_and_inside(game.mirrors.iter().map(|mirror| mirror.cell)),
        "the mirrors are not in different cells of the box, in reading order",
    )?;
    ensure(
        in_order_and_inside(game.marks.iter().map(|mark| mark.cell)),
        "the marks are not in different cells of the box, in reading order",
    )?;
    ensure(
        in_order_and_inside(game.empties.iter().copied())
            && !game.empties.iter().any(|cell| game.is_marked(*cell)),
        "the cells marked empty are not otherwise unmarked cells of the box, in reading order",
    )?;
    let beams = game.beams();
    let is_new = |place: usize| !beams[..place].iter().any(|it| it.touches(beams[place].entry));
    ensure((0..beams.len()).all(is_new), "a beam is listed twice")?;
    ensure(
        game.corner().is_none_or(|cell| Window::of(cell).len() == 2),
        "the cell in question is not a corner",
    )
}

fn ensure(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

fn in_order_and_inside(mut cells: impl Iterator<Item = Cell> + Clone) -> bool {
    cells.clone().is_sorted_by(|a, b| a < b) && cells.all(|cell| GRID.contains(cell))
}
