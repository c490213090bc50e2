//! Files as people save them.

use crate::sandbox::{Sandbox, says};

/// `text` as various editors and shells would have saved it.
pub fn forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    vec![
        ("CR", text.replace('\n', "\r").into()),
        ("no last newline", text.trim_end().into()),
        ("blank lines", format!("\n{}", text.replace('\n', "\n\n")).into()),
        ("trailing spaces", text.replace('\n', " \t\n").into()),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("BOM", marked.into()),
        ("CRLF", crlf.into()),
    ]
}

const COMMANDS: &str = "# Un été\nplay key --seed été\nh\nsave café\nload café\nmap\n";

#[test]
fn piped_input_and_lists_of_commands_read_alike() {
    let results = |bytes: &[u8]| {
        let sandbox = Sandbox::new();
        sandbox.write("list.txt", bytes);
        (sandbox.run("", bytes).ok(), sandbox.run("replay list.txt", "").ok())
    };
    let expected = results(COMMANDS.as_bytes());
    says(&expected.0, &["Loaded café: Where is my key? (seed été)"]);
    for (form, bytes) in forms(COMMANDS) {
        assert_eq!(results(&bytes), expected, "{form}");
    }
}

#[test]
fn no_break_spaces_and_loose_accents_change_nothing() {
    let input = "play\u{a0}key\u{a0}--seed\u{a0}e\u{301}te\u{301}\nsave café\nload cafe\u{301}\n";
    says(&Sandbox::new().run("", input).ok(), &["Loaded café: Where is my key? (seed été)"]);
}

#[test]
fn transcripts_read_alike() {
    let sandbox = Sandbox::new();
    sandbox.run("--record game.txt", COMMANDS).ok();
    let transcript = format!("---\nsource: tests/golden.rs\n---\n{}", sandbox.read("game.txt"));
    for (form, bytes) in forms(&transcript) {
        sandbox.write(form, bytes);
    }
    says(&sandbox.run("replay --check .", "").ok(), &["9 passed, 0 failed"]);
}

#[test]
fn word_lists_read_alike_and_a_game_outlives_its_list() {
    let list = "Zürich\nlantern\nlantern's\ncafé\nmarmot\nquince\n";
    let recording = |bytes: &[u8]| {
        let sandbox = Sandbox::new();
        sandbox.write("words", bytes);
        let solution = sandbox.run("solve gungnir --seed 7 --words words", "").ok();
        says(
            &solution,
            &["play gungnir --seed 7 --words", &sandbox.path("words").display().to_string()],
        );
        sandbox.run("play gungnir --seed 7 --words words --record game.txt", "east\n").ok();
        std::fs::remove_file(sandbox.path("words")).unwrap();
        sandbox.run("replay --check game.txt", "").ok();
        sandbox.read("game.txt").split_once("\"options\"").unwrap().1.to_owned()
    };
    let expected = recording(list.as_bytes());
    says(&expected, &["\"lantern marmot quince\""]);
    for (form, bytes) in forms(list) {
        assert_eq!(recording(&bytes), expected, "{form}");
    }
}

#[test]
fn saves_read_alike() {
    let sandbox = Sandbox::new();
    sandbox.run("play key --seed été", "h\nsave game.json\n").ok();
    let save = sandbox.read("game.json");
    let expected = sandbox.run("resume game.json", "undo\ns\n").ok();
    says(&expected, &["seed été", "Undone: `hint`"]);
    let keys_sorted = serde_json::from_str::<serde_json::Value>(&save).unwrap().to_string();
    for (form, bytes) in forms(&save).into_iter().chain([("keys sorted", keys_sorted.into())]) {
        sandbox.write("game.json", bytes);
        assert_eq!(sandbox.run("resume game.json", "undo\ns\n").ok(), expected, "{form}");
    }
}

/// Two sound lines and then `last`, in encodings that are not read, and where each goes wrong.
fn foreign(last: &str) -> Vec<(Vec<u8>, &'static str)> {
    let text = format!("play key --seed 7\r\n# note\r{last}\n");
    let legacy = [encoding_rs::WINDOWS_1252, encoding_rs::WINDOWS_1250, encoding_rs::WINDOWS_1251];
    let in_utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{text}");
    let mut forms: Vec<_> = legacy.map(|it| (it.encode(&text).0.into(), "line 3")).into();
    forms.extend([
        (in_utf16(&text), "line 1"),
        ([in_utf16(&marked), vec![0, 0xd8]].concat(), "line 4"),
        (marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(), "line 1"),
        ([b"# \xef\xbf\xbd is UTF-8\n", &b"# caf\xe9\n"[..]].concat(), "line 2"),
    ]);
    forms
}

#[test]
fn a_file_in_any_other_encoding_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    for (bytes, line) in foreign("café ключ") {
        sandbox.write("f.json", &bytes);
        for command in [
            "replay f.json",
            "replay --update f.json",
            "grade key --seed 7 f.json",
            "play gungnir --words f.json",
            "resume f.json",
        ] {
            says(&sandbox.run(command, "").refused(), &["f.json", line, "save it as UTF-8"]);
        }
        assert_eq!(std::fs::read(sandbox.path("f.json")).unwrap(), bytes);
    }
}

#[test]
fn a_piped_line_that_is_not_utf8_is_refused_and_play_goes_on() {
    for bad in [&b"caf\xe9"[..], b"\0", b"h\0"] {
        let out = Sandbox::new().run("play key --seed 7", [bad, b"\nh\n"].concat()).ok();
        says(&out, &["not UTF-8", "save it as UTF-8", "The key is in the attic."]);
    }
}
