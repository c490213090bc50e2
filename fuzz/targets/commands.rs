//! Any lines, typed and tabbed at. Whatever game they leave must save and load.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut shell = parlour::Shell::new(parlour::games());
    for line in String::from_utf8_lossy(bytes).lines() {
        shell.complete(line);
        assert!(shell.send(line).text.chars().all(|c| c == '\n' || !c.is_control()));
    }
    if let Some(save) = shell.export() {
        shell.import(&save).unwrap();
    }
});
