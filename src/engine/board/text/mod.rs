//! Draws any board as rows of text, for the terminal, pipes and transcripts.
//!
//! Whatever the pens show in colour is also in the characters.

mod columns;
mod row;
mod signs;
#[cfg(test)]
mod tests;
mod tiles;
mod tracks;

use super::{Board, Label, Look, Tile};
pub(crate) use row::{Pen, Row};
pub(crate) use signs::in_ascii;

/// How much a board says, where it has a choice.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Full,
    /// Tracks leave out the words under their places.
    Brief,
}

pub(crate) struct Drawing {
    pub caption: Vec<Row>,
    pub body: Vec<Row>,
    pub legend: Vec<Row>,
}

impl Drawing {
    /// No row is wider than `width`.
    pub fn of(board: &Board, width: usize, detail: Detail) -> Self {
        // A tile that only types is a key that the keyboard has too.
        let is_keypad = |row: &Vec<Tile>| row.iter().all(|it| it.types.is_some() || it.is_gap());
        let is_even = board.rows.iter().all(|row| row.len() == board.rows[0].len());
        let mut body = match board.look {
            _ if board.rows.iter().all(is_keypad) || !is_even => Vec::new(),
            _ if !board.lanes.is_empty() => tracks::draw(board, width, detail),
            Look::Tiles | Look::Keys => tiles::draw(&board.rows, width),
            Look::Map | Look::Table => columns::draw(&board.rows, board.look, width),
        };
        body.extend(Row::flow(board.notes.iter().map(note), 3, width));
        let caption = board.caption.iter().map(|it| (caption(it), Pen::of_label(it)));
        let legend = board.legend.iter().map(|it| (it.clone(), Pen::FAINT));
        Self { caption: Row::flow(caption, 2, width), body, legend: Row::flow(legend, 2, width) }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.caption.iter().chain(&self.body).chain(&self.legend)
    }
}

fn caption(label: &Label) -> String {
    // Blanks would run together, and could not be counted.
    match label.text.contains('_') {
        true => label.line().chars().map(String::from).collect::<Vec<_>>().join(" "),
        false => label.line(),
    }
}

fn note(tile: &Tile) -> (String, Pen) {
    let text = tile.labels.iter().map(Label::line).collect::<Vec<_>>().join(" ");
    (if tile.lit { format!("[{text}]") } else { text }, Pen::of(tile, tile.labels.first()))
}
