//! What no built-in game draws. The transcripts have the rest.

use super::{Detail, Drawing};
use crate::engine::board::{Board, Label, Look, Side, State, Tile};
use crate::engine::wrap::columns;

fn drawn(board: &Board, width: usize) -> Vec<String> {
    let drawing = Drawing::of(board, width, Detail::Full);
    drawing.rows().map(|row| row.text.trim_end().to_owned()).collect()
}

#[test]
fn a_table_lines_up_whatever_its_letters_and_stops_control_characters() {
    let tile = |text: &str| Tile::new(text, "").label(text);
    let board = Board::new("Stock", Look::Table)
        .row([tile("鍵"), tile("a\x1bb").label("more")])
        .row([tile("spear").state(State::True), tile("x").lit(true)]);
    assert_eq!(drawn(&board, 40), ["   鍵    │a\u{fffd}b", "         │more", " spear✓  [ x"]);
}

#[test]
fn any_board_keeps_to_any_width() {
    let label = Label::from("a long 鍵鍵 word").tag("tag");
    let tiles = [
        Tile::blank().stroke(Side::Left, None),
        Tile::new("bare", "").state(State::Closed).lit(true),
        Tile::new("full", "")
            .label(label.clone().lane(0))
            .label(label.clone().lane(9))
            .label(label),
        Tile::new("short", "")
            .label(Label::from("").lane(1))
            .stroke(Side::Left, None)
            .stroke(Side::Right, None)
            .lit(true),
    ];
    for look in [Look::Tiles, Look::Keys, Look::Map, Look::Table] {
        for (lanes, rows, count) in (0..48).map(|it| (it % 3, it / 3 % 4, it / 12 * 3)) {
            let row = |from| tiles.iter().cycle().skip(from).take(count).cloned();
            let board = (0..lanes).fold(Board::new("Odd", look), Board::lane);
            let board = (0..rows).map(row).fold(board.caption("鍵 _").legend("a sign"), Board::row);
            for width in [0, 1, 7, 40, 120] {
                assert!(drawn(&board, width).iter().all(|row| columns(row) <= width));
            }
        }
    }
}
