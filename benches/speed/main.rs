//! Measures the fully optimised binary beside BSD adventure, on Linux. Run it with `cargo bench`.
//!
//! The peer comes with Debian's `bsdgames`. Without it, only Parlour's own figures are printed.
//! If `BASELINE` names another build of Parlour, its rates are measured by turns too.
//! `cargo bench --bench speed -- instructions` counts the instructions of a line instead, with Valgrind.

#[cfg(target_os = "linux")]
mod linux;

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
const GAMES: [(&str, &str, &str); 5] = [
    (KEY, "", "entrance hall\nlook\n"),
    ("play mirror --seed 7 --mirrors 3", "", "a3\nlook\n"),
    ("play gungnir --seed 7", "", "east\nwest\n"),
    ("play train --seed 7", "yes\n", "inventory\nlook\n"),
    ("play inquest --seed 7 --level 2", "", "timetable\nlook\n"),
];

/// Where a program's output goes.
type Output = fn() -> Stdio;
/// A way to give a program its input, and the time that it then takes.
type Manner = fn(Command, &str) -> Duration;

fn main() {
    // Under `target`, since the system's temporary folder may be in memory, where a sync is free.
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    std::env::set_current_dir(&scratch).unwrap();
    if std::env::args().any(|argument| argument == "instructions") {
        return instructions();
    }
    rates();
    json_rates();
    starting();
    longest_lines();
    scaling();
    #[cfg(target_os = "linux")]
    linux::measure();
}

fn rates() {
    println!("Piped lines a second (median of 21 runs of {LINES} lines)");
    let peer_input = script("n\n", "look\ninventory\n", LINES);
    for (arguments, opening, pair) in GAMES {
        let input = script(opening, pair, LINES);
        let [ours, former, peers] = medians(21, || {
            let [ours, former] = both_builds(arguments, |it| run_to(Stdio::piped, it, &input));
            [ours, former, run_peer(Stdio::piped, &peer_input)]
        });
        println!("  {arguments:<34}{}{}", rate(LINES, ours, former), against("peer", ours, peers));
    }
}

fn json_rates() {
    const JSON_LINES: usize = 20_000;
    let piped = |command, input: &str| run_to(Stdio::piped, command, input);
    let manners: [(_, Manner); 2] = [("piped", piped), ("in lock step", take_turns)];
    for (manner, run) in manners {
        println!("JSON lines a second, {manner} (median of 7 runs of {JSON_LINES} lines)");
        for (arguments, opening, pair) in GAMES {
            let (json, input) = (format!("{arguments} --json"), script(opening, pair, JSON_LINES));
            let [ours, former] = medians(7, || both_builds(&json, |it| run(it, &input)));
            println!("  {arguments:<34}{}", rate(JSON_LINES, ours, former));
        }
    }
}

/// Unlike a rate, this is the same on a busy machine.
fn instructions() {
    const COUNTED_LINES: usize = 2000;
    println!("Instructions for a piped line (mean of {COUNTED_LINES}, less the start)");
    for (arguments, opening, pair) in GAMES {
        let [start, all] = [0, COUNTED_LINES].map(|lines| {
            let mut valgrind = Command::new("valgrind");
            valgrind.args(["--quiet", "--tool=callgrind", "--callgrind-out-file=counts", PARLOUR]);
            valgrind.args(parlour(arguments).get_args());
            run(valgrind, &script(opening, pair, lines));
            let counts = std::fs::read_to_string("counts").unwrap();
            let total = counts.lines().find_map(|line| line.strip_prefix("summary: ")).unwrap();
            total.parse::<usize>().unwrap()
        });
        println!("  {arguments:<34}{:>9}", (all - start) / COUNTED_LINES);
    }
}

fn script(opening: &str, pair: &str, lines: usize) -> String {
    format!("{opening}{}", pair.repeat(lines / 2))
}

/// The times of this build and of the baseline, which is zero if there is none.
fn both_builds(arguments: &str, time: impl Fn(Command) -> Duration) -> [Duration; 2] {
    let baseline = std::env::var("BASELINE").map(|program| time(build(&program, arguments)));
    [time(parlour(arguments)), baseline.unwrap_or_default()]
}

