//! Works out what a few words refer to.

use super::case::Clue;
use super::item::Item;
use super::layout::Known;
use super::parse::Snag;
use super::person::Person;
use super::place::Place;
use super::prop::{BELONGINGS, EVERYWHERE, Prop};
use super::{Train, rule};
use crate::engine::{listed, nearest};

/// Words that add nothing to the name of a thing.
const FILLERS: &str = "my your some of to at on in into onto with through under for from this that \
    up down over off please his their again here now back";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Noun {
    Item(Item),
    Person(Person),
    Place(Place),
    Prop(&'static Prop),
    Clue(Clue),
    Sapphire,
    Satchel,
    Notebook,
    Map,
}

impl Noun {
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Item(item) => (item.label().name, item.label().words),
            Self::Person(person) => (person.manner().name, person.manner().words),
            Self::Place(place) => place.names(),
            Self::Prop(prop) => (prop.name, prop.words),
            Self::Clue(clue) => clue.names(),
            Self::Sapphire => ("sapphire", "blue bishop jewel gem stone aunt"),
            Self::Satchel => ("satchel", "bag inventory"),
            Self::Notebook => ("notebook", "notes clues clue evidence"),
            Self::Map => ("map", ""),
        }
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }

    fn words(self) -> impl Iterator<Item = &'static str> {
        let (name, others) = self.names();
        let kind =
            if matches!(self, Self::Person(_)) { "people person everyone everybody" } else { "" };
        [name, others, kind].into_iter().flat_map(str::split_whitespace)
    }

    pub fn answers_to(self, words: &[&str]) -> bool {
        words.iter().all(|word| self.words().any(|own| bare(own) == *word))
    }

    /// As prose has it: "the lamp", "Miss Lark".
    pub fn title(self) -> String {
        match self {
            Self::Person(person) => person.to_string(),
            _ => format!("the {}", self.name()),
        }
    }
}

/// The words of `phrase` that count.
pub fn words(phrase: &str) -> Vec<&str> {
    let counts = |word: &&str| !word.is_empty() && !is_among(word, FILLERS);
    phrase.split(' ').map(bare).filter(counts).collect()
}

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn bare(word: &str) -> &str {
    word.trim_matches(['.', ',', '"', ':']).trim_end_matches("'s")
}

/// What is within sight and reach, less what is everywhere.
pub fn nearby(game: &Train) -> Vec<Noun> {
    let items = Item::ALL.into_iter().filter(|item| game.at_hand(*item)).map(Noun::Item);
    let props = game.layout.space(game.place).into_iter().flat_map(|space| space.props());
    let legible =
        |clue: &Clue| game.notebook.has(*clue) || (*clue, game.place) == (Clue::Log, Place::Cab);
    let clues = Clue::ALL.into_iter().filter(legible).map(Noun::Clue);
    let owned = BELONGINGS.iter().filter(|(owner, _)| owner.place(&game.layout) == game.place);
    items
        .chain(game.people_here().map(Noun::Person))
        .chain(props.chain(owned.map(|(_, prop)| prop)).map(Noun::Prop))
        .chain(clues)
        .collect()
}

/// Every noun that can be named now, the likeliest kind first.
fn circles(game: &Train) -> [Vec<Noun>; 3] {
    let own = [Noun::Place(game.place), Noun::Sapphire, Noun::Satchel, Noun::Notebook, Noun::Map];
    let always = EVERYWHERE.iter().map(Noun::Prop).chain(own).collect();
    let far = (Person::all().map(Noun::Person))
        .chain(Item::ALL.map(Noun::Item))
        .chain(Place::ALL.map(Noun::Place));
    [nearby(game), always, far.collect()]
}

/// The noun that `phrase` means. Between equals, one that `suits` the verb wins.
pub fn find(game: &Train, phrase: &str, suits: impl Fn(Noun) -> bool) -> Result<Noun, Snag> {
    let company = (game.company.map(Noun::Person)).filter(|noun| nearby(game).contains(noun));
    let words = match (words(phrase).as_slice(), &game.it) {
        (["it" | "them"], Some(name)) => words(name),
        ([] | ["it" | "them"], _) => return Err(Snag::Missing),
        ([pronoun @ ("him" | "her")], _) => {
            let sex = [if *pronoun == "him" { "man" } else { "woman" }];
            match company.filter(|noun| noun.answers_to(&sex)) {
                Some(person) => return Ok(person),
                None => sex.into(),
            }
        }
        (["her", rest @ ..] | rest, _) => rest.to_vec(),
    };
    let circles = circles(game);
    let name = words.join(" ");
    if let Some(named) = circles[..2].iter().flatten().find(|noun| noun.name() == name) {
        return Ok(*named);
    }
    // "The big red lamp" is the lamp, whatever its size and colour.
    for words in [&words[..], &words[words.len().saturating_sub(1)..]] {
        if let Some(found) = circles.iter().find_map(|circle| choose(circle, words, &suits)) {
            return found;
        }
    }
    if let Some(place) = scenery_at(game, &words, Known::Visited) {
        return Err(Snag::refused(rule::INVALID, format!("That is {}.", place.within())));
    }
    let known = circles[..2].iter().flatten().flat_map(|noun| noun.name().split(' '));
    Err(Snag::refused(
        rule::INVALID,
        match words.last().and_then(|word| nearest(word, known)) {
            Some(better) => format!("You see no \"{name}\" here. Did you mean `{better}`?"),
            None => format!("You see no \"{name}\" here. `look` shows what there is."),
        },
    ))
}

/// A place that is `at_least` so well known, and whose scenery answers to `words`.
pub fn scenery_at(game: &Train, words: &[&str], at_least: Known) -> Option<Place> {
    let holds = |place: &Place| {
        let mut props = game.layout.space(*place).into_iter().flat_map(|space| space.props());
        game.layout.known(*place) >= at_least
            && props.any(|prop| Noun::Prop(prop).answers_to(words))
    };
    game.layout.seen().find(holds)
}

/// The one of `nouns` that answers to `words`, or a question if several do.
pub fn choose(
    nouns: &[Noun],
    words: &[&str],
    suits: impl Fn(Noun) -> bool,
) -> Option<Result<Noun, Snag>> {
    let mut matches: Vec<Noun> =
        nouns.iter().copied().filter(|noun| noun.answers_to(words)).collect();
    if matches.iter().any(|noun| suits(*noun)) {
        matches.retain(|noun| suits(*noun));
    }
    match matches[..] {
        [] => None,
        [noun] => Some(Ok(noun)),
        _ => Some(Err(which(&matches))),
    }
}

pub fn which(nouns: &[Noun]) -> Snag {
    let titles = nouns.iter().map(|noun| noun.title());
    Snag::Unclear(format!("Which do you mean: {}?", listed(titles, "or")))
}
