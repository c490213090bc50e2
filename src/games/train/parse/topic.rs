//! Works out what a question is about.

use super::*;
use crate::games::mystery::{Hour, Line};

/// One of these words anywhere in a question decides its topic. The first row wins.
#[rustfmt::skip]
const KEYWORDS: [(Topic, &str); 9] = [
    (Topic::Night, "alibi alibis night tonight evening whereabouts movements where when time times happened \
        viaduct tunnel lake midnight help hello doing saw see story secret"),
    (Topic::Clue(Clue::Clock), "clock"),
    (Topic::Clue(Clue::Log), "log"),
    (Topic::Clue(Clue::Telegram), "telegram aunt message riddle"),
    (Topic::Train, "train stop stopping brake junction wireless mail lights fire frontier"),
    (Topic::Sapphire, "sapphire jewel jewels gem stone bishop theft crime robbery thief case steal stole"),
    (Topic::Habits, "habits himself herself yourself self tea coffee drink drinks smoke smokes smoking tobacco \
        cigar cigars cigarette cigarettes sweets peppermint peppermints liquorice hand hands left-handed \
        right-handed tastes"),
    (Topic::Evidence, "evidence clue clues token feather card rose note magpie joker florist"),
    (Topic::Passengers, "passengers passenger suspects others everyone everybody orders book"),
];

pub fn keyword(words: &[&str]) -> Option<Topic> {
    let line = words.iter().find_map(|word| Line::parse(word)).map(Topic::Line);
    let hour = words.iter().find_map(|word| Hour::parse(word)).map(|_| Topic::Night);
    let found = KEYWORDS.iter().find(|(_, keys)| words.iter().any(|word| is_among(word, keys)));
    line.or(hour).or(found.map(|(topic, _)| *topic))
}

/// What somebody is asked about by being shown `noun`, or by hearing it named.
pub fn of(noun: Noun) -> Option<Topic> {
    Some(match noun {
        Noun::Person(person) => Topic::Person(person),
        Noun::Item(item) => Topic::Item(item),
        Noun::Sapphire => Topic::Sapphire,
        Noun::Clue(clue) => Topic::Clue(clue),
        Noun::Notebook => Topic::Evidence,
        _ => return None,
    })
}

impl Parser<'_> {
    /// Reads a `question` that is put to `asked`. It `may_list` several things to ask about.
    pub(super) fn topics(
        &self,
        question: &str,
        asked: Person,
        may_list: bool,
    ) -> Parsed<Vec<Topic>> {
        let question = question.replace(", ", " and ");
        let mut words = kit::words(&question);
        words.retain(|word| *word != "about");
        let mut topics = Vec::new();
        for part in words.split(|word| may_list && *word == "and") {
            topics.extend(self.topic(part, asked)?.filter(|topic| !topics.contains(topic)));
        }
        if topics.is_empty() {
            topics.push(if words.is_empty() { Topic::Night } else { Topic::Other });
        }
        Ok(topics)
    }

    fn topic(&self, words: &[&str], asked: Person) -> Parsed<Option<Topic>> {
        let other = |noun| noun != Noun::Person(asked);
        match (keyword(words), words) {
            (Some(topic), _) => return Ok(Some(topic)),
            (None, ["it"]) => return Ok(self.find("it", other).ok().and_then(of)),
            _ => {}
        }
        let people = self.among(self.game.people().map(Noun::Person));
        let (items, whole) = (self.among(self.game.stock().map(Noun::Item)), words.join(" "));
        // The kit would take `him` for whoever fits, and not for whoever was meant.
        let names = [&*whole]
            .into_iter()
            .chain(words.iter().copied())
            .filter(|it| !is_among(it, "him her it them"));
        let mut found = names.flat_map(|name| [people.find(name, other), items.find(name, other)]);
        match found.find(|it| matches!(it, Ok(_) | Err(Miss::Unclear(..)))) {
            Some(noun) => noun.map(of).map_err(|miss| self.refusal(miss)),
            None => Ok(None),
        }
    }
}
