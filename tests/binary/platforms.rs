//! What is apt to differ from one system to the next.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::sandbox::{PARLOUR, Sandbox, says};

const DEVICES: [&str; 7] = ["con", "NUL", "Aux.2", "prn", "com1", "LPT²", "conin$"];

#[test]
fn no_new_save_is_named_like_a_windows_device() {
    let sandbox = Sandbox::new();
    for name in DEVICES {
        let out = sandbox.play(&format!("load {name}\nsave {name}\nload {name}\nlook\n"));
        says(&out, &["no such file", "keeps that name for a device", "no such file", "Doors:"]);
    }
    assert!(sandbox.list("data/saves").is_empty());
}

#[cfg(unix)]
#[test]
fn a_released_save_with_such_a_name_loads_and_can_be_saved_over_and_deleted() {
    let released = fs::read("saves/v1/key-at-a-locked-door.json").unwrap();
    for name in DEVICES {
        let sandbox = Sandbox::new();
        fs::create_dir_all(sandbox.path("data/saves")).unwrap();
        let saves = sandbox.path("data/saves");
        fs::write(saves.join(format!("{name}.json")), &released).unwrap();

        let input = "saves\nload N\nsave N\nload N.bak\ndelete N; yes\ndelete N.bak; yes\n";
        let out = sandbox.run("", input.replace('N', name)).ok();
        says(&out, &["Where is my key?", "Loaded", "Saved", "Loaded", "is deleted", "is deleted"]);
        assert!(sandbox.list("data/saves").is_empty());
    }
}

#[test]
fn a_file_of_the_players_own_may_have_any_name_that_their_system_allows() {
    for name in ["nul.json", "con.json", "ab:c.json", "why?.json"] {
        for (command, done) in [("save", "Saved."), ("record", "Recording to")] {
            let sandbox = Sandbox::new();
            let out = sandbox.play(&format!("{command} {name}\n"));
            let (answer, files) = if cfg!(windows) { ("Choose another", 0) } else { (done, 1) };
            says(&out, &[answer]);
            assert_eq!(sandbox.list("").len(), files, "{out}");
        }
    }
}

/// Every way in which a path can come into a replay's answers, to the letter.
const PORTABLE: &str = r#"> play key --seed 7
...
> load nothing
Cannot load (memory)/nothing.json: there is no such file or folder. Check the
name. `saves` lists what there is.
> save con
Saved. `load con` brings it back.
> save nul.json
Saved. `load nul.json` brings it back.
> save why?.json
Saved. `load why?.json` brings it back.
> save a\b
The name of a save may not hold any of \ : * ? " < > |. Choose another.
> load files/game.json
Loaded files/game.json: Where is my key? (seed 7)
...
> load files\game.json
Loaded files\game.json: Where is my key? (seed 7)
...
> load ~\game.json
Cannot load ~\game.json: a replay has no home folder for `~` to stand for. Give
the path from the transcript.
> load files/game.json/x
Cannot load files/game.json/x: a file stands where a folder should be. Move it,
or use another folder.
> load ./files
Cannot load ./files: it is a folder, a pipe or a device, not an ordinary file.
Check the name.
> play gungnir --words files
Cannot use the word list files: it is a folder. Name a file instead.
"#;

#[test]
fn a_transcript_replays_alike_on_every_system() {
    let sandbox = Sandbox::new();
    sandbox.write("all/t.txt", PORTABLE);
    fs::create_dir(sandbox.path("all/files")).unwrap();
    sandbox.play("save all/files/game.json\n");
    sandbox.run("replay --check all/t.txt", "").ok();
}

#[test]
fn a_save_is_called_as_it_is_listed_even_on_a_disk_that_ignores_case() {
    let sandbox = Sandbox::new();
    let out = sandbox.play("save Tea\nload TEA\ndelete tea\n");
    says(&out, &["Loaded Tea:", "The save \"Tea\" holds"]);
}

