//! Measures the release binary beside BSD adventure, on Linux. Run it with `cargo bench`.
//!
//! The peer comes with Debian's `bsdgames`. Without it, only Parlour's own figures are printed.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
const PEER: &str = "/usr/games/bsdgames-adventure";
const LINES: usize = 100_000;
const KEY: &str = "play key --seed 7";
const MOVE: &str = "entrance hall\n";

/// Each game's arguments, the lines that get it going, and two lines to alternate.
const GAMES: [(&str, &str, &str); 4] = [
    (KEY, "", "entrance hall\nlook\n"),
    ("play mirror --seed 7 --mirrors 3", "", "a3\nlook\n"),
    ("play gungnir --seed 7", "", "east\nwest\n"),
    ("play train --seed 7", "yes\n", "inventory\nlook\n"),
];

/// Where a program's output goes.
type Output = fn() -> Stdio;

fn main() {
    // Under `target`, since the system's temporary folder may be in memory, where a sync is free.
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    std::env::set_current_dir(&scratch).unwrap();
    rates();
    starting();
    scaling();
    memory();
    autosaving();
}

fn rates() {
    println!("Piped lines a second (median of 21 runs of {LINES} lines)");
    let rate = |time: Duration| LINES as f64 / time.as_secs_f64();
    let script = |opening: &str, pair: &str| format!("{opening}{}", pair.repeat(LINES / 2));
    let peer_input = script("n\n", "look\ninventory\n");
    for (output, heading) in
        [(Stdio::piped as Output, "read from a pipe"), (Stdio::null, "thrown away")]
    {
        println!(" with the output {heading}");
        for (arguments, opening, pair) in GAMES {
            let input = script(opening, pair);
            let [ours, peers] = medians(21, || {
                [run_to(output, parlour(arguments), &input), run_peer(output, &peer_input)]
            })
            .map(rate);
            let ratio = ours / peers;
            println!(
                "  {arguments:<34} {ours:>9.0}   peer {peers:>7.0}   {ratio:.2} times the peer"
            );
        }
    }
}

fn starting() {
    let [ours, peers] = medians(501, || [run(parlour(KEY), ""), run_peer(Stdio::null, "")]);
    println!("Start to exit (median of 501): {ours:.2?}, peer {peers:.2?}");
}

fn scaling() {
    println!("Ten times the work (median of 5)");
    compare("moves", 100_000, |count| run(parlour(KEY), &MOVE.repeat(count)));
    compare("moves and as many undos", 10_000, |count| {
        run(parlour(KEY), &(MOVE.repeat(count) + &"undo\n".repeat(count)))
    });
    compare("commands checked", 10_000, |count| {
        let file = format!("{count}.txt");
        if !Path::new(&file).exists() {
            run(parlour(&format!("{KEY} --record {file}")), &MOVE.repeat(count));
        }
        run(parlour(&format!("replay --check {file}")), "")
    });
}

fn compare(work: &str, count: usize, time: impl Fn(usize) -> Duration) {
    let [less, more] = medians(5, || [time(count), time(10 * count)]);
    let ratio = more.div_duration_f64(less);
    println!("  {count} {work}: {less:.1?}, then {more:.1?}: {ratio:.1} times as long");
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

fn parlour(arguments: &str) -> Command {
    let mut command = Command::new(PARLOUR);
    command.args(arguments.split(' ')).args(["--data-dir", "."]);
    command
}

fn run(command: Command, input: &str) -> Duration {
    run_to(Stdio::null, command, input)
}

/// Times a program from its start to its exit, piping all of `input` to it.
fn run_to(output: Output, mut command: Command, input: &str) -> Duration {
    timed(|| {
        let mut child = command.stdin(Stdio::piped()).stdout(output()).spawn().unwrap();
        std::thread::scope(|scope| {
            if let Some(mut stdout) = child.stdout.take() {
                scope.spawn(move || while stdout.read(&mut [0; 1 << 16]).unwrap() > 0 {});
            }
            child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        });
        let status = child.wait().unwrap();
        assert!(status.success() || command.get_program() == PEER);
    })
}

fn run_peer(output: Output, input: &str) -> Duration {
    if Path::new(PEER).exists() {
        run_to(output, Command::new(PEER), input)
    } else {
        Duration::ZERO
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The median of each of two timings. They take turns, so a busy moment slows both alike.
fn medians(runs: usize, mut time_both: impl FnMut() -> [Duration; 2]) -> [Duration; 2] {
    let pairs: Vec<[Duration; 2]> = (0..runs).map(|_| time_both()).collect();
    [0, 1].map(|side| {
        let mut times: Vec<Duration> = pairs.iter().map(|pair| pair[side]).collect();
        times.sort();
        times[runs / 2]
    })
}
