//! The shell's command table.

use crate::engine::{Command, Lexicon, Verb};
use Recorded::{AsDeal, AsState, AsTyped, LeftOut};
use Takes::{Nothing, Text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Play,
    Tutorial,
    Games,
    Look,
    Board,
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
    Delete,
    Scores,
    Daily,
    Calendar,
    Share,
    Backup,
    Merge,
    Record,
    Quit,
    Exit,
    Oops,
    Remark,
    Score,
    About,
    Version,
    Transcript,
    Verbose,
}

/// What may follow a verb.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takes {
    Nothing,
    /// The rest of the command as it was typed, since a name or a path may need its capitals.
    Text,
}

/// How a command goes into a recording, so that it replays the same on any machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recorded {
    /// Or, for `again` and `oops`, as the command that it stood for.
    AsTyped,
    /// As the `play` command that leaves nothing to luck.
    AsDeal,
    /// As the game that it brought in from outside.
    AsState,
    /// Not at all, since the answer depends on the player's disk.
    LeftOut,
}

/// What a command is for, which decides what strict play and a daily make of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It can count as help.
    Helps,
    /// It is part of playing the current game.
    Plays,
    Explains,
    /// It uses the disk.
    Keeps,
    Other,
}

/// The columns of the table that only the shell's verbs have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShellVerb {
    pub word: Word,
    pub takes: Takes,
    pub recorded: Recorded,
}

#[rustfmt::skip]
pub const VERBS: &[Verb<ShellVerb>] = &[
    row(Word::Play, Text, AsDeal, &["play"], "play GAME", "Start a game. Add `--seed S` for a particular deal."),
    row(Word::Daily, Text, AsState, &["daily"], "daily [GAME]", "Show today's games and your streaks, or play one. Add `yesterday`, a weekday or a date for a day that you missed."),
    row(Word::Calendar, Text, LeftOut, &["calendar", "stats", "streak"], "calendar [GAME]", "Show this month's dailies and your figures. Add a month, such as `march`, to look back."),
    row(Word::Tutorial, Nothing, AsDeal, &["tutorial"], "tutorial", "Learn to play, on a guided game."),
    row(Word::Games, Nothing, AsTyped, &["games"], "games", "List the games."),
    row(Word::Look, Nothing, AsTyped, &["look", "l", "look around", "where am i"], "look, l", "Show the game again."),
    row(Word::Board, Text, AsTyped, &["board"], "board [on|off]", "Show the board, or choose whether it stays in view."),
    row(Word::Help, Text, AsTyped, &["help", "?"], "help [COMMAND]", "List the commands, or explain one."),
    row(Word::Rules, Text, AsTyped, &["rules"], "rules [GAME]", "List the rules of a game, or of the `shell`."),
    row(Word::Hint, Nothing, AsTyped, &["hint"], "hint", "Get a nudge."),
    row(Word::Walkthrough, Nothing, AsTyped, &["walkthrough"], "walkthrough", "Show commands that win from here. A win then counts as helped."),
    row(Word::Undo, Nothing, AsTyped, &["undo"], "undo", "Take back a move. A win then counts as helped."),
    row(Word::Redo, Nothing, AsTyped, &["redo"], "redo", "Play an undone move again."),
    row(Word::Again, Nothing, AsTyped, &["again", "g"], "again, g", "Repeat the last move."),
    row(Word::Oops, Text, AsTyped, &["oops"], "oops WORD", "Play a refused line again, with WORD in place of the wrong one."),
    row(Word::Restart, Nothing, AsTyped, &["restart"], "restart", "Begin the same deal afresh. After a move, a win then counts as helped."),
    row(Word::Seed, Nothing, AsTyped, &["seed"], "seed", "Show how to deal this game again."),
    row(Word::Save, Text, LeftOut, &["save"], "save [NAME]", "Save the game. A name with a slash, or ending in .json, is a file."),
    row(Word::Load, Text, AsState, &["load", "restore"], "load [NAME]", "Load a save, by default the newest. It counts as help if you have played on since."),
    row(Word::Resume, Text, AsState, &["resume"], "resume [GAME]", "Go back to an unfinished game, or to a save by name."),
    row(Word::Saves, Text, LeftOut, &["saves"], "saves [all]", "List the unfinished games and the saves."),
    row(Word::Delete, Text, LeftOut, &["delete"], "delete NAME", "Delete a save. It asks first."),
    row(Word::Scores, Text, LeftOut, &["scores"], "scores [GAME]", "Show games played and won, and the best results."),
    row(Word::Share, Text, LeftOut, &["share"], "share [GAME]", "Put a result into a few lines for a friend, with no spoiler."),
    row(Word::Backup, Text, LeftOut, &["backup"], "backup [FILE]", "Write your scores, streaks and saves to one file."),
    row(Word::Merge, Text, LeftOut, &["merge"], "merge FILE", "Add those of such a file to your own."),
    row(Word::Record, Text, AsState, &["record"], "record FILE|off", "Start or stop writing a transcript."),
    row(Word::Remark, Text, AsTyped, &["*"], "* REMARK", "Leave a remark in the transcript."),
    row(Word::Quit, Nothing, AsTyped, &["quit", "q"], "quit, q", "Leave. Your game is kept for `resume`, but a script's is not."),
    row(Word::Exit, Nothing, AsTyped, &["exit"], "exit", "Leave, even where a game has its own use for `quit`."),
    custom(Word::Score, Nothing, &["score", "full score", "fullscore"]),
    custom(Word::About, Nothing, &["about", "credits", "info"]),
    custom(Word::Version, Nothing, &["version"]),
    custom(Word::Transcript, Text, &["transcript", "script", "unscript", "noscript"]),
    custom(Word::Verbose, Nothing, &["verbose", "brief", "superbrief"]),
];

