//! Seeded property tests: nothing typed, saved or recorded causes a panic or a hang.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use parlour::Shell;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::seeded;

static SAVES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut paths: Vec<_> =
        fs::read_dir("saves/v1").unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
});

/// The JSON pointer of every value under `pointer`.
fn fields(value: &Value, pointer: &str, found: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(list) => {
            (0..).zip(list).map(|(index, child)| (index.to_string(), child)).collect()
        }
        _ => Vec::new(),
    };
    for (key, child) in children {
        let pointer = format!("{pointer}/{key}");
        fields(child, &pointer, found);
        found.push(pointer);
    }
}

/// What a field could be changed to. Values from elsewhere in the save get furthest.
fn edits(save: &Value, pointer: &str, all: &[String]) -> Vec<Value> {
    let old = save.pointer(pointer).unwrap();
    let mut edits = match old {
        Value::Number(number) => {
            let near = [-1, 1].map(|step| number.as_i64().unwrap_or_default().saturating_add(step));
            let edges = [0, 1, 2, 9, 100, 255, 65_535, u32::MAX.into(), i64::MAX];
            near.into_iter().chain(edges).map(Value::from).collect()
        }
        Value::Bool(truth) => vec![json!(!truth)],
        Value::String(_) => {
            vec![json!(""), json!("Z99"), json!("\u{e9}"), json!(u64::MAX.to_string())]
        }
        Value::Array(list) => vec![
            json!([]),
            json!(list.iter().skip(1).collect::<Vec<_>>()),
            json!(list.iter().rev().collect::<Vec<_>>()),
            json!([&list[..], list].concat()),
        ],
        _ => vec![json!({})],
    };
    edits.push(Value::Null);
    let alike = |other: &&Value| {
        old.is_null() || std::mem::discriminant(*other) == std::mem::discriminant(old)
    };
    let elsewhere = all.iter().filter(|other| !other.starts_with("/journal"));
    for other in elsewhere.filter_map(|other| save.pointer(other)).filter(alike) {
        if !edits.contains(other) {
            edits.push(other.clone());
        }
    }
    edits
}

/// Plays on from whatever was loaded. It must also still save and load.
fn play_on(shell: &mut Shell, choices: &[Index]) {
    let mut last = shell.send("look");
    for line in ["help", "hint", "map", "goal", "redo", "undo"] {
        shell.complete(&line[..1]);
        last = shell.send(line);
    }
    for choice in choices {
        if !last.actions.is_empty() {
            last = shell.send(choice.get::<String>(&last.actions));
        }
    }
    for command in shell.solution().unwrap_or_default() {
        shell.send(&command);
    }
    shell.import(&shell.export().unwrap()).unwrap();
}

#[test]
fn no_edit_of_a_save_causes_a_panic() {
    let mut runner = TestRunner::new(seeded::config(1500));
    let cases = (any::<Index>(), vec(any::<(Index, Index)>(), 1..3), vec(any::<Index>(), 0..12));
    let loaded = RefCell::new(BTreeMap::<String, u32>::new());
    let outcome = runner.run(&cases, |(save, changes, choices)| {
        let original: Value = serde_json::from_str(save.get::<String>(&SAVES)).unwrap();
        let mut save = original.clone();
        for (field, edit) in changes {
            let mut all = Vec::new();
            fields(&save, "", &mut all);
            let pointer = field.get(&all);
            *save.pointer_mut(pointer).unwrap() = edit.get(&edits(&save, pointer, &all)).clone();
        }
        let mut shell = Shell::new(parlour::games());
        if shell.import(&save.to_string()).is_ok() {
            play_on(&mut shell, &choices);
            if save["state"] != original["state"] {
                *loaded.borrow_mut().entry(original["game"].to_string()).or_default() += 1;
            }
        }
        Ok(())
    });
    outcome.unwrap();
    // A loader that refused every edit would leave nothing to be played.
    let loaded = loaded.into_inner();
    println!("Edited states that loaded: {loaded:?}");
    assert_eq!(loaded.len(), parlour::games().ids().count(), "{loaded:?}");
}

/// Arbitrary bytes, among pieces that mean something to one reader or another.
fn bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = vec![
        "\n",
        "\r",
        "> ",
        "# rule: ",
        "# state: ",
        "---\n",
        " ",
        ";",
        "\"",
        "--seed ",
        "play key",
        "take ",
        "guess ",
        "go ",
        "undo",
        "help ",
        "a1",
        "{\"format\":\"parlour-save\",\"version\":1",
        "\u{feff}",
        "\u{e9}",
    ];
    let piece = select(pieces).prop_map(|piece| piece.as_bytes().to_vec());
    vec(prop_oneof![2 => piece, 1 => vec(any::<u8>(), 0..6)], 0..24)
        .prop_map(|pieces| pieces.concat())
}

fn is_safe_to_show(text: &str) -> bool {
    text.chars().all(|c| c == '\n' || !c.is_control())
}

proptest! {
    #![proptest_config(seeded::config(400))]

    #[test]
    fn any_line_is_answered_safely(save: Index, line in bytes()) {
        let mut shell = Shell::new(parlour::games());
        shell.import(save.get::<String>(&SAVES)).unwrap();
        let line = String::from_utf8_lossy(&line);
        shell.complete(&line);
        prop_assert!(is_safe_to_show(&shell.send(&line).text));
        for piece in line.split(['\n', '\r']) {
            prop_assert!(is_safe_to_show(&shell.send(piece).text));
        }
    }

    #[test]
    fn any_file_is_read_or_refused(contents in bytes()) {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, contents).unwrap();
        let games = parlour::games();
        let replayed = parlour::testing::replay(&games, &file).unwrap_or_else(|error| error.to_string());
        let checked = parlour::testing::check_transcripts(&games, &file).err().map(|error| error.to_string());
        let loaded = Shell::new(games).send(&format!("load {}", file.path().display()));
        prop_assert!(loaded.error);
        prop_assert!([replayed, checked.unwrap_or_default(), loaded.text].iter().all(|text| is_safe_to_show(text)));
    }
}
