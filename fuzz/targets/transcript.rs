//! Any bytes as a transcript file, which also tries the decoding of text.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let _ = parlour::testing::check_transcripts(&parlour::games(), &file);
});
