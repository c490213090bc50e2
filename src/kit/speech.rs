//! Who is spoken to, and about what.

use super::noun::Noun;
use super::phrase::{beginnings, words};
use super::scope::{Miss, Scope, is_animate};
use super::{Deed, Stock, after_phrase};
use crate::engine::{Refusal, Rule, breaks};

const NOBODY: &str = "There is nobody here to speak to.";

/// What comes before the topic of a question.
#[rustfmt::skip]
const QUESTIONS: [&str; 10] = [
    "about", "what is", "what are", "what's", "who is", "who are", "who's", "where is", "where are",
    "where's",
];

impl<'a, N: Noun> Scope<'a, N> {
    /// Reads the `rest` of a command such as "ask the troll about the bridge".
    pub(super) fn speech(
        &self,
        verb: Stock,
        rest: &'a str,
        rule: Rule,
    ) -> Result<Deed<N>, Refusal> {
        if self.has_topics
            && verb == Stock::Tell
            && let Some(question) = after_phrase(rest, "me")
        {
            return match self.addressed(question) {
                Some((person, said)) => self.remark(person, &said, rule),
                None => self.speech(Stock::Ask, question, rule),
            };
        }
        let (name, topic) = match after_phrase(rest, "about") {
            Some(topic) => (&rest[..0], Some(topic)),
            None => (rest.split_once(" about ").or(rest.split_once(" for ")))
                .map_or((rest, None), |(name, topic)| (name, Some(topic))),
        };
        let (listeners, said) = match self.listeners(name) {
            Ok((listeners, _)) if listeners.is_empty() => return Err(Refusal::new(rule, NOBODY)),
            Ok(found) => found,
            Err(miss) => return Err(self.refuse_object(verb, name, miss, rule)),
        };
        let implied = if self.has_topics { asked_about(said).unwrap_or(said) } else { "" };
        self.about(Deed::new(verb, listeners), topic.unwrap_or(implied), rule)
    }

    /// Reads what is `said` to a `person` who was called by name.
    pub(super) fn remark(&self, person: N, said: &str, rule: Rule) -> Result<Deed<N>, Refusal> {
        let is_a_noun = || matches!(self.find(said, |_| true), Ok(_) | Err(Miss::Unclear(..)));
        match asked_about(said).or_else(|| is_a_noun().then_some(said)) {
            Some(topic) if self.has_topics => {
                self.about(Deed::new(Stock::Ask, [person]), topic, rule)
            }
            _ => Ok(Deed::new(Stock::Talk, [person])),
        }
    }

    /// Gives `deed` its topic. That is never refused as unknown, since anything can be talked of.
    pub(super) fn about(&self, deed: Deed<N>, topic: &str, rule: Rule) -> Result<Deed<N>, Refusal> {
        match self.find(topic, |_| true) {
            Ok(noun) => Ok(deed.and("about", noun)),
            Err(_) if !self.has_topics => Ok(deed),
            Err(Miss::Missing(_)) => Ok(deed),
            Err(_) if self.runs_on && breaks(topic).next().is_some() => {
                Err(Refusal::not_understood(rule))
            }
            Err(Miss::Unknown(_)) => Ok(Deed { topic: Some(topic.replace('"', "")), ..deed }),
            Err(unclear) => Err(self.refuse(rule, unclear)),
        }
    }

    /// The people that `phrase` begins with, and the rest of it, as in "the troll to move".
    fn listeners(&self, phrase: &'a str) -> Result<(Vec<N>, &'a str), Miss<'a, N>> {
        if words(phrase).is_empty() {
            return match self.listener() {
                Err(Miss::Missing(_)) => Ok((Vec::new(), "")),
                only => Ok((vec![only?], "")),
            };
        }
        self.list(phrase, is_animate).map(|people| (people, "")).or_else(|miss| {
            let mut names = beginnings(phrase).skip(1);
            let named = names.find_map(|name| Some((self.find(name, is_animate).ok()?, name)));
            let (person, name) = named.filter(|(noun, _)| is_animate(*noun)).ok_or(miss)?;
            Ok((vec![person], &phrase[name.len() + 1..]))
        })
    }
}

/// The bell, in "tell me about the bell" and in "where is the bell".
fn asked_about(said: &str) -> Option<&str> {
    let topic = said.split_once(" about ").map(|(_, topic)| topic);
    topic.or_else(|| QUESTIONS.iter().find_map(|question| after_phrase(said, question)))
}
