//! The trait that a game implements.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::{
    Command, GameOption, OldState, Options, Proof, Refusal, Reply, Rng, Rule, Score, Turn, Verb,
    normalised,
};

/// A game's rules. The implementing type is the game's whole state.
///
/// The state is plain data. Keep prose out of it, so that rewording cannot break a save.
/// A question or a mini game is a phase in that state. A game does no I/O and takes all chance
/// from [`Turn::rng`]; in return the shell gives it saves, undo, completion and transcripts.
pub trait Game: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What the verbs mean, usually a plain enum.
    type Verb: Copy + PartialEq + 'static;

    /// A move. It displays as its canonical command, which must parse back to the same move.
    /// Saves keep those commands for undo, so [`Game::recall`] has to go on reading every spelling
    /// that they hold. Whatever follows a tab is for it alone, and is never shown.
    type Action: Display;

    /// One lower-case word, as in `play key`.
    const ID: &'static str;
    /// The name that players see.
    const TITLE: &'static str;
    /// One sentence for the list of games.
    const BLURB: &'static str;
    /// The verbs. A game may claim any word but `undo`, `redo`, `restart`, `save`, `load`, `restore`
    /// and `resume`. It gets `exit`, `help` and `play` only when the shell can make nothing of what
    /// follows them.
    const VERBS: &'static [Verb<Self::Verb>];
    /// The rules, as declared with [`rules!`](crate::rules). Each id begins with [`Game::ID`].
    const RULES: &'static [Rule];
    /// The options accepted after `play GAME`.
    const OPTIONS: &'static [GameOption] = &[];
    /// Raise it when the state changes shape. Older releases then say that a save is too new, and
    /// this one hands older states to [`Game::migrate`].
    const STATE_VERSION: u32 = 1;

    /// Deals a game and tells its opening. The shell prints the title before it, and
    /// [`Game::prompt`] after it.
    fn new(options: &Options, turn: &mut Turn<'_>) -> Self;

    /// Reads a command. It is called only while the game is being played.
    ///
    /// # Errors
    /// A [`Refusal`], if the command is no action.
    fn parse(&self, command: Command<'_, Self::Verb>) -> Result<Self::Action, Refusal>;

    /// Plays an action. If it changes the state or draws a number, it is one step of undo.
    fn apply(&mut self, action: Self::Action, turn: &mut Turn<'_>);

    /// Tells what the player sees now: for `look`, and after `load` or `undo`.
    fn describe(&self, reply: &mut Reply);

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// Moves worth typing now, judged only by what the player can see. During play there is at
    /// least one, and none is refused.
    fn actions(&self) -> Vec<Self::Action>;

    /// Moves that win from here, if any do. `rng` is a copy of the game's own, and peeking is fair.
    fn solve(&self, rng: Rng) -> Option<Vec<Self::Action>>;

    /// Checks a state that came from a file. Whatever passes must be playable without a panic.
    ///
    /// # Errors
    /// The broken invariant, as a clause such as "the key is in no room of the house".
    fn validate(&self) -> Result<(), String>;

    /// Checks that the options of a deal go together.
    ///
    /// # Errors
    /// Why they do not, and what to change, in whole sentences.
    fn check_options(options: &Options) -> Result<(), String> {
        let _ = options;
        Ok(())
    }

    /// Adds to the opening of an [episode](crate::Episode) any rules that a person would look up.
    fn brief(&self, reply: &mut Reply) {
        let _ = reply;
    }

    /// The next step and its argument, from only what the player can see.
    fn proof(&self) -> Option<Proof> {
        None
    }

    /// Reads a state that was saved under an earlier `version` of [`Game::STATE_VERSION`]. The
    /// result goes through [`Game::validate`]. By default it is read as today's state, which is
    /// enough where new fields have `#[serde(default)]`.
    ///
    /// # Errors
    /// Why it cannot be carried on with, as a clause such as "the map has been redrawn".
    fn migrate(version: u32, old: OldState<'_>) -> Result<Self, String> {
        let _ = version;
        old.read()
    }

    /// Respells an `entry` of a journal that was saved under an earlier `version`, where `self` is
    /// the game just before it. An entry that then changes nothing is left out of the journal.
    fn migrate_move(&self, version: u32, entry: &str) -> String {
        let _ = version;
        entry.into()
    }

    /// Reads a move back from a journal, for `undo`, `redo` and `load`. By default it is parsed as
    /// if typed. A game whose parser may grow should read its own spellings here, and nothing else,
    /// so that a better parser cannot change what an old save does.
    fn recall(&self, entry: &str) -> Option<Self::Action> {
        self.parse(Command::of(self, &normalised(entry))).ok()
    }

    /// Whether the player could know `word` as part of a name. A message about a line that was not
    /// understood blames no such word, nor any in the verbs and [`Game::completions`].
    fn knows(&self, word: &str) -> bool {
        let _ = word;
        false
    }

    /// More words for what is in sight, such as surnames. Tab tries them when no command fits.
    fn synonyms(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Whether `verb` means anything in this phase. One that does not is left out of parsing, help
    /// and completion, so `n` can be north in a room and no at a question.
    fn offers(&self, verb: Self::Verb) -> bool {
        let _ = verb;
        true
    }

    /// Whether plain `help` has room for `verb`. Tab and `help VERB` know it either way.
    fn features(&self, verb: Self::Verb) -> bool {
        let _ = verb;
        true
    }

    /// Whether a save should hold the game as it was dealt. Otherwise loading deals it again, for
    /// `undo` to start from.
    fn is_slow_to_deal(&self) -> bool {
        false
    }

    /// Lines that close every turn during play, also a refused one, and follow [`Game::describe`].
    fn prompt(&self, reply: &mut Reply) {
        let _ = reply;
    }

    /// How the game stands, in a few words such as "health 80, treasures 1/2". A terminal shows it
    /// in its prompt, and then leaves out what [`Game::prompt`] says with [`Reply::status`].
    fn short_status(&self) -> Option<String> {
        None
    }

    /// The question that waits for an answer. The shell asks it again after every command.
    fn question(&self) -> Option<String> {
        None
    }

    /// The boards that can be shown now, the most useful first. The terminal and the page keep one
    /// of them in view.
    ///
    /// Each command on them must be accepted, so a finished game offers none. They may show only
    /// what [`Game::describe`], [`Game::prompt`] and the actions that are no move would tell.
    fn boards(&self) -> Vec<Board> {
        Vec::new()
    }

    /// Opens `help`, above the list of verbs.
    fn explain(&self, reply: &mut Reply) {
        reply.say(Self::BLURB);
    }

    /// Whole commands in lower case, for Tab and for mending typos. They must give nothing away.
    fn completions(&self) -> Vec<String> {
        self.actions().iter().map(|action| action.to_string().to_lowercase()).collect()
    }

    /// Whether one of the [`Game::actions`] would count as help, if that is plain without playing
    /// it. Otherwise `--strict` tries each on a copy after every line, which slows bots down.
    fn is_help(&self, action: &Self::Action) -> Option<bool> {
        let _ = action;
        None
    }

    /// A sentence of warning, if `action` can lose the game at once. The page shows it and asks before
    /// it plays a tap. It must tell nothing that the player cannot know.
    fn risk(&self, action: &Self::Action) -> Option<&'static str> {
        let _ = action;
        None
    }

    /// Whether `action` is only a pencil mark or a note of the player's own. It tells the player
    /// nothing, so to undo it does not count as help.
    fn is_pencil(&self, action: &Self::Action) -> bool {
        let _ = action;
        false
    }

    /// The result of a finished game, which the shell prints and keeps for `scores`.
    fn score(&self) -> Option<Score> {
        None
    }

    /// One line for `share` to add about a finished game, such as a mark for each step. It must
    /// spoil nothing for a friend. The score book keeps it.
    fn marks(&self) -> Option<String> {
        None
    }

    /// The value that the player chose during play for a number option left out at the start. It
    /// goes into the command that deals the same game for a friend.
    fn chosen_option(&self, name: &str) -> Option<u32> {
        let _ = name;
        None
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It takes moves.
    #[default]
    Playing,
    /// It ended well.
    Won,
    /// It ended badly.
    Lost,
}

impl Status {
    /// Its name in JSON and in transcripts. `None` is the lobby.
    pub(crate) fn name(status: Option<Self>) -> &'static str {
        match status {
            None => "lobby",
            Some(Self::Playing) => "playing",
            Some(Self::Won) => "won",
            Some(Self::Lost) => "lost",
        }
    }
}
