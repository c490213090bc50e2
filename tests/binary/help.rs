//! What counts as help, tried at a real terminal.

use rustix::process::Signal;

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

const GAME: &str = "play key --seed 2";
/// The key is in the first room.
const WIN: &str = "s";
const SEEN: &str = "scored as helped by having seen the deal before";

fn shell(sandbox: &Sandbox) -> Pty {
    Pty::start_after("", sandbox, "", 100)
}

/// Plays a line in a run of its own, which is then killed.
#[track_caller]
fn run(sandbox: &Sandbox, line: &str, answer: &str) {
    let mut pty = shell(sandbox);
    pty.enter(&format!("{line}; * over"), "(Remark noted.");
    says(&pty.screen(), &[answer]);
    pty.end_with(Signal::KILL);
}

/// The commands that deal a game and win it, on one line.
fn winning(sandbox: &Sandbox, deal: &str) -> String {
    sandbox.run(&format!("solve {deal}"), "").ok().trim_end().replace('\n', "; ")
}

#[track_caller]
fn assert_unaided_wins(sandbox: &Sandbox, count: usize) {
    let book: serde_json::Value = serde_json::from_str(&sandbox.read("data/scores.json")).unwrap();
    let records = book["records"].as_array().unwrap().iter();
    let unaided = records.filter(|it| it["status"] == "won" && it["helped"] == false);
    assert_eq!(unaided.count(), count, "{book:#}");
}

#[test]
fn honest_play_is_unmarked_however_it_is_interrupted() {
    let sandbox = Sandbox::new();
    run(
        &sandbox,
        &format!("{GAME}; look; map; restart; {GAME}; h; save mine; resume key --seed 2"),
        "",
    );
    run(&sandbox, "resume; h; play mirror; resume; h", "Elapsed time: 3");
    run(&sandbox, &format!("resume key; {WIN}"), "You won");
    assert_unaided_wins(&sandbox, 1);
}

#[test]
fn a_deal_that_was_played_or_peeked_at_is_helped_in_this_run_and_the_next() {
    let peeks = ["walkthrough", "h", "h; undo"];
    for peek in peeks {
        for again in [GAME, "restart", "play again --seed 2", "play key --seed 002"] {
            let sandbox = Sandbox::new();
            run(&sandbox, &format!("{GAME}; {peek}; {again}; {WIN}"), SEEN);
            assert_unaided_wins(&sandbox, 0);
        }
        let sandbox = Sandbox::new();
        run(&sandbox, &format!("{GAME}; {peek}"), "");
        run(&sandbox, GAME, "You have seen this deal before");
        run(&sandbox, &format!("{GAME}; {WIN}"), SEEN);
        assert_unaided_wins(&sandbox, 0);
    }
}

#[test]
fn a_peek_is_not_counted_as_a_game_played() {
    let sandbox = Sandbox::new();
    run(&sandbox, &format!("{GAME}; walkthrough; scores"), "No scores yet");
}

#[test]
fn a_second_win_leaves_the_first_as_it_was() {
    let sandbox = Sandbox::new();
    run(&sandbox, &format!("{GAME}; h; h; {WIN}; undo; undo; {WIN}"), "helped by undo");
    run(&sandbox, &format!("{GAME}; {WIN}"), SEEN);
    let scores = sandbox.run("scores key", "").ok();
    says(&scores, &["Played 3, won 3 (2 helped).", "1 over par Time: 4.", "under par, helped"]);
}

#[test]
fn losing_to_read_the_answer_leaves_a_loss_and_a_helped_win() {
    for way_back in ["restart", "undo; restart", "play train --seed 7"] {
        let sandbox = Sandbox::new();
        let win = winning(&sandbox, "train --seed 7");
        let (deal, moves) = win.split_once("; ").unwrap();
        let mut pty = shell(&sandbox);
        pty.enter(&format!("{deal}; yes{}", "; wait".repeat(400)), "You lost");
        pty.enter(&format!("{way_back}; {moves}; * over"), "(Remark noted.");
        assert!(sandbox.read("data/scores.json").contains("\"lost\""));
        says(&sandbox.run("scores", "").ok(), &["won 1 (1 helped)."]);
    }
}

#[test]
fn a_free_hint_is_help_and_so_is_the_goal() {
    for (deal, help, named) in [
        ("mirror --seed 7 --mirrors 1", "hint", "hints"),
        ("gungnir --seed 7", "hint", "hints"),
        ("train --seed 7", "hint", "hints"),
        ("train --seed 7", "goal", "a look at the answer"),
    ] {
        let sandbox = Sandbox::new();
        let win = winning(&sandbox, deal).replacen("; ", &format!("; {help}; "), 1);
        let mut pty = shell(&sandbox);
        pty.enter(&win, &format!("This win is scored as helped by {named}."));
        assert_unaided_wins(&sandbox, 0);
    }
}

#[test]
fn other_options_or_another_spelling_of_the_seed_make_no_new_deal() {
    for (first, second) in [
        ("play mirror --seed 7; 2; a2", "mirror --seed 7 --mirrors 2"),
        ("play mirror --seed 7 --mirrors 1; a2", "mirror --seed 7 --mirrors 3"),
        ("play gungnir --seed 7 --words own.txt; walkthrough", "gungnir --seed 7"),
        ("play key --seed TEAPOT; h", "key --seed teapot"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("own.txt", "cat\n");
        run(&sandbox, first, "");
        shell(&sandbox).enter(&winning(&sandbox, second), SEEN);
    }
}

#[test]
fn a_word_list_of_ones_own_has_a_table_of_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "cat\n");
    run(&sandbox, "play gungnir --words own.txt; east; scores", "Gungnir (--words own.txt)");
}

#[test]
fn blind_guesses_in_the_mirror_box_cost_three_beams_each() {
    let sandbox = Sandbox::new();
    let mut pty = shell(&sandbox);
    pty.enter("play mirror --seed 140 --mirrors 1", "a wrong guess counts as three beams");
    let right = winning(&sandbox, "mirror --seed 140 --mirrors 1");
    let right = right.rsplit("; ").next().unwrap();
    pty.enter(&format!("{}{right}", "guess a1; ".repeat(35)), "You won, 100 over par. Beams: 105.");
}

#[test]
fn a_deal_in_a_released_score_book_has_been_seen() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scores.json", include_str!("../released/scores-v1.json"));
    run(&sandbox, &format!("{GAME}; {WIN}"), SEEN);
    let scores = sandbox.run("scores", "").ok();
    says(&scores, &["Played 4, won 3 (2 helped).", "Time: 2. `play key --seed 2` (undated)"]);
    says(&scores, &["An undated game was scored by easier rules"]);
}

#[test]
fn a_script_plays_a_copy_and_a_loaded_win_is_no_result() {
    let sandbox = Sandbox::new();
    run(&sandbox, &format!("{GAME}; h"), "");
    sandbox.run("resume", format!("walkthrough\n{WIN}\nsave friend.json\n")).ok();
    run(&sandbox, "load friend.json; scores", "Played 1, won 0.");
    run(&sandbox, &format!("resume; {WIN}"), "You won");
    assert_unaided_wins(&sandbox, 1);
}
