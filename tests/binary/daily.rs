//! The daily game at a real terminal. Its calendar is tested beside the shell, with a set clock.

use chrono::{Days, Timelike, Utc};

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

/// Starts the program in a zone where it is about noon, so that no test meets midnight.
fn at_noon(sandbox: &Sandbox, arguments: &str) -> Pty {
    let zone = format!("TZ=NOON{:+}", Utc::now().hour().cast_signed() - 12);
    Pty::start_after(&zone, sandbox, arguments, 100)
}

fn todays_moves(sandbox: &Sandbox, game: &str) -> String {
    let solution = sandbox.run(&format!("solve {game} --seed {}", Utc::now().date_naive()), "");
    solution.ok().lines().skip(1).collect::<Vec<_>>().join("; ")
}

#[test]
fn a_daily_is_dealt_resumed_won_and_shared() {
    let sandbox = Sandbox::new();
    let mut first = at_noon(&sandbox, "daily key");
    first.enter("h", "Elapsed time: 1");
    first.leave();

    let mut pty = at_noon(&sandbox, "");
    says(&pty.screen(), &["`daily` has today's games"]);
    pty.enter("daily", "key      Begun.");
    pty.enter("daily key", "Elapsed time: 1");
    pty.enter(&todays_moves(&sandbox, "key"), "That was your daily, unaided.");
    let heading = format!("Where is my key? (parlour daily, {})\nWon, ", Utc::now().date_naive());
    pty.enter("play mirror; daily key", "You have played today's game.");
    pty.enter("share; daily", "Streak in any game: 1 day.");
    let screen = pty.screen();
    assert_eq!(screen.matches(&heading).count(), 2, "{screen}");
    assert_eq!(screen.matches("par, unaided.").count(), 3, "{screen}");
}

#[test]
fn the_dailies_have_their_own_options() {
    let sandbox = Sandbox::new();
    says(&sandbox.run("daily mirror", "seed\n").ok(), &["hides 3 mirrors", "--mirrors 3`"]);
    says(&sandbox.run("daily train", "seed\n").ok(), &["--case short`"]);
    says(&sandbox.run("daily train —case short", "seed\n").ok(), &["--case short`"]);
    says(&sandbox.run("daily train --case full", "").refused(), &["the same for everyone"]);
    says(&sandbox.run("daily", "").ok(), &["key Not played", "train Not played"]);
}

#[test]
fn a_daily_dealt_early_by_its_seed_is_only_practice() {
    let sandbox = Sandbox::new();
    let tomorrow = Utc::now().date_naive() + Days::new(1);
    let mut declined = at_noon(&sandbox, &format!("play key --seed {tomorrow}"));
    says(&declined.screen(), &["yet to come", "(yes/no)"]);
    declined.press("no\r");
    assert!(declined.finish() && !sandbox.path("data/scores.json").exists());

    at_noon(&sandbox, &format!("play key --seed {tomorrow}")).enter("yes", "You are in");
    says(&at_noon(&sandbox, &format!("play key --seed {tomorrow}")).screen(), &["seen this deal"]);
}

#[test]
fn a_recording_of_dailies_and_asides_passes_its_check() {
    let sandbox = Sandbox::new();
    let mut pty = at_noon(&sandbox, "--record day.txt");
    pty.enter("daily; daily mirror; hint; no; hint; yes; a2; restart; daily train; yes; wait; daily mirror", "");
    pty.enter(&format!("daily key; {}; share; daily key", todays_moves(&sandbox, "key")), "played");
    pty.leave();
    sandbox.run("replay --check day.txt", "").ok();
    let recording = sandbox.read("day.txt");
    assert!(recording.contains("Minutes left") && !recording.contains("helped."), "{recording}");
}

#[test]
fn a_missed_day_is_played_from_the_command_line_and_its_time_is_not_recorded() {
    let sandbox = Sandbox::new();
    let day = Utc::now().date_naive() - Days::new(1);
    let mut pty = at_noon(&sandbox, "--record day.txt daily key yesterday");
    says(&pty.screen(), &["It is late"]);
    std::thread::sleep(std::time::Duration::from_secs(1));
    let solution = sandbox.run(&format!("solve key --seed {day}"), "").ok();
    let moves = solution.lines().skip(1).collect::<Vec<_>>().join("; ");
    pty.enter(&moves, "played late, unaided. It took ");
    pty.enter("calendar", "1/1");
    pty.leave();
    sandbox.run("replay --check day.txt", "").ok();
    assert!(!sandbox.read("day.txt").contains("second"));

    let month = sandbox.run(&format!("--plain calendar key {}", day.format("%B %Y")), "").ok();
    says(&month, &[&format!("Late: {}.", day.format("%-d")), "won 1 of 1, in a median of"]);
    says(&sandbox.run("daily key 1 may 9999", "").refused(), &["yet to come", "`daily key`"]);
}
