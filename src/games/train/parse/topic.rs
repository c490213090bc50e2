//! Works out what a question is about.

use super::*;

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

pub fn keyword(words: &[&str]) -> Option<Topic> {
    let found = KEYWORDS.iter().find(|(_, keys)| words.iter().any(|word| is_among(word, keys)));
    found.map(|(topic, _)| *topic)
}

pub fn is_keyword(word: &str) -> bool {
    keyword(&[word]).is_some()
}

impl Parser<'_> {
    /// Reads `words` as a question put to `asked`. It `may_list` several things to ask about.
    pub(super) fn topics(
        &self,
        words: &[&str],
        asked: Person,
        may_list: bool,
    ) -> Result<Vec<Topic>, ParseError> {
        let mut topics = Vec::new();
        for part in words.split(|word| may_list && *word == "and").filter(|part| !part.is_empty()) {
            let topic = self.topic(part, asked)?;
            if topic != Topic::Other && !topics.contains(&topic) {
                topics.push(topic);
            }
        }
        if topics.is_empty() {
            topics.push(if words.is_empty() { Topic::Night } else { Topic::Other });
        }
        Ok(topics)
    }

    fn topic(&self, words: &[&str], asked: Person) -> Result<Topic, ParseError> {
        if let Some(topic) = super::liars::topic(self.game, words).or(keyword(words)) {
            return Ok(topic);
        }
        let other = |noun| noun != Noun::Person(asked);
        let whole = |phrase: &str| match phrase {
            // The kit would take these for whoever fits, and not for whoever was meant.
            "him" | "her" => None,
            _ => (self.choose(self.game.people().map(Noun::Person), phrase, other))
                .or_else(|| self.choose(self.game.stock().map(Noun::Item), phrase, other)),
        };
        let named = whole(&words.join(" ")).or_else(|| words.iter().find_map(|word| whole(word)));
        let meant = || matches!(words, ["it"]).then(|| self.find("it", other).ok()).flatten();
        Ok(match named.transpose()?.or_else(meant) {
            Some(Noun::Person(person)) => Topic::Person(person),
            Some(Noun::Item(item)) => Topic::Item(item),
            Some(Noun::Sapphire) => Topic::Sapphire,
            Some(Noun::Clue(clue)) => self.game.topic_of(clue),
            _ => Topic::Other,
        })
    }
}
