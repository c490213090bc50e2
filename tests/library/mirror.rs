//! The Mirror Box through the real shell: that hints win, and that nothing leaks.

use std::collections::BTreeMap;

use parlour::{Shell, Status};

fn dealt(seed: u32, mirrors: u32) -> Shell {
    let mut shell = Shell::new(parlour::games());
    assert!(!shell.send(&format!("play mirror --seed {seed} --mirrors {mirrors}")).error);
    shell
}

/// The one command that a hint names.
fn hinted(shell: &mut Shell) -> String {
    let hint = shell.send("hint").text;
    hint.split('`').nth(1).unwrap_or_else(|| panic!("no command in {hint:?}")).into()
}

/// Obeys hints until the game is won, and returns the beams shone.
fn follow_hints(shell: &mut Shell) -> u32 {
    let mut beams = 0;
    for _ in 0..14 {
        let command = hinted(shell);
        let response = shell.send(&command);
        assert!(!response.error, "{command}: {}", response.text);
        beams += u32::from(command.starts_with("shine"));
        if command.starts_with("guess") {
            assert_eq!(response.status, Some(Status::Won), "{}", response.text);
            let score = format!("Beams: {beams}. Par: {beams}.");
            assert!(response.text.contains(&score), "{}", response.text);
            return beams;
        }
    }
    panic!("the hints went on past twelve beams");
}

fn measure_hints(seeds: u32) {
    for mirrors in 1..=3 {
        let beams: Vec<u32> = (0..seeds).map(|it| follow_hints(&mut dealt(it, mirrors))).collect();
        let mean = f64::from(beams.iter().sum::<u32>()) / f64::from(seeds);
        let worst = beams.iter().max().unwrap();
        println!("mirrors {mirrors}: won {seeds} of {seeds}, mean {mean:.2} beams, worst {worst}");
    }
}

#[test]
fn hints_alone_win_at_par() {
    measure_hints(40);
}

#[test]
#[ignore = "plays 30,000 games"]
fn hints_alone_win_at_par_on_ten_thousand_seeds() {
    measure_hints(10_000);
}

#[test]
fn hints_alone_win_from_the_opening_question() {
    let mut shell = Shell::new(parlour::games());
    shell.send("play mirror --seed 1");
    follow_hints(&mut shell);
}

#[test]
fn a_hint_changes_nothing_but_marks_the_game_as_helped() {
    let mut shell = Shell::new(parlour::games());
    for command in ["play mirror --seed 1", "3", "A5", "A1"] {
        shell.send(command);
        let before = shell.export().map(|it| it.replace("helped\": false", "helped\": true"));
        shell.send("hint");
        assert_eq!(shell.export(), before, "after {command}");
    }
}

#[test]
fn the_question_and_the_option_deal_the_same_box() {
    for (seed, mirrors) in (0..10).flat_map(|seed| (1..=3).map(move |mirrors| (seed, mirrors))) {
        let mut asked = Shell::new(parlour::games());
        asked.send(&format!("play mirror --seed {seed}"));
        asked.send(&mirrors.to_string());
        let solution = asked.solution().unwrap();
        let [asked, told] = [asked, dealt(seed, mirrors)].map(|mut shell| {
            let commands = solution.iter().map(String::as_str).chain(["seed"]);
            commands.map(|command| shell.send(command).text).collect::<String>()
        });
        assert_eq!(asked, told);
        assert!(asked.contains(&format!("--mirrors {mirrors}")), "{asked}");
    }
}

/// All that `command` shows to a player or a bot.
fn seen(shell: &mut Shell, command: &str) -> String {
    let it = shell.send(command);
    let tabs = ["", "shine ", "guess ", "mark ", "unmark "].map(|typed| shell.complete(typed));
    format!("{:?}", (it.text, it.error, it.status, it.actions, it.rules, tabs))
}

/// All that can be seen without a new beam, or `None` if the trial guess happens to win.
fn seen_between_beams(shell: &mut Shell, mirrors: u32) -> Option<String> {
    let cells = ["B2", "E3/", "C6"][..mirrors as usize].join(" ");
    let [mark, guess, unmark] = ["mark", "guess", "unmark"].map(|verb| format!("{verb} {cells}"));
    let commands = ["hint", &mark, "look", "help", "C3", "F6", "guess", &guess, &unmark];
    let all = commands.map(|command| seen(shell, command)).concat();
    (!all.contains("Some(Won)")).then_some(all)
}

#[test]
fn boxes_that_gave_the_same_answers_look_the_same() {
    let mut first_seen = BTreeMap::new();
    let mut compared = [0; 5];
    for (seed, mirrors) in (0..60).flat_map(|seed| (1..=3).map(move |mirrors| (seed, mirrors))) {
        let mut shell = dealt(seed, mirrors);
        let mut answers = mirrors.to_string();
        for (depth, window) in ["left 2", "top E", "right 6", "D6", "left 2"].iter().enumerate() {
            let beam = seen(&mut shell, window);
            // Only the first sentence, which names the two windows, may tell boxes apart.
            answers += beam.split('.').next().unwrap();
            let Some(rest) = seen_between_beams(&mut shell, mirrors) else { break };
            if let Some(earlier) = first_seen.insert(answers.clone(), [&*beam, &rest].concat()) {
                assert_eq!(earlier, beam + &rest, "seed {seed} after {answers}");
                compared[depth] += 1;
            }
        }
    }
    assert!(compared.iter().all(|pairs| *pairs >= 50), "too few look-alikes: {compared:?}");
}

#[test]
fn tab_completes_windows_commands_and_the_marked_guess() {
    let mut shell = dealt(7, 2);
    shell.send("mark D2 C5\\");
    for (typed, wanted) in [
        ("gu", "guess"),
        ("le", "left"),
        ("top ", "c"),
        ("shine ", "a5"),
        ("shine bottom ", "f"),
        ("unmark ", "d2"),
        ("guess ", "d2 c5\\"),
    ] {
        let offered = shell.complete(typed);
        assert!(offered.iter().any(|it| it.contains(wanted)), "{typed:?} gave {offered:?}");
    }
}

#[test]
fn endless_play_does_not_grow_the_state() {
    let mut shell = dealt(7, 3);
    let mut size_after = |rounds| {
        for _ in 0..rounds {
            assert!(!shell.send("A5; C6; mark B2; A1; top").error);
        }
        let save: serde_json::Value = serde_json::from_str(&shell.export().unwrap()).unwrap();
        assert!(save["state"].is_object());
        save["state"].to_string().len()
    };
    assert_eq!(size_after(1), size_after(200));
}
