//! Any bytes as a save. Whatever loads is played on.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut shell = parlour::Shell::new(parlour::games());
    if shell.import(&String::from_utf8_lossy(bytes)).is_ok() {
        for line in ["look", "help", "hint", "map", "redo", "undo"] {
            shell.send(line);
        }
        for command in shell.solution().unwrap_or_default() {
            shell.send(&command);
        }
    }
});
