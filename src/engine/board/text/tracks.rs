//! A table with lanes: each square has a place for every lane, so that a column reads as a track.

use std::ops::Range;

use super::Detail;
use super::row::{Pen, Row};
use super::signs::{self, DOT};
use crate::engine::board::Board;
use crate::engine::board::tile::{Label, State, Tile};
use crate::engine::wrap::{columns, cut};

/// The columns from one place to the next. At the least, a mark of three characters hides no other place.
const CLOSEST: usize = 2;
const FURTHEST: usize = 4;

/// Something written in a square, from a column of that square.
struct Mark {
    start: usize,
    text: String,
    pen: Pen,
}

impl Mark {
    fn span(&self) -> Range<usize> {
        self.start..self.start + columns(&self.text)
    }

    /// Two words need a space between them, and a lone sign does not.
    fn crowds(&self, other: &Self) -> bool {
        let is_word = |mark: &Self| mark.text.contains(char::is_alphanumeric);
        let space = usize::from(is_word(self) && is_word(other));
        self.start < other.span().end + space && other.start < self.span().end + space
    }
}

/// The marks of a square, a line at a time.
type Square = Vec<Vec<Mark>>;

/// Columns that do not fit side by side go in further tables, below.
pub fn draw(board: &Board, width: usize, detail: Detail) -> Vec<Row> {
    let (lanes, count) = (board.lanes.len(), board.rows[0].len() - 1);
    let headers = board.rows.iter().filter_map(|row| row[0].labels.first());
    let margin = headers.map(|label| columns(&label.text) + 1).max().unwrap_or(0);
    let (spare, least) = (width.saturating_sub(margin + 1), CLOSEST * lanes + 1);
    let tables = count.div_ceil((spare / (least + 1)).max(1));
    let abreast = count.div_ceil(tables.max(1)).max(1);
    let room = (spare / abreast).saturating_sub(1).clamp(least, FURTHEST * lanes + 1);
    let pitch = ((room - 1) / lanes).max(CLOSEST);
    let plan = Plan { lanes: &board.lanes, margin, room, pitch, width };

    let mut rows = Vec::new();
    for first in (1..=count).step_by(abreast) {
        for (number, band) in board.rows.iter().enumerate() {
            let tiles = &band[first..band.len().min(first + abreast)];
            let square = |tile| match (number, detail) {
                (0, _) => plan.heading(tile),
                (_, Detail::Brief) => plan.square(tile),
                (_, Detail::Full) => {
                    plan.square(tile).into_iter().chain(plan.words(tile)).collect()
                }
            };
            let header = Some(&band[0]).filter(|_| number > 0);
            rows.extend(plan.rows(header, tiles, tiles.iter().map(square).collect()));
        }
    }
    rows
}

struct Plan<'a> {
    lanes: &'a [Label],
    /// The columns of the rows' headers, and then those of a square.
    margin: usize,
    room: usize,
    pitch: usize,
    width: usize,
}

