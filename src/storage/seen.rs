//! The deals that scripts have played or peeked at, one to a line. A script is never scored, but a
//! person may have read its answers.

use std::time::Duration;

use super::limits::{SEEN_BYTES, SEEN_DEALS};
use super::{Fault, Key, Store};
use crate::engine::Deal;

/// Long enough for another copy to trim the list, and too short to be felt.
const PATIENCE: Duration = Duration::from_millis(40);

impl Store {
    /// Adds a deal, but only where a person has played. Elsewhere a script writes nothing unasked.
    pub fn note_seen_by_script(&mut self, deal: &Deal) {
        if self.shelf.holds(Key::Scores) || self.shelf.holds(Key::History) {
            let _lock = self.shelf.lock(Key::Seen, PATIENCE);
            // A warning would change the script's answers, and it has lost nothing.
            let _ = self.shelf.append(Key::Seen, &line_of(deal));
        }
    }

    /// It also trims the list, which a script has no time to do.
    pub fn was_seen_by_script(&mut self, deal: &Deal) -> bool {
        if !self.shelf.holds(Key::Seen) {
            return false;
        }
        let lock = self.shelf.lock(Key::Seen, PATIENCE);
        let read = self.shelf.read(Key::Seen, SEEN_BYTES);
        let is_too_large = matches!(read, Err(Fault::TooLarge(_)));
        let text = read.unwrap_or_default();
        let lines: Vec<&str> = text.lines().collect();
        if lock.is_some() && (is_too_large || lines.len() > 2 * SEEN_DEALS) {
            let latest = &lines[lines.len().saturating_sub(SEEN_DEALS)..];
            let latest: String = latest.iter().flat_map(|line| [line, "\n"]).collect();
            // If this fails, the list is only longer than it need be.
            let _ = self.shelf.write(Key::Seen, &latest, None);
        }
        lines.contains(&line_of(deal).as_str())
    }
}

fn line_of(Deal { listing, seed, .. }: &Deal) -> String {
    format!("{} {}", listing.id, seed.key())
}
