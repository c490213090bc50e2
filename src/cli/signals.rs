//! Keeps signals from costing a move or spoiling the terminal.

use std::io::{self, Write};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use rustix::termios::{self, OptionalActions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::terminal::PLAYING;

const PAUSE: Duration = Duration::from_millis(20);
/// A move that takes this many pauses is stuck, and is not waited for.
const PAUSES_FOR_A_MOVE: usize = 150;
const END_BRACKETED_PASTE: &str = "\x1b[?2004l";

/// Makes a write past `ulimit -f` fail like one to a full disk, rather than kill the process.
pub fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// From now on Ctrl-C never kills, and a signal that does kill first lets the move in hand be
/// saved and puts the terminal back. Should that not be had, the game is still worth playing.
pub fn guard_terminal(edited: bool) {
    let Ok(mut signals) = Signals::new([SIGINT, SIGHUP, SIGTERM, SIGQUIT]) else { return };
    let modes = termios::tcgetattr(io::stdin());
    thread::spawn(move || {
        let Some(signal) = signals.forever().find(|signal| *signal != SIGINT) else { return };
        let _idle = (0..PAUSES_FOR_A_MOVE)
            .find_map(|_| PLAYING.try_lock().inspect_err(|_| thread::sleep(PAUSE)).ok());
        // The editor may be just about to make the terminal raw. That must come first.
        thread::sleep(PAUSE);
        if let Ok(modes) = modes {
            let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        }
        // From a thread of its own, because a terminal that is not being read blocks a write.
        let reset = if edited { END_BRACKETED_PASTE } else { "" };
        thread::spawn(move || writeln!(io::stdout(), "{reset}"));
        thread::sleep(PAUSE);
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    });
}
