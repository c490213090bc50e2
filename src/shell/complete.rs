//! Tab completion.

use super::help::SHELL;
use super::{Shell, Word, line, verbs};
use crate::engine::{Status, after_phrase, folded, normalised};

impl Shell {
    /// What Tab offers after `typed`: whole commands, or a verb and a space where more must follow.
    /// Each stands for the last command of the line.
    pub fn complete(&self, typed: &str) -> Vec<String> {
        let typed = &typed[Self::last_command_start(typed)..];
        let line = normalised(typed);
        let word_ended = typed.ends_with(' ');

        let command = verbs::split(&line);
        let mut offers = match command.verb {
            Some(word) if word.takes_argument() && (word_ended || !command.rest.is_empty()) => {
                self.shell_arguments(word, typed)
            }
            _ => self.commands_beginning(&line, word_ended),
        };
        offers.sort();
        offers.dedup();
        offers
    }

    /// Where in `typed` an offer of [`Shell::complete`] begins.
    pub(crate) fn last_command_start(typed: &str) -> usize {
        typed.len() - typed.rsplit(';').next().unwrap_or(typed).trim_start().len()
    }

    /// Every whole command and every name of a verb that the player could know of now.
    pub(super) fn phrases(&self) -> Vec<String> {
        let mut phrases = self.whole_commands();
        phrases
            .extend(self.verbs().iter().flat_map(|verb| verb.names).map(|name| name.to_string()));
        phrases
    }

    fn whole_commands(&self) -> Vec<String> {
        match self.current().filter(|play| play.game().status() == Status::Playing) {
            Some(play) => play.game().completions(),
            None => self.registry.ids().map(|id| format!("play {id}")).collect(),
        }
    }

    fn commands_beginning(&self, line: &str, word_ended: bool) -> Vec<String> {
        let space = if word_ended { " " } else { "" };
        let begun = format!("{line}{space}");
        let verbs = self.listed_verbs();
        let mut names: Vec<&str> =
            verbs.iter().filter_map(|verb| verb.names.first()).copied().collect();
        names.retain(|name| name.starts_with(&begun));

        let mut offers = self.whole_commands();
        offers.retain(|command| command.starts_with(&begun));
        // Until a verb is typed out, it stands for all that can follow it.
        for name in names {
            let before = offers.len();
            offers.retain(|command| after_phrase(command, name).is_none_or(str::is_empty));
            let more_follows = offers.len() < before;
            offers.retain(|command| command != name);
            offers.push(if more_follows { format!("{name} ") } else { name.into() });
        }

        // The game lists its commands under one name of each verb, but `x la` should complete too.
        if let Some((arguments, rest)) = self.current().map(|play| play.game().arguments(line))
            && (word_ended || !rest.is_empty())
        {
            let verb = line[..line.len() - rest.len()].trim_end();
            let spelt = arguments.iter().map(|argument| format!("{verb} {argument}"));
            offers.extend(spelt.filter(|command| command.starts_with(&begun)));
        }
        offers
    }

    fn shell_arguments(&self, word: Word, typed: &str) -> Vec<String> {
        let ids = || self.registry.ids().map(String::from);
        let (verb, argument) = typed.split_once(' ').unwrap_or((typed, ""));
        let begun = folded(argument.trim_start().trim_start_matches('"'));
        let choices: Vec<String> = match word {
            Word::Play if begun.contains(' ') => self.play_options(&begun),
            Word::Play => ids().collect(),
            Word::Rules => ids().chain([SHELL.into()]).collect(),
            Word::Help => {
                let verbs = self.listed_verbs();
                let names = verbs.iter().filter_map(|verb| verb.names.first()).chain(&[SHELL]);
                names.map(|name| name.to_string()).collect()
            }
            Word::Record => vec!["off".into()],
            _ => self.host.store.names(),
        };
        let fitting = choices.into_iter().filter(|choice| folded(choice).starts_with(&begun));
        let quoted = |name: String| if name.contains(';') { format!("\"{name}\"") } else { name };
        fitting.map(|choice| format!("{verb} {}", quoted(choice))).collect()
    }

    /// `begun` with each option that could stand in place of its last word.
    fn play_options(&self, begun: &str) -> Vec<String> {
        let (before, _) = begun.rsplit_once(' ').unwrap_or_default();
        if before.ends_with("--seed") {
            return vec![format!("{before} today")];
        }
        let listing = line::arguments(before).next().and_then(|id| self.registry.get(id));
        let names = listing.iter().flat_map(|listing| listing.options).map(|option| option.name);
        names.chain(["seed"]).map(|name| format!("{before} --{name} ")).collect()
    }
}
