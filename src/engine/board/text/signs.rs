//! The characters that boards are drawn with.

use crate::engine::board::tile::{Side, State, Tile};

pub const DOT: &str = "·";
pub const BAR: &str = "│";
pub const WALL: &str = "║";
pub const LINE: char = '─';

/// What stands after a tile's words, or in place of them.
pub fn of_state(state: State) -> &'static str {
    match state {
        State::True => "✓",
        State::False => "×",
        State::Here => "@",
        State::Plain | State::Closed | State::Marked | State::New => "",
    }
}

/// The lines that meet in the middle of a tile.
pub fn of_strokes(tile: &Tile) -> &'static str {
    const JOINTS: [&str; 16] =
        ["", "─", "│", "┘", "─", "─", "└", "┴", "│", "┐", "│", "┤", "┌", "┬", "├", "┼"];
    let sides = [Side::Left, Side::Top, Side::Right, Side::Bottom].into_iter().zip([1, 2, 4, 8]);
    JOINTS[sides.filter(|(side, _)| tile.reaches(*side)).map(|(_, bit)| bit).sum::<usize>()]
}

/// What stands between two squares of a table. Brackets go round one that is lit.
pub fn between(left: Option<&Tile>, right: Option<&Tile>) -> &'static str {
    match [left, right].map(|tile| tile.is_some_and(|it| it.lit)) {
        [false, false] => BAR,
        [false, true] => "[",
        [true, false] => "]",
        [true, true] => "|",
    }
}

/// The nearest that a terminal without UTF-8 has to `sign`.
pub(crate) fn in_ascii(sign: char) -> char {
    match sign {
        '·' => '.',
        '│' => '|',
        '─' => '-',
        '┌'..='┼' => '+',
        '║' | '█' => '#',
        '▒' => '+',
        '…' => '>',
        '✓' => 'v',
        '×' => 'x',
        '○' => 'o',
        '⊘' => '/',
        '⚑' => 'F',
        '✎' => ' ',
        _ => sign,
    }
}
