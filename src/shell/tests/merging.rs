//! `backup` and `merge`, between two devices.

use super::player::Player;
use crate::keep::{Key, Shelf};

fn two() -> [Player; 2] {
    [Player::new(), Player::new()]
}

fn swap(one: &mut Player, other: &mut Player) {
    one.merges(other);
    other.merges(one);
    assert_eq!(one.results(), other.results());
}

#[test]
fn an_earlier_start_that_is_finished_with_a_hint_does_not_touch_an_unaided_win() {
    let [mut a, mut b] = two();
    b.at("01 08:00 +00:00").types("daily mirror; a2");
    a.types("daily mirror").wins();
    b.at("01 20:00 +00:00").types("hint; yes").wins();
    assert!(b.merges(&mut a).contains("streak in The Mirror Box was 0 days, and is now 1 day."));
    swap(&mut a, &mut b);
    for mut player in [a, b] {
        player.reads("daily", "mirror Won, level with par, unaided. Streak: 1 day.");
    }
}

#[test]
fn one_attempt_that_is_lost_here_and_won_there_has_both_results_and_the_win_counts() {
    let [mut a, mut b] = two();
    b.merges(a.types("daily inquest; mark s1 true"));
    a.loses();
    b.at("01 20:00 +00:00").types("daily inquest").wins();
    swap(&mut a, &mut b);
    for mut player in [a, b] {
        player.has_streak("1 day").reads("scores", "Played 2, won 1.");
    }
}

#[test]
fn a_game_that_is_won_elsewhere_is_finished_here_unless_it_went_another_way() {
    for (since, left) in [("look", 0), ("library", 1)] {
        let [mut a, mut b] = two();
        b.merges(a.types("play key --seed 7; h"));
        b.types("resume; h").wins();
        b.types("play key --seed 2; s");
        let said = a.types(since).merges(&mut b);
        assert_eq!(said.contains("finished elsewhere"), left == 0, "{said}");
        swap(a.restarts(), &mut b);
        assert_eq!([a.unfinished().len(), b.unfinished().len()], [left; 2]);
    }
}

#[test]
fn a_merge_that_moves_the_open_game_on_says_so() {
    let [mut a, mut b] = two();
    b.merges(a.types("play key --seed 7; h"));
    let said = a.merges(b.types("resume; library"));
    assert!(said.contains("gone on elsewhere") && said.contains("in the library"), "{said}");
}

#[test]
fn two_saves_of_one_name_stay_two_however_often_they_go_back_and_forth() {
    let [mut a, mut b] = two();
    a.types("play key --seed 7; save tea; h; save tea; save cup-1; save cup-2");
    b.types("play key --seed 8; save tea");
    (0..4).for_each(|_| swap(&mut a, &mut b));
    for (player, backup) in [(a, "tea.bak"), (b, "tea-2.bak")] {
        let mut names = player.shell.keeper.store.saves.names();
        names.sort();
        assert_eq!(names, ["cup-1", "cup-2", "tea", "tea-2", backup]);
    }
}

#[test]
fn a_merged_backup_goes_with_its_own_save() {
    let [mut a, mut b] = two();
    a.types("play key --seed 7; save tea; h; save tea");
    b.types("play key --seed 8; save tea").merges(&mut a);
    b.reads("load tea-2", "seed 7").reads("load tea-2.bak", "seed 7");
    assert!(!b.shelf.holds(Key::Save("tea.bak")));
}

#[test]
fn the_merge_that_a_backup_suggests_has_quotes_for_either_shell() {
    let mut a = Player::new();
    for file in ["\"my two.json\"", "'$5.json'", "\"a;b.json\"", "plain.json"] {
        let merge = format!("merge {file}");
        a.reads(&format!("backup {file}"), &format!("`{merge}`")).reads(&merge, "already have");
    }
}

#[test]
fn a_merge_that_is_cut_short_at_any_point_is_finished_by_another() {
    let mut a = Player::new();
    a.wins_daily().on(2).types("daily key; h; save tea; play gungnir --seed 7; east");
    for changes in 0..4 {
        let mut b = Player::new();
        a.hands_backup_to(b.on(2));
        b.shelf.take_only(changes);
        assert!(b.shell.send("merge from.json").error, "{changes}");
        b.shelf.take_only(usize::MAX);
        b.restarts().types("merge from.json").reads("daily key", "Elapsed time: 1").wins();
        b.has_streak("2 days");
        assert_eq!(b.unfinished(), ["gungnir --seed 7"]);
    }
}

#[test]
fn a_name_from_a_backup_is_made_fit_for_the_folder_and_the_screen() {
    let [mut a, mut b] = two();
    a.types("play key; save tea").hands_backup_to(&b);
    let backup = b.shelf.get(Key::File("from.json"));
    for (name, tame) in
        [("../../x.json", "_.._.._x.json"), ("a\\u001b[2J", "a_[2J"), ("con", "_con")]
    {
        b.shelf.put(Key::File("from.json"), &backup.replace("\"tea\"", &format!("\"{name}\"")));
        b.reads("merge from.json", tame).reads("merge from.json", "already have");
        assert!(b.shelf.holds(Key::Save(tame)));
    }
    b.shelf.put(Key::Save("b\u{1b}[2J"), "");
    assert_eq!(b.shell.complete("load ").len(), 3);
}

#[test]
fn a_save_that_cannot_be_loaded_is_merged_once_and_named() {
    let [mut a, mut b] = two();
    a.shelf.put(Key::Save("autosave-key"), "{");
    assert!(b.merges(&mut a).contains("\"autosave-key\" cannot be loaded"));
    assert!(b.merges(&mut a).contains("already have"));
}

#[test]
fn a_daily_that_is_begun_elsewhere_comes_before_one_that_was_only_dealt() {
    let [mut a, mut b] = two();
    b.types("daily mirror").restarts().merges(a.types("daily mirror; a2"));
    b.types("daily mirror; hint; yes").restarts().reads("daily", "mirror Begun, with help.");
    assert!(b.types("daily mirror").is_helped());
}

#[test]
fn help_asks_nothing_once_the_daily_is_won_elsewhere() {
    let [mut a, mut b] = two();
    a.types("daily mirror").wins();
    b.types("daily mirror; a2").merges(&mut a);
    assert!(!b.says("hint").contains("anyway?"));
}

#[test]
fn merged_results_outlive_damage_to_the_book() {
    let [mut a, mut b] = two();
    b.merges(a.wins_daily().on(2).wins_daily());
    b.shelf.put(Key::Book("scores"), "{");
    b.restarts().on(2).has_streak("2 days");
}
