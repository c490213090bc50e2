//! What a terminal keeps unasked: autosaves, scores and history.

use rustix::process::Signal;

use crate::faults::FULL_DISK;
use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

const GAME: &str = "play key --seed 7";

#[test]
fn resume_after_a_kill_has_the_last_move() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, GAME);
    pty.enter("library", "in the library");
    pty.end_with(Signal::KILL);

    let mut pty = Pty::start(&sandbox, "");
    says(&pty.screen(), &["unfinished: Where is my key? (seed 7), at turn 1"]);
    pty.enter("resume", "in the library");
    pty.enter("undo", "in the entrance hall");
    assert_eq!(sandbox.list("data/saves"), ["autosave-key.json"]);
}

#[test]
fn resuming_an_old_save_mentions_the_game_left_unfinished() {
    let sandbox = Sandbox::new();
    Pty::start(&sandbox, GAME).enter("save; library", "in the library");
    says(
        &Pty::start(&sandbox, "resume key").screen(),
        &["in the entrance hall", "at turn 1. `resume` picks it up"],
    );
}

#[test]
fn a_hang_up_or_sigterm_loses_nothing_and_restores_the_terminal() {
    for signal in [Signal::HUP, Signal::TERM] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, &format!("{GAME} --record game.txt"));
        pty.enter("library", "in the library");
        pty.press("h\r".repeat(50));
        pty.signal(signal);
        assert!(!pty.finish());

        let last_time =
            |text: &str| text.lines().rfind(|line| line.starts_with("Elapsed")).map(String::from);
        let kept = last_time(&sandbox.run("resume", "").ok());
        assert_eq!(last_time(&sandbox.read("game.txt")), kept);
        assert!(sandbox.read("game.txt").contains(&last_time(&pty.screen()).unwrap()));
        sandbox.run("replay --check game.txt", "").ok();
    }
}

#[test]
fn two_copies_keep_both_histories_and_both_games() {
    let sandbox = Sandbox::new();
    let mut first = Pty::start(&sandbox, GAME);
    first.enter("h", "Elapsed time: 1");
    let mut second = Pty::start(&sandbox, "resume");
    second.enter("conservatory", "in the conservatory");
    first.enter("library", "in the library");
    drop((first, second));

    assert_eq!(sandbox.read("data/history"), "h\nconservatory\nlibrary\n");
    says(&sandbox.run("resume autosave-key", "").ok(), &["in the library"]);
    says(&sandbox.run("resume autosave-key-2", "").ok(), &["in the conservatory"]);
}

#[test]
fn a_new_game_takes_only_a_slot_that_no_one_would_miss() {
    let sandbox = Sandbox::new();
    sandbox.write("data/saves/autosave-key.json", "damaged, but not ours to destroy");
    Pty::start(&sandbox, GAME).enter("library", "in the library");
    drop(Pty::start(&sandbox, "play key --seed 3"));
    Pty::start(&sandbox, "").enter("play key --seed 2; s", "You won");
    Pty::start(&sandbox, "play key --seed 5").enter("h", "Elapsed time: 1");

    let saves = sandbox.run("saves", "").ok();
    says(&saves, &["autosave-key Cannot be loaded"]);
    says(&saves, &["autosave-key-2 Where is my key? (seed 7), at turn 1"]);
    says(&saves, &["autosave-key-3 Where is my key? (seed 5), at turn 1"]);
    assert_eq!(sandbox.list("data/saves").len(), 3);
}

#[test]
fn a_data_folder_that_cannot_be_written_gives_one_warning() {
    for setup in [FULL_DISK, "touch data;"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start_after(setup, &sandbox, GAME, 80);
        pty.enter("library", "in the library");
        pty.enter("box room", "in the box room");
        pty.leave();
        assert_eq!(pty.screen().matches("Warning").count(), 1, "{}", pty.screen());
        says(&pty.screen(), &["Cannot autosave in data/saves", "could not be autosaved"]);
    }
}

