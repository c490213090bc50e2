//! An option that is one of a few words, as an author's game would declare it.

use parlour::testing::check_conformance;
use parlour::{
    Command, Game, GameOption, Options, Refusal, Registry, Reply, Rng, Rule, Shell, Status, Turn,
    Verb,
};
use serde::{Deserialize, Serialize};

const POUR: Rule = Rule::new("tea.pour", "Pouring wins.");

/// With `STEWED`, the green tea cannot be poured.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Tea<const STEWED: bool> {
    leaf: String,
    poured: bool,
}

impl<const STEWED: bool> Game for Tea<STEWED> {
    type Verb = ();
    type Action = &'static str;

    const ID: &str = "tea";
    const TITLE: &str = "Tea";
    const BLURB: &str = "Pour it.";
    const VERBS: &[Verb<()>] = &[Verb::unlisted((), &["pour"])];
    const RULES: &[Rule] = &[POUR];
    const OPTIONS: &[GameOption] = &[GameOption::choice("leaf", "Which tea", &["black", "green"])];

    fn new(options: &Options, _: &mut Turn<'_>) -> Self {
        Self { leaf: options.choice("leaf").unwrap_or("black").into(), poured: false }
    }

    fn parse(&self, command: Command<'_, ()>) -> Result<&'static str, Refusal> {
        command.verb.map(|()| "pour").ok_or(Refusal::not_understood(POUR))
    }

    fn apply(&mut self, _: &'static str, _: &mut Turn<'_>) {
        self.poured = !(STEWED && self.leaf == "green");
    }

    fn describe(&self, reply: &mut Reply) {
        reply.say(format_args!("A pot of {} tea.", self.leaf));
    }

    fn status(&self) -> Status {
        if self.poured { Status::Won } else { Status::Playing }
    }

    fn actions(&self) -> Vec<&'static str> {
        vec!["pour"]
    }

    fn solve(&self, _: Rng) -> Option<Vec<&'static str>> {
        Some(vec!["pour"])
    }

    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

fn tea<const STEWED: bool>() -> Registry {
    Registry::new("cafe").with::<Tea<STEWED>>()
}

fn shell() -> Shell {
    Shell::new(tea::<false>())
}

#[test]
fn a_choice_reaches_the_game_its_save_and_the_command_for_a_friend() {
    let (mut first, mut second) = (shell(), shell());
    first.send("play tea --leaf GREEN --seed 1");
    second.import(&first.export().unwrap()).unwrap();
    second.send("restart");
    assert!(second.send("look").text.contains("green tea"));
    assert!(second.send("seed").text.contains("`cafe play tea --seed 1 --leaf green`"));

    first.send("play tea --seed 1");
    assert!(first.send("seed").text.contains("`cafe play tea --seed 1`"));
}

#[test]
fn any_other_value_is_refused_when_typed_and_when_loaded() {
    let mut shell = shell();
    let refusal = shell.send("play tea --leaf blue");
    assert!(refusal.error && refusal.text.contains("takes `black` or `green`, not \"blue\""));

    shell.send("play tea --leaf green");
    let edited = shell.export().unwrap().replacen("green", "blue", 1);
    assert!(shell.import(&edited).unwrap_err().to_string().contains("no such value"));
}

#[test]
fn help_and_tab_offer_the_choices() {
    let mut shell = shell();
    assert!(shell.send("help play").text.contains("`--leaf black|green`"));
    assert_eq!(
        shell.complete("play tea --leaf "),
        ["play tea --leaf black", "play tea --leaf green"]
    );
    assert_eq!(shell.complete("play tea --seed 1 --leaf g"), ["play tea --seed 1 --leaf green"]);
    assert_eq!(shell.complete("play tea --leaf green --s"), ["play tea --leaf green --seed "]);
}

#[test]
fn the_conformance_suite_plays_every_choice() {
    check_conformance(&tea::<false>()).unwrap();
    let fault = check_conformance(&tea::<true>()).unwrap_err().to_string();
    assert!(fault.contains("--leaf green"), "{fault}");
}
