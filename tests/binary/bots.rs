//! What a bot relies on: the score in JSON, `--strict`, `actions`, and the Python client.

use std::io::Write;
use std::process::Command;

use parlour::{Shell, Status};
use serde_json::{Value, json};

use crate::sandbox::{PARLOUR, Sandbox, objects, says};

fn column(answers: &[Value], field: &str) -> Value {
    answers.iter().map(|answer| answer[field].clone()).collect()
}

fn offers(answer: &Value, command: &str) -> bool {
    answer["actions"].as_array().unwrap().contains(&command.into())
}

#[test]
fn the_score_comes_with_the_ending_and_exit_with_the_last_answer() {
    let sandbox = Sandbox::new();
    let answers = objects(&sandbox.run("play key --seed 2 --json", "h\nundo\ns\nlook\n").ok());
    assert_eq!(column(&answers, "helped"), json!([false, false, true, true]));
    assert_eq!(column(&answers, "exit"), json!([false, false, false, true]));
    assert_eq!(column(&answers[..3], "score"), json!([null, null, null]));

    let ending = Shell::new(parlour::games()).send("play key --seed 2; h; undo; s; exit");
    let score = ending.score.unwrap();
    assert!(ending.helped && ending.exit);
    assert_eq!(
        answers[3]["score"],
        json!({"label": "Time", "taken": score.taken(), "par": score.par()})
    );
    for (arguments, input) in
        [("--json", "exit\n"), ("play key --json", "q\n"), ("games --json", "")]
    {
        assert_eq!(objects(&sandbox.run(arguments, input).ok()).pop().unwrap()["exit"], true);
    }
}

#[test]
fn boards_come_only_when_asked_for_and_their_commands_can_be_played() {
    let (sandbox, deal) = (Sandbox::new(), "play mirror --seed 7 --mirrors 2 --json");
    let mut answers = objects(&sandbox.run(&format!("{deal} --with-boards"), "left 1\n").ok());
    let windows = [0, 1].map(|turn| answers[turn]["boards"][0]["rows"][1][0].clone());
    assert_eq!(column(&windows, "name"), json!(["left 1", "left 1"]));
    assert_eq!(windows[0]["command"], "shine left 1");
    assert_ne!(windows[0]["labels"], windows[1]["labels"]);

    answers.iter_mut().for_each(|answer| _ = answer.as_object_mut().unwrap().remove("boards"));
    assert_eq!(answers, objects(&sandbox.run(deal, "left 1\n").ok()));
    assert_eq!(objects(&sandbox.run("--json --with-boards", "").ok())[0]["boards"], json!([]));
    says(&sandbox.run("play key --with-boards", "").refused(), &["give `--json` too"]);
}

#[test]
fn the_strict_lobby_points_only_to_what_strict_play_allows() {
    let lobby = Sandbox::new().run("--strict", "").ok();
    assert!(lobby.contains("`exit` leaves") && !lobby.contains("daily"), "{lobby}");
}

#[test]
fn a_game_that_was_put_away_cannot_be_played_again() {
    let said = Sandbox::new().run("play key --strict", "quit\nplay again\n").ok();
    says(&said, &["No game is open to play again. Type `play inquest`"]);
}

#[test]
fn strict_play_refuses_help_and_the_disk_however_they_are_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.play("save old\n");
    sandbox.write("words.txt", "lantern\n");
    let lines = [
        "goal",
        "please goal",
        "look. goal",
        "gaol",
        "oops goal",
        "walkthrough",
        "undo",
        "redo",
        "restart",
        "save",
        "save ./new.json",
        "load old",
        "restore",
        "resume",
        "resume old",
        "saves",
        "scores",
        "delete old",
        "record new.txt",
        "play gungnir --words words.txt",
    ];
    let input = format!("play train --seed 7; yes\n{}\n", lines.join("\n"));
    let answers = objects(&sandbox.run("--json --strict", input).ok());
    assert_eq!(answers.len(), 2 + lines.len());
    for (line, answer) in lines.iter().zip(&answers[2..]) {
        let ruled = answer["rules"].as_array().unwrap().contains(&"shell.strict".into());
        assert!(answer["error"] == true && (ruled || *line == "gaol"), "{line}: {answer}");
        assert!(answer["helped"] == false && answer["game"] == "train", "{line}: {answer}");
    }
    assert_eq!(sandbox.list(""), ["data", "words.txt"]);
    assert_eq!(sandbox.list("data/saves"), ["old.json"]);
    says(&sandbox.run("resume old --strict", "").refused(), &["no use with `resume`"]);
}

#[test]
fn a_hint_is_offered_and_played_under_strict_only_if_it_is_no_help() {
    let sandbox = Sandbox::new();
    for deal in ["key", "mirror --mirrors 2", "gungnir", "train; yes"] {
        let input = format!("play {deal}\nhint\n");
        let free = objects(&sandbox.run("--json", &input).ok());
        let strict = objects(&sandbox.run("--json --strict", &input).ok());
        let is_help = free[2]["helped"] == true;
        assert!(offers(&free[1], "hint"), "{deal}");
        assert_eq!(offers(&strict[1], "hint"), !is_help, "{deal}");
        assert_eq!((&strict[2]["error"], &strict[2]["helped"]), (&json!(is_help), &json!(false)));
    }
}

