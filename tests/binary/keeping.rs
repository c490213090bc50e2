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
    first.enter("play key --seed 8; h", "(seed 8)");
    drop((first, second));

    assert_eq!(sandbox.read("data/history"), "h\nconservatory\nplay key --seed 8; h\n");
    says(&sandbox.run("resume key --seed 8", "").ok(), &["Elapsed time: 1"]);
    says(&sandbox.run("resume key --seed 7", "").ok(), &["in the conservatory"]);
}

#[test]
fn a_damaged_autosave_is_left_alone_and_named() {
    let sandbox = Sandbox::new();
    sandbox.write("data/saves/autosave-key.json", "damaged, but not ours to destroy");
    Pty::start(&sandbox, GAME).enter("library", "in the library");
    drop(Pty::start(&sandbox, "play key --seed 3"));
    Pty::start(&sandbox, "").enter("play key --seed 2; s", "You won");
    Pty::start(&sandbox, "play key --seed 5").enter("h", "Elapsed time: 1");

    let saves = sandbox.run("saves", "").ok();
    says(
        &saves,
        &[
            "key --seed 5 Where is my key?, at turn 1",
            "key --seed 7 Where",
            "autosave-key Cannot be loaded",
        ],
    );
    assert_eq!(sandbox.list("data/saves").len(), 4);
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
    pty.enter("play key --seed 2; h; s", "You won, level with par");
    pty.enter("play key --seed 3; walkthrough; kitchen; s", "helped by a look at the answer.");
    pty.enter("play key --seed 1; h; undo; cellar; s", "helped by undo.");
    pty.enter(
        "play key --seed 5; save; h; load; conservatory; laundry; s",
        "helped by loading a save.",
    );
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

#[test]
fn a_damaged_score_book_is_set_aside_and_its_backup_is_restored() {
    for damage in [Some(&b"{\"format\": \"parlour-scores\""[..]), Some(b"\xff\0"), None] {
        let sandbox = Sandbox::new();
        sandbox.write("data/scores.bak.json", include_str!("../released/scores-v1.json"));
        damage.into_iter().for_each(|bytes| sandbox.write("data/scores.json", bytes));
        says(&sandbox.run("backup", "").ok(), &["Backed up 2 results", "restored from its backup"]);
        assert_eq!(std::fs::read(sandbox.path("data/scores.damaged.json")).ok().as_deref(), damage);
        let scores = sandbox.run("scores", "").ok();
        assert!(scores.contains("Played 3") && !scores.contains("Warning"), "{scores}");
    }
}

#[test]
fn windows_that_finish_at_once_all_keep_their_result() {
    let sandbox = Sandbox::new();
    let mut windows = [(); 6].map(|()| Pty::start(&sandbox, "play key --seed 2"));
    windows.iter_mut().for_each(|window| window.press("s\r"));
    windows.iter_mut().for_each(|window| assert!(window.finish()));
    says(&sandbox.run("scores", "").ok(), &["Played 6, won 6."]);
}
