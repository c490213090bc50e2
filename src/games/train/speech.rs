//! From a command to an action: asking and accusing.

use super::action::Action;
use super::item::Item;
use super::noun::{self, Noun, choose, find, is_among};
use super::parse::{Parsed, Snag};
use super::person::{Person, Suspect};
use super::topic::Topic;
use super::verbs::Word;
use super::{Train, rule, text};
use crate::engine::after_phrase;

pub fn talk(game: &Train, rest: &str) -> Parsed {
    let words = noun::words(rest);
    let everybody: Vec<Noun> = Person::all().map(Noun::Person).collect();
    let is_name = |length: &usize| everybody.iter().any(|noun| noun.answers_to(&words[..*length]));
    let length = match words.first() {
        Some(&("him" | "her" | "it" | "them")) => 1,
        _ if after_phrase(rest, "for").is_some() => 0,
        _ => (1..=words.len()).take_while(is_name).count(),
    };
    let (name, question) = words.split_at(length);
    if question.first() == Some(&"and") {
        return Err(Snag::refused(rule::TALK, text::ONE_THING));
    }
    let person = match name {
        [] if !words.is_empty()
            && noun::nearby(game).iter().any(|noun| noun.answers_to(&words)) =>
        {
            return Err(Snag::aside(text::NO_REPLY));
        }
        [] => listener(game)?,
        _ => match find(game, &name.join(" "), |noun| matches!(noun, Noun::Person(_)))? {
            Noun::Person(person) => person,
            _ => return Err(Snag::aside(text::NO_REPLY)),
        },
    };
    let question: Vec<&str> = question.iter().copied().filter(|word| *word != "about").collect();
    let has = |wanted| question.iter().any(|word| is_among(word, wanted));
    Ok(match (person, Topic::read(&question, person)?) {
        // "Here is your cocoa" and "please stop the train" are said with the thing held out.
        (Person::Countess, Topic::Item(Item::Cocoa)) if game.at_hand(Item::Cocoa) => {
            Action::Give(Item::Cocoa, person)
        }
        (Person::Driver, _) if has("stop brake") && game.at_hand(Item::Letter) => {
            Action::Give(Item::Letter, person)
        }
        (_, topic) => Action::Ask(person, topic),
    })
}

/// Who is meant when nobody is named: the last one spoken to, or the only one here.
pub fn listener(game: &Train) -> Result<Person, Snag> {
    let here: Vec<Person> = game.people_here().collect();
    match (&here[..], game.company) {
        (_, Some(person)) if here.contains(&person) => Ok(person),
        ([], _) => Err(Snag::refused(rule::TALK, "There is nobody here but you.")),
        ([person], _) => Ok(*person),
        _ => Err(noun::which(&here.into_iter().map(Noun::Person).collect::<Vec<_>>())),
    }
}

/// Nearness counts for nothing here: an accusation must never rest on a guess.
pub fn accuse(game: &Train, rest: &str) -> Parsed {
    if !game.recovered() {
        return Err(Snag::refused(rule::ACCUSE_EARLY, text::ACCUSE_EARLY));
    }
    let name = rest.split(" of ").next().unwrap_or(rest);
    let everybody: Vec<Noun> = Person::all().map(Noun::Person).collect();
    let suspects = Suspect::ALL.map(|suspect| Noun::Person(Person::Passenger(suspect)));
    let accused = match noun::words(name)[..] {
        [] | ["him" | "her" | "it" | "them"] => return Err(noun::which(&suspects)),
        ref words => choose(&everybody, words, |noun| suspects.contains(&noun)).transpose()?,
    };
    match accused {
        Some(Noun::Person(Person::Passenger(suspect))) => Ok(Action::Accuse(suspect)),
        _ => Err(Snag::refused(rule::INVALID, text::only_passengers())),
    }
}

/// The passenger in "the major did it" or "I think it was Miss Lark".
pub fn suspected(verb: Option<Word>, line: &str) -> Option<Suspect> {
    let words = noun::words(line);
    let blames =
        words.iter().any(|word| is_among(word, "did thief was stole took guilty suspect think"));
    let named = |suspect: &Suspect| {
        let only_theirs = |word: &&str| {
            Suspect::ALL.iter().all(|one| {
                Noun::Person(Person::Passenger(*one)).answers_to(&[word]) == (one == suspect)
            })
        };
        words.iter().any(only_theirs)
    };
    let is_statement = matches!(verb, None | Some(Word::Inventory))
        && !words.contains(&"you")
        && !line.contains(',');
    Suspect::ALL.into_iter().find(named).filter(|_| blames && is_statement)
}
