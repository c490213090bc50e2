//! Who gets a command, the shell or the game, and whether they would take it.

use super::Guide;
use super::verbs::{self, ShellVerb, Takes, Word, Yields};
use crate::engine::{AnyGame, Context, Reading, normalised};

impl Guide<'_> {
    /// The shell's verb in a normalised `line` and what follows it, unless the game gets the line.
    pub fn shell_verb<'a>(&self, line: &'a str) -> Option<(ShellVerb, &'a str)> {
        let command = verbs::split(line);
        let (verb, rest) = (command.verb?, command.rest);
        let has_verb = || self.game().is_some_and(|game| game.after_verb(line).is_some());
        let is_action = || self.reading(line) == Reading::Action;
        let yielded = match verb.word.yields() {
            Yields::Never => false,
            Yields::Leftovers => !self.has_use_for(verb.word, rest) && has_verb() && is_action(),
            Yields::ToVerb => has_verb(),
            Yields::ToPhrase if !rest.is_empty() => self.current.is_some(),
            // A letter may be a move without being a verb, as in hangman.
            Yields::ToPhrase => has_verb() || (line.len() == 1 && is_action()),
            // A game may board a ship, and the switch must still be reached.
            _ if verb.word == Word::Board && matches!(rest, "" | "on" | "off") => {
                rest.is_empty() && is_action()
            }
            Yields::ToAnyUse => has_verb() || is_action(),
        };
        (!yielded).then_some((verb, rest))
    }

    fn has_use_for(&self, word: Word, argument: &str) -> bool {
        let is_game = self.registry.called(argument).is_some();
        match word {
            _ if argument.is_empty() => true,
            Word::Play => {
                is_game
                    || argument == "again"
                    || argument.contains("--")
                    || argument.split(' ').any(|word| super::line::option_name(word).is_some())
            }
            Word::Help => is_game || self.is_topic(argument),
            _ => false,
        }
    }

    /// Whether `typed` is one command that somebody would take. The game may yet refuse to play it.
    pub fn understands(&self, typed: &str) -> bool {
        let line = normalised(typed);
        self.judge(&line, || {
            self.reading(self.answered(&line).as_deref().unwrap_or(&line)) >= Reading::Question
        })
    }

    /// As [`Guide::understands`] for a normalised `line`, but the game tries it out.
    pub fn would_accept(&self, line: &str) -> bool {
        self.judge(line, || self.game().is_some_and(|game| game.would_accept(line, self.context())))
    }

    fn judge(&self, line: &str, ask_the_game: impl FnOnce() -> bool) -> bool {
        match self.shell_verb(line) {
            Some((verb, rest)) if verb.word.yields() == Yields::Leftovers => {
                self.has_use_for(verb.word, rest)
            }
            Some((verb, rest)) => rest.is_empty() || verb.takes == Takes::Text,
            None if self.is_playing() => ask_the_game(),
            None => self.registry.called(line).is_some(),
        }
    }

    /// The command that a normalised `line` completes, if it answers a question about a noun.
    pub fn answered(&self, line: &str) -> Option<String> {
        let gap = self.current?.timeline.conversation.waiting.as_ref()?;
        let (alone, has_verb) = (self.reading(line), self.game()?.after_verb(line).is_some());
        let [narrowed, replaced] = gap.filled(line).map(|line| (self.reading(&line), line));
        let (reading, command) = if narrowed.0 > replaced.0 || narrowed.0 == Reading::Action {
            narrowed
        } else {
            replaced
        };
        // `ring` may be the noun that was asked for, but `inventory` is a command.
        let answers = match has_verb {
            true => reading == Reading::Action && alone < Reading::Action,
            false => reading >= alone.max(Reading::Refused),
        };
        let picked = gap.picked(line).filter(|_| reading.max(alone) < Reading::Action);
        picked.or(answers.then_some(command))
    }

    /// Whether `typed` begins with a verb of the shell's, or of the game's in any phase.
    pub fn begins_with_verb(&self, typed: &str) -> bool {
        let line = normalised(typed);
        verbs::is_shell_verb(&line) || self.game().is_some_and(|game| game.has_verb(&line))
    }

    pub fn reading(&self, line: &str) -> Reading {
        self.game().map_or(Reading::NotUnderstood, |game| game.read(line, self.context()))
    }

    pub fn game(&self) -> Option<&dyn AnyGame> {
        self.current.map(|play| play.game())
    }

    pub fn is_playing(&self) -> bool {
        self.game().is_some_and(|game| game.status() == crate::engine::Status::Playing)
    }

    pub fn context(&self) -> Context<'_> {
        let mut context = Context { is_shell_verb: verbs::is_shell_verb, ..Context::none() };
        if let Some(play) = self.current {
            context.referents = &play.timeline.conversation.referents;
        }
        context
    }
}
