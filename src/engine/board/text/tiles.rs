//! Tiles and keys: a character or two for each square.

use super::row::{Pen, Row};
use super::signs::{self, DOT, LINE};
use crate::engine::board::tile::{Ink, Side, State, Tile};
use crate::engine::wrap::columns;

/// With more columns than this, the squares are set closer.
const FEW: usize = 9;

/// What is drawn for a tile, or for the tag of one at the edge, which stands outside it.
#[derive(Clone, Copy)]
struct Face<'a> {
    text: [&'a str; 3],
    width: usize,
    pen: Pen,
    /// Whether a stroke leads to the left, and to the right.
    strokes: [bool; 2],
}

impl<'a> Face<'a> {
    const NONE: Self = Self { text: [""; 3], width: 0, pen: Pen::PLAIN, strokes: [false; 2] };

    fn of(tile: &'a Tile, is_inside: bool) -> Self {
        let label = tile.labels.first().filter(|label| !label.text.is_empty());
        let (sign, pen) = (signs::of_state(tile.state), Pen::of(tile, label));
        let face = match label {
            Some(label) if label.ink == Ink::Strong => Self::words(["(", &label.text, ")"], pen),
            Some(label) => {
                Self::words([if is_inside { tag(tile) } else { "" }, &label.text, sign], pen)
            }
            None if let Some(stroke) = tile.strokes.first() => {
                let pen = Pen { colour: stroke.colour, ink: Ink::Plain, ..pen };
                Self::sign(signs::of_strokes(tile), pen)
            }
            None => match tile.state {
                _ if tile.is_gap() => Self::NONE,
                State::Plain => Self::sign(DOT, pen),
                State::Closed => Self::sign("#", pen),
                State::Marked | State::New => Self::sign("*", pen),
                _ => Self::sign(sign, pen),
            },
        };
        Self { strokes: [tile.reaches(Side::Left), tile.reaches(Side::Right)], ..face }
    }

    fn of_tag(tile: &'a Tile) -> Self {
        Self { text: ["", tag(tile), ""], width: columns(tag(tile)), ..Self::NONE }
    }

    fn words(text: [&'a str; 3], pen: Pen) -> Self {
        Self { text, width: text.into_iter().map(columns).sum(), pen, ..Self::NONE }
    }

    fn sign(sign: &'a str, pen: Pen) -> Self {
        Self { text: ["", sign, ""], width: 1, pen, ..Self::NONE }
    }
}

fn tag(tile: &Tile) -> &str {
    tile.labels.first().and_then(|label| label.tag.as_deref()).unwrap_or_default()
}

pub fn draw(tiles: &[Vec<Tile>], width: usize) -> Vec<Row> {
    let count = tiles[0].len() + 2;
    let faces = faces(tiles);
    let widest = |column| faces.chunks(count).map(|row| row[column]).map(|it: Face| it.width).max();
    let natural: Vec<usize> = (0..count).filter_map(widest).collect();
    let edges = |(least, gap): (usize, usize)| -> Vec<usize> {
        let rooms = natural.iter().enumerate().map(|(column, &room)| match room {
            0 if column == 0 || column == count - 1 => 0,
            _ => room.max(least) + gap,
        });
        let ends = rooms.scan(gap, |end, room| Some(*end + room).inspect(|next| *end = *next));
        [gap].into_iter().chain(ends).collect()
    };
    let spacings = [(3, 1), (2, 1), (1, 1)].into_iter().skip(usize::from(count - 2 > FEW));
    let edges =
        (spacings.map(edges).find(|it| it[count] <= width)).unwrap_or_else(|| edges((1, 0)));
    let rows = faces.chunks(count).map(|faces| row(faces, &edges, width));
    rows.filter(|row| row.width() > 0).collect()
}

/// Row by row, with a ring of tags round them.
fn faces(tiles: &[Vec<Tile>]) -> Vec<Face<'_>> {
    let (last_row, count) = (tiles.len() - 1, tiles[0].len());
    let mut faces = Vec::with_capacity((last_row + 3) * (count + 2));
    let tags = |row: usize| {
        let tags = tiles[row].iter().map(Face::of_tag);
        [Face::NONE].into_iter().chain(tags).chain([Face::NONE])
    };
    faces.extend(tags(0));
    for (number, row) in tiles.iter().enumerate() {
        let is_between = number > 0 && number < last_row;
        let beside = |tile| if is_between { Face::of_tag(tile) } else { Face::NONE };
        let is_inside = |column| is_between && column > 0 && column < count - 1;
        faces.push(beside(&row[0]));
        faces.extend(row.iter().enumerate().map(|(at, tile)| Face::of(tile, is_inside(at))));
        faces.push(beside(&row[count - 1]));
    }
    faces.extend(tags(last_row).filter(|_| last_row > 0));
    faces
}

/// Each face is in the middle of its column, whose last place is the gap.
fn row(faces: &[Face<'_>], edges: &[usize], width: usize) -> Row {
    let (mut row, mut is_joined) = (Row::new(width), false);
    for (face, edges) in faces.iter().zip(edges.windows(2)).filter(|(face, _)| face.width > 0) {
        let start = edges[0] + (edges[1] - edges[0] - face.width) / 2;
        let bracket = start.saturating_sub(usize::from(face.pen.lit));
        match is_joined && face.strokes[0] {
            true => row.fill(bracket, LINE, Pen::FAINT),
            false => row.fill(bracket, ' ', Pen::PLAIN),
        }
        row.take_up(face.pen);
        if face.pen.lit && row.width() < start {
            row.write("[");
        }
        face.text.iter().for_each(|text| row.write(text));
        if face.pen.lit {
            row.write("]");
        }
        is_joined = face.strokes[1];
    }
    row
}
