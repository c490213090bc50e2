//! Runs the real program, as a script or a person would. Each test has a folder of its own, so
//! none touches the real data folder.

mod commands;
mod docs;
mod files;
mod recording;
mod sandbox;
mod saves;

#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod keeping;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;
