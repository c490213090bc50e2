//! Plays a transcript through a real shell that is cut off from the player's files.

use std::path::Path;

use super::format::{COMMAND, Note, Step, Transcript, write_output};
use crate::engine::{Layout, Registry, Reply, printable};
use crate::shell::{Host, Shell, clean};
use crate::storage::{Error, shown};

/// A `# rule:` line.
pub struct Assertion<'a> {
    pub line: usize,
    pub rule: &'a str,
}

/// A step, and what came of playing it.
pub struct Replayed<'a> {
    pub step: &'a Step<'a>,
    /// As a transcript would hold it. `None` if the program had already ended.
    pub output: Option<&'a str>,
    pub fired: &'a [&'static str],
    /// The assertions about this command.
    pub asserted: &'a [Assertion<'a>],
}

impl Transcript {
    /// Plays each step and shows it to `visit`. Returns the assertions that no command followed.
    pub fn play<'t>(
        &'t self,
        registry: &Registry,
        plain: bool,
        mut visit: impl FnMut(Replayed<'_>),
    ) -> Result<Vec<Assertion<'t>>, Error> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let mut shell = Shell::hosted(registry.clone(), Host::sealed(folder));
        let mut layout = Layout { plain, ..Layout::STANDARD };
        let (mut reply, mut output, mut asserted) = (Reply::new(), String::new(), Vec::new());
        let mut ended = false;
        for step in self.steps() {
            reply.clear();
            output.clear();
            let played = !ended;
            if let Some(command) = step.command.filter(|_| played) {
                ended = shell.play_line(&clean(command), &mut reply).exit;
                write_output(reply.lines(), layout, &mut output);
            }
            let output = played.then_some(output.as_str());
            visit(Replayed { step: &step, output, fired: reply.rules(), asserted: &asserted });

            asserted.clear();
            for (line, _, note) in step.notes() {
                match note {
                    Note::Comment => {}
                    Note::Rule(rule) => asserted.push(Assertion { line, rule }),
                    Note::Plain => layout.plain = true,
                    Note::State(json) => shell
                        .import(json)
                        .map_err(|error| Error::new(format!("{}: {error}", self.place(line))))?,
                }
            }
        }
        Ok(asserted)
    }

    /// `file:line`, as editors understand it.
    pub fn place(&self, line: usize) -> String {
        format!("{}:{line}", shown(&self.path))
    }
}

/// Plays the transcript or list of commands at `path`, and returns it with today's output.
///
/// Comments are kept, so the result can be the snapshot that the file is compared with.
///
/// # Errors
/// If the file cannot be read, or a `# state:` line in it cannot be loaded.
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
