//! One square of a board.

use std::fmt::Display;
use std::sync::LazyLock;

use serde::Serialize;

use super::sketch::is_sketching;

/// A square: what it shows, what it is called, and what a tap on it does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[must_use]
pub struct Tile {
    /// A [sketch](super::sketch) has none.
    #[serde(flatten)]
    #[cfg_attr(feature = "web", tsify(type = "Meaning"))]
    meaning: Option<Box<Meaning>>,
    #[serde(skip)]
    is_named: bool,
    pub(super) header: bool,
    pub(super) labels: Vec<Label>,
    pub(super) state: State,
    pub(crate) lit: bool,
    pub(super) strokes: Vec<Stroke>,
    pub(super) walls: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) types: Option<char>,
}

/// All of a tile that no drawing shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(super) struct Meaning {
    pub name: String,
    #[serde(skip)]
    pub aliases: Vec<String>,
    pub description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<String>,
    pub offers: Vec<Offer>,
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
pub(super) struct Stroke {
    side: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) colour: Option<usize>,
}

impl Tile {
    /// `name` is what a command calls it, such as `C5`. A screen reader follows that with
    /// `description`, which must tell all that the tile shows. In a table or a map, a tap that
    /// plays nothing shows both.
    #[inline]
    pub fn new(name: impl Display, description: impl Display) -> Self {
        Self { is_named: true, ..Self::blank() }.with_meaning(|it| {
            (it.name, it.description) = (name.to_string(), description.to_string())
        })
    }

    /// A gap.
    #[inline]
    pub fn blank() -> Self {
        let meaning = (!is_sketching()).then(Box::default);
        let (is_named, header, labels, state, lit, strokes, walls, types) = Default::default();
        Self { meaning, is_named, header, labels, state, lit, strokes, walls, types }
    }

    /// Adds another name, so that a terminal lights it when a line has that in it.
    pub fn alias(self, name: impl Display) -> Self {
        self.with_meaning(|it| it.aliases.push(name.to_string()))
    }

    /// Makes it the header of its column if it is in the first row, and otherwise of its row.
    pub fn header(self) -> Self {
        Self { header: true, ..self }
    }

    /// Adds a line of text.
    pub fn label(mut self, label: impl Into<Label>) -> Self {
        // Most tiles have one, and a push would make room for four.
        match self.labels.is_empty() {
            true => self.labels = vec![label.into()],
            false => self.labels.push(label.into()),
        }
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

    /// Draws a wall between this [lane](super::Board::lane) and the next.
    pub fn wall(mut self, lane: usize) -> Self {
        self.walls.push(lane);
        self
    }

    /// Has a tap play `command`.
    #[inline]
    pub fn plays(self, command: impl Display) -> Self {
        self.with_meaning(|it| it.command = Some(command.to_string()))
    }

    /// Has a long press or a right click play `command`.
    #[inline]
    pub fn held(self, command: impl Display) -> Self {
        self.with_meaning(|it| it.held = Some(command.to_string()))
    }

    /// Has a tap add `key` to the command line. The page adds buttons to delete and to enter.
    pub fn types(self, key: char) -> Self {
        Self { types: Some(key), ..self }
    }

    /// Adds a button that appears once the tile is selected. It is like a
    /// [board's own](super::Board::button).
    pub fn offer(self, label: impl Display, command: Option<impl Display>) -> Self {
        self.with_meaning(|it| it.offers.push(Offer::new(label, command)))
    }

    #[inline]
    fn with_meaning(mut self, add: impl FnOnce(&mut Meaning)) -> Self {
        if let Some(meaning) = &mut self.meaning {
            add(meaning);
        }
        self
    }

    pub(super) fn meaning(&self) -> &Meaning {
        static NONE: LazyLock<Meaning> = LazyLock::new(Meaning::default);
        self.meaning.as_deref().unwrap_or(&NONE)
    }

    pub(super) fn is_gap(&self) -> bool {
        !self.is_named
    }

    pub(super) fn reaches(&self, side: Side) -> bool {
        self.strokes.iter().any(|stroke| stroke.side == side)
    }

    /// Its name and its description, in one line.
    pub(super) fn reading(&self) -> String {
        let Meaning { name, description, .. } = self.meaning();
        let colon = if description.is_empty() { "" } else { ": " };
        format!("{name}{colon}{}", description.replace('\n', " "))
    }
}

impl Default for Tile {
    fn default() -> Self {
        Self::blank()
    }
}

impl Meaning {
    /// What a tap and a long press play.
    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.command.iter().chain(&self.held).map(String::as_str)
    }
}

/// A button.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Offer {
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
}

impl Offer {
    pub(super) fn new(label: impl Display, command: Option<impl Display>) -> Self {
        Self { label: label.to_string(), command: command.map(|it| it.to_string()) }
    }
}

/// A word or two on a board. Anything that can be displayed makes a plain one.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[must_use]
pub struct Label {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tag: Option<String>,
    pub(super) text: String,
    pub(super) ink: Ink,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) lane: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) colour: Option<usize>,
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

    /// Puts a reference such as `S4` before it, in smaller type. At the edge of a board of tiles,
    /// a terminal puts it outside.
    pub fn tag(self, tag: impl Display) -> Self {
        Self { tag: Some(tag.to_string()), ..self }
    }

    /// Gives it the colour that goes with this number. Numbers that are close look least alike.
    pub fn colour(self, colour: usize) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Puts it in one of the board's [lanes](super::Board::lane), counted from 0. Keep it to three
    /// characters, and its tag to one. A label with no lane is left out where room is short.
    pub fn lane(self, lane: usize) -> Self {
        Self { lane: Some(lane), ..self }
    }

    /// Its tag and its text. Only the page has a use for soft hyphens.
    pub(super) fn line(&self) -> String {
        let line = self.tag.iter().chain([&self.text]).map(|it| it.replace('\u{ad}', ""));
        line.collect::<Vec<_>>().join(" ")
    }

    /// Its tag and its text, with no space between.
    pub(super) fn word(&self) -> String {
        self.tag.clone().unwrap_or_default() + &self.text
    }
}

impl<T: Display> From<T> for Label {
    fn from(text: T) -> Self {
        Self::new(text, Ink::Plain)
    }
}
