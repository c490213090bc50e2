//! Erases a game's type, so that the shell can hold any of them.

use std::fmt::Write;

use super::{Command, Game, Reply, Rng, Score, Status, Turn, Verb, after_phrase};

/// What came of a command.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Played {
    /// The state or the RNG changed.
    pub moved: bool,
    pub refused: bool,
    /// It was refused, and the shell is to say why.
    pub not_understood: bool,
    pub quit: bool,
    pub helped: bool,
}

/// A game of any type with its RNG. Lines given to it are already normalised.
pub(crate) trait AnyGame {
    /// Plays `line`. After a move, `spelling` holds its canonical command.
    fn play(&mut self, line: &str, reply: &mut Reply, spelling: &mut String) -> Played;
    /// Whether the game has its own use for `line` now.
    fn claims(&self, line: &str) -> bool;
    /// The verbs on offer now.
    fn verbs(&self) -> Vec<Verb<()>>;
    /// What can follow the verb that `line` begins with, under any of its names, and what does.
    fn arguments<'a>(&self, line: &'a str) -> (Vec<String>, &'a str);
    fn describe(&self, reply: &mut Reply);
    fn prompt(&self, reply: &mut Reply);
    fn explain(&self, reply: &mut Reply);
    fn question(&self) -> Option<String>;
    fn status(&self) -> Status;
    fn score(&self) -> Option<Score>;
    fn chosen_option(&self, name: &str) -> Option<u32>;
    fn actions(&self) -> Vec<String>;
    fn completions(&self) -> Vec<String>;
    fn solve(&self) -> Option<Vec<String>>;
    fn rng(&self) -> &Rng;
    /// The state as indented JSON.
    fn state(&self) -> serde_json::Result<String>;
    fn duplicate(&self) -> Box<dyn AnyGame>;
    fn as_any(&self) -> &dyn std::any::Any;
    fn same_as(&self, other: &dyn AnyGame) -> bool;
}

#[derive(Clone, PartialEq)]
pub(super) struct Adapter<G> {
    pub game: G,
    pub rng: Rng,
}

impl<G: Game> Adapter<G> {
    fn offered(&self) -> impl Iterator<Item = &'static Verb<G::Verb>> {
        G::VERBS.iter().filter(|verb| self.game.offers(verb.meaning))
    }

    fn split<'a>(&self, line: &'a str) -> Command<'a, G::Verb> {
        Command::split(line, G::VERBS, |verb| self.game.offers(verb))
    }

    fn playing(&self) -> Option<&G> {
        (self.game.status() == Status::Playing).then_some(&self.game)
    }
}

impl<G: Game> AnyGame for Adapter<G> {
    fn play(&mut self, line: &str, reply: &mut Reply, spelling: &mut String) -> Played {
        let action = match self.playing().map(|game| game.parse(self.split(line))) {
            Some(Ok(action)) => action,
            Some(Err(refusal)) => {
                reply.fire(refusal.rule);
                let not_understood = refusal.reason.map(|reason| reply.error(reason)).is_none();
                return Played { refused: true, not_understood, ..Played::default() };
            }
            None => return Played { refused: true, not_understood: true, ..Played::default() },
        };
        spelling.clear();
        let _ = write!(spelling, "{action}");

        let before = self.clone();
        let mut turn = Turn::new(reply, &mut self.rng);
        self.game.apply(action, &mut turn);
        let Turn { refused, quit, helped, .. } = turn;
        if refused {
            *self = before;
            return Played { refused, ..Played::default() };
        }
        Played { moved: *self != before, quit, helped, ..Played::default() }
    }

    fn claims(&self, line: &str) -> bool {
        self.playing().is_some_and(|game| {
            let command = self.split(line);
            // A letter may be a move without being a verb, as in hangman.
            command.verb.is_some() || (line.len() == 1 && game.parse(command).is_ok())
        })
    }

    fn verbs(&self) -> Vec<Verb<()>> {
        let verbs = self.offered().filter(|_| self.playing().is_some());
        verbs.map(|verb| verb.erased()).collect()
    }

    fn arguments<'a>(&self, line: &'a str) -> (Vec<String>, &'a str) {
        let typed = self.split(line);
        let names: Vec<_> = (self.offered())
            .filter(|verb| Some(verb.meaning) == typed.verb)
            .flat_map(|verb| verb.names)
            .collect();
        let argument = |completion: &String| {
            let rests = names.iter().filter_map(|name| after_phrase(completion, name));
            rests.min_by_key(|rest| rest.len()).filter(|rest| !rest.is_empty()).map(String::from)
        };
        (self.completions().iter().filter_map(argument).collect(), typed.rest)
    }

    fn describe(&self, reply: &mut Reply) {
        self.game.describe(reply);
    }

    fn prompt(&self, reply: &mut Reply) {
        if let Some(game) = self.playing() {
            game.prompt(reply);
        }
    }

    fn explain(&self, reply: &mut Reply) {
        self.game.explain(reply);
    }

    fn question(&self) -> Option<String> {
        self.playing()?.question()
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn score(&self) -> Option<Score> {
        self.game.score()
    }

    fn chosen_option(&self, name: &str) -> Option<u32> {
        self.game.chosen_option(name)
    }

    fn actions(&self) -> Vec<String> {
        self.playing().map(G::actions).map(spelt).unwrap_or_default()
    }

    fn completions(&self) -> Vec<String> {
        self.playing().map(G::completions).unwrap_or_default()
    }

    fn solve(&self) -> Option<Vec<String>> {
        self.playing()?.solve(self.rng.clone()).map(spelt)
    }

    fn rng(&self) -> &Rng {
        &self.rng
    }

    fn state(&self) -> serde_json::Result<String> {
        serde_json::to_string_pretty(&self.game)
    }

    fn duplicate(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn as_any(&self) -> &dyn std::any::Any {
        self
    }

    fn same_as(&self, other: &dyn AnyGame) -> bool {
        other.as_any().downcast_ref() == Some(self)
    }
}

fn spelt(actions: Vec<impl ToString>) -> Vec<String> {
    actions.iter().map(ToString::to_string).collect()
}
