//! The shell: a line in, a reply out. It holds the game in play and knows no screen.

mod complete;
mod help;
mod host;
mod keeping;
mod line;
mod moves;
mod recording;
mod response;
pub(crate) mod rule;
mod saving;
mod scores;
mod starting;
mod verbs;

use std::fmt;

use crate::engine::{Playthrough, Refusal, Registry, Reply, Status, normalise};
use crate::storage::{Error, Slot};
use recording::Trace;
use verbs::Word;

pub use response::Response;

pub(crate) use help::SHELL;
pub(crate) use host::{Entry, Host, Recorder};
pub(crate) use line::clean;
pub(crate) use starting::Request;
pub(crate) use verbs::is_reserved;

/// A shell to drive from code, as in a game's tests.
///
/// It writes nothing to the disk: its saves live in memory. It has no luck and no calendar either,
/// so name a seed.
///
/// ```
/// let mut shell = parlour::Shell::new(parlour::games());
/// shell.send("play key --seed 7");
/// let last = shell.solution().unwrap().iter().map(|command| shell.send(command)).last();
/// assert_eq!(last.unwrap().status, Some(parlour::Status::Won));
/// ```
pub struct Shell {
    registry: Registry,
    host: Host,
    session: Option<Session>,
    /// The unfinished game that the current one took the place of.
    set_aside: Option<Session>,
    /// What `again` repeats.
    last_command: String,
    recorder: Option<Box<dyn Recorder>>,
    /// The player has been told that something cannot be written.
    warned: bool,
    /// Kept between commands, to spare an allocation on each.
    normalised: String,
}

/// A game in this shell, and how far the disk has kept up with it.
struct Session {
    play: Playthrough,
    slot: Option<Slot>,
    /// It has changed since it was last autosaved.
    unsaved: bool,
    /// How the game stood when the score book last heard of it.
    scored: Option<Status>,
}

/// How a program begins.
pub(crate) enum Opening {
    Lobby,
    Play(Request),
    Resume(Option<String>),
}

/// What a front end must know about a line, besides the reply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outcome {
    pub refused: bool,
    pub exit: bool,
}

/// What came of one command.
#[derive(Default)]
struct Step {
    outcome: Outcome,
    trace: Trace,
}

impl Shell {
    pub(crate) fn hosted(registry: Registry, host: Host) -> Self {
        Self {
            registry,
            host,
            session: None,
            set_aside: None,
            last_command: String::new(),
            recorder: None,
            warned: false,
            normalised: String::new(),
        }
    }

    pub(crate) fn open(&mut self, opening: &Opening, reply: &mut Reply) -> Result<(), Error> {
        let trace = match opening {
            Opening::Lobby => {
                self.welcome(reply);
                return Ok(());
            }
            Opening::Play(request) => self.play(request, reply),
            Opening::Resume(name) => self.resume(name.as_deref().unwrap_or_default(), reply),
        };
        let trace = trace.map_err(|refusal| Error::new(refusal.reason.unwrap_or_default()))?;
        self.conclude("", &trace, 0, reply);
        Ok(())
    }

    /// Plays a line that has been through [`clean`].
    pub(crate) fn play_line(&mut self, line: &str, reply: &mut Reply) -> Outcome {
        if let Err(refusal) = line::check(line) {
            let mark = reply.mark();
            let step = Step::refused(refusal, reply);
            self.conclude(line, &step.trace, mark, reply);
            return step.outcome;
        }
        let mut outcome = Outcome::default();
        let mut commands = line::commands(line).enumerate();
        while let Some((place, typed)) = commands.next() {
            if place > 0 {
                reply.fire(rule::CHAIN);
                reply.gap();
            }
            let mark = reply.mark();
            let step = self.command(typed, reply);
            outcome = step.outcome;
            match outcome.exit {
                true => self.record(typed, &step.trace, mark, reply),
                false => self.conclude(typed, &step.trace, mark, reply),
            }
            if outcome.refused && commands.next().is_some() {
                reply.fire(rule::CHAIN);
                reply.say("(The rest of the line was not played.)");
            }
            if outcome.refused || outcome.exit {
                break;
            }
        }
        outcome
    }

