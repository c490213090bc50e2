//! Minesweeper's prose, and the field in sentences.

use std::fmt::Write;

use parlour::Reply;
use parlour::kit::{Cell, listed};

use super::super::{Action, Terms, Thing, rule};
use super::reason::{Clue, Proof};
use super::{Cells, FIELD, Mines, board};

pub const TERMS: Terms = Terms {
    prize: Thing::Svalinn,
    cost: 30,
    cost_rule: rule::MINES_LOST,
    title: "Surt's minefield",
    offer: "The fire giant Surt has buried ten mines in the cinders. Clear the ground around \
        them, and he will give you an item and let you by.",
    again: "Surt rakes the cinders smooth, humming.",
    instructions: "Open every cell but the ten mines. Name a cell by its column, A to J, and its \
        row, 1 to 10, as in `E5`. An open cell shows how many mines touch it, corners included. \
        The first is always safe, and you never need to guess. `flag E5` marks a mine, `hint` \
        helps, and `quit` gives the trial up.",
    passed: "Surt lowers his burning sword, a little put out. From behind it he brings the one \
        cool thing in Muspelheim.",
    failed: "The ground goes up in a pillar of fire, and so, briefly, do you.",
};

pub const WHICH_CELL: &str = "Name one or more cells by column and row, as in `C5`.";
pub const OFF_THE_FIELD: &str = "The field has only columns A to J and rows 1 to 10.";
pub const FIRST_IS_SAFE: &str = "The first cell that you open is always safe.";

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Closed,
    Flag,
    Mine,
    Open(usize),
}

/// Shows the field, with the `exposed` mines in plain sight.
pub fn draw(field: &Mines, exposed: Cells, reply: &mut Reply) {
    let face = |cell| match cell {
        _ if exposed.contains(cell) => Face::Mine,
        _ if field.open.contains(cell) => Face::Open(field.count(cell)),
        _ if field.flags.contains(cell) => Face::Flag,
        _ => Face::Closed,
    };
    let faces: Vec<(Cell, Face)> = FIELD.cells().map(|cell| (cell, face(cell))).collect();
    let sentences = faces.chunks(FIELD.size().into()).zip(1..).map(|(row, number)| {
        let runs: Vec<String> = row.chunk_by(|a, b| a.1 == b.1).map(told).collect();
        format!("Row {number}: {}.", runs.join(", "))
    });
    let sentences = match field.open.is_empty() && field.flags.is_empty() {
        true => "All 100 cells are closed.".into(),
        false => sentences.collect::<Vec<_>>().join("\n"),
    };
    reply.board(|| board::of(field, exposed), sentences);
}

/// A run of cells that look alike, as "A closed" or "C to F show 1".
fn told(run: &[(Cell, Face)]) -> String {
    let (first, face) = run[0];
    let first = first.letter();
    let (columns, verb) = match run {
        [_, (last, _)] => (format!("{first} and {}", last.letter()), "show"),
        [_, .., (last, _)] => (format!("{first} to {}", last.letter()), "show"),
        _ => (first.to_string(), "shows"),
    };
    match face {
        Face::Closed => format!("{columns} closed"),
        Face::Flag => format!("{columns} flagged"),
        Face::Mine => format!("{columns} mined"),
        Face::Open(count) => format!("{columns} {verb} {count}"),
    }
}

pub fn explained(proof: &Proof) -> String {
    let mut text = String::new();
    for Clue { cell, count, closed } in &proof.witnesses {
        let cells = listed(closed.iter(), "and");
        let verdict = if *count == 1 { "that is a mine" } else { "those are mines" };
        let _ = write!(
            text,
            "The {count} at {cell} touches no closed cell but {cells}, so {verdict}. "
        );
    }
    let Clue { cell, count, .. } = proof.satisfied;
    format!("{text}That leaves the {count} at {cell} with no more to find.")
}

/// Tells the player to open the `safe` cells, first lifting any flags from them.
pub fn advice(safe: Cells, flagged: Cells, reason: &str) -> String {
    let open = Action::Open(safe.iter().collect());
    match flagged.is_empty() {
        true => format!("Try `{open}`. {reason}"),
        false => format!("Try `{}; {open}`. {reason}", Action::Unflag(flagged.iter().collect())),
    }
}
