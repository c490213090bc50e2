//! A game's board as data, which a terminal keeps in view, the page makes touchable and
//! `--with-boards` gives to bots.
//!
//! A tap only sends a line, so undo, saves and transcripts know nothing of boards.
//!
//! ```
//! use parlour::board::{Board, Look, State, Tile};
//!
//! let door = |number| {
//!     let tile = Tile::new(format_args!("door {number}"), "shut").state(State::Closed);
//!     tile.label(number).plays(format_args!("open {number}"))
//! };
//! let board = Board::new("Doors", Look::Tiles).row((1..=3).map(door)).guide("Tap a door.");
//! ```

mod pointing;
mod sketch;
mod text;
mod tile;

use std::fmt::Display;

use serde::Serialize;

use sketch::is_sketching;
pub(crate) use sketch::sketch;
pub(crate) use text::{Detail, Drawing, Pen, Row, in_ascii};
use tile::Offer;
pub use tile::{Ink, Label, Side, State, Tile};

/// Rows of [`Tile`]s, for [`Game::boards`](crate::Game::boards). It serialises as `--with-boards`
/// prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[must_use]
pub struct Board {
    pub(crate) name: &'static str,
    look: Look,
    caption: Vec<Label>,
    lanes: Vec<Label>,
    pub(crate) rows: Vec<Vec<Tile>>,
    notes: Vec<Tile>,
    #[serde(skip)]
    legend: Vec<String>,
    buttons: Vec<Offer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<&'static str>,
    #[serde(skip)]
    pub(crate) guide: Vec<String>,
}

/// How a board is laid out. A phone has room for nine columns, or for ten tiles and a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Look {
    /// Squares with a character or two in each.
    Tiles,
    /// A keyboard, under a large caption.
    Keys,
    /// Places, joined by [strokes](Tile::stroke).
    Map,
    /// Squares with a few short words in each.
    Table,
}

impl Board {
    /// An empty board. Its `name`, such as "Map", tells it from the game's others.
    pub fn new(name: &'static str, look: Look) -> Self {
        let (caption, lanes, rows, notes, legend, buttons, guide) = Default::default();
        Self { name, look, caption, lanes, rows, notes, legend, buttons, mode: None, guide }
    }

    /// Adds a row. All must be of one length, so fill a gap with [`Tile::blank`].
    pub fn row(mut self, tiles: impl IntoIterator<Item = Tile>) -> Self {
        self.rows.push(tiles.into_iter().collect());
        self
    }

    /// Adds to the line above the tiles.
    pub fn caption(mut self, label: impl Into<Label>) -> Self {
        self.caption.push(label.into());
        self
    }

    /// Gives each square of a table one more place, from left to right, which is headed by `sign`.
    /// A label goes in [a lane](Label::lane), so that a column can show something moving. The first
    /// row and the first column are the headers.
    pub fn lane(mut self, sign: impl Into<Label>) -> Self {
        self.lanes.push(sign.into());
        self
    }

    /// Adds a few words below the tiles, about something that belongs to no one square.
    pub fn note(mut self, tile: Tile) -> Self {
        self.notes.push(tile);
        self
    }

    /// Explains one sign where the board is drawn as text, as in "# closed".
    pub fn legend(mut self, sign: impl Display) -> Self {
        self.legend.push(sign.to_string());
        self
    }

    /// Adds a button that stays in its place. With no `command` it is dimmed, and its `label`
    /// should say what is lacking.
    pub fn button(mut self, label: impl Display, command: Option<impl Display>) -> Self {
        self.buttons.extend((!is_sketching()).then(|| Offer::new(label, command)));
        self
    }

    /// Adds a switch with this label. While it is on, a tap counts as [held](Tile::held).
    pub fn mode(self, label: &'static str) -> Self {
        Self { mode: Some(label), ..self }
    }

    /// Adds a paragraph to what the page tells a player on first seeing the board.
    pub fn guide(mut self, paragraph: impl Display) -> Self {
        self.guide.extend((!is_sketching()).then(|| paragraph.to_string()));
        self
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.rows.iter().flatten().chain(&self.notes)
    }

    pub(crate) fn tiles_mut(&mut self) -> impl Iterator<Item = &mut Tile> {
        self.rows.iter_mut().flatten().chain(&mut self.notes)
    }

    /// All that it shows, in a line for each tile.
    pub(crate) fn sentences(&self) -> String {
        let tiles =
            self.tiles().filter(|it| !it.meaning().description.is_empty()).map(Tile::reading);
        self.caption.iter().map(Label::line).chain(tiles).collect::<Vec<_>>().join("\n")
    }

    /// The squares that read otherwise than `before`, if there are some and none has moved.
    pub(crate) fn changes(&self, before: &Self) -> Option<String> {
        let [now, then] = [self, before].map(|board| board.rows.iter().flatten());
        let [names, old_names] = [&now, &then].map(|it| it.clone().map(|it| &it.meaning().name));
        if !names.eq(old_names) {
            return None;
        }
        let mut alike: Vec<(Vec<&str>, &str)> = Vec::new();
        let squares = now.zip(then).filter(|(tile, _)| !tile.header);
        let squares = squares.map(|(now, then)| (now.meaning(), then.meaning()));
        for (tile, _) in squares.filter(|(now, then)| now.description != then.description) {
            match alike.iter_mut().find(|(_, description)| *description == tile.description) {
                Some((names, _)) => names.push(&tile.name),
                None => alike.push((vec![&tile.name], &tile.description)),
            }
        }
        let told = |(names, description): (Vec<&str>, &str)| {
            format!("{}: {}.", names.join(", "), description.trim_end_matches('.'))
        };
        alike.into_iter().map(told).reduce(|earlier, line| format!("{earlier}\n{line}"))
    }

    /// The buttons of the board, and then those of its tiles.
    pub(crate) fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.buttons.iter().chain(self.tiles().flat_map(|tile| &tile.meaning().offers))
    }

    /// Every line that it can send.
    pub(crate) fn commands(&self) -> impl Iterator<Item = &str> {
        let taps = self.tiles().flat_map(|tile| tile.meaning().commands());
        taps.chain(self.offers().filter_map(|offer| offer.command.as_deref()))
    }
}
