//! Eight tiles and a gap in a frame.

use serde::{Deserialize, Serialize};

pub const SIDE: usize = 3;
pub const GAP: u8 = 0;

table! {
    /// The way that a tile slides.
    pub enum Heading;

    /// The first is the one that the game uses.
    pub fn names(self) -> [&'static str; 3] {
        Up => ["up", "upwards", "north"],
        Down => ["down", "downwards", "south"],
        Left => ["left", "leftwards", "west"],
        Right => ["right", "rightwards", "east"],
    }
}

display_as!(Heading, |way| way.names()[0]);

/// The tiles in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame(pub [u8; SIDE * SIDE]);

impl Frame {
    pub const SOLVED: Self = Self([1, 2, 3, 4, 5, 6, 7, 8, GAP]);

    pub fn is_solved(self) -> bool {
        self == Self::SOLVED
    }

    /// The tiles beside the gap, in reading order.
    pub fn movable(self) -> impl Iterator<Item = u8> {
        let gap = self.place_of(GAP);
        self.places().filter(move |(place, _)| steps(*place, gap) == 1).map(|(_, tile)| tile)
    }

    /// Which way a tile beside the gap would go.
    pub fn heading(self, tile: u8) -> Heading {
        match (self.place_of(tile), self.place_of(GAP)) {
            (from, to) if to == from + 1 => Heading::Right,
            (from, to) if from == to + 1 => Heading::Left,
            (from, to) if to > from => Heading::Down,
            _ => Heading::Up,
        }
    }

    pub fn slid(self, tile: u8) -> Self {
        let mut tiles = self.0;
        tiles.swap(self.place_of(tile), self.place_of(GAP));
        Self(tiles)
    }

    /// How far the tiles are from home, all told. A slide changes it by exactly one.
    pub fn disorder(self) -> usize {
        let tiles = self.places().filter(|(_, tile)| *tile != GAP);
        tiles.map(|(place, tile)| steps(place, usize::from(tile) - 1)).sum()
    }

    pub fn sentences(self) -> String {
        let name = |&tile: &u8| if tile == GAP { "gap".into() } else { tile.to_string() };
        let rows = self.0.chunks(SIDE).map(|row| row.iter().map(name).collect::<Vec<_>>());
        let rows = ["Top", "Middle", "Bottom"].into_iter().zip(rows);
        rows.map(|(name, row)| format!("{name} row: {}.", row.join(", ")))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn places(self) -> impl Iterator<Item = (usize, u8)> {
        self.0.into_iter().enumerate()
    }

    fn place_of(self, tile: u8) -> usize {
        self.0.iter().position(|each| *each == tile).unwrap_or_default()
    }
}

fn steps(from: usize, to: usize) -> usize {
    (from / SIDE).abs_diff(to / SIDE) + (from % SIDE).abs_diff(to % SIDE)
}
