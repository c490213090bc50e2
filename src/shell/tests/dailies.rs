//! Dailies, streaks and score tables, by a clock that the test sets.

use super::player::Player;
use crate::{Shell, Status};

#[test]
fn a_streak_grows_by_the_day_and_ends_with_a_missed_one() {
    let mut player = Player::new();
    player.on(1).has_streak("0 days").wins_daily().has_streak("1 day");
    player.on(2).has_streak("1 day").wins_daily().reads("share", "unaided. Streak: 2 days.");
    player.on(4).has_streak("0 days (best 2)").wins_daily().has_streak("1 day (best 2)");
}

#[test]
fn each_game_has_its_own_streak_and_any_of_them_keeps_up_the_common_one() {
    let mut player = Player::new();
    player.on(1).wins_daily().on(2).types("daily gungnir").wins();
    player
        .on(3)
        .has_streak("2 days")
        .reads("daily", "key Not played yet. Streak: 0 days (best 1).");
    player.reads("daily", "gungnir Not played yet. Streak: 1 day.");
}

#[test]
fn a_win_with_help_is_shown_as_one_and_adds_nothing_to_a_streak() {
    let mut player = Player::new();
    let ending = player.on(1).wins_daily().on(2).types("daily mirror; hint; yes; a2; undo").wins();
    assert!(ending.contains("That was your daily, helped by hints and undo."), "{ending}");
    assert_eq!(ending.matches("level with par").count(), 1, "{ending}");
    player.reads(
        "share",
        "(parlour daily, 2027-03-02) Won, level with par, helped by hints and undo.",
    );
    player.on(3).has_streak("0 days (best 1)");
}

#[test]
fn a_daily_begun_before_midnight_counts_for_its_own_date() {
    for before_midnight in ["daily key", "daily key; h"] {
        let mut player = Player::new();
        player.on(1).wins_daily().at("02 23:59 +00:00").types(before_midnight);
        let ending = player.at("03 00:01 +00:00").wins();
        assert!(ending.contains("That was your daily, unaided. Streak: 2 days."), "{ending}");
        player.reads("share", "daily, 2027-03-02)");
        player.reads("daily", "key Not played yet.").wins_daily().has_streak("3 days");
    }
}

#[test]
fn an_unfinished_daily_holds_a_streak_open_through_the_next_day() {
    let mut player = Player::new();
    player.on(1).wins_daily().on(2).types("daily key; h");
    player.on(3).has_streak("1 day").reads("daily", "`daily key yesterday` finishes yesterday's.");
    player.wins_daily().types("resume").wins();
    player.has_streak("3 days");
}

#[test]
fn a_traveller_who_loses_a_date_keeps_the_streak_but_one_who_stays_home_does_not() {
    for (next, streak) in [("03 13:00 +09:00", "2 days"), ("03 00:30 -08:00", "1 day")] {
        let mut player = Player::new();
        player.at("01 20:00 -08:00").wins_daily().at(next).wins_daily().has_streak(streak);
    }
    let mut player = Player::new();
    player.at("01 20:00 -08:00").wins_daily().at("04 13:00 +09:00").has_streak("0 days (best 1)");
}

#[test]
fn a_clock_change_is_no_journey() {
    for (next, streak) in [("29 00:30 +01:00", "1 day"), ("28 23:59 +01:00", "2 days")] {
        let mut player = Player::new();
        player.at("27 23:30 +00:00").wins_daily().at(next).wins_daily().has_streak(streak);
    }
    let mut player = Player::new();
    player.at("27 12:00 -05:00").wins_daily().at("29 00:30 -04:00").has_streak("0 days (best 1)");
}

#[test]
fn a_daily_dealt_just_before_midnight_holds_the_streak_open_with_no_move() {
    let mut player = Player::new();
    player.on(1).wins_daily().at("02 23:59 +00:00").types("daily key");
    player.at("03 00:01 +00:00").has_streak("1 day").wins_daily();
    player.reads("daily", "`daily key yesterday` finishes yesterday's.");
    player.types("play key --seed 2027-03-02").wins();
    player.has_streak("3 days").on(4).types("daily key").on(6).has_streak("0 days (best 3)");
}

