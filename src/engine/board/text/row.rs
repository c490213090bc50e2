//! A row of a drawing: its text, and the pen for each part of it.

use super::signs::{BAR, DOT};
use crate::engine::board::tile::{Ink, Label, State, Tile};
use crate::engine::printable::printable;
use crate::engine::wrap::{columns, cut};

/// All that a front end needs to colour some text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub ink: Ink,
    pub colour: Option<usize>,
    pub state: State,
    pub lit: bool,
}

impl Pen {
    pub const PLAIN: Self = Self { ink: Ink::Plain, colour: None, state: State::Plain, lit: false };
    pub const FAINT: Self = Self { ink: Ink::Faint, ..Self::PLAIN };

    pub(super) fn of_label(label: &Label) -> Self {
        Self { ink: label.ink, colour: label.colour, ..Self::PLAIN }
    }

    /// For one of a tile's labels, or else for a sign in their place.
    pub(super) fn of(tile: &Tile, label: Option<&Label>) -> Self {
        Self { state: tile.state, lit: tile.lit, ..label.map_or(Self::FAINT, Self::of_label) }
    }
}

/// It is written from left to right, and stops at its limit.
#[derive(Debug)]
pub(crate) struct Row {
    pub text: String,
    /// Where each pen is taken up.
    pens: Vec<(usize, Pen)>,
    width: usize,
    limit: usize,
}

impl Row {
    pub(super) fn new(limit: usize) -> Self {
        Self { text: String::with_capacity(96), pens: Vec::with_capacity(24), width: 0, limit }
    }

    /// Sets `items` side by side, with a `gap` between them, in as many rows as they take.
    pub fn flow(items: impl Iterator<Item = (String, Pen)>, gap: usize, width: usize) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for (text, pen) in items {
            match rows.last_mut().filter(|row| row.width + gap + columns(&text) <= width) {
                Some(row) => row.put(row.width + gap, &text, pen),
                None => rows.push_mut(Self::new(width)).add(&text, pen),
            }
        }
        rows
    }

    pub fn runs(&self) -> impl Iterator<Item = (&str, Pen)> {
        let ends = self.pens.iter().skip(1).map(|(at, _)| *at).chain([self.text.len()]);
        self.pens.iter().zip(ends).map(|(&(start, pen), end)| (&self.text[start..end], pen))
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub(super) fn take_up(&mut self, pen: Pen) {
        self.pens.push((self.text.len(), pen));
    }

    pub(super) fn add(&mut self, text: &str, pen: Pen) {
        if !text.is_empty() {
            self.take_up(pen);
            self.write(text);
        }
    }

    /// Writes with the pen that was last taken up.
    #[inline]
    pub(super) fn write(&mut self, text: &str) {
        match *text.as_bytes() {
            [] => {}
            // Most of a board is lone signs, which need no measuring.
            [sign @ b' '..=b'~'] => self.repeat(sign.into(), 1),
            _ if text == DOT => self.repeat('·', 1),
            _ if text == BAR => self.repeat('│', 1),
            _ => self.write_measured(text),
        }
    }

    fn write_measured(&mut self, text: &str) {
        let text = printable(text);
        let (text, width) = cut(&text, self.limit - self.width);
        self.text.push_str(text);
        self.width += width;
    }

    #[inline]
    fn repeat(&mut self, sign: char, count: usize) {
        let count = count.min(self.limit - self.width);
        (0..count).for_each(|_| self.text.push(sign));
        self.width += count;
    }

    /// Adds `filler` up to `column`.
    #[inline]
    pub(super) fn fill(&mut self, column: usize, filler: char, pen: Pen) {
        self.take_up(pen);
        self.repeat(filler, column.saturating_sub(self.width));
    }

    pub(super) fn put(&mut self, column: usize, text: &str, pen: Pen) {
        if !text.is_empty() {
            self.fill(column, ' ', Pen::PLAIN);
            self.add(text, pen);
        }
    }
}
