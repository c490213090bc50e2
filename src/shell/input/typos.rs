//! Answers a line that made no sense: names the word at fault, and suggests what would work.

use super::Guide;
use super::sentence::last_second_thought;
use super::verbs;
use crate::engine::{bare_words, hedge, is_among, near, replaced};

/// Words that any command may hold after its verb, and that are never the strange one.
const SMALL_WORDS: &str = "to at on in into onto with from for of about under over through up down \
    off out and it him her them me my all please is";

#[rustfmt::skip]
const FRESH_STARTS: [&str; 14] = [
    "start over", "start over again", "start again", "start afresh", "start anew", "start new game",
    "start from beginning", "start from scratch", "begin again", "begin afresh", "new game",
    "try again", "reset", "reset game",
];

const QUOTES: [char; 3] = ['"', '\'', '`'];

impl Guide<'_> {
    /// The answer to a normalised `line` that was not understood.
    pub fn not_understood(&self, line: &str) -> String {
        if last_second_thought(line).is_some() {
            return "That sounds like a change of mind, so nothing was done. Type just what you want to do.".into();
        }
        if self.current.is_some() && FRESH_STARTS.contains(&line) {
            return "`restart` begins this game again, and `play again` deals a new one.".into();
        }
        if let Some(hedge) = hedge(line).filter(|hedge| *hedge != line) {
            return format!(
                "I don't understand \"{hedge}\" here, so nothing was done. Type just what you want to do."
            );
        }
        let phrases = self.phrases();
        let strangers = self.strangers(line, &phrases);
        let culprit = strangers.first().copied().unwrap_or(line);
        let blame = match culprit.starts_with(QUOTES) {
            true => "I don't understand a command in quotes".into(),
            false => format!("I don't understand \"{culprit}\""),
        };
        let mut words = near(culprit, phrases.iter().flat_map(|phrase| phrase.split(' ')));
        words.retain(|word| {
            !strangers.is_empty() && culprit != "the" && self.is_safe_to_suggest(culprit, word)
        });
        // A word of the shell's can only begin a command.
        words.retain(|word| line.starts_with(culprit) || !verbs::is_shell_verb(word));
        let mended: Vec<String> = match strangers[..] {
            [] => self.other_wordings(line, &phrases),
            _ => words.iter().map(|word| replaced(line, culprit, word)).collect(),
        };
        match (mended.iter().find(|line| self.would_accept(line)), &words[..]) {
            (Some(better), _) => format!("{blame}. Did you mean `{better}`?"),
            (None, [word, ..]) if strangers.len() == 1 && is_slip(culprit, word) => {
                format!("{blame} here. The nearest word that I know is \"{word}\".")
            }
            _ => format!("{blame} here. `help` lists what you can type."),
        }
    }

    /// A refused `line` with `word` in place of the one that was at fault.
    pub fn corrected(&self, line: &str, word: &str) -> String {
        let mut suspects = self.strangers(line, &self.phrases());
        if suspects.is_empty() {
            suspects = bare_words(line).collect();
        }
        // Between equals the last is taken, since that is where a noun stands.
        let likeliest =
            suspects.iter().rev().min_by_key(|it| strsim::osa_distance(it, word).min(3));
        likeliest.map_or(line.into(), |suspect| replaced(line, suspect, word))
    }

    /// The words of `line` that the player could not have had from the game or the shell.
    fn strangers<'a>(&self, line: &'a str, phrases: &[String]) -> Vec<&'a str> {
        let is_known = |place: usize, word: &str| {
            phrases.iter().flat_map(|phrase| phrase.split(' ')).any(|known| known == word)
                || self.game().is_some_and(|game| game.knows(word))
                || (place > 0 && is_among(word, SMALL_WORDS))
        };
        let words = bare_words(line).enumerate();
        words.filter(|(place, word)| !is_known(*place, word)).map(|(_, word)| word).collect()
    }

    /// For a line of known words: itself without its marks, and the phrases that hold all its words,
    /// as "give up" does "give".
    fn other_wordings(&self, line: &str, phrases: &[String]) -> Vec<String> {
        let holds_all = |phrase: &&String| {
            line.len() > 2 && bare_words(line).all(|word| is_among(word, phrase))
        };
        let mut wordings: Vec<String> = phrases.iter().filter(holds_all).cloned().collect();
        wordings.sort_by_key(String::len);
        wordings.insert(0, line.trim_matches(QUOTES).into());
        wordings.retain(|wording| wording != line);
        wordings
    }

    /// `exits` and `quiet` may have been meant for the story, and obeying `exit` or `quit` would
    /// end it. `qiut` was not.
    fn is_safe_to_suggest(&self, typed: &str, word: &str) -> bool {
        let letters = |word: &str| {
            let mut letters: Vec<char> = word.chars().collect();
            letters.sort_unstable();
            letters
        };
        let name = verbs::split(word).verb.map(|verb| verb.word.name());
        let is_drastic = matches!(name, Some("exit" | "quit" | "restart" | "delete"));
        !is_drastic || !self.is_playing() || letters(typed) == letters(word)
    }
}

/// Whether `typed` is likelier a slip for `word` than another word altogether.
fn is_slip(typed: &str, word: &str) -> bool {
    typed.len() > 3 && strsim::osa_distance(typed, word) == 1
}
