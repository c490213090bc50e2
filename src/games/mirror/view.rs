//! The box as the player is shown it: a drawing, or sentences for a screen reader.

use super::drawing::Drawing;
use super::guess::Spot;
use super::optics::{Beam, Mirror, Slant};
use super::window::Side;
use super::{MirrorBox, text};
use crate::engine::Reply;
use crate::engine::grid::Cell;

/// The closed box, with all that the player knows.
pub fn closed(game: &MirrorBox, reply: &mut Reply) {
    reply.say(text::hidden(game.mirrors.len()));
    let beams = game.beams();
    draw(&game.marks, &beams, &(text::beams(&beams) + &text::marks(&game.marks)), reply);
    if !beams.is_empty() {
        reply.legend(text::LEGEND);
    }
    if !game.marks.is_empty() {
        reply.legend(text::MARKS_LEGEND);
    }
}

/// The closed box after a beam. A listener gets only the news, and not every beam once more.
pub fn new_beam(game: &MirrorBox, reply: &mut Reply) {
    let beams = game.beams();
    draw(&game.marks, &beams, &text::numbered(beams.len()), reply);
    if beams.len() == 1 {
        reply.legend(text::LEGEND);
    }
}

pub fn new_marks(game: &MirrorBox, reply: &mut Reply) {
    draw(&game.marks, &game.beams(), &text::marks(&game.marks), reply);
}

/// A box with its lid off.
pub fn open(title: &str, mirrors: &[Mirror], beams: &[Beam], reply: &mut Reply) {
    let spots: Vec<Spot> = mirrors.iter().copied().map(Spot::from).collect();
    reply.gap();
    reply.legend(format_args!("{title}:"));
    draw(&spots, beams, &text::spots(title, &spots), reply);
}

/// The picture that goes with [`text::EXAMPLE`].
pub fn example(reply: &mut Reply) {
    let mirror = Mirror { cell: Cell { row: 4, column: 2 }, slant: Slant::Backslash };
    let beam = Beam::through(&[mirror], Side::Left.window_facing(mirror.cell));
    draw(&[mirror.into()], &[beam], text::EXAMPLE_IN_WORDS, reply);
    reply.legend(text::EXAMPLE_LEGEND);
}

fn draw(spots: &[Spot], beams: &[Beam], sentences: &str, reply: &mut Reply) {
    // An empty legend is a gap that only a drawing gets.
    reply.legend("");
    reply.drawing(Drawing { spots, beams }, sentences);
    reply.legend("");
}
