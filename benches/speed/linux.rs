//! What takes `/proc` or a pseudo-terminal to measure.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use super::{KEY, MOVE, PARLOUR, medians, parlour, run, timed};

pub fn measure() {
    memory();
    autosaving();
    key_presses();
}

fn memory() {
    let million = MOVE.repeat(1_000_000);
    println!("Peak memory over a million moves");
    println!("  playing: {:.1} MiB", peak_mib(KEY, &million));
    println!("  playing and saving: {:.1} MiB", peak_mib(KEY, &format!("{million}save million\n")));
    println!("  loading: {:.1} MiB", peak_mib("resume million", ""));
}

/// Asks the kernel while the program, having played all of `input`, waits for more.
fn peak_mib(arguments: &str, input: &str) -> f64 {
    let mut child =
        parlour(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    std::thread::scope(|scope| {
        scope.spawn(|| writeln!(stdin, "{input}seed").unwrap());
        assert!(
            BufReader::new(stdout).lines().any(|line| line.unwrap().starts_with("The seed is"))
        );
    });
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(stdin);
    child.wait().unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

/// Times a move at a real terminal, from the key press to the next prompt. That takes in the line
/// editor and the history too.
fn autosaving() {
    run(parlour(KEY), &(MOVE.repeat(10_000) + "save long\n"));
    let mut terminal = Terminal::start("resume long");
    terminal.answer("", "Doors:");

    let mut size = 0;
    let [ours, bare] = medians(301, || {
        let ours = timed(|| terminal.answer("h\r", "Doors:"));
        let bytes = fs::read("saves/autosave-key.json").unwrap();
        size = bytes.len();
        [ours, timed(|| write_durably(&bytes))]
    });
    terminal.leave();
    println!(
        "A move with its autosave, 10,000 moves in ({size} bytes, median of 301): {ours:.2?}, \
         bare write {bare:.2?}: {:.2} times as long",
        ours.div_duration_f64(bare)
    );
}

/// The program on a pseudo-terminal that is tall enough for an opening not to wait.
struct Terminal {
    child: Box<dyn portable_pty::Child>,
    keys: Box<dyn Write>,
    screen: Box<dyn Read>,
}

impl Terminal {
    fn start(arguments: &str) -> Self {
        let size = portable_pty::PtySize { rows: 40, cols: 80, ..Default::default() };
        let pty = portable_pty::native_pty_system().openpty(size).unwrap();
        let mut command = portable_pty::CommandBuilder::new(PARLOUR);
        command.args(parlour(arguments).get_args());
        command.cwd(std::env::current_dir().unwrap());
        command.env("TERM", "xterm");
        let child = pty.slave.spawn_command(command).unwrap();
        let screen = pty.master.try_clone_reader().unwrap();
        Self { child, keys: pty.master.take_writer().unwrap(), screen }
    }

    /// Presses `keys`, and waits for `sign` and then the end of a redrawing.
    fn answer(&mut self, keys: &str, sign: &str) {
        const REDRAWN: &str = "\x1b[?2026l";
        self.keys.write_all(keys.as_bytes()).unwrap();
        let (mut seen, mut bytes) = (String::new(), [0; 4096]);
        while !seen.split_once(sign).is_some_and(|(_, after)| after.contains(REDRAWN)) {
            let count = self.screen.read(&mut bytes).unwrap();
            assert!(count > 0, "the program ended: {seen}");
            seen += &String::from_utf8_lossy(&bytes[..count]);
        }
    }

    fn leave(mut self) {
        self.keys.write_all(b"\x03exit\r").unwrap();
        let _ = std::io::copy(&mut self.screen, &mut std::io::sink());
        self.child.wait().unwrap();
    }
}

/// The least that replaces a file safely: write, sync, rename, sync the folder.
fn write_durably(bytes: &[u8]) {
    let mut file = File::create("saves/.bare").unwrap();
    file.write_all(bytes).unwrap();
    file.sync_all().unwrap();
    fs::rename("saves/.bare", "saves/bare").unwrap();
    File::open("saves").unwrap().sync_all().unwrap();
}

/// Times a key at the hardest inquest, from its press until the board and its answer are drawn.
fn key_presses() {
    let mut terminal = Terminal::start("play inquest --seed 3 --level 5");
    terminal.answer("", "F fact");
    terminal.answer("c 1", "S1: ");
    let [adding, deleting] = medians(501, || {
        [("3", "S13: "), ("\x7f", "S1: ")].map(|(key, sign)| timed(|| terminal.answer(key, sign)))
    });
    terminal.leave();
    println!("A key press at level 5, board and all (median of 501): {:.2?}", adding.max(deleting));
}
