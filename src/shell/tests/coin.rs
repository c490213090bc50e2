//! Another author's game, whose `hint` does not say that it is help.

use crate::engine::{
    Command, Game, GameOption, Options, Refusal, Reply, Rng, Rule, Status, Turn, Verb,
};

#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Coin {
    is_heavy: bool,
    is_tossed: bool,
}

impl Game for Coin {
    type Verb = ();
    type Action = String;

    const ID: &str = "coin";
    const TITLE: &str = "Coin";
    const BLURB: &str = "Toss it.";
    const VERBS: &[Verb<()>] = &[Verb::unlisted((), &["toss", "hint"])];
    const RULES: &[Rule] = &[];
    const OPTIONS: &[GameOption] = &[
        GameOption::choice("weight", "How heavy", &["light", "heavy"]).daily("heavy"),
        GameOption::flag("shiny", "Polish it").same_difficulty(),
    ];

    fn new(options: &Options, _: &mut Turn<'_>) -> Self {
        Self { is_heavy: options.choice("weight") == Some("heavy"), is_tossed: false }
    }

    fn parse(&self, command: Command<'_, ()>) -> Result<String, Refusal> {
        Ok(command.line.into())
    }

    fn apply(&mut self, action: String, _: &mut Turn<'_>) {
        self.is_tossed = action == "toss";
    }

    fn describe(&self, _: &mut Reply) {}

    fn status(&self) -> Status {
        if self.is_tossed { Status::Won } else { Status::Playing }
    }

    fn actions(&self) -> Vec<String> {
        vec!["toss".into()]
    }

    fn solve(&self, _: Rng) -> Option<Vec<String>> {
        Some(self.actions())
    }

    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}
