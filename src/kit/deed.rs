//! A stock verb with its nouns: ready to be a game's action.

use std::fmt;

use super::noun::Noun;
use super::phrase::PREPOSITIONS;
use super::{Stock, after_phrase, listed};
use crate::engine::Reply;

/// What a command asks for, as [`Scope::deed`](super::Scope::deed) reads it. It displays as a
/// command that spells out each noun by its id, so it can be a [`Game::Action`](crate::Game::Action).
#[derive(Clone, Debug, PartialEq)]
pub struct Deed<N> {
    pub(super) verb: Stock,
    pub(super) nouns: Vec<N>,
    pub(super) second: Option<(&'static str, N)>,
    pub(super) topic: Option<String>,
}

impl<N: Noun> Deed<N> {
    /// `verb` with some nouns, or with none.
    pub fn new(verb: Stock, nouns: impl IntoIterator<Item = N>) -> Self {
        Self { verb, nouns: nouns.into_iter().collect(), second: None, topic: None }
    }

    /// Adds a second noun, after a word such as "with" or "in".
    #[must_use]
    pub fn and(self, preposition: &'static str, second: N) -> Self {
        Self { second: Some((preposition, second)), ..self }
    }

    /// Reads back exactly what a deed displays as, for [`Game::recall`](crate::Game::recall).
    /// No id of the `nouns` may hold "and", or a word that can part two nouns.
    pub fn recall(entry: &str, nouns: &[N]) -> Option<Self> {
        if let Some((deed, quoted)) = entry.split_once(" about \"") {
            let topic = Some(quoted.strip_suffix('"')?.into());
            return Some(Self { topic, ..Self::recall(deed, nouns)? });
        }
        let spelt = Stock::ALL
            .iter()
            .filter_map(|verb| Some((*verb, after_phrase(entry, verb.names()[0])?)));
        let (verb, rest) = spelt.min_by_key(|(_, rest)| rest.len())?;
        let noun = |id: &str| nouns.iter().copied().find(|noun| noun.name().id() == id);
        let padded = format!(" {rest}");
        let split = |&(_, word): &(&str, &'static str)| {
            Some((word, padded.split_once(&format!(" {word} "))?))
        };
        let (first, second) = match PREPOSITIONS.iter().find_map(split) {
            Some((word, (first, id))) => (first.trim(), Some((word, noun(id)?))),
            None => (rest, None),
        };
        let ids = first.split(" and ").filter(|id| !id.is_empty());
        Some(Self { verb, nouns: ids.map(noun).collect::<Option<_>>()?, second, topic: None })
    }

    /// The verb.
    pub fn verb(&self) -> Stock {
        self.verb
    }

    /// The first of the nouns that it is done to.
    pub fn noun(&self) -> Option<N> {
        self.nouns.first().copied()
    }

    /// All the nouns that it is done to.
    pub fn nouns(&self) -> &[N] {
        &self.nouns
    }

    /// The key in "unlock door with key", and the box in "put key in box".
    pub fn second(&self) -> Option<N> {
        self.second.map(|(_, noun)| noun)
    }

    /// The word before the second noun, or an empty string. "Into" is "in", "onto" is "on" and
    /// "using" is "with".
    pub fn preposition(&self) -> &'static str {
        self.second.map_or("", |(preposition, _)| preposition)
    }

    /// The weather, in "ask oda about the weather", if the scope [keeps topics](super::Scope::with_topics)
    /// and no noun answers to it. A topic that is a noun is the [second](Deed::second).
    pub fn topic(&self) -> Option<&str> {
        self.topic.as_deref()
    }

    /// A deed for each of its nouns in turn, or itself if it has none.
    pub fn each(&self) -> Vec<Self> {
        match self.nouns[..] {
            [] => vec![self.clone()],
            _ => self.nouns.iter().map(|it| Self { nouns: vec![*it], ..self.clone() }).collect(),
        }
    }

    /// Makes its nouns what pronouns stand for.
    pub fn mention(&self, reply: &mut Reply) {
        self.nouns.iter().for_each(|noun| reply.mention(*noun));
    }

    /// The stock answer, for when the game has none of its own and nothing happens.
    pub fn answer(&self) -> String {
        let names = match listed(self.nouns.iter().map(|noun| noun.name()), "and") {
            names if names.is_empty() => "that".into(),
            names => names,
        };
        self.verb.answer().replace("{}", &names)
    }
}

impl<N: Noun> fmt::Display for Deed<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb.names()[0])?;
        for (place, noun) in self.nouns.iter().enumerate() {
            write!(f, " {}{}", if place > 0 { "and " } else { "" }, noun.name().id())?;
        }
        if let Some((word, noun)) = self.second {
            write!(f, " {word} {}", noun.name().id())?;
        }
        // The quotes tell the player's words from an id.
        self.topic.as_ref().map_or(Ok(()), |topic| write!(f, " about \"{topic}\""))
    }
}
