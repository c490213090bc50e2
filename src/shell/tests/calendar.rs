//! Days that are played late, the calendar, and the time spent on a daily.

use super::player::Player;
use crate::engine::{Layout, Reply};
use crate::keep::{Book, Record};

/// What a person at a terminal would read.
fn shown(player: &mut Player, line: &str, width: usize, plain: bool) -> String {
    let mut reply = Reply::new();
    player.shell.play_line(line, &mut reply);
    reply.address_person(true);
    Layout { width, plain }.text(reply.lines())
}

/// It is 10 March, and the inquest's calendar has a day of every kind.
fn regular() -> Player {
    let mut player = Player::new();
    for day in [1, 2, 7, 9, 10] {
        player.on(day).types("daily inquest").at(&format!("{day:02} 12:0{} +00:00", day / 2 + 1));
        player.wins();
    }
    player.on(3).types("daily inquest; hint; yes").wins();
    player.on(4).types("daily inquest").loses();
    player.on(10).types("daily inquest saturday").wins();
    player.types("daily inquest 5 march; note later; play key");
    player
}

#[test]
fn a_missed_day_has_its_own_options_and_mends_no_streak() {
    let mut player = Player::new();
    player.on(6).types("daily inquest").wins();
    let opening = shown(player.on(8), "daily inquest yesterday", 200, false);
    assert!(opening.contains("for Sunday 7 March 2027. It is late"), "{opening}");
    let ending = player.reads("seed", "--seed 2027-03-07 --level 5 --evidence mixed").wins();
    assert!(ending.contains("the daily for 7 March, played late, unaided.\n"), "{ending}");
    player.reads("share", "daily, 2027-03-07)").reads("share", "played late, unaided.");
    player.has_streak("0 days (best 1)").types("daily inquest").wins();
    player.has_streak("1 day").reads("daily inquest sunday", "You have played that day's game.");
}

#[test]
fn a_late_loss_ends_no_streak() {
    let mut player = Player::new();
    player.on(2).types("daily inquest").wins();
    player.types("daily inquest yesterday").loses().has_streak("1 day");
    player.reads("calendar", "1×[ 2✓]");
}

#[test]
fn a_day_begun_on_its_date_is_resumed_and_is_not_late() {
    for begun in ["daily key", "daily key; h"] {
        let mut player = Player::new();
        player.on(1).wins_daily().on(2).types(begun).on(5).restarts();
        let ending = player.types("daily mirror monday; daily key tuesday").wins();
        assert!(ending.contains("That was your daily, unaided."), "{ending}");
        player.reads("calendar key", "1✓ 2✓ 3·").has_streak("0 days (best 2)");
    }
}

#[test]
fn a_late_day_is_resumed_too() {
    let mut player = Player::new();
    player.on(3).types("daily key monday; h").on(4).restarts().reads("calendar key", "1… 2·");
    player.reads("daily key monday", "Resumed").wins();
    player.reads("calendar", "1~ 2·");
}

#[test]
fn a_date_as_a_seed_says_whether_it_is_the_daily() {
    let mut player = Player::new();
    for (line, advice) in [
        (
            "play inquest --seed 2027-03-07",
            "other options, and `daily inquest 2027-03-07` deals it",
        ),
        ("play inquest --seed today", "other options, and `daily inquest 2027-03-08` deals it"),
        ("play inquest --seed yesterday", "`daily inquest yesterday` plays that day's daily."),
        ("play inquest --seed 2027-03-01 --level 1", "It is late"),
    ] {
        let text = shown(player.on(8), line, 200, false);
        assert!(text.contains(advice), "{line}: {text}");
    }
    player.wins();
    player.types("play inquest --seed 2027-03-07").wins();
    player.reads("calendar", "1~ 2· 3· 4· 5· 6· 7·");
}

#[test]
fn a_late_result_survives_a_merge_and_gives_way_to_one_in_time() {
    let (mut phone, mut desk) = (Player::new(), Player::new());
    desk.on(2).wins_daily();
    for day in ["monday", "tuesday"] {
        phone.on(3).types(&format!("daily key {day}")).at("03 12:02 +00:00").wins();
    }
    desk.on(3).merges(&mut phone);
    phone.merges(&mut desk);
    assert_eq!(desk.results(), phone.results());
    desk.reads("calendar key", "1~ 2✓").has_streak("1 day");
    desk.reads("daily key monday", "It took 2 minutes.");
}

