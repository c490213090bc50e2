//! The box as a board: its cells, in a ring of windows.

use std::fmt::{Display, from_fn};

use parlour::board::{self, Board, Ink, Label, Look, State, Tile};
use parlour::kit::{Cell, counted};

use super::guess::Spot;
use super::optics::{Beam, Mirror, Slant, by_window};
use super::window::{GRID, Side, Window};
use super::{Action, MirrorBox, Phase, text};

const GUIDE: [&str; 3] = [
    "Mirrors are hidden in the box, each slanted like / or \\. Light goes straight until a mirror \
     turns it.",
    "Tap a window round the edge to shine a beam in. Both of its ends get the same number.",
    "Tap a cell to mark a mirror there, and again to note its slant or call it empty. With a mark for \
     every mirror, press Guess. A slant that you have noted must be right too, while ? stands for \
     either. Use few beams: a wrong guess counts as three.",
];

/// The cells, and a wall at each end.
const SIZE: u8 = GRID.size() + 2;
const FAR_WALL: u8 = SIZE - 1;

pub fn of(game: &MirrorBox) -> Board {
    named("The box", game)
}

/// The box that was guessed, with its lid off.
pub fn of_twin(game: &MirrorBox, mirrors: &[Mirror]) -> Board {
    named(
        "Your guess",
        &MirrorBox { mirrors: mirrors.into(), phase: Phase::Solved, ..game.clone() },
    )
}

fn named(name: &'static str, game: &MirrorBox) -> Board {
    let beams = game.beams();
    let lit = by_window(&beams);
    let window = |side, place| {
        let window = Window::new(side, place - 1);
        match lit[window.index()] {
            Some(place) => lit_window(game, window, place, beams[place]),
            None => dark_window(game, window),
        }
    };
    let tile = |row, column| match (row, column) {
        (0 | FAR_WALL, 0 | FAR_WALL) => Tile::blank(),
        (0, _) => window(Side::Top, column),
        (FAR_WALL, _) => window(Side::Bottom, column),
        (_, 0) => window(Side::Left, row),
        (_, FAR_WALL) => window(Side::Right, row),
        _ => cell_tile(game, Cell::new(row - 1, column - 1)),
    };
    let mut board = GUIDE.iter().fold(Board::new(name, Look::Tiles), Board::guide);
    for row in 0..SIZE {
        board = board.row((0..SIZE).map(|column| tile(row, column)));
    }
    if !is_probing(game) {
        return board;
    }
    let signs = [
        (beams.is_empty(), "each # is a window"),
        (!beams.is_empty(), "(1) the ends of beam 1"),
        (!game.marks.is_empty(), "? / \\ your mirrors"),
        (!game.empties.is_empty(), "× empty"),
    ];
    let signs = signs.into_iter().filter(|(is_there, _)| *is_there).map(|(_, sign)| sign);
    with_guess(signs.fold(board, Board::legend), game)
}

fn is_probing(game: &MirrorBox) -> bool {
    matches!(game.phase, Phase::Probing | Phase::Corner(_))
}

fn with_guess(board: Board, game: &MirrorBox) -> Board {
    let (marks, mirrors) = (game.marks.len(), game.mirrors.len());
    let label = match marks {
        0 => format!("Guess: first mark {}", counted(mirrors, "cell")),
        _ if marks < mirrors => format!("Guess: first mark {} more", mirrors - marks),
        _ if marks > mirrors => format!("Guess: first clear {}", counted(marks - mirrors, "mark")),
        _ => "Guess".into(),
    };
    board.button(label, (marks == mirrors).then(|| Action::Guess(game.marks.clone())))
}

fn dark_window(game: &MirrorBox, window: Window) -> Tile {
    let tile = Tile::new(window.spelling(), "window").label(Label::default().tag(window.place()));
    let tile = tile.state(State::Closed);
    if is_probing(game) { tile.plays(Action::Shine(window)) } else { tile }
}

/// One end of the beam that has this `place` among those shone.
fn lit_window(game: &MirrorBox, window: Window, place: usize, Beam { entry, exit }: Beam) -> Tile {
    let (number, far) = (place + 1, if window == entry { exit } else { entry });
    let is_newest = is_probing(game) && number == game.shone.len();
    Tile::new(window.spelling(), format_args!("beam {number}, joined to {}", far.spelling()))
        .label(Label::new(number, Ink::Strong).tag(window.place()).colour(place))
        .state(if is_newest { State::New } else { State::Plain })
        .stroke(edge(window.side().opposite()), Some(place))
}

fn cell_tile(game: &MirrorBox, cell: Cell) -> Tile {
    // Most boards are only drawn, so a move is made up only when it is spelt.
    let mark = |slant| from_fn(move |f| Action::Mark(vec![Spot { cell, slant }]).fmt(f));
    let unmark = from_fn(|f| Action::Unmark(vec![cell.into()]).fmt(f));
    let empty = from_fn(|f| Action::Empty(vec![cell]).fmt(f));
    let slant = match (game.phase, game.marks.iter().find(|mark| mark.cell == cell)) {
        (Phase::Counting, _) => return Tile::new(cell, "empty"),
        (Phase::Solved, _) => return open_tile(game, cell),
        (_, None) if game.empties.contains(&cell) => {
            let tile = Tile::new(cell, "marked empty").label(Label::new('×', Ink::Faint));
            return tile.state(State::Marked).plays(&unmark).held(&unmark);
        }
        (_, None) => return Tile::new(cell, "no mark").plays(mark(None)).held(empty),
        (_, Some(spot)) => spot.slant,
    };
    let description = slant.map_or("marked".into(), |it| format!("marked {}", text::slant(it)));
    let tile = Tile::new(cell, description).label(slant.map_or('?', Slant::symbol));
    let tile = tile.state(State::Marked).held(unmark);
    match slant {
        None => tile.plays(mark(Some(Slant::Slash))),
        Some(Slant::Slash) => tile.plays(mark(Some(Slant::Backslash))),
        Some(Slant::Backslash) => tile.plays(empty),
    }
}

/// With the lid off: any mirror, and the beams that pass.
fn open_tile(game: &MirrorBox, cell: Cell) -> Tile {
    let mut tile = match game.mirrors.iter().find(|mirror| mirror.cell == cell) {
        Some(mirror) => Tile::new(cell, format_args!("{} mirror", text::slant(mirror.slant)))
            .label(mirror.slant.symbol()),
        None => Tile::new(cell, "empty"),
    };
    for (place, entry) in game.shone.iter().enumerate() {
        let sides = Beam::sides_in(cell, &game.mirrors, *entry);
        tile = sides.into_iter().fold(tile, |it, side| it.stroke(edge(side), Some(place)));
    }
    tile
}

fn edge(side: Side) -> board::Side {
    match side {
        Side::Left => board::Side::Left,
        Side::Top => board::Side::Top,
        Side::Right => board::Side::Right,
        Side::Bottom => board::Side::Bottom,
    }
}