#[test]
fn under_strict_quit_ends_only_the_game_and_a_recording_knows_it() {
    let sandbox = Sandbox::new();
    let input =
        "quit\nquit\nplay key --seed 2\ns\nplay key --seed 2\nh\nundo\nplay train\nq\nexit\n";
    let answers = objects(&sandbox.run("play key --json --strict --record r.txt", input).ok());
    let (out, on) = ("lobby", "playing");
    assert_eq!(
        column(&answers, "status"),
        json!([on, out, out, on, "won", on, on, on, on, out, out])
    );
    assert_eq!(answers.iter().position(|answer| answer["exit"] == true), Some(10));
    assert!(answers.iter().all(|answer| answer["helped"] == false));
    sandbox.run("replay --check r.txt", "").ok();
}

#[cfg(unix)]
#[test]
fn strict_play_at_a_terminal_keeps_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = crate::pty::Pty::start(&sandbox, "play key --seed 7 --strict");
    pty.enter("library", "You are in the library.");
    pty.enter("quit", "The game is put away.");
    assert!(sandbox.list("").is_empty());
}

/// The solver's way to win, in the smaller steps that `actions` offers.
fn offered_win(deal: &str) -> Vec<String> {
    let mut shell = Shell::new(parlour::games());
    let (mut last, mut path) = (shell.send(deal), Vec::new());
    for command in shell.solution().unwrap() {
        let (verb, rest) = command.split_once(' ').unwrap_or((&command, ""));
        let each = |verb: &'static str| rest.split(' ').map(move |part| format!("{verb} {part}"));
        let steps = match (verb, rest) {
            _ if last.actions.contains(&command) => vec![command.clone()],
            ("slide", _) => each("slide").collect(),
            ("open", _) => each("open").collect(),
            ("guess", _) => each("mark").chain([command.clone()]).collect(),
            ("ask", "steward about passengers") => vec!["ask steward about major".into()],
            ("unlock", "door") => vec!["forward".into(), "back".into()],
            _ => panic!("{deal}: `{command}` is not among {:?}", last.actions),
        };
        for step in steps {
            last = shell.send(&step);
            path.push(step);
        }
    }
    path
}

#[test]
fn every_game_can_be_won_from_its_actions_alone_even_under_strict() {
    let (sandbox, games) = (Sandbox::new(), parlour::games());
    for game in games.ids().chain(["mirror --mirrors 3", "train --case short", "train --case full"])
    {
        for seed in 0..4 {
            let deal = format!("play {game} --seed {seed}");
            let path = offered_win(&deal);
            let answers =
                objects(&sandbox.run(&format!("{deal} --json --strict"), path.join("\n")).ok());
            for (command, before) in path.iter().zip(&answers) {
                assert!(offers(before, command), "{deal}: `{command}` is not in {before}");
            }
            let last = answers.last().unwrap();
            assert!(last["status"] == "won" && last["helped"] == false, "{deal}: {path:?}");
        }
    }
}

#[test]
fn the_mirror_box_offers_alike_whatever_it_hides_and_a_guess_only_when_all_is_seen() {
    let opening =
        |seed| Shell::new(parlour::games()).send(&format!("play mirror --mirrors 3 --seed {seed}"));
    for seed in 0..10 {
        let mut shell = Shell::new(parlour::games());
        let mut last = shell.send(&format!("play mirror --mirrors 3 --seed {seed}"));
        assert_eq!(last.actions, opening(99).actions);
        for _ in 0..12 {
            assert!(!last.actions.iter().any(|action| action.starts_with("guess")));
            last = shell.send(&last.actions[0]);
        }
        assert_eq!(shell.send(&last.actions[0]).status, Some(Status::Won));
    }
}

#[test]
fn an_episode_takes_one_move_a_line_and_only_then_lets_another_begin() {
    let lines =
        "library; search\nplay key --seed 2\nseed\nlibrary\nexit\nplay key --seed 2\nq\nexit\n";
    let answers = objects(&Sandbox::new().run("play key --seed 7 --json --episodic", lines).ok());
    assert_eq!(column(&answers[1..5], "error"), json!([true, true, true, false]));
    says(answers[4]["text"].as_str().unwrap(), &["Elapsed time: 1"]);
    assert_eq!(column(&answers[5..], "status"), json!(["lobby", "playing", "lobby", "lobby"]));
    assert_eq!(column(&answers[5..], "exit"), json!([false, false, false, true]));
    says(&Sandbox::new().run("--episodic --record a.txt", "").refused(), &["use `--strict`"]);
}

#[test]
fn the_python_client_in_the_guide_plays() {
    let works = |name: &&str| {
        Command::new(name).arg("--version").output().is_ok_and(|it| it.status.success())
    };
    let Some(python) = ["python3", "python"].into_iter().find(works) else {
        // Not `eprintln!`, which the harness would swallow.
        return writeln!(std::io::stderr(), "Skipped the Python client: there is no Python.")
            .unwrap();
    };
    let (_, from_sample) = include_str!("../../docs/bots.md").split_once("```py\n").unwrap();
    let (sample, _) = from_sample.split_once("```").unwrap();
    let script = sample.replace("\"parlour\"", &format!("{PARLOUR:?}"));
    let output = Sandbox::new().command(python).args(["-c", &script]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    says(&String::from_utf8_lossy(&output.stdout), &["won {'label': 'Time'"]);
}
