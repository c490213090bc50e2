//! The program: arguments in, an exit code out. Only this module touches the terminal and the
//! clock.

mod args;
mod batch;
mod completions;
mod editor;
mod grade;
mod grammar;
mod helper;
mod keys;
mod lines;
mod live;
#[cfg(test)]
mod manual;
mod pager;
mod paint;
mod piped;
#[cfg(unix)]
mod signals;
mod terminal;
mod window;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use crate::engine::{Registry, Reply, Status, printable};
use crate::keep::shelf::disk::Disk;
use crate::keep::{Error, Memory, Moment};
use crate::shell::{Clock, Conduct, Host, Opening, Shell};
use args::{Settings, Task};

const CHECK_DIFFERED: u8 = 1;
const BAD_USE: u8 = 2;

/// Why the program stopped short.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Told(#[from] Error),
    #[error("Cannot write the output: {0}. Check where it is sent.")]
    Output(#[from] io::Error),
}

/// Runs the whole program with the games of `registry`, as the process's arguments ask.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     parlour::run(parlour::games())
/// }
/// ```
pub fn run(registry: Registry) -> ExitCode {
    #[cfg(unix)]
    signals::survive_file_size_limit();
    match args::parse(&registry).and_then(|(task, settings)| perform(registry, task, &settings)) {
        Ok(code) => code,
        // Whoever was reading has seen enough, as with `parlour rules | head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            complain(&failure);
            ExitCode::from(BAD_USE)
        }
    }
}

fn perform(registry: Registry, task: Task, settings: &Settings) -> Result<ExitCode, Failure> {
    let mut out = BufWriter::with_capacity(piped::HELD_BYTES, paint::stdout());
    let mut code = ExitCode::SUCCESS;
    match task {
        Task::Print(text) => out.write_all(text.as_bytes())?,
        Task::Open(opening) => sit_down(registry, &opening, settings, &mut out)?,
        Task::List(command) => batch::list(registry, &command, settings, &mut out)?,
        Task::Solve(request) => batch::solve(registry, request, settings, &mut out)?,
        Task::Replay(files) => batch::replay(&registry, &files, settings, &mut out)?,
        Task::Grade(request, files) => {
            code = grade::run(&registry, request, &files, settings, &mut out)?
        }
        Task::Review(job, paths) => {
            code = batch::review(&registry, job, &paths, settings, &mut out)?
        }
    }
    verdict(out.flush(), code)
}

/// A shell that has said its opening words, for a front end to carry on with.
struct Sitting {
    shell: Shell,
    reply: Reply,
    /// `parlour play` ends with its game, unless it is strict.
    one_game: bool,
}

impl Sitting {
    fn is_over(&self) -> bool {
        self.one_game && self.shell.status() != Some(Status::Playing) && !self.shell.is_asking()
    }
}

fn sit_down(
    registry: Registry,
    opening: &Opening,
    settings: &Settings,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let attended = !settings.json && io::stdin().is_terminal() && io::stdout().is_terminal();
    let data_dir = data_dir(&registry, settings);
    let mut host = Host { attended, ..host(&data_dir) };
    let is_strict = settings.conduct != Conduct::Free;
    if is_strict {
        host.attended = false;
        host.shelf = Arc::new(Memory::new(Path::new("")));
    }
    let mut shell = Shell::hosted(registry, host);
    shell.conduct = settings.conduct;
    if let Some(file) = &settings.record {
        shell.start_recording(file)?;
    }
    let mut reply = Reply::new();
    shell.open(opening, &mut reply)?;
    let one_game = match opening {
        _ if is_strict => false,
        // A person who finishes a daily stays, to `share` it.
        Opening::Daily(_) => !attended || shell.status() != Some(Status::Playing),
        _ => matches!(opening, Opening::Play(_) | Opening::FrontGame(_)),
    };
    let sitting = Sitting { shell, reply, one_game };
    match attended {
        true => terminal::run(sitting, settings),
        false => piped::run(sitting, settings, out),
    }
}

fn host(data_dir: &Path) -> Host {
    Host {
        shelf: Arc::new(Disk::new(data_dir)),
        attended: false,
        // A game is no secret, so where the system has no randomness the clock will do.
        luck: || {
            let now = || chrono::Utc::now().timestamp_micros().unsigned_abs();
            getrandom::u64().unwrap_or_else(|_| now())
        },
        clock: Arc::new(SystemClock),
        record: Some(crate::transcript::open_recording),
    }
}

struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Moment {
        chrono::Utc::now()
    }

    fn local(&self, moment: Moment) -> chrono::NaiveDateTime {
        moment.with_timezone(&chrono::Local).naive_local()
    }
}

fn data_dir(registry: &Registry, settings: &Settings) -> PathBuf {
    let from_environment = || std::env::var_os(registry.variable()).filter(|dir| !dir.is_empty());
    let usual = || directories::ProjectDirs::from("", "", registry.program);
    (settings.data_dir.clone())
        .or_else(|| from_environment().map(PathBuf::from))
        .or_else(|| usual().map(|dirs| dirs.data_dir().into()))
        .unwrap_or_else(|| format!("{}-data", registry.program).into())
}

/// The `code` of a verdict stands even if nobody reads its report to the end.
fn verdict(written: io::Result<()>, code: ExitCode) -> Result<ExitCode, Failure> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(code),
    }
}

/// Writes to standard error, which may be closed too.
fn complain(problem: &impl ToString) {
    for line in problem.to_string().trim_end().split('\n') {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}
