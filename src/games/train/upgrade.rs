//! Reads what releases 1.0 to 1.2 saved, as state version 1.
//!
//! That state also held the conversation: `it`, `company` and `asking`. Serde passes over those
//! fields. A look or a question that changed nothing else was a move then, and the engine drops
//! such entries from the journal, since they now change nothing at all.

use super::Train;

/// To ask a passenger about the rest had two spellings, `others` and `passengers`. In the classic
/// case the second, which only 1.0 wrote, cost a minute. It becomes a question that still does.
pub fn respelt(game: &Train, entry: &str) -> String {
    let is_passenger = |id: &str| game.scene().passengers().any(|who| who.id() == id);
    let respell = |question: &str| {
        let asked = question.strip_prefix("ask ").and_then(|rest| rest.split_once(" about "));
        match (asked, game) {
            (Some((id, "others")), _) => format!("ask {id} about passengers"),
            (Some((id, "passengers")), Train::Classic(_)) if is_passenger(id) => {
                format!("ask {id} about evidence")
            }
            _ => question.to_owned(),
        }
    };
    match entry.starts_with("note ") {
        true => entry.into(),
        false => entry.split(", ").map(respell).collect::<Vec<_>>().join(", "),
    }
}
