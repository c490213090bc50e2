//! From what the player typed to a move.

use super::action::{Action, Word};
use super::guess::Spot;
use super::optics::Slant;
use super::window::{GRID, Side, Window};
use super::{MirrorBox, Phase, rule, text};
use crate::engine::grid::Cell;
use crate::engine::{Command, Refusal};

/// What may stand between the parts of a name, or between the names in a list.
const FILLER: [char; 4] = [' ', ',', '(', ')'];

/// Words that add nothing to `shine`, as in "shine the torch in through A4".
const PADDING: [&str; 9] =
    ["light", "torch", "beam", "in", "into", "at", "through", "from", "window"];

pub fn action(game: &MirrorBox, command: Command<'_, Word>) -> Result<Action, Refusal> {
    let bad_window = |reason| Refusal::new(rule::BAD_WINDOW, reason);
    match (command.verb, command.rest) {
        (Some(Word::Hint), "") => Ok(Action::Hint),
        _ if game.phase == Phase::Counting => count(command.line),
        (Some(Word::Map), "") => Ok(Action::Map),
        (Some(Word::Guess), cells) => guess(cells, game.mirrors.len()),
        (Some(Word::Mark), cells) => marks(cells, "mark").map(Action::Mark),
        (Some(Word::Unmark), cells) => marks(cells, "unmark").map(Action::Unmark),
        (Some(Word::Shine), words) => {
            let name: Vec<&str> = words.split(' ').filter(|word| !PADDING.contains(word)).collect();
            shine(game, &name.join(" "))
                .unwrap_or(Err(text::WHICH_WINDOW.into()))
                .map_err(bad_window)
        }
        _ => match shine(game, command.line) {
            Some(shine) => shine.map_err(bad_window),
            None => Err(Refusal::not_understood(rule::INVALID)),
        },
    }
}

fn count(answer: &str) -> Result<Action, Refusal> {
    match answer.trim_end_matches(" mirrors").trim_end_matches(" mirror") {
        "1" | "one" => Ok(Action::Count(1)),
        "2" | "two" => Ok(Action::Count(2)),
        "3" | "three" => Ok(Action::Count(3)),
        _ => Err(Refusal::new(rule::BAD_COUNT, text::BAD_COUNT)),
    }
}

/// `None` if `name` is not even an attempt at a window.
fn shine(game: &MirrorBox, name: &str) -> Option<Result<Action, String>> {
    let name = name.trim_matches(FILLER);
    for side in Side::ALL {
        if let Some(place) = name.strip_prefix(side.name()).or(name.strip_suffix(side.name())) {
            return Some(window_on(game, side, place.trim_matches(FILLER)).map(Action::Shine));
        }
    }
    Some(match spots(name)?[..] {
        [Spot { cell, slant: None }] => match Window::of(cell)[..] {
            [window] => Ok(Action::Shine(window)),
            [_, _] => Ok(Action::Corner(cell)),
            _ if GRID.contains(cell) => Err(text::inner_cell(cell)),
            _ => Err(text::OUTSIDE.into()),
        },
        _ => Err(text::one_window(game.mirrors.len())),
    })
}

/// `place` is a row, a column or an edge cell, or nothing in answer to the corner question.
fn window_on(game: &MirrorBox, side: Side, place: &str) -> Result<Window, String> {
    let (cell, reason) = match (place, game.corner()) {
        ("", Some(corner)) => (Some(corner), text::no_window_on(corner, side)),
        _ => (Cell::parse(place), text::places_on(side)),
    };
    let named = |window: &Window| {
        Some(window.cell()) == cell || place.eq_ignore_ascii_case(&window.place().to_string())
    };
    side.windows().find(named).ok_or(reason)
}

fn guess(cells: &str, count: usize) -> Result<Action, Refusal> {
    let refusal = |reason: String| Refusal::new(rule::BAD_GUESS, reason);
    let spots = spots(cells).filter(|spots| spots.len() == count);
    let spots = spots.ok_or_else(|| refusal(text::how_to_guess(count)))?;
    distinct_and_inside(spots).map(Action::Guess).map_err(refusal)
}

fn marks(cells: &str, verb: &str) -> Result<Vec<Spot>, Refusal> {
    (spots(cells).ok_or_else(|| text::how_to_mark(verb)))
        .and_then(distinct_and_inside)
        .map_err(|reason| Refusal::new(rule::BAD_MARK, reason))
}

fn distinct_and_inside(spots: Vec<Spot>) -> Result<Vec<Spot>, String> {
    for (place, Spot { cell, .. }) in spots.iter().enumerate() {
        if !GRID.contains(*cell) {
            return Err(text::OUTSIDE.into());
        }
        if spots[..place].iter().any(|earlier| earlier.cell == *cell) {
            return Err(text::named_twice(*cell));
        }
    }
    Ok(spots)
}

/// One or more cells, each perhaps with a slant, that are the whole of `text`.
fn spots(mut text: &str) -> Option<Vec<Spot>> {
    let mut spots = Vec::new();
    loop {
        let (cell, rest) = Cell::read(text)?;
        let rest = rest.trim_start_matches(FILLER);
        let slant = Slant::BOTH.into_iter().find(|slant| rest.starts_with(slant.symbol()));
        spots.push(Spot { cell, slant });
        let rest = slant.map_or(rest, |_| &rest[1..]);
        text = rest.trim_start_matches(FILLER).trim_start_matches("and ");
        if text.is_empty() {
            return Some(spots);
        }
    }
}
