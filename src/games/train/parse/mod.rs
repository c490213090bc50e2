//! From words to an action. The kit finds the nouns, and this says what a porter would do with them.
//! `recall` reads journals, and `liars` adds what only the liars' cases have.

mod accusing;
mod handling;
pub mod liars;
mod listener;
mod recall;
mod speech;
mod topic;
mod travel;
pub mod verbs;

use std::fmt::Display;

use parlour::kit::Stock::{
    Ask, Climb, Drop, Examine, Give, Go, Read, Search, Take, Talk, Tell, Think, Use,
};
use parlour::kit::{self, Miss, Noun as _, Reach, Scope, Stock, after_phrase, is_among};
use parlour::{Command, Refusal, Rule};

use super::case::Clue;
use super::prose::{Scene, aside, text};
use super::rule;
use super::world::*;
use crate::games::mystery::Suspect;
pub use recall::recall;
use travel::way_named;
use verbs::{Sleuthing, Word};

/// Verbs that are no part of any name, so that among other words they can only begin a command.
const PLAIN_VERBS: &str = "take get drop give ask talk examine x use accuse brew undo";
const COUNTS: &str =
    "two three four five six seven eight nine ten twenty thirty twice thrice hour hours";

type Parsed<T = Action> = Result<T, Refusal>;

/// One command, being read.
struct Parser<'a> {
    game: &'a Scene,
    command: Command<'a, Word>,
    nearby: Vec<Noun>,
    scope: Scope<'a, Noun>,
    /// To be copied, since making a scope reads the whole line.
    empty: Scope<'a, Noun>,
    runs_on: bool,
}

/// Most commands are a verb alone, and need no nouns to be looked for.
pub fn verb_alone(game: &Scene, command: Command<'_, Word>) -> Option<Action> {
    without_noun(game, command.verb.filter(|_| command.rest.is_empty())?)
}

pub fn parse(game: &Scene, command: Command<'_, Word>) -> Parsed {
    Parser::new(game, command).read()
}

pub fn knows(game: &Scene, word: &str) -> bool {
    let mut nouns = game.nearby().into_iter().chain(game.everywhere()).chain(elsewhere(game));
    nouns.any(|noun| noun.name().answers_to(word)) || topic::keyword(&[word]).is_some()
}

fn without_noun(game: &Scene, verb: Word) -> Option<Action> {
    Some(match verb {
        Word::Yes => Action::Begin,
        Word::No => Action::Aside(text::DECLINED.into()),
        Word::Way(way) => Action::Go(way),
        Word::Special => Action::Special(game.place),
        Word::Inventory | Word::Stock(Stock::Inventory) => Action::Inventory,
        Word::Notebook => Action::Notebook,
        Word::Map => Action::Map,
        Word::Around | Word::Stock(Read) => Action::Examine(Noun::Place(game.place)),
        Word::Wait => Action::Wait,
        Word::Hint => Action::Hint,
        Word::Goal => Action::Goal,
        Word::Time => Action::Aside(aside::time(game)),
        Word::Compass => Action::Aside(text::FOUR_WAYS.into()),
        Word::Stock(Stock::Answer) => Action::Aside(text::NO_QUESTION.into()),
        Word::Sleuthing(Sleuthing::Rounds) => Action::Rounds,
        Word::Sleuthing(Sleuthing::Timetable) => Action::Timetable,
        Word::Sleuthing(Sleuthing::Lesson) => Action::Lesson,
        _ => return None,
    })
}

impl<'a> Parser<'a> {
    fn new(game: &'a Scene, command: Command<'a, Word>) -> Self {
        let (nearby, empty) = (game.nearby(), Scope::new(command));
        let items_in = |spot| game.items.all_in(spot).into_iter().map(Noun::Item);
        let scope = (empty.clone().with_adjectives(is_adjective))
            .with(Reach::Held, items_in(Spot::Satchel))
            .with(Reach::Loose, items_in(Spot::At(game.place)))
            .with(Reach::Here, nearby.iter().copied().filter(|noun| !noun.is_item()))
            .with(Reach::Around, game.everywhere())
            .with(Reach::Far, elsewhere(game));
        Self { game, command, nearby, scope, empty, runs_on: command.runs_on() }
    }

    fn read(&self) -> Parsed {
        self.read_command().map_err(|refusal| refusal.asking_under(rule::WHICH))
    }

    fn read_command(&self) -> Parsed {
        let Command { verb, rest, line, .. } = self.command;
        match verb {
            None if self.game.phase == Phase::Briefing => refuse(rule::START, text::ANSWER_FIRST),
            // The kit reads their lists word for word.
            Some(Word::Stock(verb @ (Take | Drop | Examine))) => self.stock(verb),
            _ if self.gives_orders() => answer(text::NO_ORDERS),
            _ if self.runs_on && !self.is_one_speech() => not_understood(),
            _ if let Some(advice) = self.thinking_aloud() => advice,
            _ if self.is_said_to_somebody() => self.talk(line),
            None => self.without_verb(),
            Some(Word::Stock(Talk | Ask | Tell)) => self.talk(rest),
            Some(verb) if self.would_lose_words(verb) => not_understood(),
            Some(verb) if is_repeated(verb, rest) => refuse(rule::INVALID, text::ONCE),
            Some(Word::Way(way)) => self.go_way(way),
            Some(Word::Accuse) => self.accuse(),
            Some(Word::Only(place)) => self.only(place),
            Some(Word::Inventory | Word::Stock(Stock::Answer)) => not_understood(),
            Some(Word::Stock(verb)) => self.stock(verb),
            Some(verb) => without_noun(self.game, verb).map_or_else(not_understood, Ok),
        }
    }

