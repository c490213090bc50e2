//! What takes `/proc` or a pseudo-terminal to measure.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use super::{KEY, MOVE, PARLOUR, medians, parlour, run, timed};

pub fn measure() {
    memory();
    autosaving();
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
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(PARLOUR);
    command.args(["resume", "long", "--data-dir", "."]);
    command.cwd(std::env::current_dir().unwrap());
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut screen = pty.master.try_clone_reader().unwrap();
    let mut keys = pty.master.take_writer().unwrap();
    await_prompt(&mut screen);

    let mut size = 0;
    let [ours, bare] = medians(301, || {
        let ours = timed(|| {
            keys.write_all(b"h\r").unwrap();
            await_prompt(&mut screen);
        });
        let bytes = fs::read("saves/autosave-key.json").unwrap();
        size = bytes.len();
        [ours, timed(|| write_durably(&bytes))]
    });
    keys.write_all(b"exit\r").unwrap();
    child.wait().unwrap();
    println!(
        "A move with its autosave, 10,000 moves in ({size} bytes, median of 301): {ours:.2?}, \
         bare write {bare:.2?}: {:.2} times as long",
        ours.div_duration_f64(bare)
    );
}

fn await_prompt(screen: &mut impl Read) {
    let (mut seen, mut bytes) = (String::new(), [0; 4096]);
    while !seen.split_once("Doors:").is_some_and(|(_, after)| after.contains("> ")) {
        let count = screen.read(&mut bytes).unwrap();
        assert!(count > 0, "the program ended: {seen}");
        seen += &String::from_utf8_lossy(&bytes[..count]);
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
