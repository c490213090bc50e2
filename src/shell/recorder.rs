//! The recorder: what goes into a recording, so that it replays the same on any machine.

use std::path::Path;

use super::host::{Entry, OpenRecording, Recording};
use super::input::verbs::{Recorded, Word};
use super::rule;
use super::table::Table;
use crate::engine::{Lines, Refusal, Reply};
use crate::keep::{Error, Save};

/// How a command is written down.
#[derive(Default)]
pub(super) enum Trace {
    #[default]
    AsTyped,
    /// As another command, which says outright what this one left to luck or to memory.
    As(String),
    /// As the game that it brought in from outside.
    State,
    LeftOut(Word),
    /// Not even as a comment, since nothing came of it.
    Nothing,
}

impl Trace {
    /// How a shell command is written down, once it has been carried out.
    pub fn accepted(word: Word, table: &Table) -> Self {
        match (word.verb().recorded, table.play()) {
            (Recorded::AsDeal, Some(play)) if !play.deal.options.came_from_a_file() => {
                Self::As(play.command())
            }
            (Recorded::AsDeal | Recorded::AsState, _) => Self::State,
            (Recorded::AsTyped, _) => Self::AsTyped,
            (Recorded::LeftOut, _) => Self::LeftOut(word),
        }
    }

    /// A refusal is left out wherever a replay might not meet with it.
    pub fn refused(word: Word, refusal: &Refusal) -> Self {
        match word.verb().recorded {
            Recorded::AsState | Recorded::LeftOut => Self::LeftOut(word),
            _ if [rule::BAD_WORD_LIST, rule::NO_AGAIN, rule::NO_OOPS].contains(&refusal.rule) => {
                Self::LeftOut(word)
            }
            _ => Self::AsTyped,
        }
    }

    fn write(
        &self,
        typed: &str,
        table: &Table,
        answer: Lines<'_>,
        recording: &mut dyn Recording,
    ) -> Result<(), Error> {
        match (self, &table.current) {
            (Self::AsTyped, _) => recording.write(Entry::Command(typed, answer)),
            (Self::As(command), _) => recording.write(Entry::Command(command, answer)),
            (Self::LeftOut(word), _) => recording.write(Entry::LeftOut(word.name())),
            (Self::State, Some(it)) => Save::of(&it.play, &it.record)
                .and_then(Save::encode_on_one_line)
                .map_err(|fault| Error::new(format!("Cannot record this game: {fault}")))
                .and_then(|state| recording.write(Entry::State(&state))),
            (Self::State, None) | (Self::Nothing, _) => Ok(()),
        }
    }
}

pub(super) struct Recorder {
    /// `None` where recording is not allowed.
    open: Option<OpenRecording>,
    recording: Option<Box<dyn Recording>>,
    /// A second recording, which is the front end's and not the player's to stop.
    pub log: Option<Box<dyn Recording>>,
}

impl Recorder {
    pub fn new(open: Option<OpenRecording>) -> Self {
        Self { open, recording: None, log: None }
    }

    /// `record FILE` and `record off`.
    pub fn switch(&mut self, file: &str, reply: &mut Reply) -> Result<(), Refusal> {
        if file.is_empty() {
            let usage = "`record FILE` starts a recording, and `record off` stops it.";
            return Err(Refusal::new(rule::USAGE, usage));
        }
        reply.fire(rule::RECORD);
        if file.eq_ignore_ascii_case("off") {
            let was_on = self.recording.take().is_some();
            reply.say(if was_on {
                "The recording is stopped."
            } else {
                "Nothing is being recorded."
            });
            return Ok(());
        }
        let started = self.start(Path::new(file));
        let place = started.map_err(|error| Refusal::new(rule::RECORD, error))?;
        reply.say(format_args!("Recording to {place}. `record off` stops it."));
        Ok(())
    }

    /// Begins a recording, and tells where it goes.
    pub fn start(&mut self, path: &Path) -> Result<String, Error> {
        let open = self.open.ok_or(Error::new("A replay writes no files, so it cannot record."))?;
        Ok(self.recording.insert(open(path)?).place())
    }

    /// Has the recording replay under `--strict`.
    pub fn note_strictness(&mut self) -> Result<(), Error> {
        self.recording.iter_mut().try_for_each(|recording| recording.write(Entry::Strict))
    }

    /// Writes down a command, whose answer began at `mark`. If that fails the recording stops,
    /// since one with a hole in it would not replay.
    pub fn take_down(
        &mut self,
        typed: &str,
        trace: &Trace,
        table: &Table,
        mark: usize,
        reply: &mut Reply,
    ) {
        if self.recording.is_none() && self.log.is_none() {
            return;
        }
        let failures = [&mut self.recording, &mut self.log].map(|open| {
            let failure = trace.write(typed, table, reply.since(mark), open.as_deref_mut()?).err();
            failure.inspect(|_| *open = None)
        });
        for error in failures.into_iter().flatten() {
            reply.warn(error, "The recording has stopped, and play goes on.");
        }
    }
}