#[test]
fn whatever_would_cost_a_daily_asks_first() {
    for (setting, costly) in [
        ("daily mirror", "hint"),
        ("daily gungnir", "hint"),
        ("daily train", "hint"),
        ("daily train; yes", "please hint"),
        ("daily coin", "hint"),
        ("daily key", "walkthrough"),
        ("daily key; h", "undo"),
        ("daily key; h", "restart"),
        ("daily key; h; save; h", "load"),
        ("daily key; h; save; h", "resume key"),
        ("daily key; h; save mine; h; play mirror", "restore mine"),
        ("daily key; h", "play again --seed today"),
        ("daily key; h; play mirror", "play key --seed 2027-03-01"),
        ("play train --seed today", "goal"),
        ("play train --seed today", "yes"),
        ("play mirror --seed today", "2"),
        ("games", "play key --seed 2027-03-02"),
    ] {
        let mut player = Player::new();
        player.on(1).types(setting);
        let before = (player.shell.export(), player.shell.send("daily").text);
        for answer in ["no", "games"] {
            let asked = player.shell.send(costly);
            assert!(asked.text.ends_with("anyway? (yes/no)"), "{costly}: {}", asked.text);
            assert_eq!(asked.actions, ["yes", "no"]);
            player.types(answer);
            assert_eq!(
                (player.shell.export(), player.shell.send("daily").text),
                before,
                "{costly}"
            );
        }
        let done = player.types(costly).shell.send("yes");
        assert!(!done.error && !done.text.contains("anyway?"), "{costly}: {}", done.text);
        assert_ne!(player.shell.export(), before.0, "{costly}");
    }
}

#[test]
fn nothing_is_asked_where_no_daily_is_at_stake() {
    for line in [
        "daily key; h; h; save; play mirror; load; resume key --seed today",
        "daily mirror; mark a1; undo; mark b2; restart",
        "daily key; restart; play key --seed today",
        "daily mirror; hint; yes; hint; a2; undo; walkthrough; restart",
        "play mirror --seed 7 --mirrors 3; hint; a2; undo",
        "play mirror --seed 2027-02-28 --mirrors 3; hint",
    ] {
        let text = Player::new().on(1).shell.send(line).text;
        assert_eq!(text.matches("anyway?").count(), line.matches("yes").count(), "{text}");
    }
    let mut script = Shell::new(crate::games::games());
    assert!(script.send("daily mirror; hint").helped);
}

#[test]
fn the_rest_of_a_line_does_not_pass_a_question_by() {
    let mut player = Player::new();
    player.on(1).types("daily key; h").reads("undo; h", "(The rest of the line was not played.)");
    player.reads("yes", "Undone");
}

#[test]
fn after_a_daily_another_like_it_is_offered() {
    let mut player = Player::new();
    player.on(1).types("daily train --case short").wins();
    player.reads("daily train", "`play train --case short` deals another");
}

#[test]
fn a_date_that_comes_twice_counts_once() {
    for again in ["01 18:00 -08:00", "01 09:00 +09:00"] {
        let mut player = Player::new();
        player.at("01 09:00 +09:00").wins_daily().at("02 09:00 +09:00").wins_daily();
        player.at(again).reads("daily key", "You have played today's game.").has_streak("2 days");
        player.types("play key --seed today").wins();
        player.on(2).has_streak("2 days").on(3).wins_daily().has_streak("3 days");
    }
}

#[test]
fn a_clock_that_was_far_out_costs_no_streak() {
    let mut player = Player::new();
    player.on(10).wins_daily().on(11).wins_daily().on(1).has_streak("2 days");
    player.on(30).wins_daily().on(12).wins_daily().has_streak("3 days");
}

#[test]
fn a_daily_dealt_on_another_date_does_not_count() {
    for early in ["play key --seed 2027-03-02; yes", "play key --seed 2027-03-02; yes; h"] {
        let mut player = Player::new();
        player.on(1).types(early).on(2).reads("daily", "key Only practice");
        player.wins_daily().has_streak("0 days");
    }
    let mut player = Player::new();
    player.on(1).types("play key --seed 2027-03-02; yes").on(2).wins();
    player.has_streak("0 days").on(4).types("play key --seed 2027-03-03").wins();
    player.has_streak("0 days");
}

