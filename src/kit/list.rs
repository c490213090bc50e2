//! Several nouns at once: lists, `all`, `everyone`, `them` and `except`.

use super::noun::Noun;
use super::phrase::words;
use super::scope::{Miss, Scope, is_animate};

/// Longer ones first, where one begins another.
#[rustfmt::skip]
const EXCEPT: [&str; 9] = [
    " except ", " but not ", " but ", " apart from ", " other than ", " besides ", " excluding ",
    " save ", " not ",
];

impl<'a, N: Noun> Scope<'a, N> {
    /// The nouns of "lamp, wire and key", or of "all but the key", each once. `all` and `everyone`
    /// stand for whatever here `suits` the verb, so the list may be empty.
    ///
    /// # Errors
    /// At the first part that means no noun, or several.
    pub fn list(&self, phrase: &'a str, suits: impl Fn(N) -> bool) -> Result<Vec<N>, Miss<'a, N>> {
        self.list_except(phrase, "", suits)
    }

    /// As [`Scope::list`], with more exceptions that came `later` in the line.
    pub(super) fn list_except(
        &self,
        phrase: &'a str,
        later: &'a str,
        suits: impl Fn(N) -> bool,
    ) -> Result<Vec<N>, Miss<'a, N>> {
        let (wanted, unwanted) = split_exceptions(phrase);
        // The comma in "big, red lamp" makes no list.
        let is_adjective = |word| {
            self.only_describes(word) && matches!(self.find(word, &suits), Err(Miss::Unknown(_)))
        };
        let wanted = match wanted.split_once(", ") {
            Some((word, name)) if !name.contains(" and ") && is_adjective(word) => name,
            _ => wanted,
        };
        let mut nouns = Vec::new();
        for part in parts(wanted) {
            for noun in self.several(part, &suits).map_err(|miss| within(phrase, miss))? {
                if !nouns.contains(&noun) {
                    nouns.push(noun);
                }
            }
        }
        for part in [unwanted, later].into_iter().filter(|list| !list.is_empty()).flat_map(parts) {
            // "All but the key" spares every key, and asks nothing.
            match self.several(part, &suits) {
                Ok(spared) | Err(Miss::Unclear(_, spared)) => {
                    nouns.retain(|noun| !spared.contains(noun));
                }
                Err(miss) => return Err(within(phrase, miss)),
            }
        }
        Ok(nouns)
    }

    fn several(&self, part: &'a str, suits: &impl Fn(N) -> bool) -> Result<Vec<N>, Miss<'a, N>> {
        let here = || self.within(0).filter(|noun| suits(*noun));
        let words = words(part);
        Ok(match words[..] {
            _ if self.runs_on && crate::engine::breaks(part).next().is_some() => {
                return Err(Miss::Unknown(part));
            }
            ["everyone" | "everybody" | "people"]
            | ["all" | "both" | "every", "people" | "person"] => {
                here().filter(|noun| is_animate(*noun)).collect()
            }
            ["both"] | ["both", "them"] | ["them", "both"] if here().count() > 2 => {
                return Err(Miss::Unclear(part, here().collect()));
            }
            ["all" | "everything" | "both" | "anything"]
            | ["all" | "both", "them" | "it" | "things" | "items"]
            | ["them" | "it", "all" | "both"] => here().collect(),
            ["all" | "both" | "every" | "each", ref kind @ ..] if !kind.is_empty() => {
                let has = |noun: N, word: &str| {
                    noun.name().has(word) || noun.name().has(word.trim_end_matches('s'))
                };
                let nouns: Vec<N> =
                    here().filter(|noun| kind.iter().all(|word| has(*noun, word))).collect();
                Some(nouns).filter(|nouns| !nouns.is_empty()).ok_or(Miss::Unknown(part))?
            }
            ["them"] if self.them.len() > 1 => (self.them.iter())
                .map(|id| self.with_id(id).ok_or(Miss::Unknown(id)))
                .collect::<Result<_, _>>()?,
            _ => vec![self.find(part, suits)?],
        })
    }
}

/// What comes before and after a word such as "except".
pub(super) fn split_exceptions(phrase: &str) -> (&str, &str) {
    let except = EXCEPT.iter().find(|except| phrase.contains(**except));
    except.and_then(|except| phrase.split_once(except)).unwrap_or((phrase, ""))
}

fn parts(list: &str) -> impl Iterator<Item = &str> {
    list.split(" and ").flat_map(|part| part.trim_end_matches(',').split(',')).map(str::trim)
}

/// In "lamp and down", the second part is not a missing noun but a strange one.
fn within<'a, N>(phrase: &str, miss: Miss<'a, N>) -> Miss<'a, N> {
    match miss {
        Miss::Missing(part) if part != phrase => Miss::Unknown(part),
        _ => miss,
    }
}
