//! Runs the real program, as a script or a person would. Each test has a folder of its own, so
//! none touches the real data folder.

mod bots;
mod commands;
mod completions;
mod deleting;
mod docs;
mod files;
mod grading;
mod platforms;
mod recording;
mod sandbox;
mod saves;
mod updating;
mod words;

#[cfg(unix)]
mod autosaves;
#[cfg(unix)]
mod backups;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod bare_disk;
#[cfg(unix)]
mod daily;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod help;
#[cfg(unix)]
mod keeping;
#[cfg(unix)]
mod live_board;
#[cfg(unix)]
mod printed;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_only;
#[cfg(unix)]
mod warnings;
