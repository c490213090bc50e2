//! The completion scripts for the player's own shell.

use crate::sandbox::Sandbox;

/// What the script for `shell` offers after the `words`, as it spells that.
fn offered(shell: &str, words: &[&str]) -> String {
    let script = Sandbox::new().run(&format!("completions {shell}"), "").ok();
    let between = |start: String, end| {
        let (_, rest) = script.split_once(&start).unwrap_or_else(|| panic!("{shell}: {start}"));
        rest.split_once(end).unwrap().0.to_owned()
    };
    let lines_with = |condition: String| {
        script.lines().filter(|line| line.contains(&condition)).collect::<Vec<_>>().join("\n")
    };
    match (shell, words) {
        ("bash", [command]) => between(format!("parlour__subcmd__{command})\n"), ";;"),
        ("zsh", [command]) => between(format!("({command})\n"), ";;"),
        ("fish", [command]) => lines_with(format!("using_subcommand {command}; and not")),
        ("fish", _) => lines_with(words.join("; and __fish_seen_subcommand_from ")),
        _ => between(format!("'parlour;{}'", words.join(";")), "\n        }"),
    }
}

/// Whether `word` is offered, and not just named in the description of something else.
fn offers(shell: &str, offered: &str, word: &str) -> bool {
    match shell {
        "bash" => offered.split([' ', '"']).any(|it| it == word),
        "zsh" => offered.contains(&format!("{word}\\:")),
        "fish" => offered.contains(&format!("-a \"{word}\"")),
        "elvish" => offered.contains(&format!("cand {word} ")),
        _ => offered.contains(&format!("::new('{word}'")),
    }
}

#[test]
fn every_shell_is_offered_the_games_wherever_one_is_named() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        for command in ["play", "daily", "solve", "grade", "scores", "rules"] {
            let offered = offered(shell, &[command]);
            for game in parlour::games().ids() {
                assert!(offers(shell, &offered, game), "{shell}, {command} {game}: {offered}");
            }
        }
    }
}

#[test]
fn after_a_game_come_its_own_options() {
    for shell in ["fish", "elvish", "powershell"] {
        let offered = offered(shell, &["play", "mirror"]);
        let has = ["seed", "plain", "mirrors", "words"].map(|option| offered.contains(option));
        assert_eq!(has, [true, true, true, false], "{shell}: {offered}");
    }
}
