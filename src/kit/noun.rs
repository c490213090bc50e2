//! What things and people are called.

use std::fmt;

use super::phrase::{each_word, stem};
use crate::engine::{Reply, likely_words};

/// Anything that a player can name, usually an enum.
pub trait Noun: Copy + PartialEq {
    /// What it is called.
    fn name(self) -> Name;
}

/// What a noun is called. It displays as prose has it: "the lamp", "Miss Lark".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name {
    id: &'static str,
    synonyms: &'static str,
    title: Option<&'static str>,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Thing,
    Things,
    Place,
    Creature,
    Crowd,
    Man,
    Woman,
}

impl Name {
    /// A thing that answers to the words of `id` and of `synonyms`, in any mixture. Both are in
    /// lower case, with spaces between words.
    ///
    /// Journals keep the id, so a released one must never change. To rename a thing, give it a
    /// [title](Name::titled) and more synonyms.
    pub const fn new(id: &'static str, synonyms: &'static str) -> Self {
        Self { id, synonyms, title: None, kind: Kind::Thing }
    }

    /// Prose calls it `title`, and not "the" and its id.
    pub const fn titled(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// It is `them`, as tongs are.
    pub const fn plural(self) -> Self {
        Self { kind: Kind::Things, ..self }
    }

    /// It is a place or a direction, so its name alone goes there.
    pub const fn place(self) -> Self {
        Self { kind: Kind::Place, ..self }
    }

    /// It is `it`, and can be spoken to.
    pub const fn creature(self) -> Self {
        Self { kind: Kind::Creature, ..self }
    }

    /// They are `them`, and can be spoken to.
    pub const fn crowd(self) -> Self {
        Self { kind: Kind::Crowd, ..self }
    }

    /// He is `him`, and can be spoken to.
    pub const fn man(self) -> Self {
        Self { kind: Kind::Man, ..self }
    }

    /// She is `her`, and can be spoken to.
    pub const fn woman(self) -> Self {
        Self { kind: Kind::Woman, ..self }
    }

    /// What commands and journals call it.
    pub const fn id(self) -> &'static str {
        self.id
    }

    /// Whether `phrase` has [words](super::words) that count, and all of them are its own.
    pub fn answers_to(self, phrase: &str) -> bool {
        let mut words = each_word(phrase).peekable();
        words.peek().is_some() && words.all(|word| self.has(word))
    }

    pub(super) fn has_all(self, words: &[&str]) -> bool {
        !words.is_empty() && words.iter().all(|word| self.has(word))
    }

    pub(super) fn has(self, word: &str) -> bool {
        let among = |words| likely_words(word, words).any(|own| stem(own) == word);
        among(self.id) || among(self.synonyms) || (word == "person" && self.is_animate())
    }

    /// Every word that it answers to.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.id.split(' ').chain(self.synonyms.split_whitespace()).map(stem)
    }

    pub(super) fn is_animate(self) -> bool {
        !matches!(self.kind, Kind::Thing | Kind::Things | Kind::Place)
    }

    pub(super) fn is_plural(self) -> bool {
        matches!(self.kind, Kind::Things | Kind::Crowd)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.title {
            Some(title) => f.write_str(title),
            None => write!(f, "the {}", self.id),
        }
    }
}

impl Reply {
    /// Makes `noun` what `it`, `him` or `her` stands for. Several in one turn are `them`.
    ///
    /// The shell remembers that outside the game's state, so it makes no step of undo, and a save
    /// does not keep it.
    pub fn mention(&mut self, noun: impl Noun) {
        let (name, mentioned) = (noun.name(), &mut self.mentioned);
        let pronoun = match name.kind {
            Kind::Man => &mut mentioned.him,
            Kind::Woman => &mut mentioned.her,
            _ => &mut mentioned.it,
        };
        *pronoun = Some(name.id);
        if name.is_animate() {
            mentioned.you = Some(name.id);
        }
        if !mentioned.all.contains(&name.id) {
            mentioned.all.push(name.id);
        }
        if name.is_plural() || mentioned.all.len() > 1 {
            mentioned.them.clone_from(&mentioned.all);
        }
    }
}
