//! What was just said: the things that pronouns stand for, and a question that waits.
//!
//! None of it is part of a game's state, so looking at a thing is no step of undo. A journal needs
//! none of it either, since it spells every move out.

use super::is_among;

#[derive(Clone, Debug, Default)]
pub(crate) struct Conversation {
    pub referents: Referents,
    pub waiting: Option<Gap>,
}

#[rustfmt::skip]
const ORDINALS: [&str; 9] = [
    "first 1st former", "second 2nd", "third 3rd", "fourth 4th", "fifth 5th", "sixth 6th",
    "seventh 7th", "eighth 8th", "ninth 9th",
];

/// The ids of the nouns that pronouns stand for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Referents {
    pub it: Option<&'static str>,
    pub him: Option<&'static str>,
    pub her: Option<&'static str>,
    pub them: Vec<&'static str>,
    /// Who is spoken to when nobody is named.
    pub you: Option<&'static str>,
    /// Everything mentioned in the turn under way.
    pub all: Vec<&'static str>,
}

pub(super) static NO_REFERENTS: Referents =
    Referents { it: None, him: None, her: None, them: Vec::new(), you: None, all: Vec::new() };

impl Referents {
    pub fn update(&mut self, newer: Self) {
        self.it = newer.it.or(self.it);
        self.him = newer.him.or(self.him);
        self.her = newer.her.or(self.her);
        self.you = newer.you.or(self.you);
        if !newer.them.is_empty() {
            self.them = newer.them;
        }
    }
}

/// A command with a noun missing or unclear.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gap {
    pub before: String,
    /// The words that were not enough, if there were any.
    pub vague: String,
    pub after: String,
    /// The ids of the nouns that the question listed, in its order.
    pub choices: Vec<&'static str>,
}

impl Gap {
    /// The command that `answer` makes of it by pointing into the list, as "the first one" does.
    pub fn picked(&self, answer: &str) -> Option<String> {
        let word = answer.strip_suffix(" one").unwrap_or(answer);
        let place = match word {
            "last" | "latter" => self.choices.len().checked_sub(1),
            _ => ORDINALS.iter().position(|names| is_among(word, names)),
        };
        let [_, command] = self.filled(self.choices.get(place?)?);
        Some(command)
    }

    /// The commands that `answer` could make of it. `brass` narrows "key" down, but `lamp` takes
    /// its place.
    pub fn filled(&self, answer: &str) -> [String; 2] {
        let answer = answer.strip_suffix(" one").unwrap_or(answer);
        [self.vague.as_str(), ""].map(|vague| {
            let parts = [self.before.as_str(), answer, vague, &self.after].map(str::trim);
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        })
    }
}
