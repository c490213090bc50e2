//! Reads a line of slides, such as `5 2 3`, `5 left` or `up`.

use parlour::Refusal;
use parlour::kit::{counted, listed};

use super::frame::{Frame, Heading};
use super::{Action, Parsed, rule};

const BAD_TILES: &str =
    "The tiles are numbered 1 to 8. Type one beside the gap, or several in turn.";

const PADDING: [&str; 10] =
    ["", "and", "the", "tile", "tiles", "number", "to", "in", "into", "gap"];

#[derive(Clone, Copy)]
enum Slide {
    Tile(u8, Option<Heading>),
    /// Whichever tile can go that way.
    Any(Heading),
}

/// Tries the whole line first, so that one wrong tile moves nothing.
pub fn read(mut board: Frame, words: &str) -> Parsed {
    let refusal = |reason| Refusal::new(rule::PUZZLE_STUCK, reason);
    let slides = slides(words).filter(|slides| !slides.is_empty());
    let mut tiles = Vec::new();
    for slide in slides.ok_or_else(|| refusal(BAD_TILES.into()))? {
        let tile = tile(board, slide).ok_or_else(|| refusal(stuck(board, slide, tiles.len())))?;
        board = board.slid(tile);
        tiles.push(tile);
    }
    Ok(Action::Slide(tiles))
}

fn slides(words: &str) -> Option<Vec<Slide>> {
    let mut slides = Vec::new();
    for word in words.split([' ', ',']).filter(|word| !PADDING.contains(word)) {
        let heading = Heading::ALL.into_iter().find(|way| way.names().contains(&word));
        match (heading, slides.last_mut()) {
            (Some(_), Some(Slide::Tile(_, said @ None))) => *said = heading,
            (Some(heading), _) => slides.push(Slide::Any(heading)),
            (None, _) => {
                for digit in word.bytes() {
                    let tile = matches!(digit, b'1'..=b'8').then(|| digit - b'0')?;
                    slides.push(Slide::Tile(tile, None));
                }
            }
        }
    }
    Some(slides)
}

fn tile(board: Frame, slide: Slide) -> Option<u8> {
    board.movable().find(|&tile| match slide {
        Slide::Tile(named, way) => tile == named && way.is_none_or(|it| it == board.heading(tile)),
        Slide::Any(way) => way == board.heading(tile),
    })
}

/// Why `slide` cannot follow the `done` slides before it.
fn stuck(board: Frame, slide: Slide, done: usize) -> String {
    let choice = listed(board.movable(), "or");
    let after = format!("After {},", counted(done, "slide"));
    match (slide, done) {
        (Slide::Tile(tile, Some(said)), _) if board.movable().any(|it| it == tile) => {
            let way = board.heading(tile);
            let start = if done == 0 { "Tile".into() } else { after + " tile" };
            format!("{start} {tile} can only slide {way}, not {said}. Nothing has moved.")
        }
        (Slide::Tile(tile, _), 0) => {
            format!("Tile {tile} is not beside the gap. You can slide {choice}.")
        }
        (Slide::Tile(tile, _), _) => format!(
            "{after} tile {tile} would not be beside the gap; only {choice} could follow. Nothing \
            has moved."
        ),
        (Slide::Any(way), 0) => format!("No tile can slide {way}. You can slide {choice}."),
        (Slide::Any(way), _) => {
            format!("{after} no tile could slide {way}. Nothing has moved.")
        }
    }
}
