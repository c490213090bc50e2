//! The word and the alphabet, as a board.

use parlour::board::{Board, Ink, Label, Look, State, Tile};
use parlour::kit::counted;

use super::{Action, Hangman, MISSES};

const ROWS: [&str; 3] = ["abcdefghi", "jklmnopqr", "stuvwxyz "];
const GUIDE: &str = "Find Hel's word by tapping one letter at a time. The sixth miss loses.";

pub fn of(trial: &Hangman) -> Board {
    let word: String = trial.pattern().iter().map(|it| it.unwrap_or('_')).collect();
    let left = format!("{} left", counted(MISSES - trial.misses().count(), "miss"));
    let board = Board::new("Alphabet", Look::Keys).guide(GUIDE).caption(word.to_ascii_uppercase());
    let rows = ROWS.map(|row| row.chars().map(|letter| key(trial, letter)));
    rows.into_iter().fold(board.caption(Label::new(left, Ink::Faint)), Board::row)
}

fn key(trial: &Hangman, letter: char) -> Tile {
    let capital = letter.to_ascii_uppercase();
    let key = |description| Tile::new(capital, description).label(capital);
    match letter {
        ' ' => Tile::blank(),
        _ if !trial.letters.contains(letter) => key("").plays(Action::Letter(letter)),
        _ if trial.word.contains(letter) => key("in the word").state(State::True),
        _ => key("a miss").state(State::False),
    }
}
