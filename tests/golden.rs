//! Replays every golden transcript, and checks that between them they prove every rule.

use std::path::Path;

use parlour::testing::{check_rule_coverage, replay};

/// Each file is both the input and the snapshot, so `cargo insta review` updates it in place.
#[test]
fn transcripts_replay_as_recorded() {
    insta::glob!("../transcripts", "*/*.snap", |path| {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(path.parent().unwrap());
        settings.set_prepend_module_to_snapshot(false);
        settings.remove_snapshot_suffix();
        settings.remove_input_file();
        settings.set_omit_expression(true);
        let name = path.file_stem().unwrap().to_str().unwrap();
        settings.bind(|| insta::assert_snapshot!(name, replay(&parlour::games(), path).unwrap()));
    });
}

#[test]
fn every_rule_is_proved_by_a_transcript() {
    let games = parlour::games();
    let gaps: Vec<String> = (games.ids().chain(["shell"]))
        .filter_map(|id| check_rule_coverage(&games, id, Path::new("transcripts").join(id)).err())
        .map(|error| error.to_string())
        .collect();
    assert!(gaps.is_empty(), "{}", gaps.join("\n"));
}
