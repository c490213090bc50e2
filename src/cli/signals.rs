//! Keeps signals from costing a move or spoiling the terminal.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use rustix::termios::{self, OptionalActions, Termios};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

const FATAL: [i32; 3] = [SIGHUP, SIGTERM, SIGQUIT];
/// A job in the background gets these when it touches the terminal. Left alone they stop it at once,
/// so that a job woken by `kill %1` would be stopped again before it could end.
const BACKGROUND: [i32; 2] = [SIGTTIN, SIGTTOU];

const PAUSE: Duration = Duration::from_millis(20);
/// A move that takes this many pauses is stuck, and is not waited for.
const PAUSES_FOR_A_MOVE: usize = 150;
/// Ends bracketed paste, and erases the board.
const RESET: &str = "\x1b[?2004l\x1b[J";

/// Makes a write past `ulimit -f` fail like one to a full disk, rather than kill the process.
pub fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// From now on Ctrl-C never kills, and a signal that does kill first waits for `playing`, so that
/// the move in hand is saved, and puts the terminal back. Should that not be had, the game is still worth playing.
pub fn guard_terminal(playing: &'static Mutex<()>, edited: bool) {
    let Ok(mut signals) = Signals::new(FATAL.iter().chain(&BACKGROUND).chain(&[SIGINT])) else {
        return;
    };
    let modes = termios::tcgetattr(io::stdin()).ok();
    thread::spawn(move || {
        loop {
            let mut arrived: Vec<i32> = signals.wait().collect();
            let stop = arrived.iter().copied().find(|signal| BACKGROUND.contains(signal));
            if stop.is_some() {
                // Whatever woke the job may be only just behind.
                thread::sleep(PAUSE);
                arrived.extend(signals.pending());
            }
            if let Some(&signal) = arrived.iter().find(|signal| FATAL.contains(signal)) {
                return end(signal, playing, modes.as_ref(), edited);
            }
            if let Some(signal) = stop.filter(|_| is_in_background()) {
                let _ = emulate_default_handler(signal);
            }
        }
    });
}

fn end(signal: i32, playing: &Mutex<()>, modes: Option<&Termios>, edited: bool) {
    let _idle = (0..PAUSES_FOR_A_MOVE)
        .find_map(|_| playing.try_lock().inspect_err(|_| thread::sleep(PAUSE)).ok());
    // The editor may be just about to make the terminal raw. That must come first.
    thread::sleep(PAUSE);
    if !is_in_background() {
        if let Some(modes) = modes {
            let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, modes);
        }
        // From a thread of its own, because a terminal that is not being read blocks a write.
        let reset = if edited { RESET } else { "" };
        thread::spawn(move || writeln!(io::stdout(), "{reset}"));
        thread::sleep(PAUSE);
    }
    let _ = emulate_default_handler(signal);
}

/// The terminal is then another job's, and not ours to put back.
fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
}