#[test]
fn the_daily_is_its_deal_however_that_is_asked_for() {
    let mut player = Player::new();
    player.on(1).types("play mirror --seed today; 3").wins();
    player.has_streak("1 day").on(2).types("play mirror --seed today; 1; yes").wins();
    player.reads("daily", "mirror Only practice").has_streak("1 day");
}

#[test]
fn a_lost_daily_stays_lost() {
    let mut player = Player::new();
    player.on(1).types("daily gungnir; east");
    while player.shell.status() == Some(Status::Playing) {
        let offers = player.shell.send("look").actions;
        let is_rash = |offer: &&String| ["challenge", "give up", "yes"].contains(&offer.as_str());
        let step = offers.iter().rfind(is_rash).cloned();
        let step = step.unwrap_or_else(|| player.shell.solution().unwrap().remove(0));
        player.types(&step);
    }
    player.types("undo").reads("daily", "gungnir Lost, unaided.");
    player.types("restart").wins();
    player.reads("share", "Lost, unaided.").has_streak("0 days");
}

#[test]
fn scores_keep_a_table_for_each_difficulty_with_dates_share_and_mean() {
    let mut player = Player::new();
    player.on(1).types("play mirror --seed 1 --mirrors 1").wins();
    player.on(2).types("play mirror --seed 2; 1; guess a1").wins();
    player.types("play mirror --seed 3; 1; hint").wins();
    player.types("play mirror --seed 4; 1; play mirror --seed 5; 2; play key; h");
    player.reads(
        "scores mirror",
        "The Mirror Box (--mirrors 1) Played 4, won 3 (1 helped). Won 75% of games, and 50% unaided. Mean \
         unaided win: 1.5 over par. level with par",
    );
    player.reads("scores", "--mirrors 1` (2027-03-01) 3 over par");
    player.reads("scores", "The Mirror Box (--mirrors 2) Played 1, won 0.");
    assert!(!player.shell.send("scores mirror").text.contains("key"));
}

#[test]
fn a_default_choice_and_an_option_of_no_difficulty_open_no_new_table() {
    let mut player = Player::new();
    for options in ["", "--weight light", "--shiny", "--weight heavy"] {
        player.types(&format!("play coin {options}")).wins();
    }
    player.reads("scores coin", "Coin Played 3, won 3.");
    player.reads("scores coin", "Coin (--weight heavy) Played 1, won 1.");
}

#[test]
fn any_game_has_a_daily_and_a_hint_that_changes_nothing_is_help() {
    let mut player = Player::new();
    player.on(1).types("daily coin").types("hint; yes").reads("toss; seed", "--weight heavy`");
    player.reads("share", "Coin (parlour daily, 2027-03-01) Won, helped by hints.");
}

#[test]
fn the_daily_inquest_gets_harder_through_the_week_and_shares_a_mark_for_each_step() {
    let mut player = Player::new();
    for (day, level) in (1..).zip([1, 2, 2, 3, 3, 4, 5]) {
        let ending = player.on(day).types("daily inquest").wins();
        let marks = format!("Level {level} 🟩🟩");
        assert!(ending.contains(&format!("You won, with no mistakes.\n\n{marks}")), "{ending}");
        player.reads("share", &format!("daily, 2027-03-0{day}) {marks}"));
    }
    player
        .has_streak("7 days")
        .reads("daily inquest", "`play inquest --level 5 --evidence mixed` deals another");
    player.on(9).types("play inquest --seed today --evidence doors; hint; yes").wins();
    player.types("play key").reads("share", "Level 2 🔵🟩🟩 Won, perfect score, helped by hints.");
}

#[test]
fn a_loss_or_a_helped_win_ends_that_games_streak_at_once() {
    let mut player = Player::new();
    player.wins_daily().types("daily inquest").wins();
    player.on(2).types("daily inquest").loses();
    player.reads("daily", "inquest Lost, unaided. Streak: 0 days (best 1).").has_streak("1 day");
    player.types("daily key; walkthrough; yes").wins();
    player.reads("daily", "a look at the answer. Streak: 0 days (best 1).");
}
