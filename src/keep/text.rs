//! Turns a file's bytes into text. It reads UTF-8 and marked UTF-16, and refuses anything else.

use encoding_rs::{DecoderResult, UTF_8};

use super::FileError;

/// How these begin: .docx, .xlsx and .odt; .doc and .xls; RTF; PDF.
const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"];

/// The text in `bytes`, with each line ending in `\n` and in no space.
pub(crate) fn from_bytes(bytes: &[u8]) -> Result<String, FileError> {
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        let advice = "it is a document, not plain text. Save it as a .txt file, in UTF-8.";
        return Err(FileError::Other(advice.into()));
    }
    // Two bytes of UTF-16 make up to three of UTF-8. The decoder stops at the first fault.
    let mut text = String::with_capacity(bytes.len() * 3 / 2 + 8);
    let (end, _) = UTF_8.new_decoder().decode_to_string_without_replacement(bytes, &mut text, true);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // No text holds a zero, though UTF-16 without its mark would pass for UTF-8 that does.
    if let Some(fault) =
        text.find('\0').or((end != DecoderResult::InputEmpty).then_some(text.len()))
    {
        return Err(FileError::NotText(text[..fault].matches('\n').count() + 1));
    }
    // Files that were joined keep the marks with which they began.
    Ok(text
        .lines()
        .flat_map(|line| [line.trim_start_matches('\u{feff}').trim_end(), "\n"])
        .collect())
}