/// A word from other interpreters. It is answered, but `help` does not list it.
const fn custom(word: Word, takes: Takes, names: &'static [&'static str]) -> Verb<ShellVerb> {
    Verb::unlisted(ShellVerb { word, takes, recorded: AsTyped }, names)
}

const fn row(
    word: Word,
    takes: Takes,
    recorded: Recorded,
    names: &'static [&'static str],
    usage: &'static str,
    help: &'static str,
) -> Verb<ShellVerb> {
    Verb::new(ShellVerb { word, takes, recorded }, names, usage, help)
}

impl Word {
    pub fn verb(self) -> ShellVerb {
        self.row().meaning
    }

    pub fn role(self) -> Role {
        use Word::*;
        match self {
            Hint | Walkthrough | Undo | Redo | Restart => Role::Helps,
            Look | Board | Again => Role::Plays,
            Help | Rules | Oops => Role::Explains,
            Save | Load | Resume | Saves | Delete | Scores | Daily | Calendar | Share | Backup
            | Merge | Record => Role::Keeps,
            Play | Tutorial | Games | Seed | Quit | Exit | Remark | Score | About | Version
            | Transcript | Verbose => Role::Other,
        }
    }

    /// Whether it shows, changes or saves the current game.
    pub fn acts_on_the_game(self) -> bool {
        matches!(self.role(), Role::Helps | Role::Plays) || self == Self::Save
    }

    pub fn name(self) -> &'static str {
        self.row().names[0]
    }

    pub fn row(self) -> &'static Verb<ShellVerb> {
        VERBS.iter().find(|verb| verb.meaning.word == self).expect("every word has a row")
    }
}

/// The shell's reading of a normalised line.
pub fn split(line: &str) -> Command<'_, ShellVerb> {
    Command::split(line, const { &Lexicon::of(VERBS) }, |_| true)
}

/// Whether a normalised `line` begins with one of the shell's verbs.
pub fn is_shell_verb(line: &str) -> bool {
    split(line).verb.is_some()
}

/// When a game gets a command that begins with one of the shell's verbs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Yields {
    Never,
    /// When the shell can make nothing of what follows, and the game can: `exit car`.
    Leftovers,
    /// When the game has the verb too.
    ToVerb,
    /// When the game has the verb too, or any words follow: `look under bed`.
    ToPhrase,
    /// When the game has the verb too, or takes the line without one.
    ToAnyUse,
}

impl Word {
    pub fn yields(self) -> Yields {
        use Word::*;
        match self {
            Undo | Redo | Restart | Save | Load | Resume => Yields::Never,
            Exit | Help | Play => Yields::Leftovers,
            Games | Rules | Walkthrough | Seed | Saves | Scores | Record => Yields::ToVerb,
            Again | Look | Quit | Hint => Yields::ToPhrase,
            Delete | Daily | Calendar | Share | Backup | Merge | Oops | Remark | Score | About
            | Version | Transcript | Verbose | Board | Tutorial => Yields::ToAnyUse,
        }
    }
}

/// Whether a game can count on being offered `line`.
pub fn reaches_game(line: &str) -> bool {
    let command = split(line);
    match command.verb.map(|verb| verb.word.yields()) {
        Some(Yields::Never) => false,
        Some(Yields::Leftovers) => !command.rest.is_empty(),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guide_for_authors_lists_just_the_words_that_a_game_may_not_claim() {
        let guide = include_str!("../../../docs/authors.md");
        let (_, from_list) = guide.split_once("A game may claim any word but these:").unwrap();
        let mut listed: Vec<_> =
            from_list.split('.').next().unwrap().split('`').skip(1).step_by(2).collect();
        let names = VERBS.iter().flat_map(|verb| verb.names).copied();
        let mut kept: Vec<_> = names.filter(|name| !reaches_game(&format!("{name} car"))).collect();
        listed.sort_unstable();
        kept.sort_unstable();
        assert_eq!(listed, kept);
    }
}
