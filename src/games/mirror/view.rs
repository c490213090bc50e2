//! The box as the player is shown it: a drawing, or sentences for a screen reader.

use std::fmt::Display;

use parlour::Reply;

use super::drawing::picture;
use super::guess::Spot;
use super::optics::{Beam, Mirror};
use super::{MirrorBox, board, text};

/// The closed box, with all that the player knows.
pub fn closed(game: &MirrorBox, reply: &mut Reply) {
    reply.say(text::hidden(game.mirrors.len()));
    let beams = game.beams();
    draw(
        &game.marks,
        &beams,
        format_args!("{}{}", text::beams(&beams), text::marks(&game.marks)),
        reply,
    );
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
    draw(&game.marks, &beams, text::numbered(beams.len()), reply);
    if beams.len() == 1 {
        reply.legend(text::LEGEND);
    }
}

pub fn new_marks(game: &MirrorBox, reply: &mut Reply) {
    draw(&game.marks, &game.beams(), text::marks(&game.marks), reply);
}

/// The box with its lid off.
pub fn open(game: &MirrorBox, reply: &mut Reply) {
    let (spots, sentences) = titled("The mirrors", &game.mirrors, reply);
    draw(&spots, &game.beams(), sentences, reply);
}

/// A guess that won, though it is not the box on the board.
pub fn twin(mirrors: &[Mirror], beams: &[Beam], reply: &mut Reply) {
    let (spots, sentences) = titled("Your guess", mirrors, reply);
    reply.legend("");
    reply.drawing(picture(&spots, beams), sentences);
    reply.legend("");
}

fn titled(title: &str, mirrors: &[Mirror], reply: &mut Reply) -> (Vec<Spot>, String) {
    let spots: Vec<Spot> = mirrors.iter().copied().map(Spot::from).collect();
    reply.gap();
    reply.legend(format_args!("{title}:"));
    let sentences = text::spots(title, &spots);
    (spots, sentences)
}

fn draw(spots: &[Spot], beams: &[Beam], sentences: impl Display, reply: &mut Reply) {
    // An empty legend is a gap that only a drawing gets.
    reply.legend("");
    reply.board_drawing(board::NAME, picture(spots, beams), sentences);
    reply.legend("");
}
