//! Plays a transcript through a real shell that is cut off from the player's files.

use std::path::Path;

use super::assertion::{Assertion, Findings};
use super::format::{COMMAND, Note, Step, Transcript, write_output};
use crate::engine::{Layout, Registry, Reply, printable};
use crate::keep::{Error, FileError};
use crate::shell::{Conduct, Host, Shell, clean};

/// A step, and what came of playing it.
pub struct Replayed<'a> {
    pub step: &'a Step<'a>,
    /// As a transcript would hold it. `None` if the program had already ended.
    pub output: Option<&'a str>,
    pub fired: &'a [&'static str],
    /// Whether a game is open after it.
    pub is_in_game: bool,
    /// The assertions about this command.
    pub asserted: &'a [Assertion<'a>],
}

impl Transcript {
    /// Plays each step and shows it to `visit`. Tells what came of the assertions.
    pub fn play(
        &self,
        registry: &Registry,
        plain: bool,
        mut visit: impl FnMut(Replayed<'_>),
    ) -> Result<Findings, Error> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let mut shell = Shell::hosted(registry.clone(), Host::sealed(folder));
        let mut layout = Layout { plain, ..Layout::STANDARD };
        let (mut reply, mut output, mut asserted) = (Reply::new(), String::new(), Vec::new());
        let (mut findings, mut ended) = (Findings::default(), false);
        for step in self.steps() {
            reply.clear();
            output.clear();
            let played = !ended;
            if let Some(command) = step.command.filter(|_| played) {
                ended = shell.play_line(&clean(command), &mut reply).exit;
                write_output(reply.lines(), layout, &mut output);
            }
            let output = played.then_some(output.as_str());
            let (fired, is_in_game) = (reply.rules(), shell.status().is_some());
            visit(Replayed { step: &step, output, fired, is_in_game, asserted: &asserted });

            findings.check_rules(&asserted, reply.rules(), registry);
            asserted.clear();
            for (line, text, note) in step.notes() {
                match note {
                    Note::Comment => {}
                    Note::Slip => findings.note_slip(line, text),
                    Note::Rule(rule) => asserted.push(Assertion { line, rule }),
                    Note::Status(status) => findings.check_status(line, status, shell.status()),
                    Note::Plain => layout.plain = true,
                    Note::Strict => shell.conduct = Conduct::Strict,
                    Note::State(json) => shell
                        .import(json)
                        .map_err(|error| Error::new(format!("{}: {error}", self.place(line))))?,
                }
            }
        }
        findings.check_rules(&asserted, &[], registry);
        Ok(findings)
    }
}

/// Plays the transcript or list of commands at `path`, and returns it with today's output.
///
/// Comments are kept, so the result can be the snapshot that the file is compared with.
///
/// # Errors
/// If the file is empty or cannot be read, or a `# state:` line in it cannot be loaded.
pub fn replay(registry: &Registry, path: impl AsRef<Path>) -> Result<String, Error> {
    let mut text = String::new();
    replay_into(registry, path.as_ref(), false, |piece| text.push_str(piece))?;
    Ok(text)
}

/// As [`replay`], a piece at a time.
pub(crate) fn replay_into(
    registry: &Registry,
    path: &Path,
    plain: bool,
    mut print: impl FnMut(&str),
) -> Result<(), Error> {
    let transcript = Transcript::read(path)?;
    if transcript.is_empty() {
        let cause = "it is empty. Give a transcript or a list of commands, and never send the \
                     output to the file that is being replayed.";
        return Err(FileError::Other(cause.into()).at("replay", path));
    }
    transcript.play(registry, plain, |Replayed { step, output, .. }| {
        // A list stops where the program does. A transcript keeps the rest, for its check to fail.
        if output.is_none() && !transcript.has_output {
            return;
        }
        if let Some(command) = step.command {
            print(format!("{COMMAND}{}", clean(command)).trim_end());
            print("\n");
        }
        print(output.unwrap_or_default());
        for (_, text, _) in step.notes() {
            print(&printable(text));
            print("\n");
        }
    })?;
    Ok(())
}
