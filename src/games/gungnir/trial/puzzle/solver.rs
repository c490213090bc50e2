//! A shortest solution, by a depth-first search that deepens until it finds one.

use super::frame::Frame;

/// No board that can be solved needs more.
const MOST_SLIDES: usize = 31;

/// The tiles to slide, in order.
pub fn shortest(board: Frame) -> Vec<u8> {
    // Each slide adds one to the disorder or takes one off, so only every other length can work.
    let mut lengths = (board.disorder()..=MOST_SLIDES).step_by(2);
    lengths.find_map(|slides| within(board, slides, None)).unwrap_or_default()
}

fn within(board: Frame, slides: usize, last: Option<u8>) -> Option<Vec<u8>> {
    match board.disorder() {
        0 => Some(Vec::new()),
        disorder if disorder > slides => None,
        _ => board.movable().filter(|tile| Some(*tile) != last).find_map(|tile| {
            let mut tiles = within(board.slid(tile), slides - 1, Some(tile))?;
            tiles.insert(0, tile);
            Some(tiles)
        }),
    }
}
