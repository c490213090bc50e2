//! Works out who is spoken to.

use super::*;

/// These can stand where a name would, and name nobody.
const NOT_NAMES: &str = "more around me us you sir madam someone somebody anyone anybody something \
    anything further them questions question next also first just all a";
/// These can come before a name that is called out.
const GREETINGS: &str = "dear good old evening hello hi excuse pardon tell me now so well sorry";

pub fn names_somebody(game: &Train, words: &[&str]) -> bool {
    let phrase = words.join(" ");
    game.people().any(|person| Noun::Person(person).name().answers_to(&phrase))
}

/// How many of `words`, from the first, are a name.
pub fn name_length(game: &Train, words: &[&str]) -> usize {
    match words.first() {
        Some(&("him" | "her" | "it" | "them")) => 1,
        _ => (1..=words.len()).take_while(|length| names_somebody(game, &words[..*length])).count(),
    }
}

impl Parser<'_> {
    /// Who is spoken to, and the rest of what is `said`.
    pub(super) fn listeners(&self, said: &str) -> Result<(Vec<Person>, String), ParseError> {
        let (names, about) = said.split_once(" about ").unwrap_or((said, ""));
        if let Some(people) = self.group(names) {
            return Ok((people?, about.into()));
        }
        let mut words = &kit::words(said)[..];
        // "Ask for the driver" is put to whoever is here, unless the driver is.
        let is_here = |person| Noun::Person(person).name().answers_to(said);
        let begins_with_name = name_length(self.game, words) > 0
            && (after_phrase(said, "for").is_none() || self.game.people_here().any(is_here));
        if !(begins_with_name && self.command.verb.is_some())
            && let Some((person, question)) = self.called(said)
        {
            return Ok((vec![person], question));
        }
        if !begins_with_name {
            return match self.names_nearby(said) && !names_somebody(self.game, words) {
                true => answer(text::NO_REPLY),
                false if self.is_meant_as_a_name(said, names) => {
                    Err(self.error_for(Miss::Unknown(names)))
                }
                false => self.unnamed_listener(said, words),
            };
        }
        let mut people = Vec::new();
        loop {
            let (name, rest) = words.split_at(name_length(self.game, words));
            // A slice of the line where possible, so that an answer to "which?" finds its place.
            let joined = name.join(" ");
            let name = said.find(&joined).map_or(&*joined, |at| &said[at..at + joined.len()]);
            let noun = match self.find(name, Noun::is_person)? {
                // The driver's log answers to his name, and is nearer than he is.
                Noun::Clue(Clue::Log) if names_somebody(self.game, &[name]) => {
                    Noun::Person(Person::Driver)
                }
                noun => noun,
            };
            match noun {
                Noun::Person(person) if people.contains(&person) => {}
                Noun::Person(person) => people.push(person),
                _ => return answer(text::NO_REPLY),
            }
            match rest {
                ["and", more @ ..] if name_length(self.game, more) > 0 => words = more,
                ["and", ..] => return not_understood(),
                // Commas part topics as "and" does.
                _ if about.contains(", ") => {
                    return Ok((people, about.replace(", ", " and ")));
                }
                _ => return Ok((people, rest.join(" "))),
            }
        }
    }

    /// In "talk to frobnitz" and "ask sistre about the clock", whoever is nearest must not answer.
    fn is_meant_as_a_name(&self, said: &str, opening: &str) -> bool {
        let is_in_place = opening != said || self.command.line.contains(&format!(" to {opening}"));
        let is_strange = |word: &str| {
            !is_among(word, NOT_NAMES) && !word.ends_with("ly") && !super::knows(self.game, word)
        };
        is_among(self.typed_verb().split(' ').next().unwrap_or_default(), "ask talk speak chat")
            && is_in_place
            && matches!(kit::words(opening)[..], [word] if is_strange(word))
    }

    /// A name can end a question with no comma before it: "where were you professor".
    fn unnamed_listener(
        &self,
        said: &str,
        words: &[&str],
    ) -> Result<(Vec<Person>, String), ParseError> {
        let ends_question = |word: &str| {
            word == "you" || topic::is_keyword(word) && !is_among(word, "saw see help")
        };
        let split = (1..words.len()).find(|at| names_somebody(self.game, &words[*at..]));
        if let Some(at) = split.filter(|at| ends_question(words[at - 1]))
            && said.contains(&words[at - 1..=at].join(" "))
            && let Ok(Noun::Person(person)) = self.find(&words[at..].join(" "), Noun::is_person)
        {
            return Ok((vec![person], words[..at].join(" ")));
        }
        Ok((vec![self.listener(&said[..0])?], said.into()))
    }

    /// Who is called by name between commas, perhaps as "my dear major", and the rest.
    pub(super) fn called(&self, said: &str) -> Option<(Person, String)> {
        if !said.contains(',') {
            return None;
        }
        let bare = said.split(',').map(|clause| {
            let words: Vec<&str> = clause.split_whitespace().filter(|word| *word != "my").collect();
            let is_greeting = |at: &usize| words[..*at].iter().all(|it| is_among(it, GREETINGS));
            let name = (0..words.len())
                .take_while(is_greeting)
                .find(|at| names_somebody(self.game, &words[*at..]));
            words[name.unwrap_or(0)..].join(" ")
        });
        let (noun, question) = self.scope().addressed(&bare.collect::<Vec<_>>().join(", "))?;
        Some((noun.person()?, question))
    }

    /// Who is meant when nobody is named. A name would go in at the start of `phrase`.
    pub(super) fn listener(&self, phrase: &str) -> Result<Person, ParseError> {
        match self.scope().listener() {
            Ok(Noun::Person(person)) => Ok(person),
            Err(Miss::Unclear(_, people)) => {
                Err(self.error_for(Miss::Unclear(&phrase[..0], people)))
            }
            _ => refuse(rule::TALK, text::NOBODY_HERE),
        }
    }

    /// The people of "everyone", "both" or "the passengers", if that is what `phrase` is.
    pub(super) fn group(&self, phrase: &str) -> Option<Result<Vec<Person>, ParseError>> {
        let passengers: Vec<Noun> =
            self.game.people_here().map(Noun::Person).filter(|it| it.is_passenger()).collect();
        let nouns = match kit::words(phrase)[..] {
            ["passengers" | "suspects"] | ["all" | "both", "passengers" | "suspects"]
                if !passengers.is_empty() =>
            {
                Ok(passengers)
            }
            // As an answer, it means the two that the question named, which need not be these.
            ["both"] if self.command.verb.is_none() && self.game.people_here().count() > 2 => {
                refuse(rule::WHICH, text::NAME_BOTH)
            }
            ["both"] | ["both", "them"] | ["them", "both"] if passengers.len() == 2 => {
                Ok(passengers)
            }
            ["everyone" | "everybody" | "people" | "both" | "all"]
            | ["all" | "both", "them" | "people"]
            | ["them", "all" | "both"] => self.list("everyone", &Noun::is_person),
            ["everyone" | "everybody", ..] => self.list(phrase, &Noun::is_person),
            ["them"] => Ok(self
                .list(phrase, &|_| true)
                .ok()
                .filter(|nouns| nouns.len() > 1 && nouns.iter().all(|it| it.is_person()))?),
            _ => return None,
        };
        Some(nouns.and_then(|nouns| match nouns.is_empty() {
            true => refuse(rule::TALK, text::NOBODY_HERE),
            false => Ok(nouns.into_iter().filter_map(Noun::person).collect()),
        }))
    }
}
