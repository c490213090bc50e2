//! The box as the player is shown it: its board, or sentences for a screen reader.

use parlour::Reply;

use super::guess::Spot;
use super::optics::Mirror;
use super::{MirrorBox, board, text};

/// The closed box, with all that the player knows.
pub fn closed(game: &MirrorBox, reply: &mut Reply) {
    reply.say(text::hidden(game.mirrors.len()));
    let marks = text::marks(&game.marks, &game.empties);
    reply.board(|| board::of(game), format_args!("{}{marks}", text::beams(&game.beams())));
}

/// The closed box after a beam. A listener gets only the news, and not every beam once more.
pub fn new_beam(game: &MirrorBox, reply: &mut Reply) {
    reply.board(|| board::of(game), text::numbered(game.shone.len()));
}

pub fn new_marks(game: &MirrorBox, reply: &mut Reply) {
    reply.board(|| board::of(game), text::marks(&game.marks, &game.empties));
}

/// The box with its lid off.
pub fn open(game: &MirrorBox, reply: &mut Reply) {
    let sentences = titled("The mirrors", &game.mirrors, reply);
    reply.board(|| board::of(game), sentences);
}

/// A guess that won, though it is not the box on the board.
pub fn twin(game: &MirrorBox, mirrors: &[Mirror], reply: &mut Reply) {
    let sentences = titled("Your guess", mirrors, reply);
    reply.board(|| board::of_twin(game, mirrors), sentences);
}

fn titled(title: &str, mirrors: &[Mirror], reply: &mut Reply) -> String {
    reply.gap();
    reply.legend(format_args!("{title}:"));
    text::spots(title, &mirrors.iter().copied().map(Spot::from).collect::<Vec<_>>())
}
