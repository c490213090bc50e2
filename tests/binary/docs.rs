//! Every sample in the README and `docs/` is checked here, so that none goes stale.

use std::fs;
use std::path::PathBuf;

use crate::sandbox::Sandbox;

/// The page, the label and the text of each fenced block.
fn blocks() -> Vec<(PathBuf, String, String)> {
    let pages = walkdir::WalkDir::new("docs").into_iter().map(|entry| entry.unwrap().into_path());
    let pages = pages.filter(|path| path.extension() == Some("md".as_ref()));
    let mut blocks = Vec::new();
    for page in pages.chain(["README.md".into()]) {
        for block in fs::read_to_string(&page).unwrap().split("\n```").skip(1).step_by(2) {
            let (label, text) = block.split_once('\n').unwrap();
            blocks.push((page.clone(), label.into(), format!("{text}\n")));
        }
    }
    blocks
}

fn labelled(wanted: &str) -> Vec<(PathBuf, String)> {
    let blocks = blocks().into_iter().filter(|(_, label, _)| label == wanted);
    let found: Vec<_> = blocks.map(|(page, _, text)| (page, text)).collect();
    assert!(!found.is_empty(), "no block is labelled {wanted}");
    found
}

#[test]
fn samples_of_play_are_what_the_games_say() {
    let sandbox = Sandbox::new();
    for (page, sample) in labelled("transcript") {
        sandbox.write("sample.txt", &sample);
        let check = sandbox.run("replay --check sample.txt", "");
        assert_eq!(check.code, Some(0), "{}: {}", page.display(), check.out);
    }
    for (page, label, text) in blocks() {
        let has_play = text.lines().any(|line| line.starts_with("> "));
        assert!(!has_play || label == "transcript", "{} has an unchecked sample", page.display());
    }
}

#[test]
fn the_sample_of_json_is_a_real_answer() {
    let real = Sandbox::new().run("play key --seed 7 --json", "library\n").ok();
    for (page, sample) in labelled("json") {
        assert!(real.ends_with(&sample), "{} should have:\n{real}", page.display());
    }
}

#[test]
fn samples_of_code_come_from_the_examples() {
    let unindented = |code: &str| code.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let example = unindented(concat!(
        include_str!("../../examples/nim.rs"),
        include_str!("../../examples/lighthouse.rs"),
        include_str!("../../examples/orchard.rs"),
        include_str!("../golden.rs")
    ));
    // A package of the crate has no python/.
    let python = fs::read_to_string("python/examples/score_inquest.py").map(|it| unindented(&it));
    for (page, sample) in labelled("python") {
        let is_there = python.as_ref().ok().is_none_or(|it| it.contains(&unindented(&sample)));
        assert!(is_there, "{}:\n{sample}", page.display());
    }
    for (page, sample) in labelled("rust") {
        assert!(example.contains(&unindented(&sample)), "{}:\n{sample}", page.display());
    }
}

/// `UPDATE_PICTURE=1` draws it afresh.
#[cfg(unix)]
#[test]
fn the_picture_shows_real_play() {
    let sandbox = Sandbox::new();
    let mut pty = crate::pty::Pty::spawn("", &sandbox, "play inquest --seed 3 --level 5", (80, 24));
    pty.await_board("", "F fact");
    pty.press("c 7\rmark voss 10.45 not sleeper or pantry\rc 19\rc 13");
    pty.await_board("c 13", "S13: ");
    let picture = anstyle_svg::Term::new()
        .palette(anstyle_svg::WIN10_CONSOLE)
        .fg_color(anstyle::AnsiColor::BrightWhite.into())
        .render_svg(&pty.in_colour());
    if std::env::var_os("UPDATE_PICTURE").is_some() {
        fs::write("docs/play.svg", &picture).unwrap();
    }
    assert!(fs::read_to_string("docs/play.svg").unwrap() == picture, "docs/play.svg is stale");
}
