//! Nothing above the shelf reaches the world by itself, so that any host can stand in for it.
//! Nor does the page, where any of these would panic.

use std::fs;

const SEALED: [&str; 4] = ["src/web", "src/shell", "src/storage", "src/save"];
const WORLD: [&str; 7] =
    ["fs::", "env::", "SystemTime", "Instant", "Utc::now", "Local::", "thread::"];

#[test]
fn only_the_disk_touches_files_the_environment_or_the_clock() {
    let files = SEALED.into_iter().flat_map(walkdir::WalkDir::new).map(Result::unwrap);
    let sources = files.filter(|file| file.file_type().is_file()).map(|file| file.into_path());
    for path in sources.filter(|path| !path.starts_with("src/storage/disk")) {
        let source = fs::read_to_string(&path).unwrap();
        let is_a_shelf = path.ends_with("memory.rs") || path.ends_with("storage/mod.rs");
        for name in WORLD.iter().chain((!is_a_shelf).then_some(&"disk::")) {
            assert!(!source.contains(name), "{} uses {name}", path.display());
        }
    }
}
