//! From a command to an action: accusing, and what only sounds like it.

use super::*;

/// The passenger whom one of `words` fits, and no other.
fn passenger_named(game: &Train, words: &[&str]) -> Option<Suspect> {
    let fits = |word: &str, one| Noun::Person(Person::Passenger(one)).name().answers_to(word);
    game.passengers().find(|suspect| {
        words.iter().any(|word| game.passengers().all(|one| fits(word, one) == (one == *suspect)))
    })
}

impl Parser<'_> {
    /// Nearness counts for nothing here: an accusation must never rest on a guess.
    pub(super) fn accuse(&self, rest: &str) -> Parsed {
        if !self.game.can_accuse() {
            return refuse(rule::ACCUSE_EARLY, self.game.narrator().accuse_early(self.game));
        }
        let name = rest.split(" of ").next().unwrap_or(rest);
        // "Accuse the major of lying" is meant as less than the one try.
        if self.game.inquiry().is_some()
            && rest.split(' ').any(|word| is_among(word, "lying lie lied"))
        {
            return refuse(rule::INVALID, liars_text::ONLY_OF_THEFT);
        }
        let suspects: Vec<Noun> =
            self.game.passengers().map(Person::Passenger).map(Noun::Person).collect();
        let accused = match kit::words(name)[..] {
            [] | ["him" | "her" | "it" | "them"] => {
                return Err(self.error_for(Miss::Unclear(name, suspects)));
            }
            _ => self
                .choose(self.game.people().map(Noun::Person), name, |noun| suspects.contains(&noun))
                .transpose()?,
        };
        match accused {
            Some(Noun::Person(Person::Passenger(suspect))) => Ok(Action::Accuse(suspect)),
            _ => refuse(rule::INVALID, text::only_passengers(self.game)),
        }
    }

    /// Refuses "the major did it" and "I think it was Miss Lark": the one try is never spent on
    /// a guess at what was meant.
    pub(super) fn without_suspicion(&self) -> Result<(), ParseError> {
        let line = self.command.line;
        if !matches!(self.verb, None | Some(Word::Inventory))
            || self.rest.is_empty()
            || line.contains(',')
            || self.is_hedged(line)
        {
            return Ok(());
        }
        let words = kit::words(line);
        let blames = words
            .iter()
            .any(|word| is_among(word, "did thief was stole took guilty suspect think"));
        match passenger_named(self.game, &words).filter(|_| blames && !words.contains(&"you")) {
            Some(suspect) if self.game.can_accuse() => {
                refuse(rule::INVALID, text::suspicion(suspect))
            }
            Some(_) => Err(self.wondering().unwrap_or(ParseError::refused(
                rule::INVALID,
                self.game.narrator().accuse_early(self.game),
            ))),
            None => Ok(()),
        }
    }

    /// Points out how to answer "is Agathe left-handed?" or "who smokes cigars?".
    pub(super) fn wondering(&self) -> Option<ParseError> {
        let words = kit::words(self.command.line);
        let asks = words
            .first()
            .is_some_and(|word| is_among(word, "is was does did has had are were do who"));
        let topic = topic::keyword(&words).filter(|_| asks);
        let suspect = passenger_named(self.game, &words);
        match topic {
            Some(Topic::Habits) if self.game.inquiry().is_some() => None,
            Some(topic @ (Topic::Habits | Topic::Night)) => {
                Some(ParseError::Aside(text::how_to_learn(topic, suspect)))
            }
            _ => None,
        }
    }
}
