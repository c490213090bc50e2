//! What to suggest to a bot, or on Tab. Only the beams and the marks have a say.

use super::action::Action;
use super::optics::{Beam, by_window};
use super::solver::{Advice, Candidates};
use super::window::{GRID, WINDOW_COUNT, Window};
use super::{MOST_MIRRORS, MirrorBox, Phase};

const MOST_ON_OFFER: usize = 64;

pub fn actions(game: &MirrorBox) -> Vec<Action> {
    if game.phase == Phase::Counting {
        return (1..=MOST_MIRRORS).map(Action::Count).collect();
    }
    let beams = game.beams();
    let windows = game.corner().map_or(Window::ALL.to_vec(), Window::of);
    let lit = by_window(&beams);
    let dark = windows.into_iter().filter(|window| lit[window.index()].is_none());
    let mut actions = Vec::with_capacity(MOST_ON_OFFER);
    actions.extend(dark.map(Action::Shine));
    actions.extend(last_guess(game, &beams).into_iter().chain(marked_guess(game)));
    actions.extend(pencilling(game));
    actions.push(Action::Hint);
    actions
}

pub fn completions(game: &MirrorBox) -> Vec<String> {
    if game.phase == Phase::Counting {
        return actions(game).iter().map(Action::to_string).collect();
    }
    let answers = game.corner().into_iter().flat_map(Window::of).map(|it| it.side().name().into());
    let windows = (Window::ALL.into_iter())
        .flat_map(|it| [it.name(), format!("shine {}", it.name()), format!("shine {}", it.cell())]);
    let marks = GRID.cells().map(|cell| format!("mark {cell}"));
    let unmarks = GRID.cells().filter(|it| game.is_pencilled(*it)).map(|it| format!("unmark {it}"));
    let guess = marked_guess(game).map(|guess| guess.to_string());
    let all = answers.chain(windows).chain(marks).chain(unmarks).chain(guess);
    let mut all: Vec<String> = all.map(|command: String| command.to_lowercase()).collect();
    all.sort();
    all.dedup();
    all
}

/// The marks as a guess, once there is one for each mirror.
fn marked_guess(game: &MirrorBox) -> Option<Action> {
    (game.marks.len() == game.mirrors.len()).then(|| Action::Guess(game.marks.clone()))
}

/// There are thousands of guesses, too many to list, so a bot spells one out in marks.
fn pencilling(game: &MirrorBox) -> impl Iterator<Item = Action> {
    let has_room = game.marks.len() < game.mirrors.len();
    GRID.cells().filter_map(move |cell| match game.is_pencilled(cell) {
        true => Some(Action::Unmark(vec![cell.into()])),
        false => has_room.then(|| Action::Mark(vec![cell.into()])),
    })
}

/// The guess that fits, once every window has been tried. Any sooner, it would be a free hint.
fn last_guess(game: &MirrorBox, beams: &[Beam]) -> Option<Action> {
    let all_tried = 2 * beams.len() == WINDOW_COUNT;
    match all_tried.then(|| Candidates::new(game.mirrors.len(), beams).advice())? {
        Advice::Guess(spots) if spots != game.marks => Some(Action::Guess(spots)),
        _ => None,
    }
}
