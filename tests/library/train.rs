//! Night Train, played through the real shell.

use parlour::{Shell, Status};

const SUSPECTS: [&str; 5] =
    ["Major Thrupp", "Miss Lark", "Professor Quill", "Sister Agathe", "Mr Dimmock"];

/// A word on the thief's note, and the habit that it betrays.
const TRACES: [(&str, &str); 8] = [
    ("left hand", "left-handed"),
    ("right hand", "right-handed"),
    ("cigar ash", "cigars"),
    ("cigarette paper", "cigarettes"),
    ("teacup", "drinks tea"),
    ("coffee cup", "coffee"),
    ("peppermint", "peppermints"),
    ("liquorice", "liquorice"),
];

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let (_, rest) = text.split_once(before).unwrap_or_else(|| panic!("no {before:?} in {text}"));
    rest.split(after).next().unwrap()
}

/// Reasons as a player would, from the words of the notebook alone.
fn deduce(notebook: &str) -> Vec<&'static str> {
    let time = between(notebook, "stopped at ", ".\n");
    let passed = |landmark: &&str| notebook.contains(&format!("the {landmark} at {time}"));
    let scene = ["viaduct", "tunnel", "lake"].into_iter().find(passed).unwrap();
    let token = between(notebook, "The thief left ", " in the jewel case");
    let habit = between(notebook, &format!("leaves {token} and "), ".");
    let note = between(notebook, "The thief's note ", "\n");
    let (_, trace) = TRACES.into_iter().find(|(sign, _)| note.contains(sign)).unwrap();
    let fits = |name: &&str| {
        let page = between(notebook, name, "\n");
        assert!(!page.contains("To learn"), "{page}");
        page.contains(habit) && page.contains(trace) && !page.contains(scene)
    };
    SUSPECTS.into_iter().filter(fits).collect()
}

/// Follows the solver up to its accusation, makes its own, and returns the minutes taken.
fn win(seed: u64) -> u32 {
    let mut shell = Shell::new(parlour::games());
    shell.send(&format!("play train --seed {seed}"));
    let mut commands = shell.solution().unwrap();
    commands.pop();
    let mut clock = Vec::new();
    for command in commands {
        let response = shell.send(&command);
        assert!(!response.error, "seed {seed}, {command}: {}", response.text);
        clock.push(between(&response.text, "Minutes left: ", "\n").parse::<u32>().unwrap());
    }
    let [thief] = deduce(&shell.send("notebook").text)[..] else { panic!("seed {seed}") };
    assert_eq!(shell.send(&format!("accuse {thief}")).status, Some(Status::Won), "seed {seed}");
    let (limit, minutes) = (clock[0], clock[0] - clock[clock.len() - 1]);
    assert!((2 * minutes..2 * minutes + 10).contains(&limit), "seed {seed}");
    minutes
}

#[test]
fn the_solver_gathers_enough_to_deduce_the_thief_in_half_the_time() {
    (0..60).for_each(|seed| _ = win(seed));
}

#[test]
#[ignore = "plays 10,000 games"]
fn the_solver_wins_ten_thousand_seeds() {
    let mut minutes: Vec<u32> = (0..10_000).map(win).collect();
    minutes.sort_unstable();
    println!("par: least {}, median {}, most {}", minutes[0], minutes[5_000], minutes[9_999]);
}

#[test]
fn a_save_from_any_moment_plays_on_to_a_win() {
    let mut shell = Shell::new(parlour::games());
    shell.send("play train --seed 5");
    let commands = shell.solution().unwrap();
    for (done, command) in commands.iter().enumerate() {
        let mut loaded = Shell::new(parlour::games());
        loaded.import(&shell.export().unwrap()).unwrap();
        let last = commands[done..].iter().map(|command| loaded.send(command).status).last();
        assert_eq!(last, Some(Some(Status::Won)), "after {done} moves");
        shell.send(command);
    }
}

#[test]
fn tab_offers_what_is_in_sight_and_no_more() {
    let mut shell = Shell::new(parlour::games());
    shell.send("play train --seed 1");
    shell.send("yes");
    assert!(shell.complete("examine n").iter().any(|line| line.ends_with("notice")));
    assert!(shell.complete("go to s").iter().any(|line| line.ends_with("sleeping car")));
    assert!(shell.complete("go to m").is_empty());
    assert!(shell.complete("accuse ").is_empty());
    assert!(shell.complete("talk to dim").is_empty());
    shell.import(include_str!("../../saves/v1/train-ready-to-accuse.json")).unwrap();
    assert_eq!(shell.complete("talk to thr"), ["talk to thrupp"]);
    assert_eq!(shell.complete("accuse dim"), ["accuse mr dimmock"]);
    assert_eq!(shell.complete("x lar"), ["x miss lark"]);
    assert_eq!(shell.complete("ask lark about sap"), ["ask miss lark about sapphire"]);
}
