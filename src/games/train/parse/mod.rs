//! From words to an action. `recall` reads journals; the rest reads what people type.

mod accusing;
mod gesture;
mod handling;
mod liars;
mod listener;
mod looking;
mod noun;
mod recall;
mod speech;
mod topic;
mod travel;
pub mod verbs;

use std::cell::OnceCell;

use parlour::kit::{self, Miss, Noun as _, Reach, Scope, Stock, after_phrase};
use parlour::{Command, Refusal, Rule};

use super::case::Clue;
use super::prose::liars::text as liars_text;
use super::prose::{aside, text};
use super::rule;
use super::world::noun::{everywhere, nearby};
use super::world::*;
use crate::games::mystery::Suspect;
use listener::{name_length, names_somebody};
pub use noun::knows;
pub use recall::recall;
use travel::way_named;
use verbs::Word;

/// Why some words are not simply an action.
enum ParseError {
    /// They are harmless, and get this answer.
    Aside(String),
    /// They lack a noun, or fit all of these, and get a question.
    Question(Refusal, Vec<Noun>),
    Refused(Refusal),
}

impl ParseError {
    fn refused(rule: Rule, reason: impl Into<String>) -> Self {
        Self::Refused(Refusal::new(rule, reason.into()))
    }

    fn not_understood() -> Self {
        Self::Refused(Refusal::not_understood(rule::INVALID))
    }
}

type Parsed = Result<Action, ParseError>;

fn answer<T>(aside: impl Into<String>) -> Result<T, ParseError> {
    Err(ParseError::Aside(aside.into()))
}

fn refuse<T>(rule: Rule, reason: impl Into<String>) -> Result<T, ParseError> {
    Err(ParseError::refused(rule, reason))
}

fn not_understood<T>() -> Result<T, ParseError> {
    Err(ParseError::not_understood())
}

/// One command, being read.
struct Parser<'a> {
    game: &'a Train,
    command: Command<'a, Word>,
    /// The command's own verb, or else one that waits for a noun.
    verb: Option<Word>,
    /// What follows that verb.
    rest: &'a str,
    runs_on: bool,
    /// Most commands name nothing.
    scope: OnceCell<Scope<'a, Noun>>,
}

pub fn parse(game: &Train, mut command: Command<'_, Word>) -> Result<Action, Refusal> {
    if let Some(noun) = game.asking.and(game.choices.picked(command.line)) {
        (command.verb, command.line, command.rest) = (None, noun.id(), noun.id());
    }
    let Command { verb, rest, line, .. } = command;
    let mut parser =
        Parser { game, command, verb, rest, runs_on: command.runs_on(), scope: OnceCell::new() };
    if parser.is_only_a_name() {
        (parser.verb, parser.rest) = (None, line);
    }
    parser.verb = parser.verb.or(game.asking.map(Word::Act));
    parser.runs_on &= !parser.is_one_speech();
    match (parser.read(), parser.verb) {
        (Ok(action), _) => Ok(action),
        (Err(ParseError::Aside(_) | ParseError::Question(..)), _) if parser.runs_on => {
            Err(Refusal::not_understood(rule::INVALID))
        }
        (Err(ParseError::Aside(answer)), _) => Ok(Action::Aside { line: line.into(), answer }),
        (Err(ParseError::Question(_, choices)), Some(Word::Act(verb)))
            if parser.has_one_noun() && game.preset().keeps_conversation =>
        {
            Ok(Action::Query { line: line.into(), verb, choices })
        }
        (Err(ParseError::Question(refusal, _) | ParseError::Refused(refusal)), _) => Err(refusal),
    }
}

