//! From a command to an action: talking.

use super::*;

impl Parser<'_> {
    /// "Where were you?" and "Major, a word".
    pub(super) fn is_said_to_somebody(&self) -> bool {
        let line = self.command.line;
        let is_idle =
            matches!(self.verb, None | Some(Word::Stock(Stock::Think))) || self.has_rare_verb();
        is_idle
            && (kit::words(line).contains(&"you")
                || self.command.verb.is_none() && self.called(line).is_some())
    }

    /// Whether the commas and `and`s of the line are all within one thing said.
    pub(super) fn is_one_speech(&self) -> bool {
        if !self.runs_on || !(self.verb == Some(Word::Act(Act::Talk)) || self.is_said_to_somebody())
        {
            return false;
        }
        let (game, line) = (self.game, self.command.line);
        let clauses: Vec<&str> = line.split(", ").flat_map(|part| part.split(" and ")).collect();
        let is_talk = |place: usize| {
            let Command { verb, rest, line, .. } = Command::of(game, clauses[place]);
            let first = line.split(' ').next().unwrap_or_default();
            verb.map(|verb| {
                matches!(
                    verb,
                    Word::Stock(Stock::Think | Stock::Answer | Stock::Apologise | Stock::Thank)
                ) || is_among(first, "who what where hello hi")
                    || line.starts_with("tell me")
                    || (first == "i" && !rest.is_empty())
                    || (place > 0 && rest.is_empty() && topic::is_keyword(line))
                    || (place == 0 && matches!(verb, Word::Act(Act::Talk) | Word::Wait))
                    || (place == 1 && names_somebody(self.game, &kit::words(clauses[0])))
            })
        };
        let verbs: Vec<bool> = (0..clauses.len()).filter_map(is_talk).collect();
        // With no verb of the game's after the first clause, it is one of the shell's that runs on.
        (1..clauses.len()).any(|place| is_talk(place).is_some())
            && verbs.iter().all(|is_talk| *is_talk)
            && !Command::of(game, &clauses.join(" ")).runs_on()
    }

    pub(super) fn talk(&self, said: &str) -> Parsed {
        if self.follows_an_order() || self.is_withheld(said) {
            return not_understood();
        }
        let (people, question) = self.listeners(said)?;
        self.contradiction(&people, said).map_or(Ok(()), Err)?;
        let question: Vec<&str> =
            kit::words(&question).into_iter().filter(|word| *word != "about").collect();
        let mut actions = Vec::new();
        for person in people {
            let topics = self.topics(&question, person, said.contains("about "))?;
            actions.extend(topics.into_iter().map(|topic| self.ask(person, topic, &question)));
        }
        Ok(each(actions))
    }

    /// "Steward, take the wire and go back" is said to him throughout, and moves no porter.
    pub(super) fn gives_orders(&self) -> bool {
        let is_order = |(name, order): (&str, &str)| {
            let Command { verb, rest, .. } = Command::of(self.game, order);
            let is_deed = matches!(
                verb,
                Some(
                    Word::Act(Act::Take | Act::Drop | Act::Use | Act::Go)
                        | Word::Only(_)
                        | Word::Way(_)
                )
            );
            is_deed && rest.contains(" and ") && names_somebody(self.game, &kit::words(name))
        };
        self.runs_on
            && self.command.verb.is_none()
            && self.command.line.split_once(", ").is_some_and(is_order)
    }

    /// "Forward, where were you?" is two commands.
    fn follows_an_order(&self) -> bool {
        let opening = self.command.line.split_once(',').filter(|_| self.command.verb.is_none());
        let verb = opening.and_then(|(opening, _)| Command::of(self.game, opening).verb);
        matches!(verb, Some(Word::Act(_) | Word::Way(_))) && verb != Some(Word::Act(Act::Talk))
    }

    /// Whether a hedge is about the asking, as in "don't ask him". One inside the question, as in
    /// "don't you smoke?" or "ask if he was not in bed", is only part of it.
    fn is_withheld(&self, said: &str) -> bool {
        let words = kit::words(said);
        let is_verb =
            |word| Command::of(self.game, word).verb.is_some() && !topic::is_keyword(word);
        let is_denied = match words[..] {
            ["before" | "after" | "unless" | "until", "you" | "i", verb, ..] => is_verb(verb),
            [_, "you", ..] => false,
            ["no", ..] => !said.starts_with("no,"),
            ["don't" | "dont" | "not" | "never" | "nobody" | "maybe", ..] | ["do", "not", ..] => {
                true
            }
            _ => false,
        };
        let is_qualified = |at: usize| match words[at..] {
            ["or" | "nor" | "not" | "unless", ..] if at == name_length(self.game, &words) => true,
            ["or" | "nor" | "unless" | "after" | "before", next, ..] => {
                is_verb(next) || names_somebody(self.game, &[next])
            }
            ["not"] | ["not", "yet" | "now"] | ["about", "not", ..] | ["not", "about", ..] => true,
            ["anything" | "everything", "but" | "except", ..] => true,
            _ => false,
        };
        let is_order = self.command.verb == Some(Word::Act(Act::Talk))
            && !words.iter().any(|word| is_among(word, "you if whether"));
        // The ways are no words of a name, so they are not among `words`.
        let waits_for_a_step =
            (said.split(' ').zip(said.split(' ').skip(1))).any(|(word, next)| {
                is_among(word, "or nor unless after before") && way_named(next).is_some()
            });
        is_denied || (is_order && (waits_for_a_step || (0..words.len()).any(is_qualified)))
    }

    fn ask(&self, person: Person, topic: Topic, question: &[&str]) -> Action {
        let has = |wanted| question.iter().any(|word| is_among(word, wanted));
        match (person, topic) {
            // "Here is your cocoa" and "please stop the train" are said with the thing held out.
            (Person::Countess, Topic::Item(Item::Cocoa))
                if self.game.at_hand(Item::Cocoa) && !has("not no don't") =>
            {
                Action::Give(Item::Cocoa, person)
            }
            (Person::Driver, _)
                if has("stop brake")
                    && self.game.at_hand(Item::Letter)
                    && !has("not never don't") =>
            {
                Action::Give(Item::Letter, person)
            }
            (Person::Passenger(_), Topic::Passengers) => Action::Ask(person, Topic::Others),
            _ => Action::Ask(person, topic),
        }
    }
}