#[test]
fn a_damaged_history_gives_one_warning_and_keeps_what_it_can() {
    let sandbox = Sandbox::new();
    sandbox.write("data/history", b"library\n\xff\x00\x1b[2J\nmap\n");
    let mut pty = Pty::start(&sandbox, GAME);
    pty.enter("h", "Elapsed time: 1");
    assert_eq!(pty.screen().matches("Warning").count(), 1);
    assert_eq!(sandbox.read("data/history"), "library\nmap\nh\n");
    assert!(!Pty::start(&sandbox, "").screen().contains("Warning"));
}

#[test]
fn scores_count_each_game_once_and_mark_help() {
    let sandbox = Sandbox::new();
    sandbox.run("play key --seed 2", "s\n").ok();
    says(&sandbox.run("scores", "").ok(), &["No scores yet"]);

    let mut pty = Pty::start(&sandbox, "");
    pty.enter("play key --seed 2; h; s; undo; s", "You won, level with par");
    pty.enter("play key --seed 3; walkthrough; kitchen; s", "--seed 3`");
    pty.enter("play key --seed 1; h; undo; cellar; s", "--seed 1`");
    pty.enter("play key --seed 5; save; load; conservatory; laundry; s", "--seed 5`");
    pty.enter("play key --seed 7; library", "in the library");
    drop(pty);
    says(
        &sandbox.run("scores", "").ok(),
        &["Played 5, won 4 (3 helped).", "level with par Time: 3. `play key --seed 2`", ", helped"],
    );

    Pty::start(&sandbox, "resume").enter("attic; s", "You won");
    says(&sandbox.run("scores", "").ok(), &["Played 5, won 5 (3 helped)."]);
}

#[test]
fn a_damaged_score_book_is_not_written_over() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scores.json", "{\"format\": \"parlour-scores\"");
    Pty::start(&sandbox, GAME).enter("h", "Warning: Cannot keep scores in data/scores.json");
    says(&sandbox.run("scores", "").refused(), &["data/scores.json", "cut short"]);
}

#[test]
fn a_deleted_score_book_is_restored_from_its_backup() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scores.bak.json", include_str!("../released/scores-v1.json"));
    sandbox.write("data/scores.json", "{");
    says(&sandbox.run("scores", "").refused(), &["Delete it, and its backup will take its place."]);
    std::fs::remove_file(sandbox.path("data/scores.json")).unwrap();
    says(&sandbox.run("scores", "").ok(), &["Played 3"]);

    let mut pty = Pty::start(&sandbox, "play key --seed 99");
    pty.enter("h; play key --seed 98; h", "(seed 98)");
    says(&pty.leave(), &["restored from its backup"]);
    says(&sandbox.run("scores", "").ok(), &["Played 5"]);
    assert!(sandbox.read("data/scores.bak.json").contains("play key --seed 2"));
}

#[test]
fn a_damaged_backup_of_a_missing_score_book_is_not_written_over() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scores.bak.json", "{\"format\": \"parlour-scores\"");
    Pty::start(&sandbox, GAME).enter("h; play key; h", "scores.bak.json");
    assert_eq!(sandbox.read("data/scores.bak.json"), "{\"format\": \"parlour-scores\"");
}

#[test]
fn a_win_that_the_book_could_not_take_is_entered_when_it_can() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scores.json", "{");
    let mut pty = Pty::start(&sandbox, "");
    pty.enter("play key --seed 2; s", "not in the score book yet");
    pty.enter("play mirror --seed 1; play gungnir --seed 1", "Gungnir (seed 1)");
    std::fs::remove_file(sandbox.path("data/scores.json")).unwrap();
    pty.enter("look", "Your result is now in the score book.");
    says(&sandbox.run("scores", "").ok(), &["Played 1, won 1."]);
}

#[test]
fn a_score_book_of_version_2_opens() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scores.json", include_str!("../released/scores-v2.json"));
    let scores = sandbox.run("scores", "").ok();
    says(&scores, &["Mean unaided win: 1 under par.", "(2026-12-25)", "(--mirrors 3) Played 1"]);
    says(&sandbox.run("daily", "").ok(), &["key", "Streak:"]);
}

#[test]
fn a_released_score_book_opens() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scores.json", include_str!("../released/scores-v1.json"));
    says(&sandbox.run("scores", "").ok(), &["Where is my key? Played 3, won 2 (1 helped)."]);
}
