//! Hangman's prose and its gallows.

use parlour::Reply;

use super::super::{Terms, Thing, rule};
use super::{Hangman, MISSES};

pub const TERMS: Terms = Terms {
    prize: Thing::Laevateinn,
    cost: 20,
    cost_rule: rule::HANGMAN_LOST,
    title: "Hel's word",
    offer: "Hel, queen of the dead, has a sword across her knees and a word on her mind. Find \
        the word, and the weapon is yours.",
    again: "Hel rubs out the gallows and thinks again.",
    instructions: "Try one letter at a time, or `guess WORD` for the whole word. Hel draws a stroke \
        of a hanged man for each miss, and the sixth miss loses. `hint` helps, and `quit` gives \
        the trial up.",
    passed: "The living half of Hel's face smiles. She hands you the sword, hilt first.",
    failed: "Hel lays one finger on your throat, and the cold goes all the way down.",
};

pub const BAD_GUESS: &str = "Guess one letter from a to z, or the whole word with `guess WORD`.";

pub fn show(trial: &Hangman, reply: &mut Reply) {
    let misses: Vec<String> = trial.misses().map(str::to_ascii_uppercase).collect();
    let spelt = |blank: &str, between| {
        let show = |letter: Option<char>| match letter {
            Some(letter) => letter.to_ascii_uppercase().to_string(),
            None => blank.into(),
        };
        trial.pattern().into_iter().map(show).collect::<Vec<_>>().join(between)
    };
    reply.drawing(
        format_args!("{}   {}", gallows(misses.len()), spelt("_", " ")),
        format_args!("The word has {} letters: {}.", trial.word.len(), spelt("blank", ", ")),
    );
    if !misses.is_empty() {
        reply.recap(format_args!("Missed: {}.", misses.join(", ")));
    }
    reply.recap(format_args!("Misses left: {}", MISSES - misses.len()));
}

fn gallows(misses: usize) -> String {
    let mut parts = ['O', '#', '/', '\\', '/', '\\'];
    parts[misses..].fill(' ');
    let [head, body, left_arm, right_arm, left_leg, right_leg] = parts;
    format!(
        " +---+\n |   {head}\n |  {left_arm}{body}{right_arm}\n |  {left_leg} {right_leg}\n-+-----"
    )
}
