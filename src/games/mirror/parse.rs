//! From what the player typed to a move.

use parlour::kit::{Cell, Scope, is_among};
use parlour::{Command, Refusal};

use super::action::{Action, Word};
use super::guess::Spot;
use super::optics::Slant;
use super::window::{GRID, Side, Window};
use super::{MirrorBox, Phase, rule, text};

/// What may stand between the parts of a name, or between the names in a list.
const FILLER: [char; 4] = [' ', ',', '(', ')'];

/// Words that add nothing to a window, as in "shine the torch in through A4".
const PADDING: &str = "light torch beam in into at through from window on of side along down up";

/// Words that add nothing to a list of cells, as in "I think there is a mirror at B4".
const CLAIMING: &str = "mirror mirrors at in on is are there there's i think it it's put place";

/// Ways to say that a cell has no mirror.
const EMPTY: [&str; 6] = ["as empty", "empty", "blank", "clear", "no", " x"];

pub fn action(game: &MirrorBox, command: Command<'_, Word>) -> Result<Action, Refusal> {
    let cells = || without(CLAIMING, command.rest);
    match (command.verb, command.rest) {
        (Some(Word::Hint), "") => Ok(Action::Hint),
        _ if game.phase == Phase::Counting => count(command.line),
        (Some(Word::Map), "") => Ok(Action::Map),
        (Some(Word::Guess), _) => guess(&cells(), game.mirrors.len()),
        (Some(Word::Mark), _) => mark(&cells()),
        (Some(Word::Unmark), _) => marks(&cells(), "unmark").map(Action::Unmark),
        (Some(Word::Shine), words) => aim(game, command, words)
            .unwrap_or_else(|| Err(Refusal::new(rule::BAD_WINDOW, text::WHICH_WINDOW))),
        _ => aim(game, command, command.line).unwrap_or_else(|| {
            Err(match spots(&cells()).and_then(|spots| distinct_and_inside(spots).ok()) {
                Some(spots) => {
                    Refusal::new(rule::INVALID, text::guess_or_mark(&spots, game.mirrors.len()))
                }
                None => Refusal::not_understood(rule::INVALID),
            })
        }),
    }
}

/// The move that displays as `entry`, if it can be played now.
pub fn spelt(game: &MirrorBox, entry: &str) -> Option<Action> {
    let (verb, rest) = entry.split_once(' ').unwrap_or((entry, ""));
    let action = match verb {
        "hint" => Action::Hint,
        _ if game.phase == Phase::Counting => count(entry).ok()?,
        "map" => Action::Map,
        "shine" => match Cell::parse(rest) {
            Some(corner) => (Window::of(corner).len() == 2).then_some(Action::Corner(corner))?,
            None => Action::Shine(Window::try_from(rest.to_owned()).ok()?),
        },
        "guess" => guess(rest, game.mirrors.len()).ok()?,
        "mark" => mark(rest).ok()?,
        "unmark" => Action::Unmark(marks(rest, verb).ok()?),
        _ => return None,
    };
    (action.to_string() == entry).then_some(action)
}

pub fn knows(word: &str) -> bool {
    let is_side = Side::ALL.iter().any(|side| side.name() == word);
    let lists = [PADDING, CLAIMING, "row column empty"];
    is_side || Cell::parse(word).is_some() || lists.iter().any(|list| is_among(word, list))
}

fn without(list: &str, words: &str) -> String {
    words.split(' ').filter(|word| !is_among(word, list)).collect::<Vec<_>>().join(" ")
}

/// `None` if `words` are not even an attempt at a window.
fn aim(
    game: &MirrorBox,
    command: Command<'_, Word>,
    words: &str,
) -> Option<Result<Action, Refusal>> {
    // A cell alone is by far the commonest line, and has no words to weed out.
    if !words.contains(' ') && Cell::parse(words).is_some() {
        return Some(shine(game, words)?.map_err(|reason| Refusal::new(rule::BAD_WINDOW, reason)));
    }
    let labelled = without(PADDING, words);
    let name = without_line(&labelled);
    if let Some(question) = which_end(&name) {
        return Some(Err(Scope::<Side>::new(command).ask(rule::LINE, question, "")));
    }
    if name != labelled && !name.contains(' ') {
        return Some(Err(Refusal::new(rule::BAD_WINDOW, text::OUTSIDE)));
    }
    let last = name.rsplit_once(" and ").or(name.rsplit_once(", ")).map(|(_, last)| last);
    Some(shine(game, &name)?.map_err(|reason| match last.and_then(|last| shine(game, last)) {
        // The shell will play the windows in turn.
        Some(Ok(_)) if command.verb.is_some() => Refusal::not_understood(rule::BAD_WINDOW),
        _ => Refusal::new(rule::BAD_WINDOW, reason),
    }))
}

/// "Left row 5" is "left 5", and "column C" is "C".
fn without_line(name: &str) -> String {
    let words: Vec<&str> = name.split(' ').collect();
    let is_label = |place: usize| {
        let next = words.get(place + 1).filter(|next| next.len() == 1);
        let is_figure = next.map(|next| next.starts_with(|c: char| c.is_ascii_digit()));
        matches!((words[place], is_figure), ("row", Some(true)) | ("column" | "col", Some(false)))
    };
    let kept = (0..words.len()).filter(|place| !is_label(*place)).map(|place| words[place]);
    kept.collect::<Vec<_>>().join(" ")
}

/// The question to ask, if `place` is a row or a column.
fn which_end(place: &str) -> Option<String> {
    [("Row", Side::Left), ("Column", Side::Top)].into_iter().find_map(|(line, side)| {
        side.windows().find(|window| window.is_at(place)).map(|near| text::which_end(line, near))
    })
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
        if let Some(place) = side.place_in(name) {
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
    let named = |window: &Window| Some(window.cell()) == cell || window.is_at(place);
    side.windows().find(named).ok_or(reason)
}

fn guess(cells: &str, count: usize) -> Result<Action, Refusal> {
    let refusal = |reason: String| Refusal::new(rule::BAD_GUESS, reason);
    let spots = spots(cells).filter(|spots| spots.len() == count);
    let spots = spots.ok_or_else(|| refusal(text::how_to_guess(count)))?;
    distinct_and_inside(spots).map(Action::Guess).map_err(refusal)
}

/// Cells with mirrors, or else cells that the first or the last word says are empty.
fn mark(words: &str) -> Result<Action, Refusal> {
    let beside = |word| words.strip_suffix(word).or(words.strip_prefix(word)).map(str::trim);
    let Some(cells) = EMPTY.into_iter().find_map(beside) else {
        return marks(words, "mark").map(Action::Mark);
    };
    let spots = marks(cells, "mark")?;
    match spots.iter().all(|spot| spot.slant.is_none()) {
        true => Ok(Action::Empty(spots.iter().map(|spot| spot.cell).collect())),
        false => Err(Refusal::new(rule::BAD_MARK, text::EMPTY_WITH_SLANT)),
    }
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
