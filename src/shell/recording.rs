//! What goes into a recording, so that it replays the same on any machine.

use std::path::Path;

use super::{Entry, Shell, Word, rule};
use crate::engine::{Refusal, Reply};
use crate::storage::{Error, encode_on_one_line, expand_home, shown};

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
}

impl Shell {
    pub(super) fn switch_recording(
        &mut self,
        file: &str,
        reply: &mut Reply,
    ) -> Result<Trace, Refusal> {
        if file.is_empty() {
            let usage = "`record FILE` starts a recording, and `record off` stops it.";
            return Err(Refusal::new(rule::USAGE, usage));
        }
        reply.fire(rule::RECORD);
        if file.eq_ignore_ascii_case("off") {
            let was_on = self.recorder.take().is_some();
            reply.say(if was_on {
                "The recording is stopped."
            } else {
                "Nothing is being recorded."
            });
            return Ok(Trace::LeftOut(Word::Record));
        }
        let path = expand_home(file);
        self.start_recording(&path).map_err(|error| Refusal::new(rule::RECORD, error))?;
        reply.say(format_args!("Recording to {}. `record off` stops it.", shown(&path)));
        Ok(Trace::State)
    }

    pub(crate) fn start_recording(&mut self, path: &Path) -> Result<(), Error> {
        let open =
            self.host.record.ok_or(Error::new("A replay writes no files, so it cannot record."))?;
        self.recorder = Some(open(path)?);
        Ok(())
    }

    /// Writes down a command, whose answer began at `mark`. If that fails the recording stops,
    /// since one with a hole in it would not replay.
    pub(super) fn record(&mut self, typed: &str, trace: &Trace, mark: usize, reply: &mut Reply) {
        let Some(recorder) = &mut self.recorder else { return };
        let written = match (trace, &self.session) {
            (Trace::AsTyped, _) => recorder.write(Entry::Command(typed, reply.since(mark))),
            (Trace::As(command), _) => recorder.write(Entry::Command(command, reply.since(mark))),
            (Trace::LeftOut(word), _) => recorder.write(Entry::LeftOut(word.name())),
            (Trace::State, Some(session)) => encode_on_one_line(&session.play)
                .map_err(|fault| Error::new(format!("Cannot record this game: {fault}")))
                .and_then(|state| recorder.write(Entry::State(&state))),
            (Trace::State, None) => Ok(()),
        };
        if let Err(error) = written {
            self.recorder = None;
            reply.gap();
            reply.error(format_args!(
                "Warning: {error} The recording has stopped, and play goes on."
            ));
        }
    }
}
