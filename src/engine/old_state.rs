//! A game's state as a save holds it.

use serde::de::DeserializeOwned;

/// A state as an earlier version of a game saved it, for [`Game::migrate`](crate::Game::migrate).
#[derive(Clone, Copy, Debug)]
pub struct OldState<'a>(pub(super) &'a str);

impl OldState<'_> {
    /// Reads it as a `T`: usually a copy of the type as it was then.
    ///
    /// # Errors
    /// What does not fit.
    pub fn read<T: DeserializeOwned>(self) -> Result<T, String> {
        // By way of a `Value`, so that no error counts its lines from inside the save.
        let state = serde_json::from_str(self.0).and_then(serde_json::from_value);
        state.map_err(|error| error.to_string())
    }
}