impl Parser<'_> {
    fn read(&self) -> Parsed {
        let (game, line) = (self.game, self.command.line);
        if let Some(parsed) = game.inquiry().and_then(|inquiry| self.among_liars(inquiry)) {
            return parsed;
        }
        if self.gives_orders() {
            return Ok(Action::Aside { line: line.into(), answer: text::NO_ORDERS.into() });
        }
        // These are the shell's, whatever question may be waiting.
        if matches!(line, "look" | "l" | "quit" | "q" | "g") || self.would_lose_words() {
            return not_understood();
        }
        if game.phase == Phase::Running {
            self.without_suspicion()?;
            if self.is_said_to_somebody() {
                return self.talk(line);
            }
        }
        let Some(verb) = self.verb else {
            return match game.phase {
                Phase::Briefing => refuse(rule::START, text::ANSWER_FIRST),
                _ => self.without_verb(),
            };
        };
        if self.is_counted() {
            return refuse(rule::INVALID, text::ONCE);
        }
        Ok(match verb {
            Word::Yes => Action::Begin,
            Word::No => return answer(text::DECLINED),
            Word::Way(way) => return self.go_way(way),
            Word::Act(act) => return self.act(act),
            Word::Special => Action::Special(game.place),
            Word::Only(place) => return self.only(place),
            Word::Inventory if !self.rest.is_empty() => return not_understood(),
            Word::Inventory => Action::Inventory,
            Word::Notebook => Action::Notebook,
            Word::Map => Action::Map,
            Word::Around => Action::Examine(Noun::Place(game.place)),
            Word::Wait => Action::Wait,
            Word::Hint => Action::Hint,
            Word::Goal => Action::Goal,
            Word::Time => return answer(aside::time(game)),
            Word::Compass => return answer(text::FOUR_WAYS),
            Word::Stock(verb) => return self.gesture(verb),
            Word::Sleuthing(_) => return not_understood(),
        })
    }

    fn act(&self, act: Act) -> Parsed {
        let rest = self.rest;
        match act {
            _ if self.command.line == "leave" => answer(text::FOUR_WAYS),
            Act::Go if self.typed_verb() == "return" && rest.contains(" to ") => self.give(rest),
            Act::Go => self.go(rest),
            Act::Climb => self.climb(rest),
            Act::Examine => self.examine(rest),
            Act::Search => self.search(rest),
            Act::Take => self.take(rest),
            Act::Drop => self.drop(rest),
            Act::Use => self.using(rest),
            Act::Give => self.give(rest),
            Act::Talk => self.talk(rest),
            Act::Accuse => self.accuse(rest),
        }
    }

    /// Many verbs here pass over words that they do not know, as in `wait for a bit`. None may pass
    /// over a second command, or a word such as `not`.
    fn would_lose_words(&self) -> bool {
        let rest = self.rest;
        match self.verb {
            // Their lists are read word for word.
            Some(Word::Act(Act::Take | Act::Drop | Act::Examine)) => {
                let ignored = kit::halves(rest).2;
                !ignored.is_empty() && (self.runs_on || self.is_hedged(ignored))
            }
            _ if self.runs_on => true,
            Some(Word::Act(Act::Accuse)) => {
                self.is_hedged(rest.split(" of ").next().unwrap_or(rest))
            }
            Some(Word::Yes) => {
                rest.split(' ').next().is_some_and(|word| word != "if" && self.is_hedged(word))
            }
            Some(Word::Act(Act::Talk)) | None => false,
            Some(Word::Act(_)) => self.is_hedged(rest),
            Some(Word::Way(_) | Word::Special | Word::Only(_) | Word::Wait | Word::Goal) => {
                self.is_hedged(rest) || rest.split(' ').any(verbs::is_plain_verb)
            }
            Some(Word::Hint) => self.typed_verb().starts_with('h') && self.is_hedged(rest),
            Some(_) => false,
        }
    }

    fn is_hedged(&self, words: &str) -> bool {
        // "Run after the major" puts nothing in doubt.
        let may_follow = matches!(self.verb, None | Some(Word::Act(Act::Go)));
        let words = words.strip_prefix("after ").filter(|_| may_follow).unwrap_or(words);
        let mut part = self.command;
        part.rest = words;
        !words.is_empty() && part.hedge().is_some()
    }

    /// Whether a deed is asked for more than once, as in "back two cars".
    fn is_counted(&self) -> bool {
        let is_count = |word: &str| match (self.verb, word) {
            (Some(Word::Wait), "5" | "five") => false,
            (Some(Word::Wait), "hour" | "hours") => true,
            _ => verbs::is_count(word),
        };
        let repeatable = matches!(
            self.verb,
            Some(
                Word::Way(_)
                    | Word::Act(Act::Go | Act::Climb)
                    | Word::Wait
                    | Word::Stock(Stock::Go)
            )
        );
        repeatable && self.rest.split(' ').any(is_count)
    }

    /// A name alone can stand in for the whole of what follows a verb, but not for a part of it.
    fn has_one_noun(&self) -> bool {
        let rest = self.rest;
        kit::halves(rest).2.is_empty()
            && !rest.starts_with("about ")
            && !rest.contains(" and ")
            && !self.is_hedged(rest)
    }

    /// The verb as it was typed, for the few that mean more than their class.
    fn typed_verb(&self) -> &str {
        let line = self.command.line;
        line[..line.len() - self.rest.len()].trim_end()
    }
}

/// One action, or several in turn.
fn each(mut actions: Vec<Action>) -> Action {
    if actions.len() == 1 { actions.remove(0) } else { Action::Each(actions) }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
