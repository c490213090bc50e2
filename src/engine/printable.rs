//! Stops control characters on their way to a terminal or a transcript.

use std::borrow::Cow;

/// Stands where a control character or an undecodable byte was.
pub(crate) const UNPRINTABLE: char = char::REPLACEMENT_CHARACTER;

/// Whether `text` is all printable ASCII. Unlike `all`, a fold tests many bytes at once, which
/// saves up to a quarter of the cost of a move.
pub(super) fn is_simple(text: &str) -> bool {
    text.bytes().fold(true, |simple, byte| simple & matches!(byte, b' '..=b'~'))
}

/// False for whatever could move the cursor, break a line or reorder the text around it.
pub(super) fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` made safe to show on one line of a terminal or a transcript.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if is_simple(text) || text.chars().all(is_printable) {
        return text.into();
    }
    let mend = |c| match c {
        '\t' => ' ',
        _ if is_printable(c) => c,
        _ => UNPRINTABLE,
    };
    text.chars().map(mend).collect()
}
