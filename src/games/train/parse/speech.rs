//! From a command to an action: talking.

use super::*;

impl Parser<'_> {
    pub(super) fn talk(&self, said: &str) -> Parsed {
        let (game, name) = (self.game, said.split(" about ").next().unwrap_or(said));
        let is_recalled = is_among(name, "it them") && self.scope.list(name, |_| true).is_ok();
        let is_thing = !self.is_a_name(name) && (is_recalled || self.is_nearby(name));
        if self.is_withheld(said) {
            return not_understood();
        } else if is_thing && self.people(name).is_err() {
            return answer(text::NO_REPLY);
        }
        let (people, question) = self.listeners(said)?;
        let has = |wanted| kit::words(&question).iter().any(|word| is_among(word, wanted));
        let is_bidding = self.command.verb.is_none() || said.ends_with(&format!("to {question}"));
        let is_order = is_bidding && self.verb_of(&question).is_some_and(is_deed);
        let mut actions = Vec::new();
        for person in people.into_iter().filter_map(Noun::person) {
            for topic in self.topics(&question, person, said.contains("about "))? {
                // "Here is your cocoa" and "please stop the train" are said with the thing held out.
                let held_out = match (person, topic) {
                    (Person::Countess, Topic::Item(Item::Cocoa)) => Some(Item::Cocoa),
                    (Person::Driver, _) if has("stop brake") => Some(Item::Letter),
                    (_, Topic::Night | Topic::Habits | Topic::Item(_) | Topic::Line(_)) => None,
                    _ if is_order => return answer(text::NO_ORDERS),
                    _ => None,
                };
                let gift = held_out.filter(|it| game.at_hand(*it) && !has("no not never don't"));
                let gift = gift.map(|item| Action::Give(item, person));
                actions.push(gift.unwrap_or(Action::Ask(person, topic)));
            }
        }
        Ok(each(actions))
    }

    /// "Where were you?" and "Major, a word". But "Forward, where were you?" is two commands.
    pub(super) fn is_said_to_somebody(&self) -> bool {
        let Command { verb, line, .. } = self.command;
        let is_addressed = || verb.is_none() && self.called(line).is_some();
        let opening = line.split_once(',').and_then(|(opening, _)| self.verb_of(opening));
        matches!(verb, None | Some(Word::Stock(Think)))
            && !opening.is_some_and(is_deed)
            && (kit::words(line).contains(&"you") || is_addressed())
    }

    /// Whether the commas and `and`s of the line are all within one thing said.
    pub(super) fn is_one_speech(&self) -> bool {
        use Stock::{Answer, Apologise, Thank};
        let is_talking = |verb| matches!(verb, Word::Stock(Talk | Ask | Tell));
        let clauses: Vec<&str> =
            self.command.line.split(", ").flat_map(|it| it.split(" and ")).collect();
        let is_talk = |place: usize| {
            let Command { verb, rest, line, .. } = self.command.part(clauses[place]);
            let first = line.split(' ').next().unwrap_or_default();
            verb.map(|verb| {
                matches!(verb, Word::Stock(Think | Answer | Apologise | Thank))
                    || is_among(first, "who what where hello hi")
                    || line.starts_with("tell me")
                    || (first == "i" && !rest.is_empty())
                    || (place > 0 && rest.is_empty() && topic::keyword(&[line]).is_some())
                    || (place == 0 && (is_talking(verb) || verb == Word::Wait))
                    || (place == 1 && self.is_a_name(clauses[0]))
            })
        };
        // With no verb of the game's after the first clause, it is one of the shell's that runs on.
        (self.command.verb.is_some_and(is_talking) || self.is_said_to_somebody())
            && (1..clauses.len()).any(|place| is_talk(place).is_some())
            && (0..clauses.len()).all(|place| is_talk(place) != Some(false))
            && !self.command.part(&clauses.join(" ")).runs_on()
    }

    /// "Steward, take the wire and go back" is said to him throughout, and moves no porter.
    pub(super) fn gives_orders(&self) -> bool {
        let is_order = |(name, order): (&str, &str)| {
            order.contains(" and ")
                && self.is_a_name(name)
                && self.verb_of(order).is_some_and(is_deed)
        };
        self.runs_on && self.command.line.split_once(", ").is_some_and(is_order)
    }

    fn verb_of(&self, words: &str) -> Option<Word> {
        self.command.part(words).verb
    }

    /// Whether a hedge is about the asking, as in "don't ask him". One inside the question, as in
    /// "don't you smoke?" or "ask if he was not in bed", is only part of it.
    fn is_withheld(&self, said: &str) -> bool {
        let words: Vec<&str> = said.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let is_verb = |word| self.verb_of(word).is_some() && topic::keyword(&[word]).is_none();
        let is_denied = match words[..] {
            ["before" | "after" | "unless" | "until", "you" | "i", verb, ..] => is_verb(verb),
            [_, "you", ..] => false,
            ["no", ..] => !said.starts_with("no,"),
            ["don't" | "dont" | "not" | "never" | "nobody" | "maybe", ..] | ["do", "not", ..] => {
                true
            }
            _ => false,
        };
        let name_length = std::cell::LazyCell::new(|| self.split_name(said).0.split(' ').count());
        let is_qualified = |at: usize| match words[at..] {
            ["or" | "nor" | "not" | "unless", ..] if at == *name_length => true,
            ["or" | "nor" | "unless" | "after" | "before", next, ..] => {
                is_verb(next) || self.is_a_name(next)
            }
            ["not"] | ["not", "yet" | "now" | "about", ..] | ["about", "not", ..] => true,
            ["anything" | "everything", "but" | "except", ..] => true,
            _ => false,
        };
        let is_order = self.command.verb.is_some_and(|verb| verb != Word::Stock(Think))
            && !words.iter().any(|word| is_among(word, "you if whether"));
        is_denied || (is_order && (0..words.len()).any(is_qualified))
    }
}

/// Whether a porter does it with hands or feet.
fn is_deed(verb: Word) -> bool {
    matches!(verb, Word::Stock(Take | Drop | Use | Go | Climb | Examine | Search | Give))
        || matches!(verb, Word::Only(_) | Word::Way(_))
}
