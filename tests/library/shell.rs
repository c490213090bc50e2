//! The shell driven from code: what no short transcript can show.

use parlour::Shell;

fn playing() -> Shell {
    let mut shell = Shell::new(parlour::games());
    shell.send("play key --seed 7");
    shell
}

fn state(shell: &Shell) -> serde_json::Value {
    let save: serde_json::Value = serde_json::from_str(&shell.export().unwrap()).unwrap();
    serde_json::json!([save["state"], save["rng"]])
}

#[test]
fn undo_finds_every_state_of_a_long_game_also_after_a_branch_and_a_load() {
    let mut shell = playing();
    shell.send(&"h;".repeat(300));
    shell.send(&"undo;".repeat(200));
    let mut states = Vec::new();
    for _ in 0..300 {
        states.push(state(&shell));
        shell.send("search");
    }
    let end = state(&shell);
    shell.send("save; load");
    for expected in states.iter().rev() {
        shell.send("undo");
        assert_eq!(&state(&shell), expected);
    }
    assert!(!shell.send(&"redo;".repeat(300)).error);
    assert_eq!(state(&shell), end);
}

#[test]
fn an_undone_move_that_never_was_is_not_redone() {
    let mut shell = playing();
    shell.send("h; undo");
    shell.import(&shell.export().unwrap().replace("\"hint\"", "\"quit\"")).unwrap();
    assert_eq!(shell.send("redo").rules, ["shell.no-redo"]);
}

#[test]
fn tab_offers_what_fits_and_only_rooms_seen() {
    let mut shell = playing();
    shell.send("save First; save \"a;b\"");
    for (typed, offers) in [
        ("g", &["games", "go "][..]),
        ("go ", &["go attic", "go conservatory", "go entrance hall", "go library"]),
        ("go hal", &["go entrance hall"]),
        ("hal", &["entrance hall"]),
        ("pan", &[]),
        ("y", &[]),
        ("h; sea", &["search"]),
        ("library, sea", &["search"]),
        ("library and sea", &["search"]),
        ("library,sea", &["search"]),
        ("load f", &["load First"]),
        ("load a", &["load \"a;b\""]),
        ("help und", &["help undo"]),
        ("rules s", &["rules shell"]),
        ("record ", &["record off"]),
        ("play key --", &["play key --seed "]),
        ("play key --seed t", &["play key --seed today"]),
    ] {
        assert_eq!(shell.complete(typed), offers, "{typed}");
    }
}

#[test]
fn tab_completes_a_word_that_no_listed_command_has() {
    let mut shell = Shell::new(parlour::games());
    shell.send("play inquest --seed 7");
    assert_eq!(shell.complete("mark thr"), ["mark thrupp"]);
    shell.send("play gungnir --seed 7");
    assert!(shell.complete("take neck").is_empty());
    shell.send("east");
    assert_eq!(shell.complete("take neck"), ["take necklace"]);
}

#[test]
fn no_room_of_any_house_is_taken_for_a_command() {
    let mut rooms = std::collections::BTreeSet::new();
    let mut shell = Shell::new(parlour::games());
    for seed in 0..60 {
        let deal = format!("play key --seed {seed}");
        for room in &shell.send(&deal).actions[..3] {
            shell.send(&deal);
            assert!(["key.move", "key.locked-door"].contains(&shell.send(room).rules[0]), "{room}");
            rooms.insert(room.clone());
        }
    }
    assert_eq!(rooms.len(), 20);
}

#[test]
fn saves_in_memory_are_bounded() {
    let mut shell = playing();
    let refused = (0..2000).position(|number| shell.send(&format!("save {number}")).error);
    assert_eq!(refused, Some(1000));
}
