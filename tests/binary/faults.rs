//! Full disks, closed pipes, endless input, control characters and kills.

use std::io::Write;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::pty::Pty;
use crate::sandbox::{PARLOUR, PATIENCE, Sandbox, says};

/// No file may grow past 1 KiB, which is less than any save. A coverage profile would be cut
/// short too, so none is written.
pub const FULL_DISK: &str = "export LLVM_PROFILE_FILE=/dev/null; ulimit -f 2;";
const ONE_GIB: &str = "ulimit -v 1048576;";

#[test]
fn a_full_disk_spares_the_save_and_its_backup() {
    let sandbox = Sandbox::new();
    sandbox.play("save\nh\nsave\n");
    let saves = || ["key", "key.bak"].map(|name| sandbox.read(&format!("data/saves/{name}.json")));
    let before = saves();
    let out =
        sandbox.script(&format!("{FULL_DISK} $0 play key --seed 7"), "library\nsave\nlook\n").ok();
    says(
        &out,
        &["Cannot save to data/saves/key.json: the disk is full", "You are in the library."],
    );
    assert_eq!(saves(), before);
    assert_eq!(sandbox.list("data/saves"), ["key.bak.json", "key.json"]);
}

#[test]
fn a_full_disk_stops_a_recording_while_it_is_whole() {
    let sandbox = Sandbox::new();
    let script = format!("{FULL_DISK} $0 play key --seed 7 --record game.txt");
    let out = sandbox.script(&script, &"h\n".repeat(40)).ok();
    assert_eq!(out.matches("Warning").count(), 1);
    says(&out, &["The recording has stopped", "Elapsed time: 40"]);
    sandbox.run("replay --check game.txt", "").ok();
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", "play key --seed 7\n".repeat(5000));
    for arguments in ["< long.txt", "--json < long.txt", "replay long.txt"] {
        let ran = sandbox.script(&format!("($0 {arguments}; echo $? >&2) | head -n 1"), "");
        assert_eq!(ran.err, "0\n", "{arguments}");
    }
}

#[test]
fn endless_and_huge_files_are_refused_within_a_memory_cap() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("huge.json")).unwrap().set_len(8 << 30).unwrap();
    for (script, cause) in [
        ("$0 < /dev/zero", "a line is too long"),
        ("$0 replay /dev/zero", "the limit is 64 MiB"),
        ("yes | $0 replay --check /dev/stdin", "the limit is 64 MiB"),
        ("$0 play gungnir --words /dev/zero", "the limit is 64 MiB"),
        ("$0 resume /dev/zero", "not an ordinary file"),
        ("$0 resume huge.json", "the limit is 64 MiB"),
        ("mkfifo pipe.json; $0 resume pipe.json", "not an ordinary file"),
    ] {
        says(&sandbox.script(&format!("{ONE_GIB} {script}"), "").refused(), &[cause]);
    }
}

#[test]
fn control_characters_never_reach_the_screen() {
    let sandbox = Sandbox::new();
    sandbox.play("h\nsave\n");
    let save = sandbox.read("data/saves/key.json");
    sandbox.write("data/saves/a\x1b[2J\n.json", &save);
    sandbox.write("data/saves/room.json", save.replace("\"attic\"", "\"\\u001b[2J\\u009b\""));
    sandbox.write("data/saves/move.json", save.replace("\"hint\"", "\"hint\\u000b\""));
    sandbox.write("t\x1b.txt", "# \x1b[2J\n# rule: \x07\n> a\x08\n\x1b]0;title\x07\n");
    for (arguments, input) in [
        ("", "a\x1b[2J\u{9b}\x7f\nsaves\nload room\nload move\nundo\n"),
        ("--json", "a\x7f\nload room\n"),
        ("replay t\x1b.txt", ""),
        ("replay --check .", ""),
        ("resume \x1b[2J", ""),
        ("--\x1b[2J\u{9b}", ""),
    ] {
        let ran = sandbox.run(arguments, input);
        let shown = ran.out + &ran.err;
        assert!(
            !shown.is_empty() && shown.chars().all(|c| c == '\n' || !c.is_control()),
            "{shown:?}"
        );
    }
}

/// The time on the clock of a save, which must be whole: it loads, and its moves lead to its state.
fn elapsed_in(sandbox: &Sandbox, name: &str) -> u64 {
    let text = sandbox.read(&format!("data/saves/{name}.json"));
    let mut shell = parlour::Shell::new(parlour::games());
    shell.import(&text).unwrap();
    assert!(!shell.send("undo").error);
    serde_json::from_str::<serde_json::Value>(&text).unwrap()["state"]["elapsed"].as_u64().unwrap()
}

/// Kills a game that does nothing but save: by turns with `save` in a pipe, and with autosaves at
/// a terminal.
fn kill_while_saving(kills: u64) {
    let sandbox = Sandbox::new();
    sandbox.play("h\nsave\nsave\n");
    sandbox.write("data/saves/autosave-key.json", sandbox.read("data/saves/key.json"));
    let mut reached = [1, 1, 1];
    for kill in 0..kills {
        // Spread over 20 ms, which is several saves. The scheduler adds its own chance.
        let delay = Duration::from_micros(kill * 7919 % 20_000);
        // A kill before the first save would prove nothing, so each waits for one.
        let await_save = |name: &str, before: u64| {
            let began = Instant::now();
            while elapsed_in(&sandbox, name) <= before {
                assert!(began.elapsed() < PATIENCE, "{name} is never saved");
            }
            std::thread::sleep(delay);
        };
        if kill % 2 == 0 {
            let mut command = sandbox.command(PARLOUR);
            command.args(["resume", "key"]).stdin(Stdio::piped()).stdout(Stdio::null());
            let mut child = command.spawn().unwrap();
            child.stdin.as_mut().unwrap().write_all("h; save\n".repeat(2000).as_bytes()).unwrap();
            await_save("key", reached[0]);
            child.kill().unwrap();
            child.wait().unwrap();
        } else {
            let mut pty = Pty::start(&sandbox, "resume");
            pty.press("h\r".repeat(200));
            await_save("autosave-key", reached[2]);
            pty.end_with(rustix::process::Signal::KILL);
        }
        let now = ["key", "key.bak", "autosave-key"].map(|name| elapsed_in(&sandbox, name));
        assert!(now.iter().zip(reached).all(|(now, before)| *now >= before), "{reached:?} {now:?}");
        assert_ne!(now, reached, "the kill came before any save");
        reached = now;
    }
    let torn = sandbox.list("data/saves").iter().filter(|name| name.starts_with('.')).count();
    println!("{kills} kills, {torn} drafts left by them, and every save whole: {reached:?}");
}

#[test]
fn a_few_kills_leave_every_save_whole() {
    kill_while_saving(10);
}

#[test]
#[ignore = "takes half a minute"]
fn a_thousand_kills_leave_every_save_whole() {
    kill_while_saving(1000);
}
