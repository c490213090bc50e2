//! What counts as help, and what does not.

use super::player::Player;

const KEY: &str = "play key --seed 7";

#[test]
fn to_save_leave_and_load_is_no_help() {
    for back in ["load tea", "load", "resume tea", "resume", "resume key --seed 2027-03-01"] {
        let mut player = Player::new();
        player.types("daily key; h; save tea").restarts().types(back).wins();
        player.has_streak("1 day");
        assert_eq!((player.results().len(), player.unfinished()), (1, vec![]), "{back}");
    }
}

#[test]
fn a_save_goes_on_unaided_on_another_device() {
    let [mut home, mut away] = [Player::new(), Player::new()];
    let file = crate::keep::Key::File("go.json");
    away.types("daily key; h").hands_backup_to(&home);
    home.types("merge from.json");
    away.types("h; save go.json");
    home.shelf.put(file, &away.shelf.get(file));
    home.reads("load go.json", "Elapsed time: 2");
    assert_eq!(home.unfinished().len(), 1);
    home.wins();
    home.has_streak("1 day");
}

#[test]
fn a_save_that_the_attempt_has_gone_past_is_help_however_it_went_on() {
    for since in ["h", "h; play mirror", "h; undo", "walkthrough", "library; attic; s"] {
        let mut player = Player::new();
        player.types(&format!("{KEY}; save; {since}")).restarts().types("load");
        assert!(player.is_helped(), "{since}");
    }
}

#[test]
fn the_moment_that_a_load_leaves_stays_until_the_deal_is_won() {
    let mut player = Player::new();
    player.types(&format!("{KEY}; save; h; h; load; library; load; h; play key --seed 8; h"));
    assert_eq!(player.restarts().unfinished().len(), 4);
    let listed = player.says("saves");
    assert_eq!(listed.matches("key --seed 7").count(), 1, "{listed}");
    let names = player.unfinished();
    let turns = names.iter().map(|name| player.window().says(&format!("resume {name}")));
    assert_eq!(turns.filter(|said| said.contains("Elapsed time: 2")).count(), 1);

    player.types("resume key --seed 7").wins();
    assert_eq!(player.unfinished(), ["key --seed 8"]);
    player.types("load");
    assert!(player.is_helped());
}

#[test]
fn a_pencil_mark_is_no_move_to_undo_to_load_past_or_to_have_seen() {
    for (deal, pencil) in [
        ("mirror --seed 7 --mirrors 2", "mark a1"),
        ("inquest --seed 7", "mark s1 true"),
        ("inquest --seed 7", "note the nun"),
    ] {
        for then in ["undo", "load", "restart"] {
            let mut player = Player::new();
            player.types(&format!("play {deal}; save")).types(pencil).types(then);
            assert!(!player.is_helped(), "{pencil}; {then}");
        }
    }
    let mut player = Player::new();
    player.types("play train --seed 7 --case short; yes").types("note the nun").types("undo");
    assert!(!player.is_helped() && player.types("undo").is_helped());
}

#[test]
fn only_an_attempt_that_was_known_at_the_deal_makes_it_a_second_one() {
    let mut first = Player::new();
    first.types(&format!("{KEY}; h"));
    let mut second = first.window();
    assert!(second.types(KEY).is_helped());
    second.types("walkthrough").wins();
    first.wins();
    let mut helped: Vec<_> = first.results().iter().map(|it| it.helped).collect();
    helped.sort();
    assert_eq!(helped, [false, true]);
}

#[test]
fn play_after_an_ending_is_a_new_attempt_and_the_result_stands() {
    let mut player = Player::new();
    player.types("play inquest --seed 7").loses();
    let loss = player.results();
    player.types("walkthrough").restarts().types("resume inquest --seed 7; undo").wins();
    let mut results = player.results();
    results.retain(|it| !loss.contains(it));
    assert!(matches!(&results[..], [win] if win.helped && win.id != loss[0].id), "{results:?}");
    player.reads("scores", "Played 2, won 1 (1 helped).");
}
