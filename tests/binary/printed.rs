//! Every command that the program prints works as printed, and `~` is read alike in every path.

use std::os::unix::fs::symlink;

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

/// The text of the last answer in JSON, where no line is wrapped.
fn last_text(json: &str) -> String {
    let answer: serde_json::Value = serde_json::from_str(json.lines().last().unwrap()).unwrap();
    answer["text"].as_str().unwrap().into()
}

fn commands(text: &str) -> Vec<&str> {
    text.split('`').skip(1).step_by(2).collect()
}

#[test]
fn the_command_for_a_friend_deals_the_same_game() {
    let sandbox = Sandbox::new();
    for name in ["-w", "my $HOME's \"words\"!", "a;b"] {
        sandbox.write(name, "lantern\n");
    }
    for deal in [
        "key --seed=-5",
        "key --seed=-h",
        "key --seed=--json",
        "key --seed \"o'clock\"",
        "gungnir --seed 1 --words=-w",
        "gungnir --seed 1 --words 'a;b'",
        "gungnir --seed 1 --words my*",
    ] {
        let first = sandbox.script(&format!("$0 --json play {deal}"), "seed\n").ok();
        let again = commands(&last_text(&first))[0].replacen("parlour", "$0 --json", 1);
        assert_eq!(sandbox.script(&again, "seed\n").ok(), first, "{again}");
    }
    says(&sandbox.run("play key --seed --json", "").refused(), &["--seed"]);
}

#[test]
fn a_save_and_its_backup_load_by_the_commands_given() {
    let longest = "é".repeat(100);
    for name in ["a;b", "a, quit", "a. Quit", "a then quit", " a ", "'a'", "./a;b", &longest] {
        let sandbox = Sandbox::new();
        let input = format!("save \"{name}\"\nh\nsave \"{name}\"\n");
        let text = last_text(&sandbox.run("play key --seed 7 --json", input).ok());
        let [save, backup] = commands(&text)[..] else { panic!("{text}") };
        let out = sandbox.run("", format!("{save}\n{backup}\n")).ok();
        says(&out, &["Loaded", "Elapsed time: 1", "Loaded", "Elapsed time: 0"]);
    }
}

#[test]
fn whatever_is_listed_can_be_loaded() {
    let sandbox = Sandbox::new();
    sandbox.play("save game.json\n");
    for name in ["“a b”", "it’s", "say “hi”", "c:d", "e.json", "‘f’"] {
        sandbox.write(&format!("data/saves/{name}.json"), sandbox.read("game.json"));
        says(&sandbox.run("", format!("load {name}\n")).ok(), &[&format!("Loaded {name}:")]);
    }
}

#[test]
fn a_curly_quote_inside_a_path_or_a_seed_is_left_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.write("Tom’s words", "lantern\n");
    let input = "play gungnir --seed o’clock --words “Tom’s words”\nsave “Tom’s game.json”\n";
    says(&sandbox.run("", input).ok(), &["(seed o’clock)", "`load Tom’s game.json`"]);
    assert_eq!(sandbox.list(""), ["Tom’s game.json", "Tom’s words"]);
}

#[test]
fn only_a_save_that_loads_is_suggested() {
    let sandbox = Sandbox::new();
    sandbox.write("data/saves/broken.json", "{");
    symlink("nowhere", sandbox.path("data/saves/dang.json")).unwrap();
    let out = sandbox.play("load dang\nload dangs\nload brokne\nsave dang\n");
    assert!(!out.contains("Did you mean") && !out.contains("Saved"), "{out}");
    says(&out, &["it is a link to a file that is not there"]);
    says(&sandbox.play("save \"ab;cd\"\nload \"ab;c\"\n"), &["Did you mean `load \"ab;cd\"`?"]);
}

#[test]
fn the_farewell_names_a_data_folder_that_was_given() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play key --seed 7 --data-dir 'my games'");
    pty.enter("library", "in the library");
    let screen = pty.leave();
    let resume = commands(screen.split_once("is kept").unwrap().1)[0].replacen("parlour", "$0", 1);
    says(&sandbox.script(&resume, "").ok(), &["in the library"]);
}

#[test]
fn a_tilde_is_the_home_folder_in_every_path_but_a_replays() {
    let sandbox = Sandbox::new();
    sandbox.write("w", "lantern\n");
    sandbox.run("play key --data-dir=~/d --record=~/r", "save\nrecord ~/r2\nsave ~/s.json\n").ok();
    sandbox.script("PARLOUR_DATA_DIR='~/e' $0 play key", "save\n").ok();
    for arguments in ["replay --check ~/r", "resume ~/s.json", "play gungnir --words=~/w"] {
        sandbox.run(arguments, "").ok();
    }
    let solution = sandbox.run("solve gungnir --seed 7 --words=~/w", "").ok();
    says(&solution, &[&sandbox.path("w").display().to_string()]);
    assert_eq!(sandbox.list(""), ["d", "e", "r", "r2", "s.json", "w"]);

    sandbox.write("list", "play gungnir --words ~/w\nplay key\nsave ~/s.json\nload ~/s.json\n");
    let replayed = sandbox.run("replay list", "").ok();
    says(&replayed, &["a replay has no home folder", "Loaded ~/s.json"]);
    assert_eq!(sandbox.script("HOME=/nowhere $0 replay list", "").ok(), replayed);
}