    /// A place alone is gone to, and a thing alone is examined.
    fn without_verb(&self) -> Parsed {
        let line = self.command.line;
        let is_looking = after_phrase(line, "look").or(after_phrase(line, "l"));
        let mut places = Place::ALL.into_iter().map(Noun::Place);
        match is_looking {
            Some(rest) => self.examine(rest, None),
            _ if self.is_nearby(line) && places.clone().all(|place| place.id() != line) => {
                self.handle(None)
            }
            _ if places.any(|place| place.name().answers_to(line)) => self.go(line),
            _ if line == "y" => answer(text::NO_QUESTION),
            _ => not_understood(),
        }
    }

    /// Many verbs pass over words that they do not know, as in `wait for a bit`. None may pass over
    /// another verb, or a word such as `not`.
    fn would_lose_words(&self, verb: Word) -> bool {
        let rest = self.command.rest;
        match verb {
            Word::Accuse => self.is_hedged(rest.split(" of ").next().unwrap_or(rest)),
            Word::Yes => !rest.starts_with("if ") && self.is_hedged(rest),
            // "Run after the major" puts nothing in doubt.
            Word::Stock(Go) => self.is_hedged(rest.trim_start_matches("after ")),
            Word::Stock(_) => self.is_hedged(rest),
            Word::Hint if self.typed_verb().starts_with("what") => false,
            _ => self.is_hedged(rest) || rest.split(' ').any(|word| is_among(word, PLAIN_VERBS)),
        }
    }

    fn is_hedged(&self, words: &str) -> bool {
        let mut part = self.command;
        part.rest = words;
        part.hedge().is_some()
    }

    /// The verb as it was typed, for the few that mean more than their class.
    fn typed_verb(&self) -> &'a str {
        let Command { line, rest, .. } = self.command;
        line[..line.len() - rest.len()].trim_end()
    }

    /// The noun that `phrase` means. Between equals, one that `suits` the verb wins.
    fn find(&self, phrase: &str, suits: impl Fn(Noun) -> bool) -> Parsed<Noun> {
        self.scope.find(phrase, suits).map_err(|miss| self.refusal(miss))
    }

    fn refusal(&self, miss: Miss<'_, Noun>) -> Refusal {
        match miss {
            Miss::Unknown(name) if self.is_hedged(name) => Refusal::not_understood(rule::INVALID),
            Miss::Unknown(phrase) if let Some(refusal) = self.left_behind(phrase) => refusal,
            _ => self.scope.refuse(rule::INVALID, miss),
        }
    }

    /// Says where some scenery is, if it is in a place that has been visited.
    fn left_behind(&self, phrase: &str) -> Option<Refusal> {
        let place = self.scenery_at(phrase, Known::Visited).filter(|_| !self.is_nearby(phrase))?;
        Some(Refusal::new(rule::INVALID, format_args!("That is {}.", place.within())))
    }

    /// A place that is `at_least` so well known, and whose scenery answers to `phrase`.
    fn scenery_at(&self, phrase: &str, at_least: Known) -> Option<Place> {
        let (layout, fits) = (&self.game.layout, |it| Noun::Prop(it).name().answers_to(phrase));
        let mut known = layout.seen().filter(|place| layout.known(*place) >= at_least);
        known.find(|place| self.game.props(*place).into_iter().any(fits))
    }

    fn is_nearby(&self, phrase: &str) -> bool {
        self.nearby.iter().any(|noun| noun.name().answers_to(phrase))
    }

    /// A scope of just these `nouns`, none of them nearer than another.
    fn among(&self, nouns: impl IntoIterator<Item = Noun>) -> Scope<'a, Noun> {
        self.empty.clone().with(Reach::Far, nouns)
    }
}

fn elsewhere(game: &Scene) -> impl Iterator<Item = Noun> {
    let (people, items) = (game.people().map(Noun::Person), game.stock().map(Noun::Item));
    people.chain(items).chain(Place::ALL.map(Noun::Place))
}

/// "Lamp key" is not the key, nor is the order book just any book.
fn is_adjective(word: &str) -> bool {
    let mut ids = Item::ALL.map(|it| it.names().0).into_iter().chain(Suspect::ALL.map(Suspect::id));
    ids.all(|id| id.rsplit(' ').next() != Some(word))
        && !is_among(word, "and then all everything order night")
        && !is_among(word, PLAIN_VERBS)
}

/// Whether a deed is asked for more than once, as in "back two cars". One wait is five minutes.
fn is_repeated(verb: Word, rest: &str) -> bool {
    let is_count = |word: &str| is_among(word, COUNTS) || word.parse().is_ok_and(|it: u32| it != 1);
    matches!(verb, Word::Way(_) | Word::Stock(Go | Climb) | Word::Wait)
        && rest.split(' ').any(|it| is_count(it) && !(verb == Word::Wait && is_among(it, "5 five")))
}

/// One action, or several in turn.
fn each(mut actions: Vec<Action>) -> Action {
    if actions.len() == 1 { actions.remove(0) } else { Action::Each(actions) }
}

fn answer(aside: impl Into<String>) -> Parsed {
    Ok(Action::Aside(aside.into()))
}

fn refuse<T>(rule: Rule, reason: impl Display) -> Parsed<T> {
    Err(Refusal::new(rule, reason))
}

fn not_understood<T>() -> Parsed<T> {
    Err(Refusal::not_understood(rule::INVALID))
}
