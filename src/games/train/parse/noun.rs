//! What can be named now, and how much is forgiven in a name.

use super::*;

fn elsewhere(game: &Train) -> impl Iterator<Item = Noun> {
    game.people()
        .map(Noun::Person)
        .chain(game.stock().map(Noun::Item))
        .chain(Place::ALL.map(Noun::Place))
}

pub fn knows(game: &Train, word: &str) -> bool {
    let mut nouns = nearby(game).into_iter().chain(everywhere(game)).chain(elsewhere(game));
    nouns.any(|noun| noun.name().answers_to(word))
        || super::topic::is_keyword(word)
        || super::liars::knows(game, word)
}

impl<'a> Parser<'a> {
    pub(super) fn scope(&self) -> &Scope<'a, Noun> {
        let game = self.game;
        self.scope.get_or_init(|| {
            let scope = Scope::new(self.command)
                .with(Reach::Here, nearby(game))
                .with(Reach::Around, everywhere(game))
                .with(Reach::Far, elsewhere(game));
            match game.preset().keeps_conversation {
                true => scope.recalling(game.it.as_deref(), game.company.map(Noun::Person)),
                false => scope,
            }
        })
    }

    /// The noun that `phrase` means. Between equals, one that `suits` the verb wins.
    pub(super) fn find(
        &self,
        phrase: &str,
        suits: impl Fn(Noun) -> bool,
    ) -> Result<Noun, ParseError> {
        let scope = self.scope();
        scope.find(phrase, &suits).or_else(|miss| {
            match self.headword(&miss).map(|word| scope.find(word, &suits)) {
                None | Some(Err(Miss::Unknown(_))) => Err(self.error_for(miss)),
                Some(Err(miss)) => Err(self.error_for(miss)),
                Some(Ok(noun)) => Ok(self.owner(phrase, noun).unwrap_or(noun)),
            }
        })
    }

    /// The nouns of a list, where `all` is whatever `suits`.
    pub(super) fn list(
        &self,
        phrase: &str,
        suits: &dyn Fn(Noun) -> bool,
    ) -> Result<Vec<Noun>, ParseError> {
        let miss = match self.scope().list(phrase, suits) {
            Ok(nouns) => return Ok(nouns),
            Err(miss) => miss,
        };
        let Miss::Unknown(part) = miss else { return Err(self.error_for(miss)) };
        let is_one_of_several = part != phrase && phrase.contains(part);
        if let Some(word) = self.headword(&miss).filter(|_| is_one_of_several) {
            return self.list(&phrase.replacen(part, word, 1), suits);
        }
        // The comma in "big, red lamp" makes no list.
        if is_one_of_several && (phrase.contains(" and ") || !phrase.starts_with(part)) {
            return Err(self.error_for(miss));
        }
        match self.find(phrase, suits) {
            Ok(noun) => Ok(vec![noun]),
            Err(question @ ParseError::Question(..)) => Err(question),
            Err(_) => Err(self.error_for(miss)),
        }
    }

    /// "The major's hands" are not the porter's, though only the porter's have a description.
    fn owner(&self, phrase: &str, found: Noun) -> Option<Noun> {
        let (owner, _) = phrase.split_once("'s ").filter(|_| found.id() == "myself")?;
        self.scope().find(owner, Noun::is_person).ok().filter(|noun| noun.is_person())
    }

    /// "The big red lamp" is the lamp, whatever its size and colour. But "the lamp, not the key"
    /// and "lamp key" are not the key.
    fn headword<'p>(&self, miss: &Miss<'p, Noun>) -> Option<&'p str> {
        let Miss::Unknown(phrase) = miss else { return None };
        let words = kit::words(phrase);
        let (last, passed_over) = words.split_last().filter(|(_, rest)| !rest.is_empty())?;
        // The order book, when it is elsewhere, is not the driver's.
        if *last == "book" && self.scenery_at(phrase, Known::Visited).is_some() {
            return None;
        }
        let called = |word: &str| {
            elsewhere(self.game).find(|noun| noun.id().rsplit(' ').next() == Some(word))
        };
        let is_rival = |word: &str| match (called(word), self.scope().find(last, |_| true)) {
            (Some(one @ Noun::Item(_)), Ok(other @ Noun::Item(_)))
            | (Some(one @ Noun::Person(_)), Ok(other @ Noun::Person(_))) => one != other,
            _ => false,
        };
        let matters = |word: &&str| {
            matches!(*word, "and" | "then" | "all" | "everything")
                || verbs::is_plain_verb(word)
                || is_rival(word)
        };
        (!self.runs_on && !self.is_hedged(phrase) && !passed_over.iter().any(matters))
            .then_some(last)
    }

    pub(super) fn error_for(&self, miss: Miss<'_, Noun>) -> ParseError {
        let scope = self.scope();
        match miss {
            Miss::Missing(phrase) => self.missing(phrase),
            Miss::Unclear(_, ref nouns) => {
                let nouns = nouns.clone();
                ParseError::Question(scope.refuse(rule::WHICH, miss), nouns)
            }
            Miss::Unknown(phrase) if self.is_hedged(phrase) => ParseError::not_understood(),
            Miss::Unknown(phrase) if let Some(place) = self.scenery_at(phrase, Known::Visited) => {
                ParseError::refused(rule::INVALID, format!("That is {}.", place.within()))
            }
            _ => ParseError::Refused(scope.refuse(rule::INVALID, miss)),
        }
    }

    /// Asks for the noun that should stand in place of `phrase`.
    pub(super) fn missing(&self, phrase: &str) -> ParseError {
        let act = match self.verb {
            Some(Word::Act(act)) => act,
            _ => Act::Use,
        };
        ParseError::Question(self.scope().ask(rule::WHICH, act.question(), phrase), Vec::new())
    }

    /// The one of `nouns` that answers to `phrase`, wherever it is, or a question if several do.
    pub(super) fn choose(
        &self,
        nouns: impl IntoIterator<Item = Noun>,
        phrase: &str,
        suits: impl Fn(Noun) -> bool,
    ) -> Option<Result<Noun, ParseError>> {
        let scope = Scope::new(self.command).with(Reach::Far, nouns).recalling(None, None);
        match scope.find(phrase, suits) {
            Err(Miss::Unknown(_) | Miss::Missing(_)) => None,
            found => Some(found.map_err(|miss| self.error_for(miss))),
        }
    }

    /// A place that is `at_least` so well known, and whose scenery answers to `phrase`.
    pub(super) fn scenery_at(&self, phrase: &str, at_least: Known) -> Option<Place> {
        let layout = &self.game.layout;
        let holds = |place: &Place| {
            let mut props = self.game.props(*place).into_iter();
            layout.known(*place) >= at_least
                && props.any(|prop| Noun::Prop(prop).name().answers_to(phrase))
        };
        layout.seen().find(holds)
    }

    /// Whether something in sight and reach answers to `phrase`.
    pub(super) fn names_nearby(&self, phrase: &str) -> bool {
        nearby(self.game).iter().any(|noun| noun.name().answers_to(phrase))
    }
}