impl Plan<'_> {
    fn place(&self, lane: usize) -> usize {
        (self.room - self.pitch * (self.lanes.len() - 1)) / 2 + self.pitch * lane
    }

    fn centred(&self, text: &str, pen: Pen) -> Mark {
        let (text, width) = cut(text, self.room);
        Mark { start: (self.room - width) / 2, text: text.into(), pen }
    }

    /// A column's name, over the signs of the lanes.
    fn heading(&self, tile: &Tile) -> Square {
        let name = tile.labels.first().map(|it| self.centred(&it.word(), Pen::of(tile, Some(it))));
        let sign = |(lane, sign): (usize, &Label)| self.at(lane, sign.word(), Pen::of_label(sign));
        vec![name.into_iter().collect(), self.lanes.iter().enumerate().map(sign).collect()]
    }

    /// The labels that have no lane.
    fn words(&self, tile: &Tile) -> Square {
        let words = tile.labels.iter().filter(|label| label.lane.is_none());
        words.map(|it| vec![self.centred(&it.line(), Pen::of_label(it))]).collect()
    }

    fn square(&self, tile: &Tile) -> Square {
        let mut lines: Square = vec![Vec::new()];
        for label in &tile.labels {
            let Some(lane) = label.lane.filter(|lane| *lane < self.lanes.len()) else { continue };
            let mark = self.mark(tile, label, lane);
            match lines.iter_mut().find(|line| line.iter().all(|old| !mark.crowds(old))) {
                Some(line) => line.push(mark),
                None => lines.push(vec![mark]),
            }
        }
        for line in &mut lines {
            for lane in tile.walls.iter().filter(|lane| **lane + 1 < self.lanes.len()) {
                let is_free = |at: &usize| line.iter().all(|mark| !mark.span().contains(at));
                let gap = (self.place(*lane) + self.pitch / 2..self.place(lane + 1)).find(is_free);
                line.extend(gap.map(|start| Mark {
                    start,
                    text: signs::WALL.into(),
                    pen: Pen::PLAIN,
                }));
            }
            for lane in 0..self.lanes.len() {
                if line.iter().all(|mark| !mark.span().contains(&self.place(lane))) {
                    line.push(self.at(lane, DOT.into(), Pen::FAINT));
                }
            }
        }
        lines
    }

    /// The text keeps its place when it gains a tag, unless the tag would then hide another place.
    fn mark(&self, tile: &Tile, label: &Label, lane: usize) -> Mark {
        let pen = Pen::of(tile, Some(label));
        let bare = self.at(lane, label.text.clone(), pen);
        let tag = label.tag.as_deref().unwrap_or_default();
        let hides = |mark: &Mark| {
            (0..self.lanes.len()).any(|it| it != lane && mark.span().contains(&self.place(it)))
        };
        let kept = bare.start.checked_sub(columns(tag)).map(|start| Mark {
            start,
            text: label.word(),
            pen,
        });
        match (kept, self.at(lane, label.word(), pen)) {
            (Some(kept), _) if !hides(&kept) => kept,
            // Once it is known to be true, its tick matters more than its number.
            (_, centred) if hides(&centred) && tile.state == State::True => {
                let letters = label.text.trim_start_matches(|c: char| c.is_ascii_digit());
                Mark { text: format!("{tag}{letters}"), ..bare }
            }
            (_, centred) => centred,
        }
    }

    /// A number ends on its place, unless it is longer than the mark can be on that side.
    fn at(&self, lane: usize, text: String, pen: Pen) -> Mark {
        let before = match columns(&text) {
            2 if !text.ends_with(|c: char| c.is_ascii_digit()) => 0,
            length => length / 2,
        };
        Mark { start: self.place(lane).saturating_sub(before), text, pen }
    }

    fn rows(&self, header: Option<&Tile>, tiles: &[Tile], mut squares: Vec<Square>) -> Vec<Row> {
        squares.iter_mut().flatten().for_each(|line| line.sort_by_key(|mark| mark.start));
        let row = |line: usize| {
            let mut row = Row::new(self.width);
            let header = header.filter(|_| line == 0);
            if let Some((tile, label)) = header.and_then(|it| Some((it, it.labels.first()?))) {
                row.add(&label.text, Pen::of(tile, Some(label)));
                row.add(label.tag.as_deref().unwrap_or_default(), Pen::of(tile, Some(label)));
            }
            for column in 0..=tiles.len() {
                let (left, right) = (column.checked_sub(1).map(|it| &tiles[it]), tiles.get(column));
                let edge = self.margin + column * (self.room + 1);
                let is_pointed_at = column == 0 && header.is_some_and(|it| it.lit);
                let bar = if is_pointed_at { "<" } else { signs::between(left, right) };
                row.put(edge, bar, if bar == signs::BAR { Pen::FAINT } else { Pen::PLAIN });
                for mark in squares.get(column).and_then(|it| it.get(line)).into_iter().flatten() {
                    row.put(edge + 1 + mark.start, &mark.text, mark.pen);
                }
            }
            row
        };
        (0..squares.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect()
    }
}
