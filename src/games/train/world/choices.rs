//! What the classic's own "which?" listed, so that "the first one" can answer it.

use super::Noun;

const ORDINALS: [&str; 9] = [
    "first 1st former",
    "second 2nd",
    "third 3rd",
    "fourth 4th",
    "fifth 5th",
    "sixth 6th",
    "seventh 7th",
    "eighth 8th",
    "ninth 9th",
];

/// Released saves do not hold this. So, as with a [`Trail`](parlour::kit::Trail), any two are equal,
/// and `undo` and `load` bring it back by replaying the question.
#[derive(Clone, Debug, Default)]
pub struct Choices(pub Vec<Noun>);

impl Choices {
    /// The noun that `answer` points to by its place in the list.
    pub fn picked(&self, answer: &str) -> Option<Noun> {
        let place = match answer.strip_suffix(" one").unwrap_or(answer) {
            "last" | "latter" => self.0.len().checked_sub(1),
            word => ORDINALS.iter().position(|names| names.split(' ').any(|name| name == word)),
        };
        self.0.get(place?).copied()
    }
}

impl PartialEq for Choices {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
