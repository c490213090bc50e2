//! The subcommands that print something and end.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::paint::Painter;
use super::window::Window;
use super::{BAD_USE, CHECK_DIFFERED, Failure, Settings, complain, data_dir, host, piped, verdict};
use crate::engine::{Layout, Registry, Reply, printable};
use crate::keep::Error;
use crate::keep::shelf::files::expand_home;
use crate::shell::{Opening, Outcome, Request, Shell};
use crate::transcript::{Job, Report, replay_into};

fn shell(registry: Registry, settings: &Settings) -> Shell {
    let host = host(&data_dir(&registry, settings));
    Shell::hosted(registry, host)
}

pub fn list(
    registry: Registry,
    command: &str,
    settings: &Settings,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (mut shell, mut reply) = (shell(registry, settings), Reply::new());
    let outcome = shell.play_line(command, &mut reply);
    if outcome.refused {
        return Err(Error::new(Layout::UNWRAPPED.text(reply.lines())).into());
    }
    if settings.json {
        let last = Outcome { exit: true, ..outcome };
        return Ok(piped::write_json(&shell.response(&reply, last, settings.plain), out)?);
    }
    // Unwrapped for a program, so that each entry is one line.
    let width = if io::stdout().is_terminal() { Window::now().prose_width() } else { usize::MAX };
    let mut text = String::new();
    Painter::for_stdout(settings).paint(&reply, width, &mut text);
    Ok(out.write_all(text.as_bytes())?)
}

pub fn solve(
    registry: Registry,
    mut request: Request,
    settings: &Settings,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // A replay reads paths relative to the list, which may be saved anywhere.
    let game = registry.get(&request.game.to_lowercase());
    let names_a_file =
        |name: &str| game.and_then(|game| game.option(name)).is_some_and(|it| it.names_a_file());
    for (_, file) in request.options.iter_mut().filter(|(name, _)| names_a_file(name)) {
        if let Ok(absolute) = std::path::absolute(expand_home(file.as_ref())) {
            *file = absolute.to_string_lossy().into_owned();
        }
    }
    let mut shell = shell(registry, settings);
    shell.open(&Opening::Play(request), &mut Reply::new())?;
    let (play, commands) = (shell.current().zip(shell.solution()))
        .ok_or(Error::new("No win can be found in this deal. Try another seed."))?;
    for command in [play.command()].into_iter().chain(commands) {
        writeln!(out, "{}", printable(&command))?;
    }
    Ok(())
}

pub fn replay(
    registry: &Registry,
    files: &[PathBuf],
    settings: &Settings,
    out: &mut impl Write,
) -> Result<(), Failure> {
    for file in files {
        let mut written = Ok(());
        replay_into(registry, file, settings.plain, |piece| {
            if written.is_ok() {
                written = out.write_all(piece.as_bytes());
            }
        })?;
        written?;
    }
    Ok(())
}

pub fn review(
    registry: &Registry,
    job: Job,
    paths: &[PathBuf],
    settings: &Settings,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let report = Report::of(registry, job, paths);
    report.errors.iter().for_each(complain);
    let code = match report.failed {
        _ if !report.errors.is_empty() => ExitCode::from(BAD_USE),
        0 => ExitCode::SUCCESS,
        _ => ExitCode::from(CHECK_DIFFERED),
    };
    verdict(write_report(&report, job, Painter::for_stdout(settings), out), code)
}

fn write_report(
    report: &Report,
    job: Job,
    painter: Painter,
    out: &mut impl Write,
) -> io::Result<()> {
    for text in report.remarks.iter().chain(&report.problems) {
        painter.paint_diff(text, out)?;
    }
    let Report { passed, updated, failed, .. } = report;
    match job {
        _ if passed + updated + failed == 0 => Ok(()),
        Job::Update => {
            writeln!(out, "Transcripts: {updated} updated, {passed} unchanged, {failed} failed")
        }
        Job::Check | Job::Assertions => {
            writeln!(out, "Transcripts: {passed} passed, {failed} failed")
        }
    }
}
