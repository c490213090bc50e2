//! Word lists in a running program. How each shape is read is tested beside the reader.

use serde_json::Value;

use crate::sandbox::{Sandbox, says};

fn options(sandbox: &Sandbox, save: &str) -> Value {
    let save: Value = serde_json::from_str(&sandbox.read(save)).unwrap();
    save["options"].clone()
}

#[test]
fn play_again_draws_from_the_whole_list_as_a_friend_would() {
    let sandbox = Sandbox::new();
    let letters = || 'a'..='z';
    let list: String =
        letters().flat_map(|a| letters().map(move |b| format!("{a}{b}ing\n"))).collect();
    sandbox.write("w", list);
    let input = "save first.json\nplay again --seed 2\nsave again.json\n\
                 play gungnir --seed 2 --words w\nsave friend.json\n";
    sandbox.run("play gungnir --seed 1 --words w", input).ok();
    assert_eq!(options(&sandbox, "again.json"), options(&sandbox, "friend.json"));
    assert_ne!(options(&sandbox, "again.json"), options(&sandbox, "first.json"));

    std::fs::remove_file(sandbox.path("w")).unwrap();
    let out = sandbox.run("resume first.json", "play again\nsave orphan.json\n").ok();
    says(&out, &["The word list w cannot be read again"]);
    assert_eq!(options(&sandbox, "orphan.json"), options(&sandbox, "first.json"));
}

#[test]
fn a_word_processor_s_file_is_to_be_saved_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("w.rtf", "{\\rtf1\nlantern\n}");
    says(&sandbox.run("play gungnir --words w.rtf", "").refused(), &["Save it as a .txt file"]);
}

#[test]
fn what_was_kept_and_passed_over_is_told_at_every_deal() {
    let sandbox = Sandbox::new();
    sandbox.write("w", "lantern\nox\n");
    let told = "Kept 1 word from the list. Skipped 1 unusable word (\"ox\").";
    says(
        &sandbox.run("play gungnir --words w --record game.txt", "play again\n").ok(),
        &[told, told],
    );
    assert!(!sandbox.read("game.txt").contains("Kept"));
}
