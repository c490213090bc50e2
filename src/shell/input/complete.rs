//! Tab completion.

use super::dates::{DAYS, MONTHS};
use super::verbs::{self, Takes, Word};
use super::{Guide, SHELL, line};
use crate::engine::{BreakKind, after_phrase, breaks, folded, normalised};
use crate::keep::as_argument;

impl Guide<'_> {
    /// Where in `typed` the offers of Tab begin, and what they are. `saves` gives the names of the
    /// saves, and is asked only if they are wanted.
    pub fn completions(
        &self,
        typed: &str,
        saves: impl Fn() -> Vec<String>,
    ) -> (usize, Vec<String>) {
        let sentence = typed.rsplit(';').next().unwrap_or(typed).trim_start();
        // A break needs something after it, and a name after `save` may hold one.
        let continued = format!("{sentence}_");
        let holds_name =
            verbs::split(&normalised(sentence)).verb.is_some_and(|verb| verb.takes == Takes::Text);
        let after_last = |kind| {
            let last = breaks(&continued).filter(|found| !holds_name && found.kind >= kind).last();
            let start = typed.len() - last.map_or(sentence.len(), |found| found.after.len() - 1);
            (start, self.complete(&typed[start..], &saves))
        };
        // A comma or `and` may be part of a command, so that is tried first.
        let mut tried =
            [BreakKind::Firm, BreakKind::Loose, BreakKind::Tight].into_iter().map(after_last);
        tried.find(|(_, offers)| !offers.is_empty()).unwrap_or_else(|| after_last(BreakKind::Firm))
    }

    fn complete(&self, typed: &str, saves: impl FnOnce() -> Vec<String>) -> Vec<String> {
        let line = normalised(typed);
        let word_ended = typed.ends_with(' ');

        let command = verbs::split(&line);
        let mut offers = match command.verb {
            Some(verb) if verb.takes == Takes::Text && (word_ended || !command.rest.is_empty()) => {
                self.shell_arguments(verb.word, typed, saves)
            }
            _ => self.commands_beginning(&line, word_ended),
        };
        offers.sort_by_cached_key(|offer| (with_padded_numbers(offer), offer.clone()));
        offers.dedup();
        offers
    }

    /// Every whole command and every name of a verb that the player could know of now.
    pub fn phrases(&self) -> Vec<String> {
        let names = self.verbs().into_iter().flat_map(|verb| verb.names).map(|it| it.to_string());
        self.whole_commands().into_iter().chain(names).collect()
    }

    /// The first name of each listed verb.
    fn verb_names(&self) -> impl Iterator<Item = &'static str> {
        self.listed_verbs().into_iter().filter_map(|verb| verb.names.first().copied())
    }

    fn whole_commands(&self) -> Vec<String> {
        match self.game().filter(|_| self.is_playing()) {
            Some(game) => game.completions(),
            None => self.registry.ids().map(|id| format!("play {id}")).collect(),
        }
    }

    fn commands_beginning(&self, line: &str, word_ended: bool) -> Vec<String> {
        let space = if word_ended { " " } else { "" };
        let begun = format!("{line}{space}");

        let mut commands = self.whole_commands();
        // The game lists its commands under one name of each verb, but `x la` should complete too.
        if let Some((arguments, rest)) = self.game().map(|game| game.arguments(line))
            && (word_ended || !rest.is_empty())
        {
            let verb = line[..line.len() - rest.len()].trim_end();
            commands.extend(arguments.iter().map(|argument| format!("{verb} {argument}")));
        }
        let mut offers: Vec<String> =
            commands.iter().filter(|command| command.starts_with(&begun)).cloned().collect();
        // Until a verb is typed out, it stands for all that can follow it.
        for name in self.verb_names().filter(|name| name.starts_with(&begun)) {
            let before = offers.len();
            offers.retain(|command| after_phrase(command, name).is_none_or(str::is_empty));
            let more_follows = offers.len() < before;
            offers.retain(|command| command != name);
            offers.push(if more_follows { format!("{name} ") } else { name.into() });
        }
        if offers.is_empty() { self.by_any_word(&begun, commands) } else { offers }
    }

    /// The `commands` that `begun` begins with some words left out, as in `talk to dim`. Failing
    /// those, `begun` with its last word made into one of the game's synonyms.
    fn by_any_word(&self, begun: &str, mut commands: Vec<String>) -> Vec<String> {
        let has_verb = self.begins_with_verb(begun);
        commands.retain(|command| {
            let mut words = command.split_inclusive(' ');
            begun.split_inclusive(' ').all(|typed| words.any(|word| word.starts_with(typed)))
                && self.begins_with_verb(command) == has_verb
        });
        // One letter begins too many of them.
        if let Some((before, last)) = begun.rsplit_once(' ').filter(|(_, last)| last.len() > 1)
            && let Some(game) = self.game().filter(|_| commands.is_empty())
        {
            let words = game.synonyms().into_iter().filter(|word| word.starts_with(last));
            commands.extend(words.map(|word| format!("{before} {word}")));
        }
        commands
    }

    fn shell_arguments(
        &self,
        word: Word,
        typed: &str,
        saves: impl FnOnce() -> Vec<String>,
    ) -> Vec<String> {
        let ids = || self.registry.ids().map(String::from);
        let (verb, argument) = typed.split_once(' ').unwrap_or((typed, ""));
        let begun = folded(argument.trim_start().trim_start_matches('"'));
        #[rustfmt::skip]
        let choices: Vec<String> = match word {
            Word::Play if begun.contains(' ') => self.play_options(&begun),
            Word::Daily if let Some((game, _)) = begun.rsplit_once(' ') => self.after_game(game, &DAYS),
            Word::Calendar if let Some((game, _)) = begun.rsplit_once(' ') => self.after_game(game, &MONTHS),
            Word::Play | Word::Daily | Word::Calendar | Word::Scores | Word::Share => ids().collect(),
            Word::Rules => ids().chain([SHELL.into()]).collect(),
            Word::Help => self.verb_names().chain([SHELL]).map(String::from).collect(),
            Word::Saves => vec!["all".into()],
            Word::Board => vec!["on".into(), "off".into()],
            Word::Record => vec!["off".into()],
            Word::Resume => ids().chain(saves()).collect(),
            Word::Save | Word::Load | Word::Delete => saves(),
            Word::Remark | Word::Oops | Word::Transcript | Word::Backup | Word::Merge => Vec::new(),
            // These take nothing.
            Word::Tutorial | Word::Games | Word::Look | Word::Hint | Word::Walkthrough | Word::Undo | Word::Redo
            | Word::Again | Word::Restart | Word::Seed | Word::Quit | Word::Exit | Word::Score
            | Word::About | Word::Version | Word::Verbose => Vec::new(),
        };
        let fitting = choices.into_iter().filter(|choice| folded(choice).starts_with(&begun));
        let quoted =
            |name: String| if word == Word::Play { name } else { as_argument(&name).into() };
        fitting.map(|choice| format!("{verb} {}", quoted(choice))).collect()
    }

    fn after_game(&self, game: &str, words: &[&str]) -> Vec<String> {
        let words = words.iter().filter(|_| self.registry.called(game).is_some());
        words.map(|word| format!("{game} {word}")).collect()
    }

    /// `begun` with each option or value that could stand in place of its last word.
    fn play_options(&self, begun: &str) -> Vec<String> {
        let (before, _) = begun.rsplit_once(' ').unwrap_or_default();
        if before.ends_with("--seed") {
            return vec![format!("{before} today")];
        }
        let listing = line::arguments(before).next().and_then(|id| self.registry.get(id));
        let options = listing.map_or(&[][..], |listing| listing.options);
        let awaited = before.rsplit_once(" --").map(|(_, name)| name);
        if let Some(option) = options.iter().find(|it| Some(it.name) == awaited && !it.is_flag()) {
            return option.choices().iter().map(|choice| format!("{before} {choice}")).collect();
        }
        let names = options.iter().map(|option| option.name);
        names.chain(["seed"]).map(|name| format!("{before} --{name} ")).collect()
    }
}

/// Spelt so that `s2` sorts before `s10`.
fn with_padded_numbers(text: &str) -> Vec<u8> {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padding =
        |run: &[u8]| 20_usize.saturating_sub(run.len()) * usize::from(run[0].is_ascii_digit());
    runs.flat_map(|run| [&vec![b'0'; padding(run)], run].concat()).collect()
}
