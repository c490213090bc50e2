//! What releases 1.0 to 1.2 stored opens whole. The figures here are those that they showed.

use std::path::Path;

use serde_json::Value;

use super::player::Player;
use crate::engine::Reply;
use crate::keep::shelf::disk::Disk;
use crate::keep::{Key, Shelf};

fn released(name: &str) -> String {
    std::fs::read_to_string(Path::new("tests/released").join(name)).unwrap()
}

fn with_folder() -> Player {
    let (mut player, folder) = (Player::new(), Disk::new(Path::new("tests/released/folder-1.2")));
    let names: Vec<_> = folder.saves().unwrap().into_iter().map(|it| it.name).collect();
    for key in names.iter().map(|it| Key::Save(it)).chain([Key::Book("scores")]) {
        player.shelf.put(key, &folder.read(key, 1 << 20).unwrap());
    }
    player.on(3);
    player
}

fn with_backup(name: &str) -> Player {
    let mut player = Player::new();
    player.on(3).types(&format!("merge tests/released/{name}"));
    player
}

/// A browser's storage, with its tab reloaded.
fn with_page(name: &str) -> Player {
    let (mut player, page): (_, Value) =
        (Player::new(), serde_json::from_str(&released(name)).unwrap());
    for (key, value) in page["localStorage"].as_object().unwrap() {
        let (key, value) = (key.strip_prefix("parlour/").unwrap(), value.as_str().unwrap());
        let key = key.strip_prefix("saves/").map_or(Key::Book(key), Key::Save);
        player.shelf.put(key, value.split_once('\n').unwrap().1);
    }
    let place = page["sessionStorage"]["parlour/place"].as_str().unwrap();
    let bookmark = serde_json::from_str::<Value>(place).unwrap()["bookmark"].take();
    assert!(player.on(3).shell.reopen(bookmark, &mut Reply::new()));
    player
}

/// Today's has evidence, which the one that was begun has not.
#[test]
fn a_daily_inquest_that_was_begun_under_the_old_options_is_still_the_daily() {
    let mut player = with_folder();
    assert!(!player.says("daily inquest; notebook").contains("Tonight"));
    assert!(player.wins().contains("That was your daily, unaided."));
    player.reads("daily", "Streak: 3 days.");
    assert!(Player::new().on(3).says("daily inquest").contains("Tonight"));
}

#[test]
fn a_data_folder_and_its_backup_open_whole_and_their_dailies_still_count() {
    for mut player in [with_folder(), with_backup("backup-1.2.json")] {
        player.reads(
            "daily",
            "inquest Begun. Streak: 2 days. key Won, 2 under par, unaided. Streak: 3 days. mirror \
             Begun, with help. `daily mirror yesterday` plays the one that you missed. gungnir Not \
             played yet. `daily gungnir yesterday` finishes yesterday's. train Begun.",
        );
        for table in [
            "(--level 2) Played 2, won 1.",
            "key? Played 3, won 3.",
            "(--mirrors 3) Played 2, won 1 (1 helped).",
            "Gungnir Played 3, won 0.",
            "Night Train Played 1, won 0. Night Train (--case short) Played 1, won 0.",
        ] {
            player.reads("scores", table);
        }
        assert_eq!(player.unfinished().len(), 6);
        assert!(
            !player.types("load night").is_helped() && player.types("load quest.bak").is_helped()
        );
        assert!(player.types("play key --seed 9").is_helped());

        for way_back in
            ["load noon", "daily train", "resume gungnir --seed 2027-03-02", "daily gungnir"]
        {
            assert!(player.restarts().types(way_back).wins().contains("unaided."), "{way_back}");
        }
        assert!(player.types("daily mirror").wins().contains("helped by hints."));
        player.reads("daily", "inquest Won, perfect score, unaided. Streak: 3 days.");
        player
            .reads("daily", "Streak: 2 days. train Won")
            .reads("scores", "(--level 2) Played 2, won 2.");
    }
}

#[test]
fn an_old_backup_brings_back_nothing_that_has_since_gone_on_or_ended() {
    let mut player = with_folder();
    player.reads("merge tests/released/backup-1.2.json", "already have");
    player.types("daily inquest").wins();
    player.types("resume gungnir --seed 7; west; play key --seed 2; s");
    let unfinished = player.unfinished();
    player.reads("merge tests/released/backup-1.2.json", "already have");
    assert_eq!(player.unfinished(), unfinished);
}

#[test]
fn the_saves_of_an_old_backup_keep_their_order_and_are_not_the_newest() {
    let mut player = with_backup("backup-1.2.json");
    assert_eq!(player.shell.keeper.store.saves.names(), ["noon", "night", "quest.bak", "quest"]);
    player.reads("saves", "at turn 3; saved 2027-03-01");
}

#[test]
fn a_browser_opens_whole_and_so_does_its_packed_backup() {
    for mut player in [with_page("page-1.2.json"), with_backup("page-backup-1.2.json")] {
        player.has_streak("100 days").reads("daily", "mirror Not played yet. Streak: 9 days.");
        player
            .reads("scores", "Played 119, won 119 (11 helped).")
            .reads("scores", "Played 2, won 0.");
        assert!(player.types("daily inquest").wins().contains("unaided."));
    }
    let mut player = with_page("page-1.1.json");
    assert!(player.wins().contains("unaided."));
    player.has_streak("3 days");
}

#[test]
fn a_win_and_a_move_that_waited_in_a_full_browser_are_kept() {
    let mut player = with_page("page-1.2-full.json");
    player.restarts().has_streak("1 day").reads("scores", "Played 1, won 1.");
    assert!(player.reads("daily gungnir", "Alfheim").wins().contains("unaided."));
}

#[test]
fn each_version_of_the_score_book_is_written_again_with_nothing_changed() {
    for (version, records) in [(1, 3), (2, 2), (3, 241)] {
        let mut player = Player::new();
        player.shelf.put(Key::Book("scores"), &released(&format!("scores-v{version}.json")));
        let before = player.results();
        assert_eq!(before.len(), records);
        player.types("play coin").wins();
        let after = player.restarts().results();
        assert!(after.len() == records + 1 && before.iter().all(|it| after.contains(it)));
    }
}
