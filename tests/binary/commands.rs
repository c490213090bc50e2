//! The command line, the pipe and JSON.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::sandbox::{PARLOUR, Sandbox, objects, says};

#[test]
fn a_pipe_echoes_each_command_and_writes_nothing_unasked() {
    let sandbox = Sandbox::new();
    let out = sandbox.run("", "play key --seed 7\nlibrary\n").ok();
    says(
        &out,
        &["Welcome to Parlour", "> play key --seed 7", "> library", "You are in the library."],
    );
    assert!(out.lines().all(|line| line.len() <= 80 && !line.contains('\x1b')));
    assert!(sandbox.list("").is_empty());
}

#[test]
fn play_ends_with_its_game_but_the_shell_goes_on() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.run("play key --seed 2", "s\nundo\n").ok().contains("undo"));
    says(&sandbox.run("", "play key --seed 2\ns\nundo\n").ok(), &["You won", "Undone"]);
}

#[test]
fn a_drawn_seed_is_shown_and_deals_the_same_game_again() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("play key", "h\n").ok();
    let seed = first.split_once("(seed ").unwrap().1.split_once(')').unwrap().0;
    assert_eq!(sandbox.run(&format!("play key --seed {seed}"), "h\n").ok(), first);
    assert_ne!(sandbox.run("play key", "h\n").ok(), first);
}

#[test]
fn the_seed_of_the_day_is_the_date() {
    let today = || chrono::Local::now().date_naive().to_string();
    let (before, out, after) =
        (today(), Sandbox::new().run("play key --seed today --json", "").ok(), today());
    assert!([json!(before), json!(after)].contains(&objects(&out)[0]["seed"]), "{out}");
}

#[test]
fn json_has_one_object_for_the_start_and_one_for_each_line() {
    let out = Sandbox::new().run("--json", "play key --seed 7\n\npantry\nlibrary; attic\ns\n").ok();
    let answers = objects(&out);
    let field = |name: &str| Value::from_iter(answers.iter().map(|answer| answer[name].clone()));
    assert_eq!(
        field("status"),
        json!(["lobby", "playing", "playing", "playing", "playing", "won"])
    );
    assert_eq!(field("error"), json!([false, false, false, true, false, false]));
    assert_eq!(
        answers[4],
        json!({
            "text": "Elapsed time: 1\nYou are in the library.\nDoors: entrance hall, attic, box room.\n\n\
                     Elapsed time: 2\nYou are in the attic.\nDoors: entrance hall, library, pantry.",
            "game": "key", "seed": "7", "status": "playing", "error": false,
            "actions": ["entrance hall", "library", "pantry", "search", "hint", "map"],
            "rules": ["key.move", "key.turn", "shell.chain"],
            "score": null, "helped": false, "exit": false,
        })
    );
}

#[test]
fn a_program_can_take_turns_with_it() {
    for (arguments, awaited) in [(&["--json"][..], "\"seed\":\"7\""), (&[], "Doors:")] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(PARLOUR);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        child.stdin.as_mut().unwrap().write_all(b"play key --seed 7\r\n").unwrap();
        assert!(lines.any(|line| line.unwrap().contains(awaited)));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn every_game_is_won_by_its_solution_also_in_plain_mode() {
    let sandbox = Sandbox::new();
    for id in parlour::games().ids() {
        let list = sandbox.run(&format!("solve {id} --seed teapot"), "").ok();
        assert!(list.starts_with(&format!("play {id} --seed teapot")), "{list}");
        sandbox.write("win.txt", &list);
        let replayed = sandbox.run("replay win.txt", "").ok();
        says(&replayed, &["You won", if id == "inquest" { "with no mistakes." } else { "Par:" }]);
        assert!(!replayed.contains("parlour play"), "{replayed}");

        let plain = sandbox.run("--plain --color always", list.replace('\n', "\nlook\n")).ok();
        says(&plain, &["You won"]);
        assert!(!["\x1b", "|", "+-", "   "].iter().any(|drawn| plain.contains(drawn)), "{plain}");
    }
}

#[test]
fn lists_have_a_line_for_each_entry() {
    let sandbox = Sandbox::new();
    let rules = sandbox.run("rules key", "").ok();
    assert!(rules.lines().all(|line| line.trim_start().starts_with("key.")), "{rules}");
    says(&sandbox.run("rules", "").ok(), &["key.move", "shell.undo"]);
    says(&sandbox.run("rules shell", "").ok(), &["shell.undo"]);
    says(&sandbox.run("games", "").ok(), &["key Where is my key?"]);
    says(objects(&sandbox.run("games --json", "").ok())[0]["text"].as_str().unwrap(), &["key"]);
    says(&sandbox.run("completions bash", "").ok(), &["_parlour", "--seed"]);
    says(&sandbox.run("--help", "").ok(), &["replay", "--data-dir"]);
}

#[test]
fn bad_usage_exits_with_2_and_says_why() {
    for (arguments, cause) in [
        ("play chess", "chess"),
        ("play key --seed a;b", "one word"),
        ("solve key", "--seed"),
        ("resume", "no unfinished game"),
        ("resume nothing", "nothing.json"),
        ("replay nothing.txt", "nothing.txt"),
        ("solve key --seed 1 --json", "no use with `solve`"),
        ("games --record x", "no use with `games`"),
        ("--record no/folder/x", "no/folder/x"),
        ("--bogus", "--bogus"),
    ] {
        says(&Sandbox::new().run(arguments, "").refused(), &[cause]);
    }
}

#[test]
fn the_flag_for_the_data_folder_beats_the_variable() {
    let sandbox = Sandbox::new();
    sandbox.run("play key --data-dir elsewhere", "save\n").ok();
    assert_eq!(sandbox.list(""), ["elsewhere"]);
}

#[test]
fn colour_adds_nothing_but_colour() {
    let sandbox = Sandbox::new();
    for id in parlour::games().ids() {
        let input =
            sandbox.run(&format!("solve {id} --seed 7"), "").ok().replace('\n', "\nlook\nxyz\n");
        let coloured = sandbox.run("--color always", &input).ok();
        assert!(coloured.contains("\x1b[31m"));
        assert_eq!(
            anstream::adapter::strip_str(&coloured).to_string(),
            sandbox.run("", &input).ok()
        );
    }
}
