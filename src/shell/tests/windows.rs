//! Two windows on one shelf, and a shelf that is full.

use super::player::Player;
use crate::keep::{Key, Shelf};

#[test]
fn a_window_that_is_behind_catches_up_and_does_not_play_the_line() {
    for line in ["library", "undo", "save", "h; h", "again"] {
        let mut first = Player::new();
        first.types("play key --seed 7; h").window().types("resume; h; h");
        let refused = first.shell.send(line);
        assert!(refused.error && refused.text.contains("gone on elsewhere"), "{}", refused.text);
        first.reads("h", "Elapsed time: 4").wins();
        assert!(matches!(&first.results()[..], [win] if win.is_unaided_win()));
    }
}

#[test]
fn a_window_learns_that_its_game_was_finished_whether_or_not_the_file_is_left() {
    for (afterwards, news) in [("games", "You won"), ("play key --seed 2; s", "finished elsewhere")]
    {
        let mut first = Player::new();
        let mut second = first.types("daily key; h").window();
        second.types("resume").wins();
        second.types(afterwards);
        assert!(first.shell.send("h").text.contains(news));
        first.has_streak("1 day");
        assert!(first.window().unfinished().is_empty());
    }
}

#[test]
fn a_refused_resume_leaves_the_game_as_it_is() {
    let mut first = Player::new();
    first.types("play key --seed 7; h").window().types("resume; h");
    let before = first.shell.export();
    assert!(first.shell.send("resume mirror").error);
    assert_eq!(first.shell.export(), before);
    first.reads("resume", "Elapsed time: 2");
}

#[test]
fn a_result_that_a_race_or_a_kill_kept_from_the_book_is_entered_later() {
    let mut player = Player::new();
    player.types("play key --seed 2");
    player.shelf.take_only(1);
    player.types("s").shelf.take_only(usize::MAX);
    assert!(!player.shelf.holds(Key::Book("scores")));
    player.restarts().reads("scores", "Played 1, won 1.");
    assert!(player.shelf.holds(Key::Book("scores")));
}

#[test]
fn a_backup_has_the_wins_and_the_moves_that_the_shelf_would_not_take() {
    let [mut full, mut other] = [Player::new(), Player::new()];
    full.shelf.take_only(0);
    full.wins_daily()
        .types("play key --seed 7; h; play gungnir --seed 7; east; play key --seed 8; h");
    assert!(other.merges(&mut full).contains("1 result, 0 saves and 3 unfinished games"));
    other.has_streak("1 day").reads("resume gungnir", "Alfheim");
}

#[test]
fn no_unfinished_game_is_dropped_while_there_is_room() {
    let mut player = Player::new();
    (1..=30).for_each(|day| _ = player.on(day).types("daily key; h"));
    (1..=5).for_each(|_| _ = player.types("play key"));
    assert_eq!(player.restarts().unfinished().len(), 30);
    assert_eq!(player.shelf.saves().unwrap().len(), 31);
}
