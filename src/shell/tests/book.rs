//! The score book: its size, its limits, and its repair.

use chrono::Days;

use super::player::Player;
use crate::keep::{Book, Key, Record};

const BOOK: Key<'_> = Key::Book("scores");

#[test]
fn twenty_years_of_dailies_pack_into_half_a_browser_and_unpack_whole() {
    let mut player = Player::new();
    for game in crate::games().ids() {
        player.at("01 23:30 -08:00").types(&format!("daily {game}")).at("02 19:00 +01:00").wins();
    }
    let (day, mut book) = (player.results(), Book::default());
    let later = |days: Days, record: &Record| {
        let date = record.daily.unwrap() + days;
        Record {
            seed: date.to_string().parse().unwrap(),
            deal: record.deal.replace("2027-03-01", &date.to_string()),
            daily: Some(date),
            begun: record.begun.map(|it| it + days),
            ended: record.ended.map(|it| it + days),
            ..record.clone()
        }
    };
    book.add((0..20 * 365).flat_map(|days| day.iter().map(move |it| later(Days::new(days), it))));
    let text = book.encode_packed().unwrap();
    assert!(text.len() < 3_000_000, "{} bytes", text.len());
    let mut read = Book::decode::<Record>(&text).unwrap();
    assert_eq!(read.encode().unwrap(), book.encode().unwrap());

    read.add([later(Days::new(9000), &day[0])]);
    let again = Book::decode::<Record>(&read.encode_packed().unwrap()).unwrap();
    assert!(again.records().len() == 36_501 && again.records() == read.records());
}

#[test]
fn a_small_backup_that_would_unpack_to_gigabytes_is_refused() {
    let mut player = Player::new();
    let template =
        Record { marks: Some("x".repeat(1 << 20)), ..player.wins_daily().results()[0].clone() };
    let rows: Vec<_> =
        (0..2000).map(|id| serde_json::json!([0, id.to_string(), 0, "7", 1, 1])).collect();
    for version in [3, 4] {
        let packed = serde_json::json!({"templates": [template], "rows": rows});
        let scores = serde_json::json!({"format": "parlour-scores", "version": version, "packed": packed, "records": []});
        let backup = serde_json::json!({"format": "parlour-backup", "version": 1, "scores": scores, "saves": []});
        player.shelf.put(Key::File("big.json"), &backup.to_string());
        assert!(player.shell.send("merge big.json").text.contains("too large"));
    }
}

#[test]
fn a_damaged_book_is_set_aside_and_restored_with_no_result_lost() {
    for next in ["scores", "backup b.json", "play key --seed 2; s"] {
        let mut player = Player::new();
        player.wins_daily().on(2).wins_daily();
        for (damage, aside) in [("{\"format\"", "scores.damaged"), ("", "scores.damaged-2")] {
            player.shelf.put(BOOK, damage);
            let said = player.restarts().says(&next.replace("b.json", aside));
            assert!(
                said.contains(&format!("set aside as (memory) {aside}. It is restored")),
                "{said}"
            );
            assert_eq!(player.shelf.get(Key::Book(aside)), damage);
            player.restarts().has_streak("2 days");
        }
    }
}

#[test]
fn a_book_from_a_newer_release_is_left_alone_and_results_wait_in_their_files() {
    let mut player = Player::new();
    let newer = r#"{"format": "parlour-scores", "version": 99}"#;
    player.shelf.put(BOOK, newer);
    player.reads("play key --seed 2; s", "Upgrade to open it.").wins_daily();
    assert_eq!(player.shelf.get(BOOK), newer);
    player.shelf.put(BOOK, &Book::default().encode().unwrap());
    player.restarts().reads("scores", "Played 2, won 2.");
}
