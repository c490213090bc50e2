//! Maps and tables: a few words for each square, one under another.

use super::row::{Pen, Row};
use super::signs::{self, BAR, LINE};
use crate::engine::board::Look;
use crate::engine::board::tile::{Side, State, Tile};
use crate::engine::printable::printable;
use crate::engine::wrap::{columns, cut};

/// Room for a line with a space at each end.
const GAP: usize = 3;

pub fn draw(tiles: &[Vec<Tile>], look: Look, width: usize) -> Vec<Row> {
    let plan = Plan::fitting(tiles, width);
    let mut rows = Vec::new();
    for (number, band) in tiles.iter().enumerate() {
        let cells: Vec<_> = band.iter().map(|tile| lines(tile, plan.longest)).collect();
        let height = cells.iter().map(Vec::len).max().unwrap_or(0);
        rows.extend((0..height).map(|line| plan.row(band, &cells, line, look)));
        if let Some(below) = tiles.get(number + 1).filter(|_| look == Look::Map) {
            rows.extend(Some(plan.links(band, below)).filter(|it| it.width() > 0 || height > 1));
        }
    }
    rows
}

/// A tile's labels, cut to the `longest` that there is room for, with the sign of its state.
fn lines(tile: &Tile, longest: usize) -> Vec<(String, Pen)> {
    let sign = |text: &str| match tile.state {
        State::Closed if text != "?" => "?",
        state => signs::of_state(state),
    };
    let lines = tile.labels.iter().enumerate().map(|(number, label)| {
        let line = printable(&label.line()).into_owned();
        let sign = if number == 0 { sign(&line) } else { "" };
        let (kept, _) = cut(&line, longest.saturating_sub(columns(sign)));
        (format!("{kept}{sign}"), Pen::of(tile, Some(label)))
    });
    let joint = Some(signs::of_strokes(tile)).filter(|it| tile.labels.is_empty() && !it.is_empty());
    lines.chain(joint.map(|it| (it.into(), Pen::FAINT))).collect()
}

struct Plan {
    /// Where each column begins, and its room.
    columns: Vec<(usize, usize)>,
    longest: usize,
    width: usize,
}

impl Plan {
    /// The gaps are narrowed first, and then the longest words are cut.
    fn fitting(tiles: &[Vec<Tile>], width: usize) -> Self {
        let widest = |column: usize| {
            let lines = tiles.iter().flat_map(|row| lines(&row[column], width));
            lines.map(|(line, _)| columns(&line)).max().unwrap_or(0)
        };
        let natural: Vec<usize> = (0..tiles[0].len()).map(widest).collect();
        let fits = |&(gap, longest): &(usize, usize)| {
            let rooms = natural.iter().filter(|room| **room > 0);
            rooms.map(|room| gap + longest.min(*room)).sum::<usize>() < width + gap - 1
        };
        let mut plans = [(GAP, width)].into_iter().chain((1..=width).rev().map(|it| (1, it)));
        let (gap, longest) = plans.find(fits).unwrap_or((1, 1));
        let mut end = 1;
        let column = |room: &usize| {
            let (start, room) = (end, longest.min(*room));
            end += if room > 0 { room + gap } else { 0 };
            (start, room)
        };
        Self { columns: natural.iter().map(column).collect(), longest, width }
    }

    fn row(&self, band: &[Tile], cells: &[Vec<(String, Pen)>], line: usize, look: Look) -> Row {
        let mut row = Row::new(self.width);
        for (at, (tile, &(start, room))) in band.iter().zip(&self.columns).enumerate() {
            let before = at.checked_sub(1).map(|it| &band[it]);
            let link = (if tile.reaches(Side::Bottom) { BAR } else { "" }, Pen::FAINT);
            let (text, pen) = cells[at].get(line).map_or(link, |it| (&it.0, it.1));
            let place = start + room.saturating_sub(columns(text)) / 2;
            let is_joined =
                tile.reaches(Side::Left) && before.is_some_and(|it| it.reaches(Side::Right));
            if look == Look::Table && at > 0 {
                row.put(start - 1, signs::between(before, Some(tile)), Pen::FAINT);
            } else if line == 0 && is_joined {
                let space = |tile: &Tile| {
                    usize::from(!tile.labels.is_empty() && place >= row.width() + GAP)
                };
                let (after, short) = (before.map_or(0, space), space(tile));
                row.fill(row.width() + after, ' ', Pen::PLAIN);
                row.fill(place - short.max(usize::from(tile.lit)), LINE, Pen::FAINT);
            }
            let is_bracketed = tile.lit && line == 0 && look == Look::Map;
            if is_bracketed && row.width() < place {
                row.put(place - 1, "[", pen);
            }
            row.put(place, text, pen);
            row.add(if is_bracketed { "]" } else { "" }, pen);
        }
        row
    }

    /// The strokes between two rows of a map.
    fn links(&self, above: &[Tile], below: &[Tile]) -> Row {
        let mut row = Row::new(self.width);
        for ((upper, lower), (start, room)) in above.iter().zip(below).zip(&self.columns) {
            if upper.reaches(Side::Bottom) || lower.reaches(Side::Top) {
                row.put(start + room.saturating_sub(1) / 2, BAR, Pen::FAINT);
            }
        }
        row
    }
}
