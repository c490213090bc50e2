//! A game of any type, as the shell holds it.

use std::any::Any;

use super::board::Board;
use super::{Commands, Context, Conversation, Proof, Reply, Rng, Score, Status, Verb};

/// What came of a command.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effect {
    /// The state or the RNG changed.
    pub moved: bool,
    /// It is only a pencil mark or a note.
    pub pencil: bool,
    pub refused: bool,
    /// It was refused, and the shell is to say why.
    pub not_understood: bool,
    pub quit: bool,
    pub helped: bool,
    /// The move is spelt `hint`, whether or not it counts as help.
    pub hint: bool,
}

/// What a game's parser makes of a line, short of playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reading {
    NotUnderstood,
    Refused,
    /// It would ask which noun is meant.
    Question,
    Action,
}

/// A game of any type with its RNG. Lines given to it are already normalised.
pub(crate) trait AnyGame: Any + Send + Sync {
    /// Plays `line`, whose pronouns go by `conversation`. Gives its spelling for the journal too.
    fn play(
        &mut self,
        line: &str,
        conversation: &mut Conversation,
        context: Context<'_>,
        reply: &mut Reply,
    ) -> (Effect, String);
    /// Plays an entry of a journal.
    fn replay(&mut self, entry: &str, reply: &mut Reply) -> Effect;
    fn state_version(&self) -> u32;
    /// An entry of a journal from that earlier version of the state, as it is spelt now.
    fn migrate_move(&self, version: u32, entry: &str) -> String;
    fn read(&self, line: &str, context: Context<'_>) -> Reading;
    /// The move that `line` would be, as it is spelt. Nothing is played.
    fn spell(&self, line: &str, context: Context<'_>) -> Option<String>;
    fn risk(&self, line: &str) -> Option<&'static str>;
    fn is_pencil(&self, line: &str) -> bool;
    /// Whether `line` would be played, or get a question. It is tried on a copy.
    fn would_accept(&self, line: &str, context: Context<'_>) -> bool;
    /// What follows the verb of `line`, if it begins with one that is on offer.
    fn after_verb<'a>(&self, line: &'a str) -> Option<&'a str>;
    /// Whether `line` begins with a verb of any phase.
    fn has_verb(&self, line: &str) -> bool;
    /// Whether `line` begins with a verb that is on offer, and takes the rest of its line.
    fn takes_rest_of_line(&self, line: &str) -> bool;
    fn knows(&self, word: &str) -> bool;
    fn synonyms(&self) -> Vec<&'static str>;
    /// The verbs on offer now.
    fn verbs(&self) -> Vec<Verb<()>>;
    /// Those of them that plain `help` has room for.
    fn featured_verbs(&self) -> Vec<Verb<()>>;
    fn is_slow_to_deal(&self) -> bool;
    /// What can follow the verb that `line` begins with, under any of its names, and what does.
    fn arguments<'a>(&self, line: &'a str) -> (Vec<String>, &'a str);
    fn describe(&self, reply: &mut Reply);
    fn prompt(&self, reply: &mut Reply);
    fn short_status(&self) -> Option<String>;
    fn boards(&self) -> Vec<Board>;
    fn explain(&self, reply: &mut Reply);
    fn brief(&self, reply: &mut Reply);
    fn proof(&self) -> Option<Proof>;
    fn question(&self) -> Option<String>;
    fn status(&self) -> Status;
    fn score(&self) -> Option<Score>;
    fn marks(&self) -> Option<String>;
    fn chosen_option(&self, name: &str) -> Option<u32>;
    fn actions(&self) -> Commands;
    /// The actions that would not count as help.
    fn unaided_actions(&self) -> Commands;
    fn completions(&self) -> Vec<String>;
    fn solve(&self) -> Option<Vec<String>>;
    fn rng(&self) -> &Rng;
    /// The state as indented JSON.
    fn state(&self) -> serde_json::Result<String>;
    fn duplicate(&self) -> Box<dyn AnyGame>;
    fn same_as(&self, other: &dyn AnyGame) -> bool;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}
