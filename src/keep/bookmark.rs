//! A window's place, for a front end that can be ended at any moment and begun again.

use serde::{Deserialize, Serialize};

use super::attempt::AttemptFile;
use super::{Attempt, Record, Save, Store, upgrade};

/// It holds all that the shelf may lack: the open games, and the results that are waiting.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    games: Vec<Game>,
    waiting: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct Game {
    text: String,
    file: Option<AttemptFile>,
    is_unsaved: bool,
}

impl Bookmark {
    pub fn of<'a>(open: impl Iterator<Item = &'a Attempt>, store: &Store) -> Self {
        let game = |it: &Attempt| {
            Some(Game { text: it.text().ok()?, file: it.file.clone(), is_unsaved: it.is_unsaved })
        };
        Self { games: open.filter_map(game).collect(), waiting: store.scores.waiting() }
    }

    /// Enters the results in a bookmark, and gives its games. `None` if it is not sound.
    pub fn open(json: serde_json::Value, store: &Store) -> Option<Vec<Attempt>> {
        let Self { games, waiting } =
            serde_json::from_value(upgrade::bookmark(json, &store.scores.book())).ok()?;
        store.scores.enter(waiting);
        let attempt = |Game { text, file, is_unsaved }| {
            let (mut attempt, _) = store.resume(Save::open(&text, &store.saves.registry).ok()?);
            (attempt.file, attempt.is_unsaved) = (file, is_unsaved);
            Some(attempt)
        };
        Some(games.into_iter().filter_map(attempt).collect())
    }
}
