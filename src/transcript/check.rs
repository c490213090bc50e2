//! Compares transcripts with what the games say today, or brings them up to date.

use std::path::Path;

use super::assertion::{PROBLEMS_SHOWN, Problem, note};
use super::compare::{agrees, difference};
use super::files::{Found, transcripts_at};
use super::format::Transcript;
use super::replay::Replayed;
use super::update::rewrite;
use crate::engine::Registry;
use crate::storage::limits::TRANSCRIPT_BYTES;
use crate::storage::{Error, Fault, disk, shown};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Job {
    /// The output and the assertions must hold.
    Check,
    /// There must be assertions, and they must hold.
    Assertions,
    /// If the assertions hold, the output is rewritten.
    Update,
}

/// The result of a job.
#[derive(Default)]
pub(crate) struct Report {
    pub passed: usize,
    pub updated: usize,
    pub failed: usize,
    pub problems: Vec<String>,
    /// What was skipped or rewritten.
    pub remarks: Vec<String>,
    /// Files that could not be checked at all.
    pub errors: Vec<Error>,
}

impl Report {
    /// Does `job` for each file, and for all the transcripts under each folder.
    pub fn of(registry: &Registry, job: Job, paths: &[impl AsRef<Path>]) -> Self {
        let mut report = Self::default();
        for path in paths.iter().map(AsRef::as_ref) {
            // Assertions need no output, so a plain list will do. One that has lost them must fail.
            let wanted = |it: &Transcript| match job {
                Job::Assertions => {
                    it.has_output || it.has_assertions() || it.is_empty() || it.path == path
                }
                Job::Check | Job::Update => it.has_output,
            };
            for found in transcripts_at(path, wanted) {
                let done = found.and_then(|found| match found {
                    Found::Transcript(transcript) => report.review(registry, job, &transcript),
                    Found::Skipped(remark) => {
                        report.remarks.push(remark);
                        Ok(())
                    }
                });
                report.errors.extend(done.err());
            }
        }
        report
    }

    fn review(
        &mut self,
        registry: &Registry,
        job: Job,
        transcript: &Transcript,
    ) -> Result<(), Error> {
        let (mut problems, mut fresh) = (Vec::new(), String::from(transcript.header()));
        let (mut has_text, mut has_played) = (false, false);
        let findings = transcript.play(registry, false, |replayed| {
            has_text |= replayed.step.expected().next().is_some();
            has_played |= !replayed.refused && !replayed.fired.is_empty();
            if problems.len() < PROBLEMS_SHOWN {
                problems.extend(job.objection(&replayed));
            }
            if job == Job::Update && fresh.len() <= TRANSCRIPT_BYTES {
                rewrite(replayed.step, replayed.output.unwrap_or_default(), &mut fresh);
            }
        })?;
        if job == Job::Assertions && !transcript.has_assertions() {
            let advice = "there is nothing to assert. Add a `# rule:` or a `# status:` line.";
            note(&mut problems, 1, advice.into());
        }
        // Somebody's letter may begin with a quotation.
        let may_be_a_letter = has_text && !has_played && !transcript.has_assertions();
        if job == Job::Update && may_be_a_letter && problems.is_empty() && fresh != transcript.text
        {
            let advice = "every command is refused, so this may be no transcript. If it is one, add \
                a `# status:` line.";
            note(&mut problems, 1, advice.into());
        }
        problems.extend(findings.failed);
        match job {
            Job::Assertions => problems.extend(findings.unclear),
            Job::Check | Job::Update => self.remarks.extend(
                findings.unclear.iter().map(|it| format!("Skipped {}", transcript.told(it))),
            ),
        }
        problems.sort();
        self.problems.extend(problems.iter().take(PROBLEMS_SHOWN).map(|it| transcript.told(it)));

        if !problems.is_empty() {
            self.failed += 1;
            let left = || format!("{} is left as it was.", shown(&transcript.path));
            self.problems.extend((job == Job::Update).then(left));
        } else if job == Job::Update && fresh != transcript.text {
            store(&transcript.path, fresh).map_err(|fault| fault.at("update", &transcript.path))?;
            self.updated += 1;
            self.remarks.push(format!("Updated {}.", shown(&transcript.path)));
        } else {
            self.passed += 1;
        }
        Ok(())
    }
}

impl Job {
    fn objection(self, Replayed { step, output, .. }: &Replayed<'_>) -> Option<Problem> {
        let problem = |line, text: &str| Some(Problem { line, text: text.into() });
        match (self, output) {
            (Self::Assertions, _) => None,
            (_, None) => {
                problem(step.line, "this command is never played, as the program has ended.")
            }
            (_, Some(output)) if agrees(step, output) => None,
            (Self::Check, Some(output)) => Some(difference(step, output)),
            (Self::Update, _) if step.command.is_some() => None,
            // It may be somebody's letter, with a quotation in it.
            (Self::Update, _) => problem(
                step.expected().next()?.0,
                "this is no command's output. Delete it, or put `#` in front.",
            ),
        }
    }
}

impl Transcript {
    pub(super) fn told(&self, Problem { line, text }: &Problem) -> String {
        format!("{}: {text}", self.place(*line))
    }
}

/// Writes `text` over the file at `path`, with the line ends that the file had.
fn store(path: &Path, mut text: String) -> Result<(), Fault> {
    if !path.is_file() {
        return Err(Fault::NotAFile);
    }
    if std::fs::read(path)?.contains(&b'\r') {
        text = text.replace('\n', "\r\n");
    }
    if text.len() > TRANSCRIPT_BYTES {
        return Err(Fault::TooLarge(TRANSCRIPT_BYTES));
    }
    disk::replace(path, text.as_bytes())
}

/// Does what `parlour replay --check PATH` does, for a file or a folder. The files that it skips
/// are named on standard error.
///
/// # Errors
/// With the diffs, if any output differs or an assertion fails. Also if there is nothing to check,
/// or a file cannot be read.
pub fn check_transcripts(registry: &Registry, path: impl AsRef<Path>) -> Result<(), Error> {
    let mut report = Report::of(registry, Job::Check, &[path]);
    report.remarks.iter().for_each(|remark| eprintln!("{remark}"));
    report.problems.extend(report.errors.iter().map(Error::to_string));
    verdict(&report.problems)
}

pub(super) fn verdict(problems: &[String]) -> Result<(), Error> {
    if problems.is_empty() { Ok(()) } else { Err(Error::new(problems.join("\n"))) }
}
