//! Where the player came from, for `back`.

/// The place that the player last left.
///
/// Any two trails are equal, so a field of this type marked `#[serde(skip)]` can join a game
/// without changing what its saves hold or mean. `undo` and `load` replay the moves, and so
/// lay the trail again.
///
/// ```
/// let mut trail = parlour::kit::Trail::default();
/// trail.leave("hall");
/// assert_eq!(trail.last(), Some("hall"));
/// assert_eq!(trail, parlour::kit::Trail::default());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Trail<Place>(Option<Place>);

impl<Place: Copy> Trail<Place> {
    /// Notes that the player walks out of `place`.
    pub fn leave(&mut self, place: Place) {
        self.0 = Some(place);
    }

    /// Where `back` leads, once the player has left anywhere.
    pub fn last(self) -> Option<Place> {
        self.0
    }
}

impl<Place> Default for Trail<Place> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Place> PartialEq for Trail<Place> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
