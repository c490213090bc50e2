//! Splitting a line into commands takes work in proportion to its length.

use std::cell::Cell;

use parlour::{
    Command, Game, Options, Refusal, Registry, Reply, Rng, Rule, Shell, Status, Turn, Verb,
};

parlour::rules! { STRANGE "reader.strange" "Anything else is refused."; }

thread_local!(static BYTES_READ: Cell<usize> = const { Cell::new(0) });

/// A game that counts how much it is given to read.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
struct Reader(u32);

impl Game for Reader {
    type Verb = bool;
    type Action = String;

    const ID: &str = "reader";
    const TITLE: &str = "Reader";
    const BLURB: &str = "It reads.";
    const VERBS: &[Verb<bool>] = &[Verb::unlisted(false, &["i"]), Verb::unlisted(true, &["jot"])];
    const RULES: &[Rule] = ALL;

    fn new(_: &Options, _: &mut Turn<'_>) -> Self {
        Self(0)
    }

    fn parse(&self, command: Command<'_, bool>) -> Result<String, Refusal> {
        BYTES_READ.set(BYTES_READ.get() + command.line.len());
        match (command.verb, command.rest) {
            (Some(true), _) | (Some(false), "") => Ok(command.line.into()),
            _ => Err(Refusal::not_understood(STRANGE)),
        }
    }

    fn apply(&mut self, _: String, turn: &mut Turn<'_>) {
        self.0 += 1;
        turn.say(format_args!("Move {}.", self.0));
    }

    fn describe(&self, _: &mut Reply) {}

    fn status(&self) -> Status {
        Status::Playing
    }

    fn actions(&self) -> Vec<String> {
        vec!["i".into()]
    }

    fn solve(&self, _: Rng) -> Option<Vec<String>> {
        None
    }

    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

/// The answer's last line, and the bytes read for it.
fn play(line: &str) -> (String, usize) {
    let mut shell = Shell::new(Registry::new("reader").with::<Reader>());
    shell.send("play reader");
    BYTES_READ.set(0);
    let text = shell.send(line).text;
    (text.lines().last().unwrap().into(), BYTES_READ.get())
}

#[test]
fn four_times_the_commands_take_about_four_times_the_reading() {
    for piece in ["i,", "i, ", "i.", "i. ", "i and ", "i then ", "please i, ", "look, i. ", "i;"] {
        let [short, long] = [100, 400].map(|count| {
            let (last, bytes) = play(&format!("{}i", piece.repeat(count)));
            assert_eq!(last, format!("Move {}.", count + 1), "{piece}");
            bytes
        });
        assert!(long < 5 * short, "{piece}: {short} bytes, then {long}");
    }
}

#[test]
fn a_long_command_stays_whole_and_a_late_change_of_mind_plays_nothing() {
    assert_eq!(play(&format!("i. jot {}i", "i, ".repeat(200))).0, "Move 2.");
    assert!(play(&format!("{}no, look", "i, ".repeat(200))).0.contains("change of mind"));
}