#[test]
fn a_tilde_is_the_home_folder_before_each_separator_of_the_system() {
    for separator in ['/', std::path::MAIN_SEPARATOR] {
        let sandbox = Sandbox::new();
        let spelt = |text: &str| text.replace('/', &separator.to_string());
        sandbox.run(&spelt("play key --data-dir=~/d --record=~/r"), spelt("save\nsave ~/s\n")).ok();
        assert_eq!(sandbox.list(""), ["d", "r", "s"]);
        sandbox.run(&spelt("resume ~/s"), "").ok();
        sandbox.run(&spelt("replay --check ~/r"), "").ok();
    }
}

#[test]
fn a_file_that_another_program_is_reading_is_replaced_whole_or_left_whole() {
    let sandbox = Sandbox::new();
    sandbox.play("save a\n");
    let reader = File::open(sandbox.path("data/saves/a.json")).unwrap();
    let out = sandbox.play("h\nsave a\nload a\n");
    // Wine cannot replace an open file, and nor can Windows on FAT.
    match cfg!(windows) && !out.contains("Saved") {
        true => says(&out, &["Cannot save", "Loaded", "Elapsed time: 0"]),
        false => says(&out, &["Saved", "Loaded", "Elapsed time: 1"]),
    }
    says(&std::io::read_to_string(reader).unwrap(), &["\"elapsed\": 0"]);
    says(&sandbox.play("h\nsave a\n"), &["Saved"]);
    assert_eq!(sandbox.list("data/saves"), ["a.bak.json", "a.json"]);
}

#[test]
fn a_recording_can_be_read_while_it_is_made_but_not_recorded_to() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(PARLOUR);
    command.args(["--record", "game.txt"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut first = command.spawn().unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    says(&lines.next().unwrap().unwrap(), &["Welcome"]);

    says(&sandbox.run("--record game.txt", "games\n").refused(), &["another recording"]);
    assert_eq!(sandbox.read("game.txt"), "");
    assert!(first.wait().unwrap().success());
}

#[test]
fn a_pattern_is_expanded_only_where_no_shell_would_have() {
    let sandbox = Sandbox::new();
    sandbox.write("class/ann.txt", "s\n");
    sandbox.write("class/bo.txt", "h\n");
    let ran = sandbox.run("grade key --seed 2 class/*.txt", "");
    match cfg!(windows) {
        true => says(&ran.ok(), &["ann.txt won", "bo.txt playing"]),
        false => says(&ran.refused(), &["class/*.txt", "no such file"]),
    }
}

#[test]
fn output_goes_only_through_the_stream_that_sets_up_a_console_for_colour() {
    for file in fs::read_dir("src/cli").unwrap().map(|entry| entry.unwrap().path()) {
        // Signals are for Unix alone.
        if !file.ends_with("paint.rs") && !file.ends_with("signals.rs") {
            let source = fs::read_to_string(&file).unwrap().replace("stdout().is_terminal()", "");
            let is_raw = ["io::stdout", "print!", "println!"].iter().any(|it| source.contains(it));
            assert!(!is_raw, "{} should write to `paint::stdout()`", file.display());
        }
    }
}

#[cfg(unix)]
#[test]
fn every_game_is_won_within_the_small_stack_that_windows_gives() {
    let games = parlour::games();
    for game in games.ids().chain(["train --case full"]) {
        let script = format!("ulimit -s 1024; \"$0\" solve {game} --seed 7 | \"$0\"");
        says(&Sandbox::new().script(&script, "").ok(), &["You won"]);
    }
}

/// Windows is left out, as nothing would keep the test from the real profile.
#[cfg(unix)]
#[test]
fn the_usual_data_folder_is_where_the_docs_say() {
    let base =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    let sandbox = Sandbox::new();
    sandbox.script("unset PARLOUR_DATA_DIR XDG_DATA_HOME; \"$0\" play key", "save\n").ok();
    assert_eq!(sandbox.list(&format!("{base}/parlour/saves")), ["key.json"]);
    says(&fs::read_to_string("docs/installing.md").unwrap(), &[&format!("`~/{base}/parlour`")]);
}
