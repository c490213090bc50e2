//! A typed line: making it safe, and cutting it into commands and arguments.

use std::borrow::Cow;

use crate::engine::{Refusal, UNPRINTABLE, printable};
use crate::keep::limits::LINE_CHARS;
use crate::shell::rule;

/// The line as it is echoed, played and recorded. Cleaning it again changes nothing, so a replay
/// meets the very line that the shell did.
pub fn clean(typed: &str) -> Cow<'_, str> {
    let typed = typed.trim();
    match excess(typed) {
        Some(cut) => format!("{}...", printable(&typed[..cut])).into(),
        None => printable(typed),
    }
}

/// Where a line goes past the limit.
fn excess(line: &str) -> Option<usize> {
    if line.len() <= LINE_CHARS {
        return None;
    }
    line.char_indices().nth(LINE_CHARS).map(|(index, _)| index)
}

/// Refuses a cleaned line that lost something in the cleaning.
pub fn check(line: &str) -> Result<(), Refusal> {
    let problem = if excess(line).is_some() {
        format!("is too long: the limit is {LINE_CHARS} characters. Type it in shorter pieces")
    } else if line.contains(UNPRINTABLE) {
        "holds a control character or a byte that is not UTF-8. Type it again as plain text or, if \
         it comes from a file, save it as UTF-8"
            .into()
    } else {
        return Ok(());
    };
    Err(Refusal::new(rule::BAD_LINE, format_args!("That line {problem}.")))
}

/// The commands of a line, up to any that begins a `#` comment.
pub fn commands(line: &str) -> impl Iterator<Item = &str> {
    split_outside_quotes(line, ';').take_while(|command| !command.starts_with('#'))
}

/// The words of an argument list, where double quotes hold several together.
pub fn arguments(text: &str) -> impl Iterator<Item = &str> {
    split_outside_quotes(text, ' ').map(unquoted)
}

/// What follows the first word of a command, as it was typed.
pub fn argument(command: &str) -> &str {
    command.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim())
}

/// `text` without the quotes around it, straight or curly. Any inside may be part of a file's name.
pub fn unquoted(text: &str) -> &str {
    let inside = |quotes: &[char]| text.strip_prefix(quotes)?.strip_suffix(quotes);
    inside(&['"', '“', '”', '„']).or_else(|| inside(&['\'', '‘', '’'])).unwrap_or(text)
}

fn split_outside_quotes(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let pieces = text.split(move |c| {
        quoted ^= matches!(c, '"' | '“' | '”');
        c == separator && !quoted
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty())
}

/// What follows the dashes of an option. Phones and word processors make one long dash of the two.
pub fn option_name(word: &str) -> Option<&str> {
    let after_long_dash = word.trim_start_matches(['-', '‐', '‑', '‒', '–', '—', '―', '−']);
    let is_option = after_long_dash != word && after_long_dash.starts_with(char::is_alphabetic);
    word.strip_prefix("--").or(is_option.then_some(after_long_dash))
}

/// `text` without the marks that may end the sentence in which it was sent.
pub fn without_closing_marks(text: &str) -> &str {
    text.trim_end_matches(|c| ".,;:!?)]}>*'\"`’”»›…。、，！？）」』".contains(c))
}
