//! Compares transcripts with what the games say today.

use std::path::{Path, PathBuf};

use similar::{Algorithm, ChangeTag};
use walkdir::WalkDir;

use super::format::{COMMAND, Transcript};
use super::replay::{Assertion, Replayed};
use crate::engine::{Registry, printable};
use crate::shell::clean;
use crate::storage::{Error, Fault, shown};

/// One slip tends to upset every later step, and the first few show it as well as all would.
const PROBLEMS_SHOWN: usize = 5;
const LINES_COMPARED: usize = 200;

/// In a folder these are never transcripts, though a line of one may begin with `> `.
const OTHER_EXTENSIONS: [&str; 4] = ["md", "json", "new", "pending-snap"];

/// The result of a check.
#[derive(Default)]
pub(crate) struct Report {
    pub checked: usize,
    pub failed: usize,
    pub problems: Vec<String>,
    /// Files that could not be checked at all.
    pub errors: Vec<Error>,
}

impl Report {
    /// Checks a file, or all the transcripts under a folder.
    pub fn check(&mut self, registry: &Registry, path: &Path) {
        for transcript in transcripts_at(path) {
            match transcript.and_then(|transcript| differences(registry, &transcript)) {
                Ok(problems) => {
                    self.checked += 1;
                    self.failed += usize::from(!problems.is_empty());
                    self.problems.extend(problems);
                }
                Err(error) => self.errors.push(error),
            }
        }
    }
}

/// Does what `parlour replay --check PATH` does, for a file or a folder.
///
/// # Errors
/// With the diffs, if any output differs or an asserted rule does not fire. Also if there is
/// nothing to check, or a file cannot be read.
pub fn check_transcripts(registry: &Registry, path: impl AsRef<Path>) -> Result<(), Error> {
    let mut report = Report::default();
    report.check(registry, path.as_ref());
    report.problems.extend(report.errors.iter().map(Error::to_string));
    verdict(&report.problems)
}

pub(super) fn verdict(problems: &[String]) -> Result<(), Error> {
    if problems.is_empty() { Ok(()) } else { Err(Error::new(problems.join("\n"))) }
}

/// The transcripts at or under `path` in order of name, or an error if there are none.
pub(super) fn transcripts_at(path: &Path) -> impl Iterator<Item = Result<Transcript, Error>> {
    let files = match path.is_dir() {
        true => files_under(path),
        false => vec![Ok(path.into())],
    };
    let mut transcripts = (files.into_iter())
        .map(|file| Transcript::read(&file?))
        .filter(|read| !read.as_ref().is_ok_and(|transcript| !transcript.has_output))
        .peekable();
    let nothing = transcripts.peek().is_none().then(|| {
        Err(Error::new(format!(
            "Nothing to check in {}: a transcript has lines that begin with \"{COMMAND}\". Make one \
             with `--record FILE`.",
            shown(path)
        )))
    });
    nothing.into_iter().chain(transcripts)
}

fn files_under(folder: &Path) -> Vec<Result<PathBuf, Error>> {
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let could_be_one = |path: &Path| {
        path.is_file()
            && !OTHER_EXTENSIONS.iter().any(|other| path.extension() == Some(other.as_ref()))
    };
    (WalkDir::new(folder).sort_by_file_name().min_depth(1).into_iter())
        .filter_entry(|entry| !is_hidden(entry))
        .filter_map(|entry| match entry {
            Ok(entry) => could_be_one(entry.path()).then(|| Ok(entry.into_path())),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                Some(Err(Fault::Io(error.into()).at("look into", &path)))
            }
        })
        .collect()
}

fn differences(registry: &Registry, transcript: &Transcript) -> Result<Vec<String>, Error> {
    let mut problems = Vec::new();
    let dangling = transcript.play(registry, false, |replayed| {
        if problems.len() < PROBLEMS_SHOWN {
            problems.extend(unfired(transcript, replayed.asserted, replayed.fired));
            problems.extend(difference(transcript, &replayed));
        }
    })?;
    problems.extend(unfired(transcript, &dangling, &[]));
    Ok(problems)
}

/// A complaint about each of the first few assertions that did not come true.
pub(super) fn unfired(
    transcript: &Transcript,
    asserted: &[Assertion<'_>],
    fired: &[&str],
) -> Vec<String> {
    let complaint = |Assertion { line, rule }: &Assertion<'_>| {
        let instead = if fired.is_empty() { "none".into() } else { fired.join(", ") };
        let (place, rule) = (transcript.place(*line), printable(rule));
        format!("{place}: the rule {rule} did not fire. The rules that did: {instead}.")
    };
    let failed = asserted.iter().filter(|assertion| !fired.contains(&assertion.rule));
    failed.take(PROBLEMS_SHOWN).map(complaint).collect()
}

fn difference(
    transcript: &Transcript,
    Replayed { step, output, .. }: &Replayed<'_>,
) -> Option<String> {
    let Some(output) = output else {
        let place = transcript.place(step.line);
        return Some(format!("{place}: this command is never played, as the program has ended."));
    };
    let actual = || output.lines().filter(|line| !line.is_empty());
    if step.expected().map(|(_, line)| line).eq(actual()) {
        return None;
    }
    // Lines that agree are skipped but for a few, so that the limit cannot hide the difference.
    let agreeing = step.expected().zip(actual()).take_while(|((_, old), new)| old == new).count();
    let skipped = agreeing.saturating_sub(3);
    let old: Vec<&str> =
        step.expected().skip(skipped).take(LINES_COMPARED).map(|(_, line)| line).collect();
    let new: Vec<&str> = actual().skip(skipped).take(LINES_COMPARED).collect();
    let line = step.expected().take(agreeing + 1).last().map_or(step.line, |(line, _)| line);

    let mut diff = format!("{}: the output differs (- recorded, + now)", transcript.place(line));
    if let Some(command) = step.command {
        diff += &format!("\n  {COMMAND}{}", clean(command));
    }
    for (tag, lines) in similar::utils::diff_slices(Algorithm::Myers, &old, &new) {
        let sign = match tag {
            ChangeTag::Equal => ' ',
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
        };
        diff.extend(lines.iter().map(|line| format!("\n{sign} {}", printable(line))));
    }
    Some(diff)
}
