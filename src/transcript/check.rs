//! Compares transcripts with what the games say today, or brings them up to date.

use std::path::Path;

use super::backup::is_backup;
use super::compare::{agrees, difference};
use super::files::{Found, nothing_in, transcripts_at};
use super::format::Transcript;
use super::problem::{PROBLEMS_SHOWN, Problem, note};
use super::replay::Replayed;
use super::update::{LONGEST_OUTPUT_LINES, Update};
use crate::engine::Registry;
use crate::keep::{Error, shown};

const NO_TRANSCRIPT: &str = "it deals no game and asserts nothing, so it may be no transcript. \
                             If it is one, add a `# status:` line.";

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
                    Found::Transcript(it) if job == Job::Update => {
                        report.update(registry, &it, it.path == path)
                    }
                    Found::Transcript(it) => report.check(registry, job, &it),
                    Found::Skipped(remark) => {
                        report.remarks.push(remark);
                        Ok(())
                    }
                });
                report.errors.extend(done.err());
            }
        }
        if let Some(path) = paths.first().filter(|_| paths.iter().all(|it| is_backup(it.as_ref())))
        {
            report.errors.push(nothing_in(path.as_ref()));
        }
        report
    }

    fn check(
        &mut self,
        registry: &Registry,
        job: Job,
        transcript: &Transcript,
    ) -> Result<(), Error> {
        let (mut problems, remarks) = job.review(registry, transcript, |_| {})?;
        if job == Job::Assertions && !transcript.has_assertions() {
            let advice = "there is nothing to assert. Add a `# rule:` or a `# status:` line.";
            note(&mut problems, 1, advice.into());
        }
        self.remarks.extend(remarks);
        match problems.is_empty() {
            true => self.passed += 1,
            false => self.fail(transcript, problems),
        }
        Ok(())
    }

    /// A file that may be no transcript is skipped in a folder, and fails if it `is_named`.
    fn update(
        &mut self,
        registry: &Registry,
        transcript: &Transcript,
        is_named: bool,
    ) -> Result<(), Error> {
        let (path, name) = (&transcript.path, shown(&transcript.path));
        let mut update = Update::of(path).map_err(|fault| fault.at("update", path))?;
        let mut has_dealt = false;
        let (mut problems, remarks) = Job::Update.review(registry, transcript, |replayed| {
            has_dealt |= replayed.is_in_game;
            update.rewrite(replayed.step, replayed.output.unwrap_or_default());
        })?;
        if !has_dealt && !transcript.is_declared() && update.has_changed {
            if !is_named {
                self.remarks.push(format!("Skipped {name}: {NO_TRANSCRIPT}"));
                return Ok(());
            }
            problems = vec![Problem { line: 1, text: NO_TRANSCRIPT.into() }];
        }
        self.remarks.extend(remarks);
        if !problems.is_empty() {
            self.fail(transcript, problems);
            self.problems.push(format!("{name} is left as it was."));
        } else if update.has_changed {
            let (backup, removed) = update.store(path).map_err(|fault| fault.at("update", path))?;
            let heading = if removed.is_empty() { "" } else { " These lines were removed:" };
            self.updated += 1;
            self.remarks.push(format!(
                "Updated {name}. Its former text is in {}.{heading}{removed}",
                shown(&backup)
            ));
        } else {
            self.passed += 1;
        }
        Ok(())
    }

    fn fail(&mut self, transcript: &Transcript, mut problems: Vec<Problem>) {
        problems.sort();
        self.problems.extend(problems.iter().take(PROBLEMS_SHOWN).map(|it| transcript.told(it)));
        self.failed += 1;
    }
}

impl Job {
    /// Plays `transcript`, showing each step to `visit`. Gives its problems, and any remarks.
    fn review(
        self,
        registry: &Registry,
        transcript: &Transcript,
        mut visit: impl FnMut(&Replayed<'_>),
    ) -> Result<(Vec<Problem>, Vec<String>), Error> {
        let mut problems = Vec::new();
        let mut findings = transcript.play(registry, false, |replayed| {
            if problems.len() < PROBLEMS_SHOWN {
                problems.extend(self.objection(&replayed));
            }
            visit(&replayed);
        })?;
        problems.append(&mut findings.failed);
        if self == Self::Assertions {
            problems.append(&mut findings.unclear);
        }
        let remarks = findings.unclear.iter().map(|it| format!("Skipped {}", transcript.told(it)));
        Ok((problems, remarks.collect()))
    }

    fn objection(self, replayed: &Replayed<'_>) -> Option<Problem> {
        let Replayed { step, output, .. } = replayed;
        let problem = |line, text: &str| Some(Problem { line, text: text.into() });
        match (self, output) {
            (Self::Assertions, _) => None,
            (_, None) => {
                problem(step.line, "this command is never played, as the program has ended.")
            }
            (_, Some(output)) if agrees(step, output) => None,
            (Self::Check, Some(output)) => Some(difference(step, output)),
            (Self::Update, _) if step.command.is_some() => problem(
                step.expected().nth(LONGEST_OUTPUT_LINES)?.0,
                "no command's output is this long. Delete the lines down to the next command.",
            ),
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
