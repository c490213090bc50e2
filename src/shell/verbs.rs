//! The shell's command table.

use crate::engine::{Command, Verb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Play,
    Games,
    Look,
    Help,
    Rules,
    Hint,
    Walkthrough,
    Undo,
    Redo,
    Again,
    Restart,
    Seed,
    Save,
    Load,
    Resume,
    Saves,
    Scores,
    Record,
    Quit,
    Exit,
}

#[rustfmt::skip]
pub const VERBS: &[Verb<Word>] = &[
    Verb::new(Word::Play, &["play"], "play GAME", "Start a game. Add `--seed S` for a particular deal, or `--seed today` for the day's."),
    Verb::new(Word::Games, &["games"], "games", "List the games."),
    Verb::new(Word::Look, &["look", "l", "look around", "where am i"], "look, l", "Show the game again."),
    Verb::new(Word::Help, &["help", "?"], "help [COMMAND]", "List the commands, or explain one."),
    Verb::new(Word::Rules, &["rules"], "rules [GAME]", "List the rules of a game, or of the `shell`."),
    Verb::new(Word::Hint, &["hint"], "hint", "Get a nudge."),
    Verb::new(Word::Walkthrough, &["walkthrough"], "walkthrough", "Show commands that win from here. A win then counts as helped."),
    Verb::new(Word::Undo, &["undo"], "undo", "Take back a move. A win then counts as helped."),
    Verb::new(Word::Redo, &["redo"], "redo", "Play an undone move again."),
    Verb::new(Word::Again, &["again", "g"], "again, g", "Repeat the last move."),
    Verb::new(Word::Restart, &["restart"], "restart", "Begin the same deal afresh."),
    Verb::new(Word::Seed, &["seed"], "seed", "Show how to deal this game again."),
    Verb::new(Word::Save, &["save"], "save [NAME]", "Save the game. A name with a slash, or ending in .json, is a file."),
    Verb::new(Word::Load, &["load", "restore"], "load [NAME]", "Load a save, by default the newest. A win then counts as helped."),
    Verb::new(Word::Resume, &["resume"], "resume [NAME]", "Go back to an unfinished game."),
    Verb::new(Word::Saves, &["saves"], "saves", "List the saves."),
    Verb::new(Word::Scores, &["scores"], "scores", "Show games played and won, and the best results."),
    Verb::new(Word::Record, &["record"], "record FILE|off", "Start or stop writing a transcript."),
    Verb::new(Word::Quit, &["quit", "q"], "quit, q", "Leave. At a terminal your game is kept for `resume`."),
    Verb::new(Word::Exit, &["exit"], "exit", "Leave, even where a game has its own use for `quit`."),
];

impl Word {
    pub fn takes_argument(self) -> bool {
        use Word::{Help, Load, Play, Record, Resume, Rules, Save};
        matches!(self, Play | Help | Rules | Save | Load | Resume | Record)
    }

    /// Whether the answer may depend on the player's disk, and so has no place in a recording.
    pub fn uses_disk(self) -> bool {
        use Word::{Load, Record, Resume, Save, Saves, Scores};
        matches!(self, Save | Load | Resume | Saves | Scores | Record)
    }

    pub fn name(self) -> &'static str {
        VERBS.iter().find(|verb| verb.meaning == self).map_or("", |verb| verb.names[0])
    }
}

/// The shell's reading of a normalised line.
pub fn split(line: &str) -> Command<'_, Word> {
    Command::split(line, VERBS, |_| true)
}

/// Whether a game may take this command for itself.
pub fn is_claimable(command: Command<'_, Word>) -> bool {
    let is_letter = |word: &str| word.len() == 1 && word != "?";
    matches!(command.verb, None | Some(Word::Quit | Word::Hint | Word::Look))
        || command.line.split(' ').next().is_some_and(is_letter)
}

/// Whether `line` goes to the shell whatever a game says.
pub fn is_reserved(line: &str) -> bool {
    !is_claimable(split(line))
}