    pub(crate) fn current(&self) -> Option<&Playthrough> {
        self.session.as_ref().map(|session| &session.play)
    }

    /// `None` in the lobby.
    pub(crate) fn status(&self) -> Option<Status> {
        self.current().map(|play| play.game().status())
    }

    fn question(&self) -> Option<String> {
        self.current()?.game().question()
    }

    /// Ends a command's turn. What the disk has to say comes last, to keep it out of recordings.
    fn conclude(&mut self, typed: &str, trace: &Trace, mark: usize, reply: &mut Reply) {
        if let Some(question) = self.question() {
            reply.question(question);
        }
        self.record(typed, trace, mark, reply);
        self.keep(reply);
    }

    fn command(&mut self, typed: &str, reply: &mut Reply) -> Step {
        let mut line = std::mem::take(&mut self.normalised);
        normalise(typed, &mut line);
        let command = verbs::split(&line);
        let step = match command.verb {
            Some(word)
                if !(verbs::is_claimable(command) && self.game_wants(&line, command.rest)) =>
            {
                let argument =
                    if word.takes_argument() { line::argument(typed) } else { command.rest };
                self.shell_command(word, argument, reply)
            }
            _ => self.game_command(typed, &line, reply),
        };
        self.normalised = line;
        step
    }

    /// The shell's claimable commands take no argument, so `look under bed` is the game's too.
    fn game_wants(&self, line: &str, rest: &str) -> bool {
        self.current().is_some_and(|play| !rest.is_empty() || play.game().claims(line))
    }

    fn shell_command(&mut self, word: Word, argument: &str, reply: &mut Reply) -> Step {
        let name = line::unquoted(argument);
        let asked = self.question().is_some();
        let done = match word {
            _ if !argument.is_empty() && !word.takes_argument() => Err(Refusal::new(
                rule::USAGE,
                format_args!(
                    "`{0}` takes nothing after it. `help {0}` says what it does.",
                    word.name()
                ),
            )),
            Word::Play => Request::parse(argument).and_then(|request| self.play(&request, reply)),
            Word::Games => self.games(reply),
            Word::Look => self.look(reply),
            Word::Help => self.help(name, reply),
            Word::Rules => self.rules(name, reply),
            Word::Hint => self.no_hint(),
            Word::Walkthrough => self.walkthrough(reply),
            Word::Undo => self.undo(reply),
            Word::Redo => self.redo(reply),
            Word::Again => return self.again(reply),
            Word::Restart => self.restart(reply),
            Word::Seed => self.seed(reply),
            Word::Save => self.save(name, reply),
            Word::Load => self.load(name, reply),
            Word::Resume => self.resume(name, reply),
            Word::Saves => self.saves(reply),
            Word::Scores => self.scores(reply),
            Word::Record => self.switch_recording(name, reply),
            Word::Quit | Word::Exit => {
                reply.fire(rule::QUIT);
                reply.say("Goodbye.");
                return Step { outcome: Outcome { refused: false, exit: true }, ..Step::default() };
            }
        };
        if asked && self.question().is_some() {
            reply.fire(rule::QUESTION);
        }
        match done {
            Ok(trace) => Step { trace, ..Step::default() },
            Err(refusal) if word.uses_disk() || refusal.rule == rule::BAD_WORD_LIST => {
                Step { trace: Trace::LeftOut(word), ..Step::refused(refusal, reply) }
            }
            Err(refusal) => Step::refused(refusal, reply),
        }
    }
}

/// The session, or a refusal if there is none. It is no method, so that it borrows no more.
fn needed<S>(session: Option<S>) -> Result<S, Refusal> {
    session.ok_or_else(|| {
        Refusal::new(
            rule::NO_GAME,
            "No game is open. `games` lists them, and `play GAME` starts one.",
        )
    })
}

impl Step {
    fn refused(refusal: Refusal, reply: &mut Reply) -> Self {
        reply.fire(refusal.rule);
        reply.error(refusal.reason.unwrap_or_default());
        Self { outcome: Outcome { refused: true, exit: false }, trace: Trace::AsTyped }
    }
}

impl fmt::Debug for Shell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.current().map(Playthrough::command);
        f.debug_struct("Shell").field("game", &game).finish_non_exhaustive()
    }
}
