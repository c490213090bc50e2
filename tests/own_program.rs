//! An author's program, run for real: this test starts itself again as that program.

#[expect(dead_code, reason = "its `main`")]
#[path = "../examples/orchard.rs"]
mod orchard;

use std::path::Path;
use std::process::{Command, ExitCode};

use parlour::testing::check_conformance;
use parlour::{
    Game, GameOption, Options, Refusal, Registry, Reply, Rng, Rule, Shell, Status, Turn, Verb,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use orchard::Orchard;

const ROLE: &str = "OWN_PROGRAM";

fn main() -> ExitCode {
    let two_games = || Registry::new("two-games").with::<Orchard>().with::<Clash>();
    match std::env::var(ROLE).as_deref() {
        Ok("orchard") => return parlour::run(orchard::program()),
        Ok("two-games") => return parlour::run(two_games()),
        Ok("titled") => return parlour::run(two_games().title("The Inn")),
        _ => {}
    }
    let tests: [fn(&Path); 7] = [
        its_own_name_is_everywhere,
        it_keeps_its_saves_where_its_own_variable_says,
        with_no_lobby_it_opens_with_its_game,
        each_game_has_its_own_meaning_for_an_option,
        an_old_state_is_migrated_or_called_old,
        fractions_cost_no_undo,
        more_can_be_better,
    ];
    tests.iter().for_each(|test| test(tempfile::tempdir().unwrap().path()));
    check_conformance(&orchard::program()).unwrap();
    ExitCode::SUCCESS
}

/// All that the program says, on both outputs.
fn run(folder: &Path, role: &str, arguments: &str, input: &str) -> String {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.current_dir(folder).env(ROLE, role).args(arguments.split_terminator(' '));
    for variable in ["PARLOUR_DATA_DIR", "TWO_GAMES_DATA_DIR", "ORCHARD_HOME"] {
        command.env(variable, variable.to_lowercase().replace("parlour", "shell"));
    }
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(matches!(output.status.code(), Some(0 | 2)), "{said}");
    said.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn has(said: &str, phrase: &str) {
    assert!(said.contains(phrase), "no {phrase:?} in: {said}");
}

fn its_own_name_is_everywhere(folder: &Path) {
    std::fs::write(folder.join("other.json"), "{}").unwrap();
    std::fs::write(folder.join("newer.json"), r#"{"format":"parlour-save","version":99}"#).unwrap();
    let input = "play orchard\nhelp shell\nrules shell\nabout\ngames\nsaves\nscores\nseed\n\
        load other.json\nload newer.json\nsave other.json\nsave newer.json\npick;g;g;g;g\nshare\n";
    for role in ["orchard", "titled"] {
        for arguments in ["", "--help", "play --help", "--version", "completions zsh", "--what"] {
            let said = run(folder, role, arguments, input);
            assert!(!said.to_lowercase().contains("parlour"), "{said}");
        }
    }
    assert_eq!(run(folder, "orchard", "--version", ""), "orchard 2.0.0");
    has(&run(folder, "orchard", "--help", ""), "A short harvest, and a long wait.");
    has(&run(folder, "titled", "", ""), "Welcome to The Inn.");
    has(&run(folder, "two-games", "", ""), "Welcome to Parlour.");
}

fn it_keeps_its_saves_where_its_own_variable_says(folder: &Path) {
    for (role, place) in [
        ("orchard", "orchard_home"),
        ("titled", "two_games_data_dir"),
        ("two-games", "shell_data_dir"),
    ] {
        run(folder, role, "play orchard", "save\n");
        assert!(folder.join(place).join("saves/orchard.json").exists(), "{role}");
    }
}

fn with_no_lobby_it_opens_with_its_game(folder: &Path) {
    let said = run(folder, "orchard", "--windy --days 2 --seed 7", "seed\npick\npick\n");
    assert!(said.starts_with("Windfall (seed 7)"), "{said}");
    has(&said, "`orchard --seed 7 --days 2 --windy`");
    has(&run(folder, "orchard", "", "version\nplay\n"), "> version orchard 2.0.0 Windfall");
    assert!(!run(folder, "orchard", "", "play\n").contains("which game"));

    let solution = run(folder, "orchard", "solve --seed 7 --days 2", "");
    assert_eq!(solution, run(folder, "orchard", "solve orchard --seed 7 --days 2", ""));
    has(&solution, "play orchard --seed 7 --days 2 ");
    std::fs::write(folder.join("ann.txt"), "pick\npick\n").unwrap();
    has(&run(folder, "orchard", "grade --seed 7 --days 2 ann.txt", ""), "ann.txt won");
    has(&run(folder, "orchard", "solve", ""), "not provided: --seed");

    has(&run(folder, "orchard", "--days 2 saves", ""), "cannot go before `saves`");
}

fn each_game_has_its_own_meaning_for_an_option(folder: &Path) {
    let run = |arguments| run(folder, "two-games", arguments, "seed\n");
    has(
        &run("play --help"),
        "orchard: How long the harvest lasts, from 2 to 9 clash: Count in days",
    );
    let own = run("play clash --help");
    assert!(own.contains("--days Count in days") && !own.contains("harvest"), "{own}");
    has(&run("play orchard --days 3 --seed 1"), "--seed 1 --days 3`");
    has(&run("play clash --days --seed 1"), "--seed 1 --days`");
    has(&run("play clash --windy"), "no option of Clash");

    // A global flag is the program's wherever it stands, and no game may take its name.
    has(&run("play clash --plain"), "A line.");
    let refusal = check_conformance(&Registry::new("clash").with::<Clash>()).unwrap_err();
    has(&refusal.to_string(), "--strict is the shell's");
    has(&run("play orchard --plain --json"), "\"status\":\"playing\"");

    let mut shell = Shell::new(orchard::program());
    has(&shell.send("help play").text, "`--windy`: Let a gale");
    has(&shell.send("play orchard --windy=no").text, "takes no value");
    assert_eq!(shell.complete("play orchard --windy --d"), ["play orchard --windy --days "]);
    shell.send("play --windy orchard");
    shell.import(&shell.export().unwrap()).unwrap();
    has(&shell.send("play again; seed").text, "--windy`");
}

fn an_old_state_is_migrated_or_called_old(_: &Path) {
    let mut shell = Shell::new(orchard::program());
    shell.send("play orchard");
    let mut save: Value = serde_json::from_str(&shell.export().unwrap()).unwrap();
    let mut load = |version: u32, state: Value| {
        (save["state_version"], save["state"]) = (version.into(), state);
        shell.import(&save.to_string()).map_or_else(|it| it.to_string(), |()| shell.send("l").text)
    };
    has(&load(1, json!({"days": 3, "apples": 12})), "picked 2.4 kg.\nDays left: 3.");
    for state in [json!({"days": 3}), json!({"days": 99, "apples": 0})] {
        let refusal = load(1, state.clone());
        assert!(refusal.contains("older release") && !refusal.contains("damaged"), "{refusal}");
        has(&load(2, state), "damaged");
    }
}

fn fractions_cost_no_undo(_: &Path) {
    let mut shell = Shell::new(orchard::program());
    for seed in 0..100 {
        shell.send(&format!("play orchard --seed {seed}; wait; wait; pick; wait; save; load"));
        assert!(!shell.send("undo").error, "{seed}");
    }
}

fn more_can_be_better(folder: &Path) {
    has(
        &run(folder, "orchard", "--seed 1", "pick;g;g;g;g\n"),
        "5 short of par. Kilos: 10. Par: 15.",
    );
    let said = run(folder, "orchard", "--seed 1 --json", "wait;g;g;g;pick\n");
    has(&said, "better than par");
    has(&said, "\"par\":15,\"more_is_better\":true}");
}

/// A game whose options have the names of another game's, and of the program's own flags.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Clash;

impl Game for Clash {
    type Verb = ();
    type Action = &'static str;

    const ID: &str = "clash";
    const TITLE: &str = "Clash";
    const BLURB: &str = "";
    const VERBS: &[Verb<()>] = &[];
    const RULES: &[Rule] = &[];
    const OPTIONS: &[GameOption] = &[
        GameOption::flag("days", "Count in days"),
        GameOption::flag("strict", "Be harsh"),
        GameOption::number("plain", "Which plain", 1, 3),
        GameOption::flag("help", "Be kind"),
    ];

    fn new(_: &Options, turn: &mut Turn<'_>) -> Self {
        turn.drawing("---", "A line.");
        Self
    }

    fn parse(&self, _: parlour::Command<'_, ()>) -> Result<&'static str, Refusal> {
        Err(Refusal::not_understood(Rule::new("clash.none", "")))
    }

    fn apply(&mut self, _: &'static str, _: &mut Turn<'_>) {}

    fn describe(&self, _: &mut Reply) {}

    fn status(&self) -> Status {
        Status::Playing
    }

    fn actions(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn solve(&self, _: Rng) -> Option<Vec<&'static str>> {
        None
    }

    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}
