//! The deals that scripts have played or peeked at, one to a line. A script is never scored, but a
//! person may have read its answers.

use std::time::Duration;

use super::limits::{SEEN_BYTES, SEEN_DEALS};
use super::{FileError, Key, Shelf};
use crate::engine::Deal;

/// Long enough for another copy to trim the list, and too short to be felt.
const PATIENCE: Duration = Duration::from_millis(40);

/// Adds a deal, but only where a person has played. Elsewhere a script writes nothing unasked.
pub fn note(shelf: &dyn Shelf, deal: &Deal) {
    if shelf.holds(Key::Scores) || shelf.holds(Key::History) {
        let _lock = shelf.lock(Key::Seen, PATIENCE);
        // A warning would change the script's answers, and it has lost nothing.
        let _ = shelf.append(Key::Seen, &line_of(deal));
    }
}

/// Whether a script has seen `deal`. It also trims the list, which a script has no time to do.
pub fn has(shelf: &dyn Shelf, deal: &Deal) -> bool {
    if !shelf.holds(Key::Seen) {
        return false;
    }
    let lock = shelf.lock(Key::Seen, PATIENCE);
    let read = shelf.read(Key::Seen, SEEN_BYTES);
    let is_too_large = matches!(read, Err(FileError::TooLarge(_)));
    let text = read.unwrap_or_default();
    let lines: Vec<&str> = text.lines().collect();
    if lock.is_some() && (is_too_large || lines.len() > 2 * SEEN_DEALS) {
        let latest = &lines[lines.len().saturating_sub(SEEN_DEALS)..];
        let latest: String = latest.iter().flat_map(|line| [line, "\n"]).collect();
        // If this fails, the list is only longer than it need be.
        let _ = shelf.write(Key::Seen, &latest, None);
    }
    lines.contains(&line_of(deal).as_str())
}

fn line_of(Deal { listing, seed, .. }: &Deal) -> String {
    format!("{} {}", listing.id, seed.key())
}
