//! What somebody can be asked about.

use std::fmt;

use super::item::Item;
use super::noun::{Noun, choose, is_among};
use super::parse::Snag;
use super::person::Person;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// Their own account, which is also what they give when simply talked to.
    Night,
    Train,
    Sapphire,
    Habits,
    Evidence,
    Passengers,
    Person(Person),
    Item(Item),
    Other,
}

/// One of these words anywhere in a question decides its topic.
const KEYWORDS: [(Topic, &str); 6] = [
    (
        Topic::Night,
        "alibi alibis night tonight evening whereabouts movements where when time times happened \
         viaduct tunnel lake midnight help hello doing saw see 11.10 11.30 11.50",
    ),
    (Topic::Train, "train log stop stopping brake junction wireless mail lights fire frontier"),
    (
        Topic::Sapphire,
        "sapphire jewel jewels gem stone bishop theft crime robbery thief case steal stole",
    ),
    (
        Topic::Habits,
        "habits himself herself yourself self tea coffee drink drinks smoke smokes smoking tobacco \
         cigar cigars cigarette cigarettes sweets peppermint peppermints liquorice hand hands \
         left-handed right-handed tastes",
    ),
    (
        Topic::Evidence,
        "evidence clue clues clock token feather card rose note telegram magpie joker florist aunt",
    ),
    (Topic::Passengers, "passengers passenger suspects others everyone everybody orders book"),
];

impl Topic {
    /// Reads `words` as a question put to `asked`.
    pub fn read(words: &[&str], asked: Person) -> Result<Self, Snag> {
        let keyword =
            KEYWORDS.iter().find(|(_, keys)| words.iter().any(|word| is_among(word, keys)));
        let people: Vec<Noun> = Person::all().map(Noun::Person).collect();
        let items = Item::ALL.map(Noun::Item);
        let whole = |words: &[&str]| {
            let other = |noun| noun != Noun::Person(asked);
            choose(&people, words, other).or_else(|| choose(&items, words, other))
        };
        let named = || whole(words).or_else(|| words.iter().find_map(|word| whole(&[word])));
        Ok(match keyword {
            Some((topic, _)) => *topic,
            None if words.is_empty() => Self::Night,
            None => match named().transpose()? {
                Some(Noun::Person(person)) => Self::Person(person),
                Some(Noun::Item(item)) => Self::Item(item),
                _ => Self::Other,
            },
        })
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Night => "tonight",
            Self::Train => "train",
            Self::Sapphire => "sapphire",
            Self::Habits => "habits",
            Self::Evidence => "evidence",
            Self::Passengers => "passengers",
            Self::Person(person) => person.manner().name,
            Self::Item(item) => item.label().name,
            Self::Other => "weather",
        })
    }
}
