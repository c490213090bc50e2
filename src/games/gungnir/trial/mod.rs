//! The four trials, and what the quest asks of each.

pub mod hangman;
pub mod mines;
pub mod number;
pub mod puzzle;

use parlour::board::Board;
use parlour::{Command, Reply, Rule, Turn, WordList};
use serde::{Deserialize, Serialize};

use super::action::{Action, Parsed, Word};
use super::rule;
use super::thing::Thing;
use super::world::World;
use hangman::Hangman;
use mines::Mines;
use number::Number;
use puzzle::Puzzle;

/// A mini game. Its own methods play the moves that it parses, each giving an [`Outcome`].
pub trait Trial {
    fn terms(&self) -> &'static Terms;

    /// Reads a move, or gives `None` for a command that is not meant as one.
    fn parse(&self, command: Command<'_, Word>) -> Option<Parsed>;

    /// Reads a move as a journal spells it, if it can be played now.
    fn recall(&self, verb: &str, rest: &str) -> Option<Action>;

    fn show(&self, reply: &mut Reply);

    fn board(&self) -> Board;

    /// Advises from what [`Trial::show`] shows, and nothing else.
    fn hint(&self, reply: &mut Reply);

    /// A move that passes the trial or brings that nearer. It may peek.
    fn winning_move(&self) -> Action;
}

/// What is at stake in a trial, and what is said around it.
pub struct Terms {
    pub prize: Thing,
    /// The health that failing takes.
    pub cost: u8,
    pub cost_rule: Rule,
    pub title: &'static str,
    pub offer: &'static str,
    /// The offer to one who has failed before.
    pub again: &'static str,
    pub instructions: &'static str,
    pub passed: &'static str,
    pub failed: &'static str,
}

/// What came of one step in a trial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The trial goes on, and the step does not count as a move.
    Free,
    Going,
    Passed,
    Failed,
}

/// The trials are dealt at the start, so a seed sets the same ones in whatever order they are
/// met, and par is known from the outset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trials {
    pub puzzle: Puzzle,
    pub number: Number,
    pub hangman: Hangman,
    pub mines: Mines,
}

impl Trials {
    /// Seeds depend on the order of the draws here.
    pub fn deal(own_words: Option<WordList>, turn: &mut Turn<'_>) -> Self {
        Self {
            puzzle: Puzzle::deal(turn),
            number: Number::deal(turn),
            hangman: Hangman::deal(own_words, "", turn),
            mines: Mines::default(),
        }
    }

    pub fn deal_again(&mut self, world: World, turn: &mut Turn<'_>) {
        match world {
            World::Jotunheim => self.puzzle = Puzzle::deal(turn),
            World::Svartalfheim => self.number = Number::deal(turn),
            World::Helheim => {
                self.hangman =
                    Hangman::deal(self.hangman.own_words.take(), &self.hangman.word, turn);
            }
            _ => self.mines = Mines::default(),
        }
    }

    pub fn of(&self, world: World) -> Option<&dyn Trial> {
        match world {
            World::Jotunheim => Some(&self.puzzle),
            World::Svartalfheim => Some(&self.number),
            World::Helheim => Some(&self.hangman),
            World::Muspelheim => Some(&self.mines),
            _ => None,
        }
    }
}

/// What follows `verb`, or the whole of a command that begins with a figure.
fn figures<'a>(command: Command<'a, Word>, verb: Word) -> Option<&'a str> {
    let is_figure = command.line.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    (is_figure || command.verb == Some(verb)).then_some(command.rest)
}
