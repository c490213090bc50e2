//! Works out who is spoken to.

use super::*;

/// These can stand where a name would, and name nobody.
const NOT_NAMES: &str = "more around me us you sir madam someone somebody anyone anybody something \
    anything further them questions question next also first just all a";
/// These can come before a name that is called out.
const GREETINGS: &str = "my dear good old evening hello hi excuse pardon tell me now so well sorry";

type People<'a> = Result<Vec<Noun>, Miss<'a, Noun>>;

impl<'a> Parser<'a> {
    /// A scope with nothing in it but people, so that the driver's log is never taken for him.
    fn folk(&self) -> Scope<'a, Noun> {
        let here = self.nearby.iter().copied().filter(|noun| noun.is_person());
        self.among(self.game.people().map(Noun::Person)).with(Reach::Here, here)
    }

    pub(super) fn is_a_name(&self, phrase: &str) -> bool {
        self.game.people().any(|person| Noun::Person(person).name().answers_to(phrase))
    }

    /// The people of a name, a list of names, "everyone" or "the passengers".
    pub(super) fn people<'p>(&'p self, phrase: &'p str) -> People<'p> {
        let passengers = self.nearby.iter().copied().filter(|noun| noun.is_passenger());
        match (&kit::words(phrase)[..], passengers.clone().count()) {
            (["passengers" | "suspects"] | ["all" | "both", "passengers" | "suspects"], 1..)
            | (["both"] | ["both", "them"] | ["them", "both"], 2) => Ok(passengers.collect()),
            _ => self.folk().list(phrase, |_| true),
        }
    }

    /// The longest beginning of `said` that names people, which may be empty, the rest, and who they are.
    pub(super) fn split_name<'p>(&'p self, said: &'p str) -> (&'p str, &'p str, People<'p>) {
        let names = said.split(" about ").next().unwrap_or(said);
        let mut readings = kit::beginnings(names).map(|name| (name.len(), self.people(name)));
        let longest = readings.find(|(_, people)| matches!(people, Ok(_) | Err(Miss::Unclear(..))));
        let (end, people) = longest.unwrap_or((0, Ok(Vec::new())));
        (&said[..end], said[end..].trim_start(), people)
    }

    /// Who is spoken to, and the rest of what is `said`.
    pub(super) fn listeners(&self, said: &str) -> Parsed<(Vec<Noun>, String)> {
        let (name, rest, people) = self.split_name(said);
        let may_call = name.is_empty() || self.command.verb.is_none();
        if may_call && let Some((person, question)) = self.called(said) {
            return Ok((vec![person], question));
        }
        // "Ask for the driver" is put to whoever is here, unless the driver is.
        let is_named = |person| Noun::Person(person).name().answers_to(name);
        if !name.is_empty() && (!name.starts_with("for ") || self.game.people_here().any(is_named))
        {
            return match people.map_err(|miss| self.refusal(miss))? {
                _ if after_phrase(rest, "and").is_some() => not_understood(),
                people if people.is_empty() => refuse(rule::TALK, text::NOBODY_HERE),
                people => Ok((people, rest.into())),
            };
        }
        // In "talk to frobnitz" and "ask sistre about the clock", whoever is nearest must not answer.
        let opening = said.split(" about ").next().unwrap_or(said);
        let is_in_place = opening != said || self.command.line.contains(&format!(" to {opening}"));
        let is_asking =
            ["ask", "talk", "speak", "chat"].iter().any(|it| self.typed_verb().starts_with(it));
        let is_strange = |word: &str| {
            !is_among(word, NOT_NAMES) && !word.ends_with("ly") && !knows(self.game, word)
        };
        let stranger = |word| Suspect::ALL.into_iter().find(|it| it.name().answers_to(word));
        match kit::words(opening)[..] {
            [word, ..] if let Some(who) = stranger(word).filter(|_| !self.is_a_name(word)) => {
                return refuse(rule::TALK, text::not_aboard(self.game, who));
            }
            [word] if is_asking && is_in_place && is_strange(word) => {
                return Err(self.refusal(Miss::Unknown(opening)));
            }
            _ => {}
        }
        // A name can end a question with no comma before it: "where were you professor".
        let ends_question = |word| {
            word == "you" || (topic::keyword(&[word]).is_some() && !is_among(word, "saw see help"))
        };
        let mut splits = said.match_indices(' ').map(|(at, _)| (&said[..at], &said[at + 1..]));
        let named = splits.find_map(|(question, name)| {
            question.rsplit(' ').next().filter(|it| ends_question(*it) && self.is_a_name(name))?;
            let is_bare = kit::words(name).len() == name.split(' ').count();
            Some((self.people(name).ok().filter(|_| is_bare)?, question.into()))
        });
        named.map_or_else(|| Ok((vec![self.listener()?], said.into())), Ok)
    }

    /// Who is called by name between commas, perhaps as "my dear major", and the rest.
    pub(super) fn called(&self, said: &str) -> Option<(Noun, String)> {
        let bare = said.split(',').map(|clause| {
            let words = clause.split_whitespace().skip_while(|word| is_among(word, GREETINGS));
            let name = words.collect::<Vec<_>>().join(" ");
            if self.is_a_name(&name) { name } else { clause.into() }
        });
        self.folk().addressed(&bare.collect::<Vec<_>>().join(","))
    }

    /// Who is meant when nobody is named.
    pub(super) fn listener(&self) -> Parsed<Noun> {
        self.scope.listener().map_err(|miss| match miss {
            Miss::Unclear(..) => self.refusal(miss),
            _ => Refusal::new(rule::TALK, text::NOBODY_HERE),
        })
    }
}