#[test]
fn lateness_and_time_are_packed_without_loss() {
    let mut player = Player::new();
    player.on(3).types("daily key monday").at("03 12:02 +00:00").wins();
    let (late, mut book) = (player.results().remove(0), Book::default());
    book.add((1..300).map(|seconds| Record { seconds, ..late.clone() }));
    let text = book.encode_packed().unwrap();
    assert_eq!(text.matches("\"late\":true").count(), 1);
    assert_eq!(Book::decode::<Record>(&text).unwrap().records(), book.records());
}

#[test]
fn time_away_does_not_count() {
    let mut player = Player::new();
    let mut at = |time: &str, line: &str| {
        _ = player.at(&format!("01 {time} +00:00")).types(line);
    };
    at("12:00", "daily key");
    at("12:01", "look");
    at("12:03", "h");
    // A long gap, another game, and a clock that is put back.
    at("12:14", "h");
    at("12:14", "play mirror");
    at("12:20", "daily key");
    at("12:10", "h");
    player.at("01 12:14 +00:00").shell.farewell("", &mut Reply::new());
    player.restarts().at("01 12:16 +00:00").types("resume key").at("01 12:17 +00:00");
    let ending = player.wins();
    assert!(ending.contains("unaided. It took 8 minutes."), "{ending}");
    assert!(!player.says("share").contains("minutes"));
    assert!(!player.shell.export().unwrap().contains("seconds"));
}

#[test]
fn loading_an_earlier_save_takes_no_time_back() {
    let mut player = Player::new();
    player.types("daily key; h; save").at("01 12:05 +00:00").types("h; load; yes");
    assert!(player.wins().contains("It took 5 minutes."));
}

#[test]
fn the_calendar_marks_each_day_and_charts_each_level() {
    let mut player = regular();
    insta::assert_snapshot!(shown(&mut player, "calendar inquest", 80, false), @"
    March 2027: The Inquest
      Mo   Tu   We   Th   Fr   Sa   Su
       1✓   2✓   3+   4×   5…   6~   7✓
       8·   9✓[ 10✓] 11   12   13   14
      15   16   17   18   19   20   21
      22   23   24   25   26   27   28
      29   30   31
    ✓ won  + helped  ~ late  × lost  … begun  · unplayed

    Streak: 2 days.  Best streak: 2 days.
                 results      won   time
     Level 1   ████████████   1/1   1:00
     Level 2   █████████▒▒▒   4/4   5:00
     Level 3   ············   0/1
     Level 4   ████████████   1/1
     Level 5   ████████████   1/1   4:00
    █ unaided  ▒ helped  · lost  time: median of wins

    Today: Won, perfect score, unaided. It took 6 minutes.
    To play a day that you missed, name it: `daily inquest 2027-03-08`.
    `calendar inquest 2027-02` shows the month before.
    ");
    insta::assert_snapshot!(shown(&mut player, "calendar inquest", 80, true), @"
    The Inquest, March 2027. It begins on Monday 1 March.
    Won: 1 to 2, 7 and 9 to 10.
    Helped: 3.
    Late: 6.
    Lost: 4.
    Begun: 5.
    Unplayed: 8.
    Streak: 2 days. Best streak: 2 days.
    Level 1: won 1 of 1, in a median of 1 minute.
    Level 2: won 4 of 4, 1 with help, in a median of 5 minutes.
    Level 3: won 0 of 1.
    Level 4: won 1 of 1.
    Level 5: won 1 of 1, in a median of 4 minutes.
    Today: Won, perfect score, unaided. It took 6 minutes.
    To play a day that you missed, name it: `daily inquest 2027-03-08`.
    `calendar inquest 2027-02` shows the month before.
    ");
}

#[test]
fn the_calendar_fits_80_by_24_and_loses_nothing_in_40_columns() {
    let mut player = regular();
    // August 2026 has six weeks.
    for line in ["calendar inquest", "calendar inquest august", "calendar gungnir september"] {
        let [wide, narrow] = [80, 40].map(|width| shown(&mut player, line, width, false));
        assert!(wide.lines().count() + 2 <= 24, "{wide}");
        assert!(narrow.lines().all(|row| row.chars().count() <= 40), "{narrow}");
        let ink = |text: &str| text.replace(char::is_whitespace, "");
        assert_eq!(ink(&wide), ink(&narrow));
    }
}

#[test]
fn tab_offers_days_and_months() {
    let shell = Player::new().shell;
    assert_eq!(shell.complete("daily key y"), ["daily key yesterday"]);
    assert_eq!(shell.complete("calendar k"), ["calendar key"]);
    assert_eq!(shell.complete("calendar key ma"), ["calendar key march", "calendar key may"]);
    assert!(shell.complete("daily chess ").is_empty());
}
