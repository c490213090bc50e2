//! One square of a board.

use std::fmt::Display;

use serde::Serialize;

use super::Offer;

/// A square: what it shows, what it is called, and what a tap on it does.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[must_use]
pub struct Tile {
    name: String,
    description: String,
    header: bool,
    labels: Vec<Label>,
    state: State,
    pub(crate) lit: bool,
    strokes: Vec<Stroke>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) held: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    types: Option<char>,
    pub(super) offers: Vec<Offer>,
}

/// How a tile stands. Each has a look of its own that needs no colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum State {
    /// Nothing is special about it.
    #[default]
    Plain,
    /// It has yet to be opened, tried or visited.
    Closed,
    /// It is right, or done with.
    True,
    /// It is wrong.
    False,
    /// It bears a mark of the player's, which costs nothing to change.
    Marked,
    /// It has just changed.
    New,
    /// The player is here.
    Here,
}

/// An edge of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Side {
    Left,
    Top,
    Right,
    Bottom,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct Stroke {
    side: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<usize>,
}

impl Tile {
    /// `name` is what a command calls it, such as `C5`. A screen reader follows that with
    /// `description`, which must tell all that the tile shows. In a table or a map, a tap that
    /// plays nothing shows both.
    pub fn new(name: impl Display, description: impl Display) -> Self {
        Self { name: name.to_string(), description: description.to_string(), ..Self::default() }
    }

    /// A gap.
    pub fn blank() -> Self {
        Self::default()
    }

    /// Makes it the header of its column if it is in the first row, and otherwise of its row.
    pub fn header(self) -> Self {
        Self { header: true, ..self }
    }

    /// Adds a line of text.
    pub fn label(mut self, label: impl Into<Label>) -> Self {
        self.labels.push(label.into());
        self
    }

    /// Says how it stands.
    pub fn state(self, state: State) -> Self {
        Self { state, ..self }
    }

    /// Says whether a hint points to it.
    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    /// Draws a line from its middle to one side, in a [colour](Label::colour) or in none.
    pub fn stroke(mut self, side: Side, colour: Option<usize>) -> Self {
        self.strokes.push(Stroke { side, colour });
        self
    }

    /// Has a tap play `command`.
    pub fn plays(self, command: impl Display) -> Self {
        Self { command: Some(command.to_string()), ..self }
    }

    /// Has a long press or a right click play `command`.
    pub fn held(self, command: impl Display) -> Self {
        Self { held: Some(command.to_string()), ..self }
    }

    /// Has a tap add `key` to the command line. The page adds buttons to delete and to enter.
    pub fn types(self, key: char) -> Self {
        Self { types: Some(key), ..self }
    }

    /// Adds a button that appears once the tile is selected. It is like a
    /// [board's own](super::Board::button).
    pub fn offer(mut self, label: impl Display, command: Option<impl Display>) -> Self {
        self.offers.push(Offer::new(label, command));
        self
    }
}

/// A word or two on a board. Anything that can be displayed makes a plain one.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[must_use]
pub struct Label {
    #[serde(skip_serializing_if = "Option::is_none")]
    tag: Option<String>,
    text: String,
    ink: Ink,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<usize>,
}

/// How much a label stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ink {
    /// As other text.
    #[default]
    Plain,
    /// Less. In a narrow square it loses its tag.
    Faint,
    /// More: it is set on a patch of its colour.
    Strong,
}

impl Label {
    /// `text`, in that ink.
    pub fn new(text: impl Display, ink: Ink) -> Self {
        Self { text: text.to_string(), ink, ..Self::default() }
    }

    /// Puts a reference such as `S4` before it, in smaller type.
    pub fn tag(self, tag: impl Display) -> Self {
        Self { tag: Some(tag.to_string()), ..self }
    }

    /// Gives it the colour that goes with this number. Numbers that are close look least alike.
    pub fn colour(self, colour: usize) -> Self {
        Self { colour: Some(colour), ..self }
    }
}

impl<T: Display> From<T> for Label {
    fn from(text: T) -> Self {
        Self::new(text, Ink::Plain)
    }
}
