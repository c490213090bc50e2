//! A scratch folder to run the program in.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
/// Only there to turn a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Dates a file so many seconds after 1970 began.
    pub fn set_written(&self, name: &str, seconds: u64) {
        let file = fs::File::options().write(true).open(self.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
    }

    #[cfg(unix)]
    pub fn mode(&self, name: &str) -> u32 {
        self.path(name).metadata().unwrap().permissions().mode() & 0o777
    }

    #[cfg(unix)]
    pub fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), PermissionsExt::from_mode(mode)).unwrap();
    }

    /// The names in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs in the sandbox, with `data` in it as the data folder.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.0.path())
            .env("PARLOUR_DATA_DIR", "data")
            .envs(["HOME", "USERPROFILE"].map(|home| (home, self.0.path())));
        command
    }

    /// Runs the program with arguments that are split at spaces.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut command = self.command(PARLOUR);
        command.args(arguments.split_terminator(' '));
        finish(command, input)
    }

    /// Plays lines of the game whose key is in the attic, behind a locked door.
    pub fn play(&self, input: &str) -> String {
        self.run("play key --seed 7", input).ok()
    }

    /// Runs a shell script, in which `$0` is the program.
    #[cfg(unix)]
    pub fn script(&self, script: &str, input: &str) -> Ran {
        let mut command = self.command("sh");
        command.args(["-c", script, PARLOUR]);
        finish(command, input)
    }
}

fn finish(command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input.as_ref()).timeout(PATIENCE).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Ran {
    /// The output of a run that must have gone well.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""), "{}", self.out);
        self.out
    }

    /// The complaint of a run that must have ended with exit code 2.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!(self.code, Some(2), "{self:?}");
        self.err
    }
}

/// Asserts that `text` has each phrase in turn, wherever its lines happen to break, and on Windows
/// whichever way its slashes lean.
#[track_caller]
pub fn says(text: &str, phrases: &[&str]) {
    let slashed = |text: &str| if cfg!(windows) { text.replace('\\', "/") } else { text.into() };
    let flowed = slashed(text).split_whitespace().collect::<Vec<_>>().join(" ");
    let mut rest = flowed.as_str();
    for phrase in phrases {
        let Some((_, after)) = rest.split_once(&slashed(phrase)) else {
            panic!("no {phrase:?} in:\n{text}")
        };
        rest = after;
    }
}

/// The object on each line.
pub fn objects(output: &str) -> Vec<serde_json::Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
