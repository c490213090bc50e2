//! Seeded properties of reading a line, in every game: it is played as meant or not at all, and
//! whatever is played can be undone and saved.

use parlour::{Shell, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::support::seeded;

/// Each game, and each kind of deal that reads lines in a way of its own.
const DEALS: [&str; 7] = [
    "inquest",
    "key",
    "mirror --mirrors 2",
    "gungnir",
    "train",
    "train --case short",
    "train --case full",
];

const JOINS: [&str; 9] =
    [". ", " then ", " and ", ", ", ", then ", " and then ", "! ", ".", ". Then "];

/// `{}` is the command. Each of these means what the command means.
const PADDINGS: [&str; 9] = [
    "please {}",
    "{} please",
    "{}, please",
    "now {}",
    "{} now",
    "I want to {}",
    "  {} .",
    "{}...",
    "then {}",
];

/// A command in quotes may be meant, or only mentioned.
const QUOTINGS: [&str; 3] = ["\"{}\"", "“{}”", "`{}`"];

/// None of these asks for the command to be done. `[]` is another command.
const DENIALS: [&str; 17] = [
    "don't {}",
    "do not {}",
    "never {}",
    "not {}",
    "don’t {}",
    "{} or []",
    "{} not",
    "{}, or not",
    "{}, but not yet",
    "{} unless []",
    "maybe {}",
    "if [] then {}",
    "{} after []",
    "neither {} nor []",
    "{}, no, []",
    "{}? No.",
    "{}. Sorry, I mean []",
];

/// What players try besides the moves on offer. `{}` is a noun from one of those moves.
const TRIES: [&str; 22] = [
    "take",
    "x",
    "use",
    "go",
    "talk",
    "give",
    "drop all",
    "take all",
    "x it",
    "take it",
    "x {}",
    "{}",
    "listen",
    "back",
    "get in. .",
    "x everyone",
    "talk to both",
    "ask about {}",
    "wear {}",
    "unlock door",
    "go to {}",
    "give {}",
];

/// A game some way in, by moves of which half are the solver's.
fn played(deal: &str, seed: u8, choices: &[Index]) -> Shell {
    let mut shell = Shell::new(parlour::games());
    shell.send(&format!("play {deal} --seed {seed}"));
    let solution = shell.solution().unwrap();
    let depth = choices[0].index(solution.len());
    shell.send(&solution[..depth].join(";"));
    for choice in &choices[1..] {
        let command = offered(&mut shell, choice);
        if shell.send(&command).status != Some(Status::Playing) {
            shell.send("undo");
        }
    }
    shell
}

fn offered(shell: &mut Shell, choice: &Index) -> String {
    let actions = shell.send("").actions;
    if actions.is_empty() { "look".into() } else { choice.get(&actions).clone() }
}

fn copy(shell: &Shell) -> Shell {
    let mut copy = Shell::new(parlour::games());
    copy.import(&shell.export().unwrap()).unwrap();
    copy
}

fn save(shell: &Shell) -> Value {
    serde_json::from_str(&shell.export().unwrap()).unwrap()
}

fn state(shell: &Shell) -> Value {
    let save = save(shell);
    json!([save["state"], save["rng"]])
}

fn state_after(shell: &Shell, line: &str) -> Value {
    let mut copy = copy(shell);
    copy.send(line);
    state(&copy)
}

fn a_game() -> impl Strategy<Value = (&'static str, u8, Vec<Index>)> {
    (select(&DEALS[..]), any::<u8>(), vec(any::<Index>(), 1..5))
}

proptest! {
    #![proptest_config(seeded::config(120))]

    #[test]
    fn a_line_is_played_as_meant_or_changes_nothing(
        (deal, seed, choices) in a_game(),
        (one, two) in any::<(Index, Index)>(),
        joins in vec(select(&JOINS[..]), 2),
        paddings in vec(select(&PADDINGS[..]), 2),
        quoting in select(&QUOTINGS[..]),
        denials in vec(select(&DENIALS[..]), 3),
    ) {
        let mut shell = played(deal, seed, &choices);
        let (before, first) = (state(&shell), offered(&mut shell, &one));
        let mut next = copy(&shell);
        next.send(&first);
        let (after_first, second) = (state(&next), offered(&mut next, &two));
        next.send(&second);

        for join in joins {
            let line = format!("{first}{join}{second}");
            let result = state_after(&shell, &line);
            // A full stop or `then` is never in doubt, so there the line must be played.
            let may_refuse = matches!(join, " and " | ", " | ".");
            prop_assert!(result == state(&next) || (may_refuse && result == before), "{line}");
        }
        for line in paddings.iter().map(|padding| padding.replace("{}", &first)) {
            prop_assert!(state_after(&shell, &line) == after_first, "{line}");
        }
        let noun_quoted = first.rsplit_once(' ').map(|(verb, noun)| format!("{verb} “{noun}”"));
        for line in noun_quoted.into_iter().chain([quoting.replace("{}", &first)]) {
            prop_assert!([&after_first, &before].contains(&&state_after(&shell, &line)), "{line}");
        }
        for line in denials.iter().map(|denial| denial.replace("{}", &first).replace("[]", &second)) {
            let result = state_after(&shell, &line);
            prop_assert!(result == before, "{line}");
        }
    }

    #[test]
    fn undo_and_a_save_give_back_exactly_the_earlier_state(
        (deal, seed, choices) in a_game(),
        lines in vec((select(&TRIES[..]), any::<Index>(), any::<bool>()), 8),
    ) {
        let mut shell = played(deal, seed, &choices);
        let cursor = |shell: &Shell| save(shell)["journal"]["cursor"].as_u64().unwrap();
        let (start, mut states) = (cursor(&shell), vec![state(&shell)]);
        for (attempt, choice, is_offered) in lines {
            let command = offered(&mut shell, &choice);
            let noun = command.rsplit(' ').next().unwrap();
            let line = if is_offered { command.clone() } else { attempt.replace("{}", noun) };
            shell.send(&line);
            match cursor(&shell) - start + 1 - states.len() as u64 {
                0 => prop_assert_eq!(states.last(), Some(&state(&shell)), "{}", line),
                1 => states.push(state(&shell)),
                more => prop_assert!(false, "`{line}` made {more} steps of undo"),
            }
            prop_assert_eq!(save(&copy(&shell)), save(&shell), "{}", line);
        }
        for shell in [&mut copy(&shell), &mut shell] {
            for earlier in states.iter().rev().skip(1) {
                shell.send("undo");
                prop_assert_eq!(&state(shell), earlier);
            }
        }
    }
}

#[test]
fn help_fits_80_by_24_in_the_lobby() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "help\n").unwrap();
    let help = parlour::testing::replay(&parlour::games(), &file).unwrap();
    // An empty line and the prompt follow.
    assert!(help.contains("`help shell`") && help.lines().count() + 2 <= 24, "{help}");
}

#[test]
fn help_fits_80_by_24_at_every_moment_of_every_game() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for deal in DEALS.iter().chain(&["mirror"]) {
        let (mut shell, opening) = (Shell::new(parlour::games()), format!("play {deal} --seed 7"));
        shell.send(&opening);
        let moves = shell.solution().unwrap().join("\nhelp\n");
        std::fs::write(&file, format!("{opening}\nhelp\n{moves}\n")).unwrap();
        let transcript = parlour::testing::replay(&parlour::games(), &file).unwrap();
        for help in transcript.split("\n> ").filter(|answer| answer.starts_with("help\n")) {
            // The typed line may scroll away, but an empty line and the prompt follow.
            assert!(help.lines().skip(1).count() + 2 <= 24, "{deal}: {help}");
            assert!(help.lines().all(|row| row.chars().count() <= 80), "{deal}: {help}");
        }
    }
}
