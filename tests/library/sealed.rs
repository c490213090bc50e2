//! Nothing above the shelf reaches the world by itself, so that any host can stand in for it.
//! Nor does the page, where any of these would panic.

use std::fs;
use std::path::PathBuf;

use proc_macro2::{TokenStream, TokenTree};

const SEALED: [&str; 6] =
    ["src/web", "src/shell", "src/keep", "src/games", "src/kit", "src/engine"];
const UNSEALED: [&str; 2] = ["src/keep/shelf", "src/shell/tests"];
/// Modules and types, as they stand before `::`.
const WORLD: [&str; 9] =
    ["disk", "fs", "env", "thread", "tempfile", "walkdir", "SystemTime", "Instant", "Local"];
/// Methods and functions. Most are a path's, and ask the disk with no import to show it.
#[rustfmt::skip]
const CALLS: [&str; 14] = [
    "exists", "try_exists", "is_file", "is_dir", "is_symlink", "metadata", "symlink_metadata",
    "canonicalize", "read_dir", "read_link", "absolute", "stdin", "stdout", "stderr",
];

/// The words and marks of some code, without its comments and strings.
fn tokens(code: TokenStream) -> Vec<String> {
    let spelt = code.into_iter().flat_map(|token| match token {
        TokenTree::Group(group) => [vec!["(".into()], tokens(group.stream())].concat(),
        TokenTree::Literal(_) => vec!["\"".into()],
        _ => vec![token.to_string()],
    });
    spelt.collect()
}

/// The first way in which `source` reaches the world, if it does.
fn leak(source: &str) -> Option<String> {
    let tokens = tokens(format!("; {source} ;").parse().unwrap());
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    let leaks = |at: &usize| match tokens[*at..] {
        ["Utc", ":", ":", "now", ..] => true,
        [owner, ":", ":", name, ..] => WORLD.contains(&owner) || CALLS.contains(&name),
        [".", name, ..] => CALLS.contains(&name),
        _ => false,
    };
    (0..tokens.len()).find(leaks).map(|at| tokens[at..at + 2].concat())
}

#[test]
fn only_the_disk_touches_files_the_environment_or_the_clock() {
    let files = SEALED.into_iter().flat_map(walkdir::WalkDir::new).map(Result::unwrap);
    let sources = files.map(|file| file.into_path());
    let sources = sources.filter(|path| path.extension() == Some("rs".as_ref()));
    let is_sealed = |path: &PathBuf| !UNSEALED.iter().any(|folder| path.starts_with(folder));
    for path in sources.filter(is_sealed) {
        let leak = leak(&fs::read_to_string(&path).unwrap());
        assert_eq!(leak, None, "in {}", path.display());
    }
}

#[test]
fn a_way_out_is_seen_however_it_is_written() {
    for source in [
        "Path::new(name).exists()",
        "paths.iter().any(Path::is_dir)",
        "format!(\"{:?}\", path.canonicalize())",
        "std::fs::read(name)",
        "chrono::Utc::now()",
        "disk::read(name)",
    ] {
        assert!(leak(source).is_some(), "{source}");
    }
    assert_eq!(leak("// It exists.\nlet exists = env!(\"fs::\");"), None);
}
