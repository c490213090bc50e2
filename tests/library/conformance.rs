//! The conformance suite: every registered game passes it, and a flawed game does not.

use parlour::board::{Board, Look, Tile};
use parlour::testing::{check_conformance, check_rule_coverage};
use parlour::{Command, Game, Options, Refusal, Registry, Reply, Rng, Rule, Status, Turn, Verb};
use serde::{Deserialize, Serialize};

#[test]
fn every_game_conforms() {
    if let Err(fault) = check_conformance(&parlour::games()) {
        panic!("{fault}");
    }
}

const SOUND: u8 = 0;
const STEALS_A_COMMAND: u8 = 1;
const FORGETS_ON_SAVING: u8 = 2;
const BREAKS_ITS_INVARIANT: u8 = 3;
const OFFERS_A_REFUSED_MOVE: u8 = 4;
const SOLVES_WRONGLY: u8 = 5;
const DRAWS_TOO_WIDE: u8 = 6;
const FIRES_AN_UNDECLARED_RULE: u8 = 7;
const TRUSTS_AN_EDITED_SAVE: u8 = 8;
const HAS_A_DEAD_TILE: u8 = 9;
const SHOWS_ITS_SECRET: u8 = 10;

const STEP: Rule = Rule::new("walk.step", "Three steps win.");

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Walk<const FLAW: u8> {
    steps: usize,
    secret: u8,
    #[serde(skip)]
    unsaved: usize,
}

impl<const FLAW: u8> Game for Walk<FLAW> {
    type Verb = ();
    type Action = &'static str;

    const ID: &str = "walk";
    const TITLE: &str = "Walk";
    const BLURB: &str = "Take three steps.";
    const VERBS: &[Verb<()>] =
        &[Verb::unlisted((), if FLAW == STEALS_A_COMMAND { &["step", "load"] } else { &["step"] })];
    const RULES: &[Rule] = if FLAW == FIRES_AN_UNDECLARED_RULE { &[] } else { &[STEP] };

    fn new(_: &Options, _: &mut Turn<'_>) -> Self {
        Self::default()
    }

    fn parse(&self, command: Command<'_, ()>) -> Result<&'static str, Refusal> {
        command.verb.map(|()| "step").ok_or(Refusal::not_understood(STEP))
    }

    fn apply(&mut self, _: &'static str, turn: &mut Turn<'_>) {
        turn.fire(STEP);
        self.steps += 1;
        self.unsaved += usize::from(FLAW == FORGETS_ON_SAVING);
        turn.say(self.unsaved);
    }

    fn describe(&self, reply: &mut Reply) {
        reply.drawing("=".repeat(if FLAW == DRAWS_TOO_WIDE { 41 } else { 40 }), "A road.");
    }

    fn boards(&self) -> Vec<Board> {
        let tile = Tile::new("road", "").label(self.secret * u8::from(FLAW == SHOWS_ITS_SECRET));
        let is_live = self.steps < 3 || FLAW == HAS_A_DEAD_TILE;
        let tile = if is_live { tile.plays("step") } else { tile };
        vec![Board::new("Road", Look::Tiles).row([tile])]
    }

    fn status(&self) -> Status {
        if self.steps == 3 { Status::Won } else { Status::Playing }
    }

    fn actions(&self) -> Vec<&'static str> {
        vec![if FLAW == OFFERS_A_REFUSED_MOVE { "hop" } else { "step" }]
    }

    fn solve(&self, _: Rng) -> Option<Vec<&'static str>> {
        Some(vec!["step"; if FLAW == SOLVES_WRONGLY { 1 } else { 3_usize.strict_sub(self.steps) }])
    }

    fn validate(&self) -> Result<(), String> {
        if FLAW == BREAKS_ITS_INVARIANT && self.steps == 2 {
            Err("two steps".into())
        } else if FLAW != TRUSTS_AN_EDITED_SAVE && self.steps > 3 {
            Err("too many steps".into())
        } else {
            Ok(())
        }
    }
}

fn walk<const FLAW: u8>() -> Registry {
    Registry::new("walk").with::<Walk<FLAW>>()
}

#[test]
fn each_flaw_is_caught_and_named() {
    check_conformance(&walk::<SOUND>()).unwrap();
    for (registry, cause) in [
        (walk::<STEALS_A_COMMAND>(), "`load` would go to the shell"),
        (walk::<FORGETS_ON_SAVING>(), "a save"),
        (walk::<BREAKS_ITS_INVARIANT>(), "two steps"),
        (walk::<OFFERS_A_REFUSED_MOVE>(), "`hop` is refused"),
        (walk::<SOLVES_WRONGLY>(), "do not win"),
        (walk::<DRAWS_TOO_WIDE>(), "wider than 40"),
        (walk::<FIRES_AN_UNDECLARED_RULE>(), "walk.step fired but is not declared"),
        (walk::<TRUSTS_AN_EDITED_SAVE>(), "/state/steps edited to"),
        (walk::<HAS_A_DEAD_TILE>(), "the board Road offers `step`, which is refused"),
        (walk::<SHOWS_ITS_SECRET>(), "reads the same, but has another board"),
    ] {
        let fault = check_conformance(&registry).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn rule_coverage_also_catches_an_undeclared_rule() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "> play walk\n# rule: walk.step\n> step\n").unwrap();
    check_rule_coverage(&walk::<SOUND>(), "walk", &file).unwrap();
    let fault = check_rule_coverage(&walk::<FIRES_AN_UNDECLARED_RULE>(), "walk", &file);
    assert!(fault.unwrap_err().to_string().contains("not in the rule table"));
}
