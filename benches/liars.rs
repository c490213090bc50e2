//! Measures the inquest and Night Train's liars' cases through the shell. Run it with `cargo bench --bench liars`.
//! All of it takes twenty minutes, so a further word picks out some games, as in `-- doors`.

use std::time::{Duration, Instant};

use parlour::Shell;

const SEEDS: u64 = 2000;
/// These take longer to deal.
const SEEDS_WITH_EVIDENCE: u64 = 500;

fn main() {
    println!("The median, the 99th percentile and the longest");
    let inquest = |level, kind| format!("inquest --level {level} --evidence {kind}");
    let plain = (1..=5).map(|level| (inquest(level, "plain"), SEEDS));
    let kinds = ["doors", "counts", "traces", "mixed"].into_iter();
    let kinds =
        kinds.flat_map(|kind| (2..=5).map(move |n| (inquest(n, kind), SEEDS_WITH_EVIDENCE)));
    let cases = ["short", "full"].map(|case| (format!("train --case {case}"), SEEDS));
    let word = std::env::args().skip(1).find(|it| !it.starts_with("--")).unwrap_or_default();
    for (game, seeds) in plain.chain(kinds).chain(cases).filter(|(game, _)| game.contains(&word)) {
        let mut times: [Vec<Duration>; 4] = Default::default();
        let [deals, hints, confrontations, loads] = &mut times;
        for seed in 0..seeds {
            let mut shell = Shell::new(parlour::games());
            timed(deals, || shell.send(&format!("play {game} --seed {seed}")));
            let commands = shell.solution().unwrap();
            for command in &commands[..commands.len() - 1] {
                if command.starts_with("confront") {
                    (0..3).for_each(|_| _ = timed(hints, || shell.send("hint")));
                    timed(confrontations, || shell.send(command));
                } else {
                    shell.send(command);
                }
            }
            (0..3).for_each(|_| _ = timed(hints, || shell.send("hint")));
            let save = shell.export().unwrap();
            timed(loads, || shell.import(&save)).unwrap();
        }
        for (work, mut times) in ["deal", "hint", "confront", "load"].into_iter().zip(times) {
            times.sort();
            let [median, most, all] =
                [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
            println!("  {game:<38}{work:<9}{median:>9.2?}{most:>9.2?}{all:>9.2?}");
        }
    }
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed());
    result
}
