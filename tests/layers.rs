//! Imports point down, as `docs/architecture.md` says.

use std::fs;

const TOP_DOWN: [&str; 7] =
    ["cli", "conformance", "transcript", "shell", "storage", "games", "engine"];

#[test]
fn a_module_imports_only_from_below_and_a_game_from_no_other() {
    for entry in walkdir::WalkDir::new("src").into_iter().map(Result::unwrap) {
        let mut parts = entry.path().iter().skip(1).map(|part| part.to_str().unwrap());
        let module = parts.next().unwrap_or_default().trim_end_matches(".rs");
        let Some(layer) = TOP_DOWN.iter().position(|name| *name == module) else { continue };
        let Ok(source) = fs::read_to_string(entry.path()) else { continue };

        let folder = parts.next();
        let other_games = parlour::games().ids().collect::<Vec<_>>();
        let other_games = other_games.iter().filter(|id| module == "games" && folder != Some(id));
        let above = TOP_DOWN[..layer].iter().map(|name| format!("crate::{name}::"));
        for import in above.chain(other_games.map(|id| format!("games::{id}"))) {
            assert!(!source.contains(&import), "{} imports {import}", entry.path().display());
        }
    }
}