fn rate(lines: usize, ours: Duration, former: Duration) -> String {
    format!("{:>9.0}{}", lines as f64 / ours.as_secs_f64(), against("baseline", ours, former))
}

fn against(rival: &str, ours: Duration, theirs: Duration) -> String {
    match theirs {
        Duration::ZERO => String::new(),
        _ => format!("   {:.2} times the {rival}", theirs.div_duration_f64(ours)),
    }
}

/// Sends each line only once the one before has been answered, as a bot does.
fn take_turns(mut command: Command, input: &str) -> Duration {
    timed(|| {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap());
        for line in input.split_inclusive('\n').chain([""]) {
            assert!(answers.skip_until(b'\n').unwrap() > 0);
            child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        }
        assert!(child.wait().unwrap().success());
    })
}

fn starting() {
    let [ours, peers] = medians(501, || [run(parlour(KEY), ""), run_peer(Stdio::null, "")]);
    println!("Start to exit (median of 501): {ours:.2?}, peer {peers:.2?}");
}

/// A parser that reads the rest of a line again for each word of it takes seconds over these.
fn longest_lines() {
    const LINE_CHARS: usize = 4096;
    let lines = ["ask", "ask major about", "give", "confront", "take"].map(|verb| {
        ["a, ", "x ", "you x ", "all and ", "s1, "].map(|piece| {
            format!("{verb} {}\n", piece.repeat((LINE_CHARS - verb.len() - 1) / piece.len()))
        })
    });
    let lines = lines.as_flattened();
    println!("The slowest of {} lines at the length limit, from start to exit", lines.len());
    for (arguments, opening, _) in GAMES {
        let times = lines.iter().map(|line| run(parlour(arguments), &format!("{opening}{line}")));
        println!("  {arguments:<34}{:>9.1?}", times.max().unwrap());
    }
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
    compare("saves and as many unfinished games merged", 400, merge);
}

/// Times the merge of a backup into an empty data folder.
fn merge(count: usize) -> Duration {
    let in_folder = |folder: &Path, arguments: &[&str]| {
        let mut command = Command::new(PARLOUR);
        command.arg("--data-dir").arg(folder).args(arguments);
        command
    };
    let backup = format!("{count}.json");
    if !Path::new(&backup).exists() {
        // A script autosaves nothing, but it can save to any path.
        let game = |seed| {
            format!(
                "play key --seed {seed}; h; save game{seed}; save from{count}/saves/autosave-key-{seed}.json\n"
            )
        };
        let script = (0..count).map(game).collect::<String>() + &format!("backup {backup}\n");
        run(in_folder(Path::new(&format!("from{count}")), &[]), &script);
    }
    let empty = tempfile::tempdir_in(".").unwrap();
    let time = run(in_folder(empty.path(), &["merge", &backup]), "");
    assert_eq!(std::fs::read_dir(empty.path().join("saves")).unwrap().count(), 2 * count);
    time
}

fn compare(work: &str, count: usize, time: impl Fn(usize) -> Duration) {
    let [less, more] = medians(5, || [time(count), time(10 * count)]);
    let ratio = more.div_duration_f64(less);
    println!("  {count} {work}: {less:.1?}, then {more:.1?}: {ratio:.1} times as long");
}

fn parlour(arguments: &str) -> Command {
    build(PARLOUR, arguments)
}

fn build(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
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

/// The median of each of some timings. They take turns, so a busy moment slows them alike.
fn medians<const N: usize>(
    runs: usize,
    mut time_each: impl FnMut() -> [Duration; N],
) -> [Duration; N] {
    let rounds: Vec<[Duration; N]> = (0..runs).map(|_| time_each()).collect();
    std::array::from_fn(|side| {
        let mut times: Vec<Duration> = rounds.iter().map(|round| round[side]).collect();
        times.sort();
        times[runs / 2]
    })
}
