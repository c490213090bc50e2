//! Hangman, the trial of Helheim.

mod board;
mod spelling;
mod text;

use parlour::board::Board;
use parlour::{Command, Refusal, Reply, Turn, WordList};
use serde::{Deserialize, Serialize};

use super::{Action, Outcome, Parsed, Terms, Trial, Word, rule};

/// Seeds depend on these words and their order.
pub const WORDS: &str = include_str!("words.txt");
pub const MISSES: usize = 6;

/// Whether `word` can be guessed with the letters a to z, and shown within 40 columns.
pub fn usable(word: &str) -> bool {
    (3..=15).contains(&word.len()) && is_letters(word)
}

fn is_letters(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_lowercase())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Hangman {
    pub word: String,
    /// The letters guessed, right or wrong.
    pub letters: String,
    pub wrong_words: Vec<String>,
    /// The sample of the player's own list, kept for the next deal.
    pub own_words: Option<WordList>,
}

impl Hangman {
    /// Draws any word but `last`, which a player who failed has been told.
    pub fn deal(own_words: Option<WordList>, last: &str, turn: &mut Turn<'_>) -> Self {
        let (rule, mut words): (_, Vec<&str>) = match &own_words {
            Some(list) => (rule::HANGMAN_OWN_WORDS, list.iter().collect()),
            None => (rule::HANGMAN_DEAL, WORDS.lines().collect()),
        };
        turn.fire(rule);
        words.retain(|word| *word != last);
        let word = if words.is_empty() { last } else { turn.rng().pick(&words) }.to_owned();
        Self { word, letters: String::new(), wrong_words: Vec::new(), own_words }
    }

    pub fn guess_letter(&mut self, letter: char, turn: &mut Turn<'_>) -> Outcome {
        let shown = letter.to_ascii_uppercase();
        if self.letters.contains(letter) {
            return repeat(shown, turn);
        }
        self.letters.push(letter);
        if !self.word.contains(letter) {
            turn.say(format_args!("There is no {shown}."));
            return self.miss(turn);
        }
        turn.fire(rule::HANGMAN_HIT);
        if self.is_spelt_out() {
            return self.solved(turn);
        }
        turn.say(format_args!("Yes, it has {shown}."));
        Outcome::Going
    }

    pub fn guess_word(&mut self, word: String, turn: &mut Turn<'_>) -> Outcome {
        let shown = word.to_ascii_uppercase();
        if word == self.word {
            self.solved(turn)
        } else if self.wrong_words.contains(&word) {
            repeat(shown, turn)
        } else {
            turn.say(format_args!("It is not {shown}."));
            self.wrong_words.push(word);
            self.miss(turn)
        }
    }

    fn solved(&self, turn: &mut Turn<'_>) -> Outcome {
        turn.fire(rule::HANGMAN_SOLVED);
        turn.say(format_args!("The word is {}!", self.word.to_ascii_uppercase()));
        Outcome::Passed
    }

    fn miss(&self, turn: &mut Turn<'_>) -> Outcome {
        turn.fire(rule::HANGMAN_MISS);
        if self.misses().count() < MISSES {
            return Outcome::Going;
        }
        turn.fire(rule::HANGMAN_MISSES);
        self.show(turn);
        turn.say(format_args!("The word was {}.", self.word.to_ascii_uppercase()));
        Outcome::Failed
    }

    fn check(&self, guess: &str) -> Parsed {
        let refuse = |reason| Err(Refusal::new(rule::HANGMAN_BAD_GUESS, reason));
        let length = self.word.len();
        match guess.as_bytes() {
            _ if guess.is_empty() || !is_letters(guess) => refuse(text::BAD_GUESS.into()),
            &[letter] => Ok(Action::Letter(letter.into())),
            letters if letters.len() == length => Ok(Action::Word(guess.into())),
            letters => refuse(format!("The word has {length} letters, not {}.", letters.len())),
        }
    }

    fn could_have_drawn(&self, word: &str) -> bool {
        match &self.own_words {
            Some(list) => list.iter().any(|listed| listed == word),
            None => WORDS.lines().any(|listed| listed == word),
        }
    }

    /// The word as the player sees it, with `None` for each blank.
    fn pattern(&self) -> Vec<Option<char>> {
        self.word.chars().map(|letter| self.letters.contains(letter).then_some(letter)).collect()
    }

    pub fn is_spelt_out(&self) -> bool {
        !self.pattern().contains(&None)
    }

    pub fn untried(&self) -> impl Iterator<Item = char> {
        ('a'..='z').filter(|letter| !self.letters.contains(*letter))
    }

    /// The wrong letters, then the wrong words.
    pub fn misses(&self) -> impl Iterator<Item = &str> {
        let letters = self.letters.matches(|letter| !self.word.contains(letter));
        letters.chain(self.wrong_words.iter().map(String::as_str))
    }
}

fn repeat(guess: impl std::fmt::Display, turn: &mut Turn<'_>) -> Outcome {
    turn.fire(rule::HANGMAN_REPEAT);
    turn.say(format_args!("You have tried {guess} already. Hel lets it pass."));
    Outcome::Free
}

impl Trial for Hangman {
    fn terms(&self) -> &'static Terms {
        &text::TERMS
    }

    fn parse(&self, command: Command<'_, Word>) -> Option<Parsed> {
        let is_word = command.line.len() == self.word.len() && is_letters(command.line);
        let guess = match command.verb {
            Some(Word::GuessLetters) => command.rest,
            _ if command.line.chars().count() == 1 => command.line,
            None if is_word => command.line,
            // `whisper` is an idle verb, but also one of Hel's words.
            Some(Word::Stock(_)) if is_word && self.could_have_drawn(command.line) => command.line,
            _ => return None,
        };
        Some(self.check(guess.trim_matches(['"', '\''])))
    }

    fn recall(&self, verb: &str, rest: &str) -> Option<Action> {
        self.check(rest).ok().filter(|_| verb == "guess")
    }

    fn show(&self, reply: &mut Reply) {
        text::show(self, reply);
    }

    fn board(&self) -> Board {
        board::of(self)
    }

    fn hint(&self, reply: &mut Reply) {
        reply.fire(rule::HANGMAN_HINT);
        if let Some(letter) = spelling::likeliest(&self.pattern(), self.untried()) {
            reply.say(format_args!(
                "Try `{letter}`: it often fills blanks like these, though that is no promise."
            ));
        }
    }

    fn winning_move(&self) -> Action {
        Action::Word(self.word.clone())
    }
}
